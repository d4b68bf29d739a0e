"""The pictures that lie over a worksheet's rows, and how each is cropped, turned and flipped."""

from collections.abc import Iterator, Mapping
from functools import cache
from xml.etree.ElementTree import Element

from gofish_print.files.photos import Frame, Framed
from gofish_print.lists.grid import FloatingPicture, picture_name
from gofish_print.lists.xlsx import Package, is_on, link_id

_UNITS_PER_POINT = 12_700  # in which drawings are placed
_UNITS_PER_DEGREE = 60_000
_WHOLE = 100_000
_PLAIN = Frame()


def pictures_on(
    package: Package, worksheet: str, heights: Mapping[int, float], usual_height: float
) -> Iterator[FloatingPicture]:
    """Yield the visible pictures on a worksheet, each with the row and column that it lies over.

    `heights` are those of the rows, in points, and 0 for a hidden one.
    """
    numbers: dict[tuple[str, Frame], int] = {}  # one file may be cut down to several pictures
    stored = cache(_as_stored)  # one copy of a file, however many rows show it
    for kind, drawing in package.links(worksheet).values():
        if kind != "drawing":
            continue
        links = package.links(drawing)
        for anchor in package.elements(drawing, "oneCellAnchor", "twoCellAnchor"):
            line = _line_under(anchor, heights, usual_height)
            column = int(anchor.findtext("from/col", "0"))
            for file_id, frame in _shown(anchor, _PLAIN):
                if (link := links.get(file_id)) and heights.get(line) != 0:
                    number = numbers.setdefault((link.path, frame), len(numbers) + 1)
                    name = picture_name(number)
                    data = package.picture(link.path)
                    framed = Framed(data if frame == _PLAIN else stored(data), frame)
                    yield FloatingPicture(line, column, name, framed)


def _as_stored(data: bytes) -> bytes:
    """Remove from a JPEG its camera's note to turn it, and leave any other file as it is.

    A spreadsheet crops and turns the pixels as they are stored, and has written that note down as a
    turn of its own.
    """
    if not data.startswith(b"\xff\xd8"):
        return data
    return data.replace(b"Exif\0\0", bytes(6)).replace(b":Orientation", b":orientation")


def _shown(parent: Element, group: Frame) -> Iterator[tuple[str, Frame]]:
    """Yield the link id and the frame of each visible picture inside an element.

    `group` is how the groups around it are turned.
    """
    for shape in parent:
        if _is_hidden(shape):
            continue
        turned = _turned(shape.find("*/xfrm"), group)
        fill = shape.find("blipFill" if shape.tag == "pic" else "spPr/blipFill")
        if fill is None:
            yield from _shown(shape, turned)
            continue
        frame = _shaped(shape, _cropped(fill, turned))
        # An SVG comes with a PNG of itself, which can be cropped for good.
        files = (link_id(each, "embed") for each in (*fill.iter("blip"), *fill.iter("svgBlip")))
        if frame.left + frame.right < 1 and frame.top + frame.bottom < 1:
            yield next(filter(None, files), ""), frame


def _is_hidden(shape: Element) -> bool:
    """Tell whether a picture is marked as hidden, or is squeezed to no width or no height."""
    # A hidden column leaves a picture no width. Some programs write no size at all.
    sizes = shape.iterfind("*/xfrm/ext")
    is_flat = any((size.get("cx") == "0") != (size.get("cy") == "0") for size in sizes)
    return is_flat or any(is_on(each, "hidden") for each in shape.iterfind("*/cNvPr"))


def _turned(transform: Element | None, group: Frame) -> Frame:
    """Combine a shape's own turn and flips with those of the groups around it."""
    if transform is None:
        return group
    # Upside down is mirrored and turned half way round.
    upside_down = is_on(transform, "flipV")
    degrees = int(transform.get("rot", 0)) / _UNITS_PER_DEGREE + 180 * upside_down
    return Frame(
        mirrored=group.mirrored ^ is_on(transform, "flipH") ^ upside_down,
        degrees=(group.degrees + (-degrees if group.mirrored else degrees)) % 360,
    )


def _cropped(fill: Element, frame: Frame) -> Frame:
    """Add to a frame how much is cut off each side of the picture."""
    left, right = _cut_off(fill, "l", "r")
    top, bottom = _cut_off(fill, "t", "b")
    return frame._replace(left=left, top=top, right=right, bottom=bottom)


def _cut_off(fill: Element, *sides: str) -> list[float]:
    """Return the share of a picture that is cut off each of two opposite sides.

    It is cut by the crop, and then by the edges of a shape that the picture more than fills.
    """
    crop = [_part(fill.find("srcRect"), side) for side in sides]
    beyond = [max(0, -_part(fill.find("stretch/fillRect"), side)) for side in sides]
    scale = (1 - sum(crop)) / (1 + sum(beyond))
    return [first + second * scale for first, second in zip(crop, beyond, strict=True)]


def _part(rectangle: Element | None, side: str) -> float:
    """Read one side of a rectangle as a share of the whole, where 1 is all of it."""
    written = "0" if rectangle is None else rectangle.get(side, "0")
    # The strict kind of workbook writes percentages.
    return (round(float(written[:-1]) * 1000) if written.endswith("%") else int(written)) / _WHOLE


def _shaped(shape: Element, frame: Frame) -> Frame:
    """Add to a frame the outline that the picture is cut to."""
    if shape.find("spPr/custGeom") is not None or shape.find(".//tile") is not None:
        return frame._replace(shape="custom")
    outline = shape.find("spPr/prstGeom")
    if outline is None:
        return frame
    if outline.get("prst") != "roundRect":
        return frame._replace(shape=outline.attrib["prst"])
    settings = (int(each.attrib["fmla"].removeprefix("val")) for each in outline.iter("gd"))
    radius = next(settings, _WHOLE / 6) / _WHOLE
    return frame._replace(shape="roundRect", radius=min(max(radius, 0), 0.5))


def _line_under(anchor: Element, heights: Mapping[int, float], usual_height: float) -> int:
    """Return the row where a picture starts, or the next if it only pokes up into that row."""
    line = int(anchor.findtext("from/row", "0")) + 1
    start = int(anchor.findtext("from/rowOff", "0")) / _UNITS_PER_POINT
    height = heights.get(line, usual_height)
    size = anchor.find("ext")
    if size is None:
        runs_on = int(anchor.findtext("to/row", "0")) >= line
    else:
        runs_on = start + int(size.attrib["cy"]) / _UNITS_PER_POINT > height
    return line + 1 if runs_on and height and start > height / 2 else line
