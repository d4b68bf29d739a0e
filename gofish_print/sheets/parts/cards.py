"""Cards in miniature, as they appear in diagrams and examples."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.game.deck import Card, Cards, find_book
from gofish_print.sheets.kit import Kit


class Mini(NamedTuple):
    text: str
    picture: str
    alt: Markup
    look: str  # CSS classes


class Group(NamedTuple):
    """A labelled row of cards. `more` counts those that are left out for room."""

    kind: str
    label: Markup
    cards: list[Mini]
    more: int = 0

    @property
    def width(self) -> float:
        return len(self.cards)


def mini(kit: Kit, card: Card, new: bool = False) -> Mini:
    assert card.suit
    looks = ["red"] * (card.suit in art.RED_SUITS) + ["new"] * new
    index = kit.voice.value(card.rank).form("index")
    alt = kit.voice.say(f"suit.{card.suit}")
    return Mini(index, art.suit(card.suit, kit.palette), alt, " ".join(looks))


def any_of(kit: Kit, rank: str) -> Mini:
    """A card that stands for its whole rank."""
    return Mini(kit.voice.value(rank).form("index"), "", Markup(), "plain")


def minis(kit: Kit, cards: Iterable[Card], new: Collection[Card] = ()) -> list[Mini]:
    """In the deck's order, as a player would sort them."""
    return [mini(kit, card, card in new) for card in sorted(cards, key=kit.setup.deck.cards.index)]


def hand_group(
    kit: Kit, name: str, hand: Cards, room: float, ranks: list[str], new: Collection[Card] = ()
) -> Group:
    """A hand in `room` card widths. New cards and then those that seek `ranks` are kept in view."""

    def importance(card: Card) -> int:
        return -1 if card in new else (*ranks, card.seeks).index(card.seeks)

    shown = list(hand)
    if len(hand) > room:
        shown = sorted(hand, key=importance)[: max(1, int(room) - 1)]
    label = kit.voice.say("label.hand", name=name)
    return Group("hand", label, minis(kit, shown, new), len(hand) - len(shown))


def sample_book(kit: Kit, index: int = 6) -> Cards:
    """One of the deck's books, to show what a book is."""
    deck = kit.setup.deck
    ranks = list(deck.by_rank.values())
    return find_book(deck.cards, ranks[index % len(ranks)][0].recipe)
