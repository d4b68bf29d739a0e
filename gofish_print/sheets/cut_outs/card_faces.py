"""Full-size cards: what goes on each, and how large its words can be."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup, escape

from gofish_print.cards.deck import Card, Deck
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.diagrams.detailed import Detailed
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.playing_cards import standard_face
from gofish_print.drawing.shapes import SHAPES
from gofish_print.drawing.typeface import Typeface
from gofish_print.errors import Fault, Faults, Message
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.card_text import Room, Words
from gofish_print.sheets.context import PrintContext
from gofish_print.sheets.cut_outs.card_grid import SIZES, Size

# On a poker card, in millimetres and points. Other sizes scale them.
_BODY, _UNDER_A_CORNER_PICTURE = 60, 57
_PICTURE, _CORNER_PICTURE, _LISTED_PICTURE = 48, 10, 4.6
_ALONE = Room(52, 62, largest=40, smallest=10)
_BESIDE_A_PICTURE = Room(52, 22, largest=28, smallest=10)
_MEMBER = Room(52, 12, largest=22, smallest=10)
_MEMBER_ALONE = Room(52, 18, largest=28, smallest=10)
_CAPTION = Room(52, 16, largest=12, smallest=8)
_CORNER = Room(50, 12, largest=15, smallest=9, wraps=False)
_FAMILY = Room(31, 18, largest=13, smallest=8)
_OTHER_MEMBER = Room(45, 8, largest=10, smallest=8)
_SYMBOL_TYPE, _SHORT_TYPE = 80, 56  # where every card has one letter or number, or a few
_SMALLEST_TYPE, _JUMBO_INDEX = 8, 90


class Family(NamedTuple):
    """The part of a card that names its family and lists the other members."""

    name: Words
    number: int
    mark: str
    colour: str
    tint: str
    others: list[tuple[Words | None, str, Markup]]  # each with its picture and that picture's name
    side: float  # of each of those pictures if they stand in a row with no words, or else 0


class Front(NamedTuple):
    """All that is printed on the front of one card."""

    look: str
    corner: Words | None = None
    corner_picture: str = ""
    main: Words | None = None
    caption: Words | None = None
    picture: str = ""
    picture_height: float = 0  # in millimetres
    alt: Markup = Markup()
    family: Family | None = None
    language_name: str = ""
    is_playing_card: bool = False


def _scaled(room: Room, size: Size) -> Room:
    """Scale a room on a poker card to a card of this size."""
    largest = round(room.largest * size.scale)
    smallest = max(_SMALLEST_TYPE, round(room.smallest * min(size.scale, 1)))
    width, height = room.width * size.scale, room.height * size.scale
    return Room(width, height, max(largest, smallest), smallest, room.wraps)


def _main_room(card: Card, deck: Deck) -> Room:
    """Return the room that this card's main words would have on a poker card."""
    if deck.has_families:
        return _MEMBER if card.face.picture else _MEMBER_ALONE
    if card.face.picture:
        return _BESIDE_A_PICTURE
    return _ALONE._replace(height=_BODY - _CAPTION.height) if card.face.caption else _ALONE


def check_legible(deck: Deck, typeface: Typeface, size: Size) -> None:
    """Raise a fault for each text or caption that is too long for a card of this size."""
    faults = Faults()
    for card in deck.by_name.values():
        face = card.face
        for text, room in ((face.text, _main_room(card, deck)), (face.caption, _CAPTION)):
            if text and not card_text.largest_fit(text, typeface, _scaled(room, size)):
                problem = Message("pages.too_long_for_a_card", text=text)
                faults.append(Fault(problem, deck.source, face.line))
    faults.raise_any()


class CardDesigner:
    """A designer that sets a whole deck at once, so that like cards share one size of type."""

    def __init__(self, context: PrintContext) -> None:
        self.context, self.deck, self.palette = context, context.deck, context.palette
        self.size, self.typeface = SIZES[context.card_size], context.card_typeface
        self.cards = list(self.deck.by_name.values())
        self._is_pictured = any(card.face.picture for card in self.cards)
        pictures = {card.face.picture for card in self.cards}
        self._drawings = [each for each in pictures if isinstance(each, Detailed)]
        self._languages = {card.face.text: card.face.language for card in self.cards}

    def front(self, card: Card) -> Front:
        """Lay out the front of one card."""
        if card.suit:
            return self._playing_card(card, card.suit)
        face = card.face
        main = self._mains[_main_room(card, self.deck)].get(face.text)
        caption = self._captions.get(self._caption(card))
        family = self._family(card) if self.deck.has_families else None
        shows_a_count = isinstance(face.picture, Diagram) and face.picture.follows_its_number
        number_first = shows_a_count and bool(face.text)
        has_copy = not number_first and self._is_legible(card, _CORNER_PICTURE)
        in_corner = face.picture if has_copy else None
        body = _UNDER_A_CORNER_PICTURE if in_corner and not family else _BODY
        left = self._height_left(body, main, caption, family)
        return Front(
            look="number-first" if number_first else "worded",
            corner=None if in_corner else self._corners.get(face.one_line),
            corner_picture=picture_uri(in_corner, self.palette, small=True) if in_corner else "",
            main=main,
            caption=caption,
            picture=picture_uri(face.picture, self.palette) if face.picture else "",
            picture_height=self._picture_height(card, left),
            alt=self.context.voice.picture_of(card.face),
            family=family,
            language_name=face.language_name,
        )

    def _caption(self, card: Card) -> str:
        return card.face.caption or self.context.colour_name(card)

    def _playing_card(self, card: Card, suit: str) -> Front:
        voice, is_jumbo = self.context.voice, self.size.scale > 1
        index = voice.index(card).unescape()
        points = _JUMBO_INDEX if is_jumbo else round(20 * self.size.scale)
        return Front(
            look="standard" + " red" * card.is_red + " jumbo" * is_jumbo,
            corner=card_text.set_words(
                self.context, index, points, _CORNER.width * self.size.scale
            ),
            picture=standard_face(card.rank, suit, self.palette, is_jumbo),
            alt=escape(voice.card(card)),
            is_playing_card=True,
        )

    def _family(self, card: Card) -> Family:
        place = list(self.deck.by_key).index(card.set_key)
        colour, tint = self.palette.family_colours(place)
        words, name = self._other_members.get, self.context.voice.picture_of
        others = [
            (words(other.face.one_line), self._listed_picture(other), name(other.face))
            for other in self.deck.by_key[card.set_key]
            if other is not card
        ]
        mark = art.mark(list(SHAPES)[place % len(SHAPES)], colour)
        side = 0 if any(words for words, _, _ in others) else min(15, 50 / len(others) - 1)
        return Family(self._families[card.set_name], place + 1, mark, colour, tint, others, side)

    def _listed_picture(self, card: Card) -> str:
        """Return a card's picture for the list of a family's members, or "" for none.

        Beside a word it is left out if it is too small to read.
        """
        face = card.face
        if not face.picture or (face.text and not self._is_legible(card, _LISTED_PICTURE)):
            return ""
        return picture_uri(face.picture, self.palette, small=True)

    def _is_legible(self, card: Card, side: float) -> bool:
        """Tell whether the card's picture can be read in a square with this side.

        That must hold for all of the deck's pictures of its kind, so that cards look alike.
        """
        room = (side * self.size.scale, side * self.size.scale)
        kin = (each for each in self._drawings if type(each) is type(card.face.picture))
        return all(each.zoom_to_fit(room, small=True) >= 1 for each in kin)

    def _picture_height(self, card: Card, left: float) -> float:
        picture, scale = card.face.picture, self.size.scale
        if not isinstance(picture, Detailed):
            return round(min(left, _PICTURE * scale), 1)
        _, height = picture.size_among(self._drawings, (_PICTURE * scale, left), scale=scale)
        return round(height, 1)

    def _height_left(
        self, body: float, main: Words | None, caption: Words | None, family: Family | None
    ) -> float:
        """Return the height, in millimetres, that the words leave for a picture."""
        scale = self.size.scale
        left = body * scale - sum(words.height + 1 for words in (main, caption) if words)
        if family:
            left -= max(0, family.name.height - 10 * scale)
            left -= family.side * scale or sum(
                max(words.height if words else 0, 4.8 * scale) for words, _, _ in family.others
            )
        return max(left, 8)

    @cached_property
    def _mains(self) -> dict[Room, dict[str, Words]]:
        """The main words of every card, set, by their room and then by their text."""
        texts: dict[Room, list[str]] = {}
        for card in self.cards:
            texts.setdefault(_main_room(card, self.deck), []).append(card.face.text)
        return {room: self._set(alike, self._roomier(room, alike)) for room, alike in texts.items()}

    def _roomier(self, room: Room, texts: list[str]) -> Room:
        """Return the room with larger type allowed, if its cards all hold next to nothing."""
        written = list(filter(None, texts))
        if all(map(card_text.is_symbol, written)):
            return room._replace(largest=_SYMBOL_TYPE)
        if not any(letter.isalpha() for text in written for letter in text):
            return room._replace(largest=_SHORT_TYPE)
        return room

    @cached_property
    def _corners(self) -> dict[str, Words]:
        """The words for the cards' corners, by their text.

        A text too long for one line has no corner: it starts near the top in any case.
        """
        room, texts = _scaled(_CORNER, self.size), (card.face.one_line for card in self.cards)
        short = (text for text in texts if card_text.largest_fit(text, self.typeface, room))
        return self._set(short, _CORNER)

    @cached_property
    def _captions(self) -> dict[str, Words]:
        return self._set((self._caption(card) for card in self.cards), _CAPTION)

    @cached_property
    def _families(self) -> dict[str, Words]:
        room = _FAMILY if self._is_pictured else _FAMILY._replace(width=40, largest=15)
        return self._set((card.set_name for card in self.cards), room)

    @cached_property
    def _other_members(self) -> dict[str, Words]:
        has_room = self.deck.book_size <= 4 and not self._is_pictured
        room = _OTHER_MEMBER._replace(largest=13) if has_room else _OTHER_MEMBER
        return self._set((card.face.one_line for card in self.cards), room)

    def _set(self, texts: Iterable[str], room: Room) -> dict[str, Words]:
        """Set these texts at shared sizes that fit the room, and return them by their text."""
        alike = card_text.set_alike(self.context, texts, _scaled(room, self.size))
        return {
            text: words._replace(language=self._languages.get(text, ""))
            for text, words in alike.items()
        }
