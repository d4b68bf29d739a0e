"""Photos at the two sizes that pages use. templates/maker/photos.js does the same in a browser."""

import io
import warnings
from base64 import b64encode
from contextlib import suppress
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from gofish_print.errors import input_error
from gofish_print.limits import PICTURE_PIXELS

if TYPE_CHECKING:  # Pillow is slow to import, and a browser has none
    from PIL.Image import Image

LARGE, SMALL = 800, 200  # pixels: 300 to the inch on a large card, and in an example
FRAME_SHAPES = ("rect", "roundRect", "ellipse")  # by a workbook's names for them
_FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "AVIF"]


class Frame(NamedTuple):
    """How a picture is shown: cropped, cut to a shape, mirrored and then turned."""

    # The parts of its width and height that are cut off. Less than 0 leaves a margin.
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    shape: str = "rect"
    radius: float = 0  # of a roundRect's corners, as a part of its shorter side
    mirrored: bool = False
    degrees: float = 0  # clockwise


class Framed(NamedTuple):
    """A picture's file, and how it is shown."""

    data: bytes
    frame: Frame = Frame()


class Photo(NamedTuple):
    """A photo at its two sizes, as data URIs."""

    large: str
    small: str


def scaled_by_pillow(framed: Framed) -> Photo:
    """Turn a photo upright, frame it and scale it down to both sizes.

    The camera's data is dropped, since it can hold a location.
    """
    original, file_format = _opened(framed)
    picture = _in_frame(original, framed.frame)
    is_opaque = picture.getchannel("A").getextrema()[0] == 255
    kind = "jpeg" if is_opaque and file_format not in ("PNG", "GIF") else "png"
    # Multiplying by alpha wipes the colours that lie unseen in clear pixels.
    picture = picture.convert("RGBa").convert("RGBA").convert("RGBA" if kind == "png" else "RGB")
    uris = []
    for size in (LARGE, SMALL):
        picture.thumbnail((size, size))
        picture.save(file := io.BytesIO(), kind, quality=88)
        uris.append(f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}")
    return Photo(uris[0], uris[1])


def _opened(framed: Framed) -> tuple["Image", str | None]:
    """Open a picture upright and return it with its file format, or raise `InputError`."""
    from PIL import Image, ImageFile, ImageOps

    frame = framed.frame
    kept = min(1 - frame.left - frame.right, 1 - frame.top - frame.bottom, 1)
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns this check off
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(framed.data), formats=_FORMATS)
        if opened.width * opened.height > PICTURE_PIXELS:
            raise Image.DecompressionBombError
        opened.draft(None, (ceil(LARGE / kept),) * 2)
        return ImageOps.exif_transpose(opened), opened.format
    except Image.DecompressionBombError:
        raise input_error("decks.too_many_pixels", millions=PICTURE_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise input_error("decks.not_a_picture") from None


def _in_frame(picture: "Image", frame: Frame) -> "Image":
    """Crop a picture, scale it down, cut it to its shape, and then mirror and turn it."""
    from PIL import Image, ImageChops, ImageOps

    left, right = _span(picture.width, frame.left, frame.right)
    top, bottom = _span(picture.height, frame.top, frame.bottom)
    scale = min(1, LARGE / max(right - left, bottom - top))

    def scaled(width: int, height: int) -> tuple[int, int]:
        """Return a size at the photo's scale, in whole pixels and at least 1 by 1."""
        return max(1, round(width * scale)), max(1, round(height * scale))

    # Cropped before it is scaled, which would blend in what lies beyond the edge.
    box = max(left, 0), max(top, 0), min(right, picture.width), min(bottom, picture.height)
    part = picture.crop(box)
    shown = Image.new("RGBA", scaled(right - left, bottom - top))
    margin = round((box[0] - left) * scale), round((box[1] - top) * scale)
    shown.paste(_in_srgb(part, scaled(*part.size)), margin)
    if frame.shape != "rect":
        shown.putalpha(ImageChops.darker(shown.getchannel("A"), _mask(shown.size, frame)))
    if frame.mirrored:
        shown = ImageOps.mirror(shown)
    return shown.rotate(-frame.degrees, Image.Resampling.BICUBIC, expand=True)


def _span(length: int, before: float, after: float) -> tuple[int, int]:
    """Return the start and end of the whole pixels that a crop leaves, which are at least one."""
    start = min(ceil(length * before), length - 1)
    return start, max(floor(length * (1 - after)), start + 1, 1)


def _in_srgb(picture: "Image", size: tuple[int, int]) -> "Image":
    """Scale a picture and convert it to sRGB.

    It is scaled first, as colours are slow to convert.
    """
    from PIL import ImageCms

    profile = io.BytesIO(picture.info.get("icc_profile") or b"")
    if picture.mode.startswith("I"):  # 16-bit grey, which conversion would clip to white
        picture = picture.point(lambda level: level / 256)
    space = {"C": "CMYK", "L": "L", "I": "L", "1": "L"}.get(picture.mode[0], "RGB")
    picture = picture.convert("RGBA" if picture.has_transparency_data else space)
    picture = picture.resize(size, reducing_gap=2)
    colours = picture.convert(space)
    with suppress(ImageCms.PyCMSError):  # no profile, or a damaged one: viewers then assume sRGB
        srgb = ImageCms.createProfile("sRGB")
        colours = ImageCms.profileToProfile(colours, profile, srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    colours.putalpha(picture.convert("RGBA").getchannel("A"))
    return colours


def _mask(size: tuple[int, int], frame: Frame) -> "Image":
    """Draw a frame's ellipse or rounded rectangle as a mask with smooth edges."""
    from PIL import Image, ImageDraw

    finer = 4  # Pillow draws no smooth edges
    mask = Image.new("L", (size[0] * finer, size[1] * finer))
    whole = 0, 0, mask.width - 1, mask.height - 1
    if frame.shape == "ellipse":
        ImageDraw.Draw(mask).ellipse(whole, 255)
    else:
        ImageDraw.Draw(mask).rounded_rectangle(whole, frame.radius * min(mask.size), 255)
    return mask.reduce(finer)
