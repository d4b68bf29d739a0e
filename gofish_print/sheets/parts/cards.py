"""Cards in miniature, as they appear in diagrams and examples."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.diagrams import picture_uri
from gofish_print.drawing.typeface import direction, is_symbol
from gofish_print.game.deck import Card, Cards, find_book
from gofish_print.sheets.kit import Kit

# Widths are counted in playing cards.
_ROW = 8
_EMS_PER_CARD = 2.1
_WIDEST = 4.6
_WITH_A_PICTURE = 1.4


class Mini(NamedTuple):
    look: str  # CSS classes
    text: str
    picture: str = ""
    alt: Markup = Markup()
    family: str = ""
    width: float = 1

    @property
    def direction(self) -> str:
        return direction(self.text)


class Group(NamedTuple):
    """A labelled row of cards. `more` counts those that are left out for room."""

    kind: str
    label: Markup
    cards: list[Mini]
    more: int = 0

    @property
    def width(self) -> float:
        return sum(card.width for card in self.cards)


def mini(kit: Kit, card: Card, new: bool = False) -> Mini:
    """A long text is cut short."""
    shown = in_full(kit, card)
    if card.face.text:
        shown = shown._replace(text=card.face.brief)
    return shown._replace(look=f"{shown.look} new") if new else shown


def in_full(kit: Kit, card: Card) -> Mini:
    return _suited(kit, card, card.suit) if card.suit else _faced(kit, card)


def _suited(kit: Kit, card: Card, suit: str) -> Mini:
    look, alt = "red" if suit in art.RED_SUITS else "", kit.voice.say(f"suit.{suit}")
    return Mini(look, kit.voice.index(card.rank), art.suit(suit, kit.palette), alt)


def _faced(kit: Kit, card: Card) -> Mini:
    """At this size a family's name says more than a picture, and a ten-frame says nothing."""
    kind = kit.setup.deck.kind
    if kind in ("families", "sums") or not card.face.picture:
        return _worded(kit, card.face.text, family=card.rank if kind == "families" else "")
    return illustrated(kit, card)


def illustrated(kit: Kit, card: Card) -> Mini:
    """With its picture, if it has one."""
    text, picture, *_ = card.face
    if not picture:
        return mini(kit, card)
    uri, alt = picture_uri(picture, kit.palette, small=True), kit.voice.picture_of(card)
    width = max(_worded(kit, text).width, _WITH_A_PICTURE)
    return Mini("word pictured", text, uri, alt, width=width)


def _worded(kit: Kit, text: str, family: str = "") -> Mini:
    ems = max(map(kit.card_typeface.width, (text, family)))
    if is_symbol(text) and not family:
        return Mini("plain", text)
    return Mini("word", text, family=family, width=min(_WIDEST, (ems + 0.8) / _EMS_PER_CARD))


def any_of(kit: Kit, card: Card) -> Mini:
    """A card that stands for its whole rank."""
    if card.suit:
        return Mini("plain", kit.voice.index(card.rank))
    return _worded(kit, card.rank) if kit.setup.deck.kind == "families" else illustrated(kit, card)


def minis(kit: Kit, cards: Iterable[Card], new: Collection[Card] = ()) -> list[Mini]:
    return [mini(kit, card, card in new) for card in kit.setup.deck.in_order(cards)]


def hand_and_books(
    kit: Kit, name: str, hand: Cards, laid: list[Card], asked: list[str], new: Collection[Card]
) -> list[Group]:
    """One row's worth: new cards and those that bear on the first ask, then on the others."""

    def importance(card: Card) -> int:
        bears_on = (n for n, rank in enumerate(asked) if rank in (card.rank, card.seeks))
        return -1 if card in new else next(bears_on, len(asked))

    books = Group("laid", kit.voice.say("label.laid"), minis(kit, laid, new))
    widths = {card: mini(kit, card).width for card in hand}
    shown, spare = sorted(hand, key=importance), _ROW - books.width - sum(widths.values())
    if spare < 0:
        while shown[1:] and importance(shown[-1]) > 0 and spare < 1:  # the "+3" takes one
            spare += widths[shown.pop()]
    label = kit.voice.say("label.hand", name=name)
    held = Group("hand", label, minis(kit, shown, new), len(hand) - len(shown))
    return [held, books] if laid else [held]


def sample_book(kit: Kit, index: int = 6) -> Cards:
    """One of the deck's books, to show what a book is. Of two, it is the one with shorter words."""
    deck = kit.setup.deck
    recipes = list(dict.fromkeys(card.recipe for card in deck.cards))
    books = (find_book(deck.cards, recipes[(index + n) % len(recipes)]) for n in range(2))
    return min(books, key=lambda book: sum(mini(kit, card).width for card in book) // 4)
