"""A game as plain data, in the published record format."""

from collections.abc import Iterable, Sequence
from typing import Any

from gofish_print.cards.deck import Card
from gofish_print.game.engine import Game


def record(game: Game, names: Sequence[str]) -> dict[str, Any]:
    """Return the game's deal, asks and final state as data that can be written as JSON."""
    asks = [
        {
            "player": names[move.player],
            "ask": names[move.target],
            "for": move.want,
            "got": _card_names(move.got),
            "drew": move.drew and move.drew.name,
        }
        for move in game.moves
    ]
    return {
        "hands": dict(zip(names, map(_card_names, game.dealt), strict=True)),
        "pond": _card_names(game.dealt_pond),
        "asks": asks,
        "end": {
            "hands": dict(zip(names, map(_card_names, game.hands), strict=True)),
            "books": dict(zip(names, map(len, game.books), strict=True)),
            "next": None if game.winners else names[game.player],
            "winners": [names[seat] for seat in game.winners] or None,
        },
    }


def _card_names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]
