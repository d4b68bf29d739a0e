"""Lines to write on, ruled to the letters of the cards' own font."""

from typing import NamedTuple

from gofish_print.drawing import art
from gofish_print.drawing.typeface import MM_PER_POINT
from gofish_print.sheets.context import PrintContext

LOWEST_LETTERS = 6  # mm


class Ruling(NamedTuple):
    """In millimetres. Type of `points` stands on the bottom line and reaches the top one."""

    picture: str
    width: float
    height: float
    points: float


def ruling(context: PrintContext, width: float, height: float) -> Ruling:
    typeface = context.card_typeface
    tall, short = typeface.height_of("l"), typeface.height_of("x")
    lines = art.handwriting_lines(round(width, 1), height, short / tall, context.palette)
    return Ruling(lines, round(width, 1), height, round(height / tall / MM_PER_POINT, 1))


def tallest_letters(context: PrintContext, text: str, width: float) -> float:
    """The height of lines on which this text would just fit."""
    typeface = context.card_typeface
    return typeface.height_of("l") * (width - 3) / (1.05 * typeface.width(text))
