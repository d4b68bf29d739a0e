"""Small positions for worksheets. The engine makes each one and knows its answer."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from random import Random

from gofish_print.analysis.players import play_out
from gofish_print.cards.deck import Card, books_in
from gofish_print.game.engine import Game
from gofish_print.game.setup import Setup

_TRIES = 300
_BOOKS_IN_PLAY = 6


class Puzzles:
    """Each method yields many tries, for the caller to pick a telling one from."""

    def __init__(self, setup: Setup, chance: Random, hand: int, players: int) -> None:
        self.setup = setup
        # Small hands count as full, or a hand that is topped up would not be the one that was set.
        self._in_miniature = (
            replace(setup, rules=replace(setup.rules, deal=((2, 1),))) if setup.tops_up else setup
        )
        self.chance = chance
        self.hand = hand
        self.players = players
        self.seats = min(3, players)
        self.books = books_in(setup.deck.cards)

    def heaps(self, books: int) -> Iterator[list[Card]]:
        """The cards of a few books, shuffled: few enough that they often match."""
        for _ in range(_TRIES):
            chosen = self.chance.sample(self.books, min(books, len(self.books)))
            cards = [card for book in chosen for card in book]
            self.chance.shuffle(cards)
            yield cards

    def positions(self) -> Iterator[Game]:
        """Games in which the first seat is to ask, and no book is down."""
        has_pond = self.setup.has_pond
        in_hands = max(2, self.seats * self.hand // self.setup.deck.book_size)
        for cards in self.heaps(_BOOKS_IN_PLAY if has_pond else in_hands):
            piles = self.seats + 1 if has_pond else self.seats
            share = len(cards) / piles
            size = min(self.hand, int(share)) if has_pond else ceil(share)
            hands: list[list[Card]] = [[] for _ in range(self.seats)]
            pond: list[Card] = []
            for card in cards:
                takers = (
                    hand for hand in hands if len(hand) < size and not books_in([*hand, card])
                )
                next(takers, pond).append(card)
            if all(hands) and bool(pond) == has_pond:
                yield Game(self._in_miniature, hands, pond)

    def deals(self) -> Iterator[Game]:
        for _ in range(_TRIES):
            yield Game.deal(self.setup, self.players, self.chance)

    def finished_games(self) -> Iterator[Game]:
        players = max(self.seats, self.setup.players[0])
        for _ in range(_TRIES // 10):
            yield play_out(Game.deal(self.setup, players, self.chance), self.chance)
