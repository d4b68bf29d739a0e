"""All that the rules sheet says, in type of 18 pt or more."""

from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.context import Content, GameContext

_USUAL_PAGES = 3


def build(context: GameContext) -> Content:
    """Take the rules sheet's content, which the template sets out one thing beneath another."""
    return Content(SHEETS["rules"].build(context).values, _USUAL_PAGES)
