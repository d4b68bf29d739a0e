"""The pictures that lie over a worksheet's rows."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from gofish_print.files.photos import Framed
from gofish_print.lists.table import FloatingPicture
from gofish_print.lists.xlsx import Package, link_id

_UNITS_PER_POINT = 12_700  # in which drawings are placed


def pictures_on(
    package: Package, worksheet: str, heights: Mapping[int, float], usual_height: float
) -> Iterator[FloatingPicture]:
    """`heights` are those of the rows, in points, and 0 for a hidden one."""
    for kind, drawing in package.links(worksheet).values():
        if kind != "drawing":
            continue
        links = package.links(drawing)
        for anchor in package.elements(drawing, "oneCellAnchor", "twoCellAnchor"):
            line = _line_under(anchor, heights, usual_height)
            for picture in anchor.iter("blip"):
                link = links.get(link_id(picture, "embed"))
                if link and heights.get(line) != 0:
                    column = int(anchor.findtext("from/col", "0"))
                    yield FloatingPicture(
                        line, column, link.path, Framed(package.picture(link.path))
                    )


def _line_under(anchor: Element, heights: Mapping[int, float], usual_height: float) -> int:
    """The row where a picture starts, or the next if it only pokes up into that row."""
    line = int(anchor.findtext("from/row", "0")) + 1
    start = int(anchor.findtext("from/rowOff", "0")) / _UNITS_PER_POINT
    height = heights.get(line, usual_height)
    size = anchor.find("ext")
    if size is None:
        runs_on = int(anchor.findtext("to/row", "0")) >= line
    else:
        runs_on = start + int(size.attrib["cy"]) / _UNITS_PER_POINT > height
    return line + 1 if runs_on and height and start > height / 2 else line
