"""A page on which a player writes down the books that they made."""

from math import ceil

from gofish_print.sheets.components.handwriting import (
    A_CHILDS_HAND,
    LOWEST_LETTERS,
    ruling,
    tallest_letters,
)
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import PAPERS

_ROWS = 10
_LINE_PITCH = 1.6  # of the height of its letters
_HEIGHT, _TALLEST = 196, 30  # mm
_BETWEEN_BOOKS, _BESIDE_A_SLOT, _SIGN = 5, 5, 6  # mm


def build(context: GameContext) -> Content:
    """Gather the slots in which a player writes down each book.

    Words get handwriting lines. Numbers and pictures get boxes, with the signs between them.
    """
    deck = context.deck
    book = deck.distinct_sets[0][: deck.book_size]
    worded = [any(map(str.isalpha, card.face.text)) for card in book]
    texts = sorted((card.face.one_line for card in deck.cards), key=context.card_typeface.width)
    long_text = texts[len(texts) * 9 // 10]  # a child squeezes in the odd longer one
    is_equal = deck.match in ("value", "time") and not deck.has_roundings
    sign = "+" if deck.total else "=" if is_equal else ""

    def width(slots: int) -> float:
        page = PAPERS[context.paper].text_width
        room = page - 2 * _BETWEEN_BOOKS if slots > len(book) else page
        return room / slots - _BESIDE_A_SLOT - (_SIGN if sign else 0)

    def letters(slots: int) -> float:
        """Return how tall the letters can be with so many slots across the page."""
        if not any(worded):
            return _TALLEST
        return tallest_letters(context, long_text, width(slots) / A_CHILDS_HAND)

    # Two books side by side, or one, or one that takes several lines.
    layouts = [slots for slots in (2 * len(book), len(book), 3, 2, 1) if slots <= max(4, len(book))]
    layouts = [slots for slots in layouts if slots % len(book) == 0 or len(book) % slots == 0]
    slots = next((each for each in layouts if letters(each) >= LOWEST_LETTERS), layouts[-1])
    across, lines = max(1, slots // len(book)), ceil(len(book) / slots)
    tall = max(LOWEST_LETTERS, min(context.age_group.letter_height, int(letters(slots))))
    rows = min(_ROWS, int(_HEIGHT / (_LINE_PITCH * tall + 3))) if any(worded) else _ROWS
    books = min(deck.book_count, across * max(1, rows // lines))
    columns = zip(*deck.distinct_sets, strict=False)
    lined = [
        ruling(context, width(slots), tall, (card.face.text for card in each)) for each in columns
    ]
    how = "recording.how.words" if all(worded) and lined[0].look != "boxes" else "recording.how"
    values = {
        "books": range(books),
        "height": round(min(_TALLEST, (_HEIGHT / ceil(books / across) - 3) / lines), 1),
        "across": across,
        "slots": [
            lined[n % len(lined)] if has_words else None for n, has_words in enumerate(worded)
        ],
        "slots_in_a_line": min(slots, len(book)),
        "sign": sign,
        "total": deck.total,
        "how": context.voice.translate("recording.how.sums" if deck.total else how),
    }
    return Content(values)
