"""What to say, and a board to point at, from which a child can play without speaking or reading."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Cards
from gofish_print.cards.faces import Face
from gofish_print.drawing import art, icons
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.tiles import Subject, TileSetter, subject_of
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import in_batches
from gofish_print.text.articles import as_it_follows

_BOARD = (188, 148)  # millimetres
_GRIDS = ((2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (7, 6), (8, 7))
_SIGNS = {"ask": "ask", "yes": "yes", "go_fish": "no", "lucky": "star", "your_turn": "to"}


class SpokenLine(NamedTuple):
    occasion: Markup
    words: Markup
    picture: str


def build(context: GameContext) -> Content:
    subjects = list(dict.fromkeys(_subjects(context)))
    columns, rows = _grid(context, subjects)
    tiles = list(map(_setter(context, subjects, columns, rows).tile, subjects))
    lines = ceil(len(tiles) / columns)
    per_page = ceil(lines / ceil(lines / rows)) * columns
    pages = in_batches(tiles, per_page)
    spoken_lines = [_spoken_line(context, *said) for said in context.speech.phrases().items()]
    has_a_frame = context.voice.match_key("want") and not context.setup.ask.names_one_card
    values = {
        "main_lines": spoken_lines[:3],
        "other_lines": spoken_lines[3:],
        "heading": context.voice.translate("phrases.board.gap" if has_a_frame else "phrases.board"),
        "pages": pages,
        "columns": columns,
        "height": round(_BOARD[1] / rows, 1),
    }
    return Content(values, len(pages))


def _spoken_line(context: GameContext, occasion: str, words: Markup) -> SpokenLine:
    palette = context.palette
    picture = art.pile(palette) if occasion == "book" else icons.sign(_SIGNS[occasion], palette)
    return SpokenLine(context.voice.translate(f"phrases.{occasion}"), words, picture)


def _subjects(context: GameContext) -> Iterator[Subject]:
    """Yield a subject for everything that an ask can name."""
    for want, answers in context.setup.askable.items():
        for card in answers:
            if face := context.voice.face_named(want, card):
                yield _named(context, face, answers)
            elif card.suit and context.setup.ask.names_one_card:
                yield subject_of(context, card)
            elif card.suit:
                yield Subject(subject_of(context, card).text)
            else:
                yield subject_of(context, answers[0])._replace(text=card.set_name)


def _named(context: GameContext, face: Face, cards: Cards) -> Subject:
    """Return the subject for a face that an ask names.

    It has its own picture, or another card's picture of its word.
    """
    word = face.one_line or face.depicts
    showing = (card for card in cards if card.face == face or (word and card.face.depicts == word))
    pictured = next((card for card in showing if card.face.picture), None)
    subject = subject_of(context, pictured) if pictured else Subject()
    time = context.speech.time(face)
    question = context.deck.dialogue.get("ask", "")
    said = as_it_follows(question, face.spoken or time or word, context.deck)
    text = "" if pictured and context.deck.is_wordless else said
    return subject._replace(text=text, language="" if time else face.language)


def _setter(context: GameContext, subjects: list[Subject], columns: int, rows: int) -> TileSetter:
    """Return a tile setter for a board of so many columns and rows."""
    largest = 40 if all(card_text.is_symbol(each.text) for each in subjects) else 24
    width, height = _BOARD[0] / columns - 4, _BOARD[1] / rows - 3
    return TileSetter(context, subjects, width, height, largest, stacked=True)


def _grid(context: GameContext, subjects: list[Subject]) -> tuple[int, int]:
    """Choose the board's columns and rows.

    They give the largest tiles that put it all on a page, or else the smallest that its words
    allow.
    """
    enough = next((n for n, (x, y) in enumerate(_GRIDS) if x * y >= len(subjects)), len(_GRIDS))
    grids = reversed(_GRIDS[: enough + 1])
    return next((grid for grid in grids if _setter(context, subjects, *grid).fits), _GRIDS[0])
