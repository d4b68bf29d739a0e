"""What is on a card, set without the card: on a board, in a list of sets or in a task."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.card_text import Room, Words
from gofish_print.sheets.context import PrintContext

_SMALLEST_TYPE = 10
_PIP = 8  # mm


class Subject(NamedTuple):
    text: str = ""
    picture: str = ""
    alt: Markup = Markup()
    language: str = ""
    is_playing_card: bool = False  # so that its picture is only a pip


class Tile(NamedTuple):
    words: Words | None
    picture: str
    alt: Markup
    picture_size: tuple[float, float]  # in millimetres


def subject_of(context: PrintContext, card: Card) -> Subject:
    voice, face = context.voice, card.face
    if context.deck.total:
        return Subject(str(card.number))
    if card.suit:
        pip = art.suit(card.suit, context.palette)
        return Subject(
            voice.index(card).unescape(), pip, voice.say(f"suit.{card.suit}"), is_playing_card=True
        )
    text = face.text or context.colour_name(card)
    if not face.picture:
        return Subject(text, language=face.language)
    picture = picture_uri(face.picture, context.palette)
    return Subject(text, picture, voice.picture_of(card.face), face.language)


class TileSetter:
    """Sets subjects in tiles of one size, each picture beside its words and the type alike."""

    def __init__(
        self,
        context: PrintContext,
        subjects: Iterable[Subject],
        width: float,
        height: float,
        largest: int = 22,
        stacked: bool = False,
    ) -> None:
        self.context, self.width, self.height, self.stacked = context, width, height, stacked
        subjects = list(subjects)
        self.texts = [each.text for each in subjects if each.text]
        self.room = Room(width, height, largest, _SMALLEST_TYPE)
        if any(each.picture and each.text for each in subjects):
            if stacked:
                self.room = self.room._replace(height=0.38 * height)
            else:
                self.room = self.room._replace(width=width - self._beside_words() - 1.5)
        self.sizes = card_text.shared_sizes(self.texts, context.card_typeface, self.room)

    def _beside_words(self) -> float:
        return min(self.height, 0.35 * self.width)

    @property
    def fits(self) -> bool:
        room, typeface = self.room._replace(largest=_SMALLEST_TYPE), self.context.card_typeface
        return all(card_text.largest_fit(text, typeface, room) for text in self.texts)

    def tile(self, subject: Subject) -> Tile:
        if not subject.text:
            return Tile(None, subject.picture, subject.alt, (self.width, self.height))
        words = self.words(subject.text, subject.language)
        side = self._beside_words()
        size = (self.width, 0.58 * self.height) if self.stacked else (side, side)
        if subject.is_playing_card:
            size = (min(*size, _PIP), min(*size, _PIP))
        return Tile(words, subject.picture, subject.alt, size)

    def words(self, text: str, language: str) -> Words:
        typeface, points = self.context.card_typeface, self.sizes[text]
        words = card_text.set_words(text, points, typeface, self.room.width, language)
        return words._replace(html=self.context.voice.with_emoji(words.html))
