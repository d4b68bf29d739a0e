"""Photos at the two sizes that pages use."""

import io
import warnings
from base64 import b64encode
from typing import NamedTuple

from gofish_print.errors import input_error
from gofish_print.limits import PICTURE_PIXELS

LARGE, SMALL = 800, 200  # pixels: 300 to the inch on a large card, and in an example
_FORMATS = ["PNG", "JPEG", "WEBP", "GIF", "AVIF"]


class Framed(NamedTuple):
    """A picture's file, and how it is shown."""

    data: bytes


class Photo(NamedTuple):
    """As data URIs."""

    large: str
    small: str


def scaled_by_pillow(data: bytes) -> Photo:
    """Turned upright, scaled down, and rid of the camera's data, which can hold a location."""
    from PIL import Image as Pillow
    from PIL import ImageFile, ImageOps

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns this check off
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Pillow.open(io.BytesIO(data), formats=_FORMATS)
        if opened.width * opened.height > PICTURE_PIXELS:
            raise Pillow.DecompressionBombError
        opened.draft(None, (LARGE, LARGE))
        picture = ImageOps.exif_transpose(opened)
    except Pillow.DecompressionBombError:
        raise input_error("decks.too_many_pixels", millions=PICTURE_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise input_error("decks.not_a_picture") from None
    if picture.mode.startswith("I"):  # 16-bit grey, which conversion would clip to white
        picture = picture.point(lambda level: level / 256)
    is_png = opened.format in ("PNG", "GIF") or picture.has_transparency_data
    picture = picture.convert("RGBA" if is_png else "RGB")
    picture.info.clear()
    kind, uris = "png" if is_png else "jpeg", []
    for size in (LARGE, SMALL):
        picture.thumbnail((size, size))
        picture.save(file := io.BytesIO(), kind, quality=88)
        uris.append(f"data:image/{kind};base64,{b64encode(file.getvalue()).decode()}")
    return Photo(uris[0], uris[1])
