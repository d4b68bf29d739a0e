"""A score sheet for a match of several games."""

from gofish_print.sheets.context import Content, GameContext

_GAMES = 12


def build(context: GameContext) -> Content:
    translate, scored = context.voice.translate, "books" if context.setup.counts_books else "wins"
    return Content(
        {
            "names": context.name_slots,
            "games": range(1, _GAMES + 1),
            "how": translate(f"scores.how.{scored}"),
        }
    )
