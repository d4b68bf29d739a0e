"""What to say, and a board to point at, from which a child can play without speaking or reading."""

from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards
from gofish_print.drawing import art, icons
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.tiles import Subject, TileSetter, subject_of
from gofish_print.sheets.context import Content, GameContext

_BOARD = (188, 148)  # millimetres
_GRIDS = ((2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (7, 6), (8, 7))
_SIGNS = {"ask": "ask", "yes": "yes", "go_fish": "no", "lucky": "star", "your_turn": "to"}


class Saying(NamedTuple):
    occasion: Markup
    words: Markup
    picture: str


def build(context: GameContext) -> Content:
    subjects = [
        each for cards in context.setup.askable.values() for each in _subjects(context, cards)
    ]
    columns, rows = _grid(context, subjects)
    tiles = list(map(_setter(context, subjects, columns, rows).tile, subjects))
    lines = ceil(len(tiles) / columns)
    per_page = ceil(lines / ceil(lines / rows)) * columns
    pages = [tiles[n : n + per_page] for n in range(0, len(tiles), per_page)]
    sayings = [_saying(context, *said) for said in context.speech.phrases().items()]
    values = {
        "main_sayings": sayings[:3],
        "other_sayings": sayings[3:],
        "pages": pages,
        "columns": columns,
        "height": round(_BOARD[1] / rows, 1),
    }
    return Content(values, len(pages))


def _saying(context: GameContext, occasion: str, words: Markup) -> Saying:
    palette = context.palette
    picture = art.pile(palette) if occasion == "book" else icons.sign(_SIGNS[occasion], palette)
    return Saying(context.voice.say(f"phrases.{occasion}"), words, picture)


def _subjects(context: GameContext, answers: Cards) -> list[Subject]:
    """For the cards that answer one ask: one, or one for each of the rows that share a card."""
    card = answers[0]
    if card.suit:
        subject = subject_of(context, card)
        return [subject if context.setup.ask.names_one_card else Subject(subject.text)]
    pictured = subject_of(context, next((each for each in answers if each.face.picture), card))
    if context.deck.kind == "families" and len(answers) > 1:
        return [pictured._replace(text=card.rank)]
    firsts = (
        [each for each in answers if each.part == card.part] if card.is_of_a_shared_row else [card]
    )
    named = (
        pictured._replace(text=_name(context, each), language=each.face.language) for each in firsts
    )
    return list(dict.fromkeys(named))


def _name(context: GameContext, card: Card) -> str:
    if context.deck.is_wordless:
        return ""
    return card.face.spoken or card.face.one_line or context.deck.word_for(card)


def _setter(context: GameContext, subjects: list[Subject], columns: int, rows: int) -> TileSetter:
    largest = 40 if all(card_text.is_symbol(each.text) for each in subjects) else 24
    width, height = _BOARD[0] / columns - 4, _BOARD[1] / rows - 3
    return TileSetter(context, subjects, width, height, largest, stacked=True)


def _grid(context: GameContext, subjects: list[Subject]) -> tuple[int, int]:
    """The largest tiles that put it all on a page, or else the smallest that its words allow."""
    enough = next((n for n, (x, y) in enumerate(_GRIDS) if x * y >= len(subjects)), len(_GRIDS))
    grids = reversed(_GRIDS[: enough + 1])
    return next((grid for grid in grids if _setter(context, subjects, *grid).fits), _GRIDS[0])
