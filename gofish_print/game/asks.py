"""The kinds of thing that a player can ask for. What an ask names is called its want."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from gofish_print.cards.deck import Card, Cards, Deck


@dataclass(frozen=True)
class AskKind(ABC):
    """A kind of thing to ask for. Its name ends the keys `chart.is_lucky.…` and `faq.suits.…`."""

    name: ClassVar[str]
    description: ClassVar[str]
    change_key: ClassVar[str]
    names_one_card: ClassVar[bool]

    @abstractmethod
    def want_for(self, card: Card) -> str:
        """Return what a player names to get this card."""

    @abstractmethod
    def wants(self, deck: Deck, hand: Sequence[Card], books: Iterable[list[Cards]]) -> list[str]:
        """List all that the holder of this hand may ask for, given each seat's books."""

    @abstractmethod
    def rule_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask."""

    @abstractmethod
    def label_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask in a box of a chart."""

    def sounding_alike(self, deck: Deck, want: str) -> list[str]:
        """List the wants that are asked for in the same words as this one."""
        return [want]

    def __str__(self) -> str:
        return self.name


class AskForRank(AskKind):
    name = "rank"
    description = "Any card of a kind, such as a 9"
    change_key = ""
    names_one_card = False

    def want_for(self, card: Card) -> str:
        """Return the key of the card's set, which a player names to get it."""
        return card.set_key

    def wants(self, deck: Deck, hand: Sequence[Card], books: Iterable[list[Cards]]) -> list[str]:
        """List the keys of the sets that the cards of this hand seek."""
        return _keys_sought(hand)

    def rule_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask, for this deck's topic."""
        return f"turn.ask.{deck.topic}"

    def label_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask in a chart, for this deck's topic."""
        return f"chart.ask.{deck.topic}"


class AskForCard(AskKind):
    name = "card"
    description = "One exact card, such as the 9 of hearts"
    change_key = "change.ask_for"
    names_one_card = True

    def want_for(self, card: Card) -> str:
        """Return the card's own name, which a player names to get it."""
        return card.name

    def wants(self, deck: Deck, hand: Sequence[Card], books: Iterable[list[Cards]]) -> list[str]:
        """List by name the cards that this hand seeks, less those in it or already laid down."""
        seen = {card for laid in books for book in laid for card in book}.union(hand)
        sought = (card for key in _keys_sought(hand) for card in deck.by_key[key])
        return [card.name for card in sought if card not in seen]

    def rule_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask for one exact card."""
        return "turn.ask.card" if deck.is_ordinary_pack else "turn.ask.face"

    def label_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask for one exact card in a chart."""
        return "chart.ask.card"


class AskForPartner(AskForCard):
    """An ask for the only card that pairs with one's own, as there is nothing else to ask for."""

    name = "partner"

    def rule_key(self, deck: Deck) -> str:
        """Return the key of the message that says how to ask for a card's partner."""
        return "turn.ask.partner"

    def sounding_alike(self, deck: Deck, want: str) -> list[str]:
        """Name both cards of the wanted pair, which are asked for in the same words."""
        return [card.name for card in deck.by_key[deck.by_name[want].set_key]]


def _keys_sought(hand: Sequence[Card]) -> list[str]:
    """List the distinct keys of the sets that the cards of a hand need."""
    return list(dict.fromkeys([card.wanted_key for card in hand]))
