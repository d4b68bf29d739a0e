"""A reminder to cut out for each player."""

from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions


def build(context: GameContext) -> Content:
    owners, turn = context.name_slots, instructions.turn(context.voice)
    return Content({"owners": owners, "turn": turn}, prose=[*turn.values()] * len(owners))
