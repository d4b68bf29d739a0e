"""A score sheet for a match of several games."""

from typing import Any

from gofish_print.sheets.kit import Kit

_GAMES = 12


def build(kit: Kit) -> dict[str, Any]:
    say, scored = kit.voice.say, "books" if kit.setup.counts_books else "wins"
    return {
        "names": kit.name_slots,
        "games": range(1, _GAMES + 1),
        "how": say(f"scores.how.{scored}"),
    }
