"""Lines or boxes to write in, ruled to the letters of the cards' own font."""

from collections.abc import Iterable
from typing import NamedTuple

from gofish_print.drawing import art
from gofish_print.drawing.typeface import MM_PER_POINT
from gofish_print.sheets.context import GameContext, PrintContext
from gofish_print.text.scripts import is_written_in_boxes, sits_on_guide_lines

LOWEST_LETTERS = 6  # mm
A_CHILDS_HAND = 1.15  # takes so much more room than type


class Ruling(NamedTuple):
    """A picture of lines or boxes to write in, with its size in millimetres.

    Type of `points` stands on the bottom line and reaches the top one.
    """

    picture: str
    width: float
    height: float
    points: float
    look: str


def ruling(context: GameContext, width: float, height: float, texts: Iterable[str]) -> Ruling:
    """Return the lines on which a child writes these texts.

    Young children get guide lines, or boxes, if the script of the texts has a use for them.
    """
    typeface, width, written = context.card_typeface, round(width, 1), "".join(texts)
    tall, short = typeface.height_of("l"), typeface.height_of("x")
    if context.age_group.has_guide_lines and is_written_in_boxes(written):
        lines = art.boxes(width, height / tall, context.palette)
        return Ruling(
            lines, width, round(height / tall, 1), round(height / tall / MM_PER_POINT, 1), "boxes"
        )
    if context.age_group.has_guide_lines and sits_on_guide_lines(written):
        lines, look = art.handwriting_lines(width, height, short / tall, context.palette), "guided"
    else:
        lines, look = art.plain_line(width, height, context.palette), "plain"
    return Ruling(lines, width, height, round(height / tall / MM_PER_POINT, 1), look)


def tallest_letters(context: PrintContext, text: str, width: float) -> float:
    """Return the height of the lines on which this text would just fit the width."""
    typeface = context.card_typeface
    return typeface.height_of("l") * (width - 3) / (1.05 * typeface.width(text))


def hand_width(context: GameContext, text: str) -> float:
    """Return the millimetres that a child of this level needs to write a text on one line."""
    typeface = context.card_typeface
    em = context.age_group.letter_height / typeface.height_of("l")
    return A_CHILDS_HAND * typeface.width(text) * em + 5
