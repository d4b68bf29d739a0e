"""What to say, and a board of the deck to point at."""

from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.typeface import is_symbol
from gofish_print.sheets.components.card_faces import Words
from gofish_print.sheets.context import Content, GameContext

_BOARD = (188, 160)  # millimetres
_GRIDS = ((3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (7, 6), (8, 7))


class Tile(NamedTuple):
    words: Words
    picture: str
    alt: Markup


def build(context: GameContext) -> Content:
    say, setup = context.voice.say, context.setup
    exact = setup.ask.names_one_card
    shown = [_shown(context, cards, exact) for cards in setup.askable.values()]
    columns, rows = _grid(context, shown)
    height = _BOARD[1] / rows
    tiles = [
        Tile(Words(text, _fit(context, text, bool(picture), columns, rows) or 8), picture, alt)
        for text, picture, alt in shown
    ]
    lines = ceil(len(tiles) / columns)
    lines_a_page = ceil(lines / ceil(lines / rows))
    per_page = lines_a_page * columns
    pages = [tiles[n : n + per_page] for n in range(0, len(tiles), per_page)]
    said = context.speech.phrases()
    values = {
        "phrases": [(say(f"phrases.{when}"), words) for when, words in said.items()],
        "pages": pages,
        "columns": columns,
        "height": round(height, 1),
    }
    return Content(values, len(pages))


def _shown(context: GameContext, cards: tuple[Card, ...], exact: bool) -> tuple[str, str, Markup]:
    """The words and the picture that stand for one thing to ask for."""
    card, voice = cards[0], context.voice
    if card.suit and exact:
        return (
            voice.index(card),
            art.suit(card.suit, context.palette),
            voice.say(f"suit.{card.suit}"),
        )
    if card.suit:
        return voice.index(card), "", Markup()
    name = (card.face.text or card.rank) if exact else card.rank
    text = next((each.face.spoken for each in cards if each.face.text == name), "") or name
    pictured = next((each for each in cards if each.face.picture), card)
    picture = pictured.face.picture and picture_uri(pictured.face.picture, context.palette)
    return text, picture or "", voice.picture_of(pictured)


def _fit(context: GameContext, text: str, pictured: bool, columns: int, rows: int) -> int | None:
    room = (_BOARD[0] / columns - 4, _BOARD[1] / rows * (0.36 if pictured else 0.9))
    return context.card_typeface.fitted(text, *room, range(40 if is_symbol(text) else 20, 9, -1))


def _grid(context: GameContext, shown: list[tuple[str, str, Markup]]) -> tuple[int, int]:
    """The largest tiles that put it all on a page, or else the smallest that its words allow."""
    legible = [
        grid
        for grid in _GRIDS
        if all(_fit(context, text, bool(uri), *grid) for text, uri, _ in shown)
    ] or [_GRIDS[0]]
    return next((grid for grid in legible if grid[0] * grid[1] >= len(shown)), legible[-1])
