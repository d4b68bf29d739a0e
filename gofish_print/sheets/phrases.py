"""What to say, and a board of the deck to point at."""

from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.card_text import Room, Words
from gofish_print.sheets.context import Content, GameContext

_BOARD = (188, 160)  # millimetres
_GRIDS = ((2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4), (5, 5), (6, 5), (6, 6), (7, 6), (8, 7))


class Subject(NamedTuple):
    """The words and the picture that stand for one thing to ask for."""

    text: str
    picture: str = ""
    alt: Markup = Markup()


class Tile(NamedTuple):
    words: Words | None
    picture: str
    alt: Markup


def build(context: GameContext) -> Content:
    say, typeface = context.voice.say, context.card_typeface
    subjects = [
        each for cards in context.setup.askable.values() for each in _subjects(context, cards)
    ]
    columns, rows = _grid(context, subjects)
    room = _room(subjects, columns, rows)
    sizes = card_text.shared_sizes((each.text for each in subjects), typeface, room)

    def tile(subject: Subject) -> Tile:
        words = card_text.set_words(subject.text, sizes[subject.text], typeface, room.width)
        words = words._replace(html=context.voice.with_emoji(words.html))
        return Tile(words if subject.text else None, subject.picture, subject.alt)

    tiles = list(map(tile, subjects))
    lines = ceil(len(tiles) / columns)
    per_page = ceil(lines / ceil(lines / rows)) * columns
    pages = [tiles[n : n + per_page] for n in range(0, len(tiles), per_page)]
    said = context.speech.phrases()
    values = {
        "phrases": [(say(f"phrases.{when}"), words) for when, words in said.items()],
        "pages": pages,
        "columns": columns,
        "height": round(_BOARD[1] / rows, 1),
    }
    return Content(values, len(pages))


def _subjects(context: GameContext, answers: Cards) -> list[Subject]:
    """For the cards that answer one ask: one, or one for each of the rows that share a card."""
    card, voice = answers[0], context.voice
    if card.suit and context.setup.ask.names_one_card:
        pip = art.suit(card.suit, context.palette)
        return [Subject(voice.index(card).unescape(), pip, voice.say(f"suit.{card.suit}"))]
    if card.suit:
        return [Subject(voice.index(card).unescape())]
    pictured = next((each for each in answers if each.face.picture), None)
    picture = pictured and pictured.face.picture
    uri = picture_uri(picture, context.palette) if picture else ""
    alt = voice.picture_of(pictured or card)
    if context.deck.kind == "families" and len(answers) > 1:
        return [Subject(card.rank, uri, alt)]
    firsts = (
        [each for each in answers if each.part == card.part] if card.is_of_a_shared_row else [card]
    )
    return list(dict.fromkeys(Subject(_name(each), uri, alt) for each in firsts))


def _name(card: Card) -> str:
    return card.face.spoken or card.face.one_line or card.rank


def _room(subjects: list[Subject], columns: int, rows: int) -> Room:
    share = 0.36 if any(each.picture for each in subjects) else 0.9
    largest = 40 if all(card_text.is_symbol(each.text) for each in subjects) else 24
    return Room(_BOARD[0] / columns - 4, _BOARD[1] / rows * share, largest, smallest=10)


def _grid(context: GameContext, subjects: list[Subject]) -> tuple[int, int]:
    """The largest tiles that put it all on a page, or else the smallest that its words allow."""

    def is_legible(grid: tuple[int, int]) -> bool:
        room = _room(subjects, *grid)._replace(largest=10)
        return all(
            card_text.largest_fit(each.text, context.card_typeface, room) for each in subjects
        )

    legible = list(filter(is_legible, _GRIDS)) or [_GRIDS[0]]
    return next((grid for grid in legible if grid[0] * grid[1] >= len(subjects)), legible[-1])
