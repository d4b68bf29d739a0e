"""An experiment: you hold one card, and a hand is dealt from all the others. Has it a match?"""

from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from gofish_print.analysis.chances import at_least_one
from gofish_print.cards.deck import Card, Cards
from gofish_print.game.engine import Game
from gofish_print.game.setup import Setup


class FirstAsk(NamedTuple):
    setup: Setup
    players: int
    held: Card
    want: str

    @property
    def matches(self) -> Cards:
        """The cards that would answer the ask, besides the one that is held."""
        return tuple(card for card in self.setup.askable[self.want] if card is not self.held)

    @property
    def others(self) -> int:
        """The number of cards in the deck besides the one that is held."""
        return len(self.setup.deck.cards) - 1

    @property
    def hand(self) -> int:
        """The size of the last seat's hand, which an uneven deal leaves among the smallest."""
        return self.setup.hand_size(self.players)

    @property
    def chance(self) -> Fraction:
        """The exact probability that the hand of the player asked holds a match."""
        return at_least_one(len(self.matches), self.others, self.hand)

    def dealt_games(self, chance: Random) -> Iterator[bool]:
        """Deal endless games, and yield whether the last seat has a match for the first’s card."""
        rest = [card for card in self.setup.deck.cards if card is not self.held]
        matches = set(self.matches)
        while True:
            chance.shuffle(rest)
            game = Game.deal_from(self.setup, self.players, [self.held, *rest])
            yield not matches.isdisjoint(game.dealt[-1])
