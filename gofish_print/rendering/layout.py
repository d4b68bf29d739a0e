"""Measurements of laid-out pages, since WeasyPrint says nothing when text overflows.

This is the only module that touches WeasyPrint's private box tree.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_MM_PER_PX = 25.4 / 96
_SLACK = 0.3  # mm


class Rect(NamedTuple):
    """A rectangle, measured in millimetres from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: "Rect") -> bool:
        """Tell whether the other rectangle lies within this one, allowing a little slack."""
        return (
            other.left > self.left - _SLACK
            and other.top > self.top - _SLACK
            and other.right < self.right + _SLACK
            and other.bottom < self.bottom + _SLACK
        )


class LaidOutBox(NamedTuple):
    """A box on a page: a line of text, a picture, or a block that holds them."""

    kind: str
    rect: Rect
    frames: tuple[Rect, ...]  # the blocks that it must stay within
    attributes: Mapping[str, str]
    text: str
    points: float


def boxes(page: Any) -> Iterator[LaidOutBox]:
    """Yield every text, picture and block on a page, including those in its margins."""
    root = page._page_box
    x, y = root.content_box_x(), root.content_box_y()
    area = _rect(x, y, root.width, root.height)
    for child in root.children:
        in_margin = type(child).__name__ == "MarginBox"
        yield from _walk(child, () if in_margin else (area,))


def overflow(page: Any) -> LaidOutBox | None:
    """Find the first text or picture that sticks out of its block or off the printable area."""
    inked = (box for box in boxes(page) if box.kind != "block")
    return next((box for box in inked if not all(f.holds(box.rect) for f in box.frames)), None)


def first_text(page: Any) -> LaidOutBox | None:
    """Return the first box of text on a laid-out page, or None."""
    return next((box for box in boxes(page) if box.kind == "text"), None)


def content_height(page: Any) -> float:
    """Return the height of a page's content, in WeasyPrint's pixels."""
    return float(page._page_box.children[0].margin_height())


def spare_height(page: Any) -> float:
    """Return how many millimetres are left empty at the foot of a page."""
    return float(page._page_box.height - content_height(page)) * _MM_PER_PX


def copy_margin(source: Any, page: Any) -> None:
    """Give a page what the source page has in its margins."""
    _, *margin = source._page_box.children
    page._page_box.children = [*page._page_box.children, *margin]


def _walk(box: Any, frames: tuple[Rect, ...], line: Any = None) -> Iterator[LaidOutBox]:
    """Yield a box and all those inside it, each with the frames that it must stay within."""
    box = getattr(box, "_box", box)  # an absolutely placed box stands behind a placeholder
    name = type(box).__name__
    attributes = box.element.attrib if box.element is not None else {}
    points = box.style["font_size"] * 0.75
    if name == "TextBox":
        rect = _rect(box.position_x, line.position_y, box.width, line.height)
        if box.text.strip():
            yield LaidOutBox("text", rect, frames, attributes, box.text, points)
        return
    if box.is_absolutely_positioned():
        # A box that is turned is measured as it lay before, so only its own frame can be checked.
        frames = () if box.style["transform"] else frames[:1]
    if name == "LineBox":
        line = box
    elif name != "InlineBox":
        rect = _rect(
            box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
        )
        kind = "picture" if name.endswith("ReplacedBox") else "block"
        yield LaidOutBox(kind, rect, frames, attributes, attributes.get("alt", ""), points)
        frames += (rect,)
    for child in getattr(box, "children", ()):
        yield from _walk(child, frames, line)


def _rect(x: float, y: float, width: float, height: float) -> Rect:
    """Turn a position and size in CSS pixels into a rectangle's edges in millimetres."""
    return Rect(*(px * _MM_PER_PX for px in (x, y, x + width, y + height)))
