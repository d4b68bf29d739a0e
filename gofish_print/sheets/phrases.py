"""What to say, and a board of the deck to point at."""

from math import ceil
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.diagrams import picture_uri
from gofish_print.drawing.typeface import is_symbol
from gofish_print.game.deck import Card
from gofish_print.game.flow import Step
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.card_faces import Words

_BOARD = (188, 160)  # millimetres
_GRIDS = ((3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (7, 6), (8, 7))


class Tile(NamedTuple):
    words: Words
    picture: str
    alt: Markup


def build(kit: Kit) -> dict[str, Any]:
    say, setup = kit.voice.say, kit.setup
    exact = setup.rules.ask_for == "card"
    askable = [(card,) for card in setup.deck.cards] if exact else setup.deck.by_rank.values()
    shown = [_shown(kit, cards, exact) for cards in askable]
    columns, rows = _grid(kit, shown)
    height = _BOARD[1] / rows
    tiles = [
        Tile(Words(text, _fit(kit, text, bool(picture), columns, rows) or 8), picture, alt)
        for text, picture, alt in shown
    ]
    lines = ceil(len(tiles) / columns)
    lines_a_page = ceil(lines / ceil(lines / rows))
    spoken = {
        "ask": kit.voice.framed(say("phrases.gap")),
        "yes": say("talk.yes"),
        "go_fish": say("talk.go_fish"),
        "lucky": say("talk.lucky") if Step.SHOW in kit.flow else None,
        "book": say("talk.book"),
        "your_turn": say("talk.your_turn"),
    }
    return {
        "phrases": [(say(f"phrases.{when}"), words) for when, words in spoken.items() if words],
        "tiles": tiles,
        "columns": columns,
        "per_page": lines_a_page * columns,
        "height": round(height, 1),
    }


def _shown(kit: Kit, cards: tuple[Card, ...], exact: bool) -> tuple[str, str, Markup]:
    """The words and the picture that stand for one thing to ask for."""
    card, voice = cards[0], kit.voice
    if card.suit and exact:
        return (
            voice.index(card.rank),
            art.suit(card.suit, kit.palette),
            voice.say(f"suit.{card.suit}"),
        )
    if card.suit:
        return voice.index(card.rank), "", Markup()
    name = (card.face.text or card.rank) if exact else card.rank
    text = next((each.face.spoken for each in cards if each.face.text == name), "") or name
    pictured = next((each for each in cards if each.face.picture), card)
    picture = pictured.face.picture and picture_uri(pictured.face.picture, kit.palette)
    return text, picture or "", voice.picture_of(pictured)


def _fit(kit: Kit, text: str, pictured: bool, columns: int, rows: int) -> int | None:
    room = (_BOARD[0] / columns - 4, _BOARD[1] / rows * (0.36 if pictured else 0.9))
    return kit.card_typeface.fitted(text, *room, range(40 if is_symbol(text) else 20, 9, -1))


def _grid(kit: Kit, shown: list[tuple[str, str, Markup]]) -> tuple[int, int]:
    """The largest tiles that put it all on a page, or else the smallest that its words allow."""
    legible = [
        grid for grid in _GRIDS if all(_fit(kit, text, bool(uri), *grid) for text, uri, _ in shown)
    ] or [_GRIDS[0]]
    return next((grid for grid in legible if grid[0] * grid[1] >= len(shown)), legible[-1])
