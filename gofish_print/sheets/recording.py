"""A page on which a player writes down the books that they made."""

from typing import Any

from gofish_print.sheets.kit import Kit

_LINES = 9


def build(kit: Kit) -> dict[str, Any]:
    deck = kit.setup.deck
    across = 2 if deck.book_size == 2 else 1
    return {
        "books": range(1, min(deck.book_count, across * _LINES) + 1),
        "across": across,
        "size": deck.book_size,
        "total": deck.total,
        "how": kit.voice.say("recording.how.sums" if deck.total else "recording.how"),
    }
