"""One child's record: a row for each word or set, and a column for each date."""

from math import ceil

from gofish_print.cards.deck import Cards
from gofish_print.sheets.components.tiles import Subject, TileSetter, subject_of
from gofish_print.sheets.context import Content, PrintContext
from gofish_print.sheets.paper import in_batches

_DATES = 6
_WIDTH, _HEIGHT, _DATE_WIDTH = 186, 188, 15  # mm
_LOWEST_ROW, _TALLEST_ROW = 10, 20
_PADDING = 3


def build(context: PrintContext) -> Content:
    """Gather the rows, on as few pages as hold them at a size that can be read."""
    sets = [_subjects(context, book) for book in context.deck.distinct_sets]
    across = max(map(len, sets))
    width = (_WIDTH - _DATES * _DATE_WIDTH) / across - _PADDING
    everything = [each for subjects in sets for each in subjects]
    for pages in range(ceil(len(sets) * _LOWEST_ROW / _HEIGHT), len(sets) + 1):
        rows = ceil(len(sets) / pages)
        height = _HEIGHT / rows if pages > 1 else min(_TALLEST_ROW, _HEIGHT / rows)
        setter = TileSetter(context, everything, width, height - 1.5, largest=16)
        if setter.fits:
            break
    batches = in_batches([list(map(setter.tile, subjects)) for subjects in sets], rows)
    values = {
        "pages": batches,
        "dates": range(_DATES),
        "date_width": _DATE_WIDTH,
        "row_height": round(height, 1),
        "count": len(sets),
    }
    return Content(values, len(batches))


def _subjects(context: PrintContext, book: Cards) -> list[Subject]:
    """Return what stands for a set: its family's name, its sum, or two of its cards."""
    deck = context.deck
    if deck.has_families:
        return [Subject(book[0].set_name)]
    if deck.adds_up:
        return [Subject(context.voice.equation(book).unescape())]
    if deck.is_ordinary_pack:
        return [Subject(context.voice.index(book[0]).unescape())]
    return [subject_of(context, card) for card in book[:2]]
