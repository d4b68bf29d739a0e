"""Full-size cards: what goes on each, and how large its words can be."""

import re
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Deck
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing.art import RED_SUITS
from gofish_print.drawing.playing_cards import standard_face
from gofish_print.drawing.typeface import MM_PER_POINT, Typeface, direction, is_symbol
from gofish_print.errors import Fault, Faults, Message
from gofish_print.sheets.context import PrintContext


class Size(NamedTuple):
    """In millimetres, and how many fit on a page of either paper."""

    width: float
    height: float
    columns: int
    rows: int

    @property
    def scale(self) -> float:
        return self.width / SIZES["poker"].width


SIZES = {"poker": Size(63.5, 88.9, 3, 3), "large": Size(88.9, 124.5, 2, 2)}

# On a poker card, in millimetres and points. A large card scales them.
_TEXT_WIDTH = 45
_TEXT_HEIGHTS = {"alone": 62, "under_picture": 20, "member": 10}
_SHORT = 1.35  # ems: so short a text stands upright in the corner
_SMALLEST_TYPE = 10
_INDEX_LENGTH, _INDEX_TYPE = 48, 11
_LOOKS_ALIKE_UPSIDE_DOWN = re.compile(r"[0689]*[69][0689]*|[bdpqnuMW]")


class Words(NamedTuple):
    text: str
    points: int
    underlined: bool = False

    @property
    def direction(self) -> str:
        return direction(self.text)


class Front(NamedTuple):
    look: str
    corner: Words
    main: Words | None = None
    picture: str = ""
    alt: Markup = Markup()
    family: Words | None = None
    members: tuple[tuple[Words, bool], ...] = ()  # each with whether it is this card
    is_playing_card: bool = False


def _main_type(card: Card, deck: Deck, typeface: Typeface, size: Size) -> int | None:
    text, picture, *_ = card.face
    place = "member" if deck.kind == "families" else "under_picture" if picture else "alone"
    largest = round(size.scale * (80 if is_symbol(text) else 40 if place == "alone" else 26))
    room = (_TEXT_WIDTH * size.scale, _TEXT_HEIGHTS[place] * size.scale)
    return typeface.fitted(text, *room, range(largest, _SMALLEST_TYPE - 1, -1))


def check_legible(deck: Deck, typeface: Typeface, size: Size) -> None:
    Faults(
        Fault(
            Message("pages.too_long_for_a_card", text=card.face.text),
            deck.source,
            card.face.line,
        )
        for card in deck.by_code.values()
        if card.face.text and not _main_type(card, deck, typeface, size)
    ).raise_any()


def front(context: PrintContext, card: Card) -> Front:
    size, deck, typeface = SIZES[context.card_size], context.deck, context.card_typeface

    def words(text: str, points: float) -> Words:
        return Words(text, round(points), bool(_LOOKS_ALIKE_UPSIDE_DOWN.fullmatch(text)))

    def one_line(text: str, length: float, points: int) -> Words:
        """Cut short if need be: the whole of it is elsewhere on a card."""
        room, shown = length / (points * MM_PER_POINT), text
        while typeface.width(shown) > room:
            shown = f"{shown[:-2]}…"
        return words(shown, points * size.scale)

    if card.suit:
        face = standard_face(card.rank, card.suit, context.palette)
        look = "standard red" if card.suit in RED_SUITS else "standard"
        index = words(context.voice.index(card), 21 * size.scale)
        return Front(
            look, index, picture=face, alt=context.voice.card(card).form(), is_playing_card=True
        )

    text, picture, *_ = card.face
    is_short = typeface.width(text) < _SHORT
    made = Front(
        look="short" if is_short else "long",
        corner=words(text, 18 * size.scale)
        if is_short
        else one_line(text, _INDEX_LENGTH, _INDEX_TYPE),
        main=words(text, _main_type(card, deck, typeface, size) or 0) if text else None,
        picture=picture_uri(picture, context.palette) if picture else "",
        alt=context.voice.picture_of(card),
    )
    if deck.kind != "families":
        return made
    members = [(one_line(other.face.text, 40, 9), other is card) for other in deck.by_key[card.key]]
    corner = one_line(f"{card.rank} · {text}", _INDEX_LENGTH, _INDEX_TYPE)
    family = one_line(card.rank, 40, _INDEX_TYPE)
    return made._replace(look="long member", corner=corner, family=family, members=tuple(members))
