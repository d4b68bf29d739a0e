"""A page on which a player writes down the books that they made."""

from math import ceil

from gofish_print.cards.maths import has_equal_sets
from gofish_print.sheets.components.handwriting import ruling
from gofish_print.sheets.context import Content, GameContext

_ROWS = 9
_WIDTH, _HEIGHT, _PADDING, _TALLEST = 188, 190, 4, 30  # mm
_LONGEST_ON_HALF_A_LINE = 6  # letters


def build(context: GameContext) -> Content:
    """Words get handwriting lines. Numbers and pictures get boxes, with the signs between them."""
    deck = context.deck
    book = deck.distinct_sets[0]
    worded = [any(map(str.isalpha, card.face.text)) for card in book]
    longest = max(len(card.face.text) for card in deck.cards)
    fits_half = len(book) == 1 or (len(book) == 2 and longest <= _LONGEST_ON_HALF_A_LINE)
    across = 2 if fits_half else 1
    width = (_WIDTH / across - _PADDING) / len(book) - 3.5
    books = min(deck.book_count, across * _ROWS)
    values = {
        "books": range(books),
        "height": round(min(_TALLEST, _HEIGHT / ceil(books / across) - 2.5), 1),
        "across": across,
        "slots": [
            ruling(context, width, 10 if context.level < 3 else 8) if w else None for w in worded
        ],
        "sign": "+" if deck.total else "=" if has_equal_sets(deck) else "",
        "total": deck.total,
        "how": context.voice.say(_instruction(deck.total, worded)),
    }
    return Content(values)


def _instruction(total: int | None, worded: list[bool]) -> str:
    if total:
        return "recording.how.sums"
    return "recording.how.words" if all(worded) else "recording.how"
