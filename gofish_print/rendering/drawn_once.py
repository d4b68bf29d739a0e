"""Images that WeasyPrint draws once, and refers to after that.

By itself it draws every use of a picture or a plate afresh. These classes have the methods of its
own images.
"""

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Any


class PageAsImage:
    """A page that WeasyPrint can draw as an image.

    It is laid out only when it is drawn, and then forgotten, which keeps memory low.
    """

    def __init__(self, lay_out: Callable[[], Any], height: float | None = None) -> None:
        self._lay_out, self._height = lay_out, height

    def get_intrinsic_size(self, resolution: Any, font_size: float) -> tuple[float | None, ...]:
        """Return no width, the height if one was given, and no ratio."""
        return None, self._height, None

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        """Lay out the page and paint it on the stream at its own size, without tags."""
        stream._tags = None  # it is tagged as one figure, by the page that shows it
        self._lay_out().paint(stream)


class DrawnOnce:
    """An image that is written to the PDF once, as a form that later uses refer to."""

    def __init__(self, image: Any) -> None:
        self._image = image
        self._forms: dict[tuple[int, float], tuple[str, float]] = {}  # each with its width
        self.get_intrinsic_size = cache(image.get_intrinsic_size)

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        """Draw the image by referring to a form, written at its first use in this shape."""
        # The pages share their resources, but a group within a page has its own.
        key = (id(stream._resources), round(width / height, 3))
        if key not in self._forms:
            form = stream.add_group(0, 0, width, height)
            del form.extra["Group"]  # transparency, which would make some printers rasterise it
            self._image.draw(form, width, height, style)
            self._forms[key] = form.id, width
        name, drawn_width = self._forms[key]
        with stream.stacked():
            stream.transform(a=width / drawn_width, d=width / drawn_width)
            stream.draw_x_object(name)


class RepeatedPictures(dict[str, Any]):
    """A cache of images for WeasyPrint, for pages that show the same drawings again and again."""

    def __setitem__(self, address: str, image: Any) -> None:
        """Store an image. An SVG with no pattern is made to draw itself only once."""
        if type(image).__name__ == "SVGImage" and not _has_a_pattern(image):
            # It is changed in place, since WeasyPrint goes on to use the one that it stored.
            once = DrawnOnce(copy(image))
            image.draw, image.get_intrinsic_size = once.draw, once.get_intrinsic_size
        super().__setitem__(address, image)


def _has_a_pattern(drawing: Any) -> bool:
    """Tell whether an SVG has a pattern or a gradient.

    A PDF places those from the corner of the page, so such a drawing cannot be shared.
    """
    tags = (element.tag for element in drawing._svg.tree._etree_node.iter())
    return any(tag.endswith(("pattern", "Gradient")) for tag in tags)
