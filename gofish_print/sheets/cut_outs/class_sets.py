"""The names and shapes that tell one group's cards from another's."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.diagrams.shape import Shape
from gofish_print.drawing.shapes import SHAPES
from gofish_print.sheets.context import PrintContext


class ClassSet(NamedTuple):
    name: Markup
    shape: str
    mark: str  # a picture of the shape
    is_a_repeat: bool  # whether an earlier set has the same cards


def class_sets(context: PrintContext) -> list[ClassSet]:
    """Give each group's set of cards a name and a shape."""
    found = []
    for number in range(1, context.groups + 1):
        shape = list(SHAPES)[(number - 1) % len(SHAPES)]
        name = context.voice.translate("cards.group", number=number)
        found.append(ClassSet(name, shape, Shape(shape).draw(context.palette), number > 1))
    return found
