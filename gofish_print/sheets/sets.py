"""Every set of the deck, to check a match by and to tick off."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from gofish_print.cards.deck import Cards, sign_between
from gofish_print.drawing.diagrams.counters import MOST_DOTS, TenFrame
from gofish_print.sheets.components.tiles import Subject, Tile, TileSetter, subject_of
from gofish_print.sheets.context import Content, PrintContext
from gofish_print.sheets.paper import in_batches

_WIDTH, _HEIGHT = 186, 214  # mm
_TICK_BOX, _SIGN, _PADDING, _BETWEEN_ROWS = 12, 6, 3, 2
_LARGE_BESIDE_A_PICTURE = 16  # points: beyond it, larger pictures matter more
_TALLEST_ROW, _LOWEST_ROW = 42, 13


class ListedSet(NamedTuple):
    heading: Tile | None
    tiles: list[Tile]
    signs: list[str]  # between the tiles


class Plan(NamedTuple):
    """A way to arrange the sets on a page, in columns and rows."""

    columns: int
    rows: int  # on a page

    @property
    def row_height(self) -> float:
        """The height of a row, in millimetres.

        A plan of three rows is the last resort, for the longest texts, so its rows have no limit.
        """
        height = _HEIGHT / self.rows
        return (min(_TALLEST_ROW, height) if self.rows > 3 else height) - _BETWEEN_ROWS

    def pages(self, sets: int) -> int:
        return ceil(sets / self.columns / self.rows)


def build(context: PrintContext) -> Content:
    deck = context.deck
    books, equal = deck.distinct_sets, deck.has_amounts
    sets = [_subjects(context, book) for book in books]
    headings = [Subject(book[0].set_name) for book in books if deck.has_families]
    everything = [*headings, *(subject for subjects in sets for subject in subjects)]
    across = len(sets[0]) + (1 if headings else 0)

    def setter(plan: Plan) -> TileSetter:
        signs = _SIGN * (across - 1) if deck.total or equal else 0
        width = (_WIDTH / plan.columns - _TICK_BOX - signs) / across - _PADDING
        height = plan.row_height - _PADDING
        return TileSetter(context, everything, width, height, largest=32, stacked=height > 18)

    def signs(book: Cards) -> list[str]:
        if deck.total:
            return ["+", "="]
        return [sign_between(*two) for two in pairwise(book)] if equal else []

    setters = {plan: setter(plan) for plan in _plans(len(sets), across)}
    plan = _best_plan(setters, len(sets), any(each.picture for each in everything))
    tiles = setter(plan)
    entries = [
        ListedSet(
            tiles.tile(headings[n]) if headings else None, list(map(tiles.tile, each)), signs(book)
        )
        for n, (book, each) in enumerate(zip(books, sets, strict=True))
    ]
    per_page = plan.columns * plan.rows
    pages = in_batches(entries, per_page)
    values = {
        "pages": pages,
        "columns": plan.columns,
        "row_height": round(plan.row_height, 1),
        "stacked": tiles.stacked,
    }
    return Content(values, len(pages))


def _subjects(context: PrintContext, book: Cards) -> list[Subject]:
    """Return what to show of a set: its cards, or the numbers of a sum and their total."""
    total = context.deck.total
    if not total:
        return [subject_of(context, card) for card in book]
    numbers = [*(card.number for card in book), total]
    if total > MOST_DOTS:
        return [Subject(str(number)) for number in numbers]
    translate, palette = context.voice.translate, context.palette
    return [
        Subject(str(n), TenFrame(n).draw(palette), translate("alt.ten_frame", count=n))
        for n in numbers
    ]


def _plans(sets: int, across: int) -> list[Plan]:
    """List the plans that fill each number of pages evenly, for each number of columns."""
    most_rows = int(_HEIGHT / _LOWEST_ROW)
    plans = (
        Plan(columns, max(4, ceil(sets / columns / pages)))
        for columns in range(1, max(1, 6 // max(across, 2)) + 1)
        for pages in range(1, sets + 1)
    )
    return sorted({plan for plan in plans if plan.rows <= most_rows})


def _best_plan(setters: dict[Plan, TileSetter], sets: int, has_pictures: bool) -> Plan:
    """Choose the plan with the fewest pages, then the largest words, then the largest pictures."""

    def cost(plan: Plan) -> tuple[int, float, float]:
        setter = setters[plan]
        return (
            plan.pages(sets),
            -min(
                [
                    *(words.points for words in setter.words.values()),
                    _LARGE_BESIDE_A_PICTURE if has_pictures else 99,
                ]
            ),
            -min(setter.width, setter.height),
        )

    return min((plan for plan in setters if setters[plan].fits), key=cost, default=Plan(1, 3))
