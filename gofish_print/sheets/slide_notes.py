"""The teacher's line for each slide, to print with the plan."""

from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.context import Content, GameContext


def build(context: GameContext) -> Content:
    return Content({"slides": SHEETS["slides"].build(context).values["slides"]})
