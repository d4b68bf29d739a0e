"""A page on which a player writes down the books that they made."""

from gofish_print.sheets.context import Content, GameContext

_LINES = 9


def build(context: GameContext) -> Content:
    deck = context.deck
    across = 2 if deck.book_size == 2 else 1
    return Content(
        {
            "books": range(1, min(deck.book_count, across * _LINES) + 1),
            "across": across,
            "size": deck.book_size,
            "total": deck.total,
            "how": context.voice.say("recording.how.sums" if deck.total else "recording.how"),
        }
    )
