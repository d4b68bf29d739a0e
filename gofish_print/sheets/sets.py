"""Every set of the deck, to check a match by and to tick off."""

from math import ceil
from typing import NamedTuple

from gofish_print.cards.maths import has_equal_sets
from gofish_print.sheets.components.tiles import Subject, Tile, TileSetter, subject_of
from gofish_print.sheets.context import Content, PrintContext

_WIDTH, _HEIGHT = 186, 212  # mm
_TICK_BOX, _SIGN, _PADDING = 11, 6, 3
_TALLEST_ROW, _LOWEST_ROW = 34, 13


class Entry(NamedTuple):
    heading: Tile | None
    tiles: list[Tile]


class Plan(NamedTuple):
    columns: int
    rows: int  # on a page


def build(context: PrintContext) -> Content:
    deck = context.deck
    sign = "+" if deck.total else "=" if has_equal_sets(deck) else ""
    sets = [[subject_of(context, card) for card in book] for book in deck.distinct_sets]
    headings = [Subject(book[0].rank) for book in deck.distinct_sets if deck.kind == "families"]
    if deck.total:
        sets = [[*subjects, Subject(str(deck.total))] for subjects in sets]
    across = len(sets[0]) + (1 if headings else 0)

    def setter(plan: Plan) -> TileSetter:
        signs = _SIGN * (across - 1) if sign else 0
        width = (_WIDTH / plan.columns - _TICK_BOX - signs) / across - _PADDING
        height = _row_height(plan) - _PADDING
        subjects = [*headings, *(subject for subjects in sets for subject in subjects)]
        return TileSetter(context, subjects, width, height, largest=36, stacked=height > 18)

    plans = _plans(len(sets), across)
    plan = next((each for each in plans if setter(each).fits), plans[-1])
    tile = setter(plan).tile
    entries = [
        Entry(tile(headings[n]) if headings else None, list(map(tile, subjects)))
        for n, subjects in enumerate(sets)
    ]
    per_page = plan.columns * plan.rows
    pages = [entries[n : n + per_page] for n in range(0, len(entries), per_page)]
    values = {
        "pages": pages,
        "columns": plan.columns,
        "row_height": round(_row_height(plan), 1),
        "stacked": setter(plan).stacked,
        "signs": ["+", "="] if deck.total else [sign] * (len(sets[0]) - 1),
    }
    return Content(values, len(pages))


def _row_height(plan: Plan) -> float:
    return min(_TALLEST_ROW, _HEIGHT / plan.rows) if plan.rows > 3 else _HEIGHT / 3


def _plans(sets: int, across: int) -> list[Plan]:
    """The fewest pages first, and of those the one whose tiles are nearest to square."""
    most_rows = int(_HEIGHT / _LOWEST_ROW)
    plans = {
        Plan(columns, max(4, ceil(sets / columns / pages)))
        for columns in range(1, max(1, 6 // max(across, 2)) + 1)
        for pages in range(1, sets + 1)
        if ceil(sets / columns / pages) <= most_rows
    }

    def cost(plan: Plan) -> tuple[int, float]:
        smaller_side = min(_WIDTH / plan.columns / across, 1.8 * _row_height(plan))
        return ceil(sets / plan.columns / plan.rows), -smaller_side

    return [*sorted(plans, key=lambda plan: (cost(plan), plan)), Plan(1, 3)]
