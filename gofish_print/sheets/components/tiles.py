"""What is on a card, set without the card: on a board, in a list of sets or in a task."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.diagrams.detailed import Detailed
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.svg import Point
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.card_text import Room, Words
from gofish_print.sheets.context import PrintContext

_SMALLEST_TYPE = 10
_PIP = 8  # mm
_OF_ITS_ROW = 0.82  # the height of a drawing


class Subject(NamedTuple):
    """The words and the picture that a tile is to show."""

    text: str = ""
    picture: str = ""
    alt: Markup = Markup()
    language: str = ""
    is_playing_card: bool = False  # so that its picture is only a pip
    drawing: Diagram | None = None  # of its picture, which is then drawn to suit the tile

    @property
    def in_words(self) -> "Subject":
        """The subject without its picture."""
        return Subject(self.text, language=self.language)

    @property
    def by_picture(self) -> "Subject":
        """The subject without its words, if it has a picture that can stand for them."""
        return self._replace(text="") if self.picture and not self.is_playing_card else self


class Tile(NamedTuple):
    """A subject that has been set, with its words and its picture at their final sizes."""

    words: Words | None
    picture: str
    alt: Markup
    picture_size: tuple[float, float]  # in millimetres


def subject_of(context: PrintContext, card: Card) -> Subject:
    """Return what a tile shows of this card."""
    voice, face = context.voice, card.face
    if context.deck.total:
        return Subject(str(card.number))
    if card.suit:
        pip = art.suit(card.suit, context.palette)
        return Subject(
            voice.index(card).unescape(),
            pip,
            voice.translate(f"suit.{card.suit}"),
            is_playing_card=True,
        )
    text = face.text or context.colour_name(card)
    if not face.picture:
        return Subject(text, language=face.language)
    picture = picture_uri(face.picture, context.palette)
    drawing = face.picture if isinstance(face.picture, Diagram) else None
    return Subject(text, picture, voice.picture_of(card.face), face.language, drawing=drawing)


class TileSetter:
    """A setter of subjects in tiles of one size, with their type alike.

    Each picture stands beside its words, or above them if the tiles are `stacked`.
    """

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
        self.drawn = [
            (each, each.drawing) for each in subjects if isinstance(each.drawing, Detailed)
        ]
        self.room = Room(width, height, largest, _SMALLEST_TYPE)
        if any(each.picture and each.text for each in subjects):
            if stacked:
                self.room = self.room._replace(height=0.96 * height - self._above_words())
            else:
                self.room = self.room._replace(width=width - self._beside_words() - 1.5)
        self.words = card_text.set_alike(context, self.texts, self.room)

    def _beside_words(self) -> float:
        """Return the width, in millimetres, of a picture that stands beside words."""
        widest = max((each.least_size(small=True)[0] for _, each in self.drawn), default=0)
        return max(min(self.height, 0.35 * self.width), min(widest, 0.6 * self.width))

    def _above_words(self) -> float:
        """Return the height, in millimetres, of a picture that stands above words."""
        tallest = max((each.least_size(small=True)[1] for _, each in self.drawn), default=0)
        return max(0.58 * self.height, min(tallest, 0.75 * self.height))

    def _picture_room(self, subject: Subject) -> Point:
        if not subject.text:
            return self.width, self.height
        if self.stacked:
            return self.width, self._above_words()
        return self._beside_words(), min(self._beside_words(), self.height)

    def _can_be_read(self, small: bool) -> bool:
        """Tell whether every drawing can be read in its tile, in its small or its full form."""
        return all(
            drawing.zoom_to_fit(self._picture_room(subject), small) >= 1
            for subject, drawing in self.drawn
        )

    @property
    def fits(self) -> bool:
        """Whether all the words fit their tiles, and all the drawings can be read."""
        room, typeface = self.room._replace(largest=_SMALLEST_TYPE), self.context.card_typeface
        words_fit = all(card_text.largest_fit(text, typeface, room) for text in self.texts)
        return words_fit and self._can_be_read(small=True)

    def tile(self, subject: Subject) -> Tile:
        """Set one of the subjects in its tile."""
        words = (
            self.words[subject.text]._replace(language=subject.language) if subject.text else None
        )
        picture, size = subject.picture, self._picture_room(subject)
        if isinstance(subject.drawing, Detailed):
            small = not self._can_be_read(small=False)
            picture = picture_uri(subject.drawing, self.context.palette, small)
            size = self._drawing_size(subject.drawing, size, small)
        if subject.is_playing_card:
            size = (min(*size, _PIP), min(*size, _PIP))
        return Tile(words, picture, subject.alt, size)

    def _drawing_size(self, drawing: Detailed, room: Point, small: bool) -> Point:
        """Return the size of a drawing in its tile, in millimetres.

        It stops short of its neighbours if it can, so that no one counts their blocks with its own.
        """
        drawings = [each for _, each in self.drawn]
        tallest = max(each.least_size(small)[1] for each in (drawing, *drawings))
        height = min(room[1], max(_OF_ITS_ROW * room[1], tallest))
        return drawing.size_among(drawings, (room[0], height), small)
