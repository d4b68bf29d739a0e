"""Positions for worksheets: the moments of real games at which the hands are small."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from random import Random

from gofish_print.analysis.measuring import is_won_in_the_deal
from gofish_print.analysis.players import play_out
from gofish_print.analysis.staging import (
    Outcome,
    asks_ending_in,
    raid,
    sensible_guess,
    stacked_deals,
)
from gofish_print.cards.deck import Card, books_in
from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.setup import Setup

_TRIES = 300
_POSITIONS = 400
_USUAL_SEATS = 3


class Puzzles:
    """A source of positions for the questions of a worksheet.

    Each method yields many tries, for the caller to pick a telling one from. None shows or names a
    card that could be taken for one of another set.
    """

    def __init__(
        self, setup: Setup, chance: Random, players: int, best_hand: int, largest_hand: int
    ) -> None:
        self.setup, self.chance, self.players = setup, chance, players
        self._best_hand, self._largest_hand = best_hand, largest_hand
        self._mistakable = setup.deck.mistakable
        self._books = books_in(setup.deck.cards)
        tables = range(max(min(_USUAL_SEATS, players), setup.players[0]), players)
        self.seats = next((n for n in tables if not is_won_in_the_deal(setup, n)), players)
        # What a question may have a player ask for.
        self.wants = dict.fromkeys(
            want for want, cards in setup.askable.items() if self._mistakable.isdisjoint(cards)
        )

    @cached_property
    def _played(self) -> list[Game]:
        """Games that wait at an ask, with cards in every hand."""
        found: list[Game] = []
        for game in islice(stacked_deals(self.setup, self.seats, self.chance, on_top=0), _TRIES):
            while not game.winners:
                if all(game.hands):
                    found.append(game.fork())
                game.ask(*self.chance.choice((sensible_guess, raid))(game, self.chance))
            if len(found) > _POSITIONS:
                break
        return found

    def heaps(self, books: int) -> Iterator[list[Card]]:
        """Yield a limited number of shuffled heaps, of so few books that cards often match."""
        for _ in range(_TRIES):
            chosen = self.chance.sample(self._books, min(books, len(self._books)))
            if cards := [card for book in chosen for card in book if card not in self._mistakable]:
                yield self.chance.sample(cards, len(cards))

    def positions(
        self, shown: Callable[[Game], list[int]] = lambda game: [game.player]
    ) -> Iterator[Game]:
        """Yield positions, first those in which the hands of the `shown` seats suit a page best."""

        def awkwardness(game: Game) -> tuple[int, bool, int, float]:
            """Score how badly the hands and pond suit a puzzle, and break ties by chance."""
            sizes = [len(game.hands[seat]) for seat in shown(game)]
            too_many = sum(max(0, size - self._largest_hand) for size in sizes)
            off_the_best = sum(abs(size - self._best_hand) for size in sizes) // 2
            return too_many, not game.pond, off_the_best, self.chance.random()

        seen = set()
        for game in sorted(self._played, key=awkwardness):
            cards = frozenset(card for seat in shown(game) for card in game.hands[seat])
            if cards not in seen and self._mistakable.isdisjoint(cards):
                seen.add(cards)
                yield game.fork()

    def asks(self, outcomes: list[Outcome]) -> Iterator[tuple[Game, Game]]:
        """Yield pairs of a position and the same after an ask with one of these outcomes.

        How the ask ends depends on no card that is not shown.
        """

        def rival(game: Game) -> int:
            """Return the seat that may be asked whose hand is nearest to the best size."""
            return min(
                game.targets(), key=lambda seat: abs(len(game.hands[seat]) - self._best_hand)
            )

        for before in self.positions(lambda game: [game.player, rival(game)]):
            asks = (ask for outcome in outcomes for ask in asks_ending_in(before, outcome))
            asked = rival(before)
            wants = [want for target, want in asks if target == asked and want in self.wants]
            if not wants or len(before.pond) == 1 or self._mistakable & {*islice(before.pond, 1)}:
                continue
            after = before.fork()
            moment = after.watch(asked, self.chance.choice(wants))
            both_hold_cards = moment.hand and len(before.hands[asked]) > len(moment.move.got)
            if both_hold_cards and not (after.winners or moment.move.event(Step.SKIP)):
                yield before, after

    def misses(self) -> Iterator[Game]:
        """Yield games in which two players have just missed, and a third is to ask.

        Neither miss led to a book being laid down.
        """
        for game in self.positions(lambda game: [(game.player + 2) % self.seats]):
            for _ in range(2):
                asks = [] if game.winners else asks_ending_in(game, Outcome.MISS)
                if not (asks := [ask for ask in asks if ask[1] in self.wants]):
                    break
                if any(event.books for event in game.ask(*self.chance.choice(asks)).events):
                    break
            else:
                seats = {game.player, *(move.player for move in game.moves[-2:])}
                is_clear = self._mistakable.isdisjoint(game.hands[game.player])
                if len(seats) == 3 and is_clear and not game.winners:
                    yield game

    def last_of_the_pond(self, sizes: range) -> Iterator[Game]:
        """Yield positions in which the pond is down to one of these sizes."""
        games = [game for game in self._played if len(game.pond) in sizes]
        for game in self.chance.sample(games, len(games)):
            if self._mistakable.isdisjoint(game.pond):
                yield game

    def deals(self) -> Iterator[Game]:
        """Yield a limited number of freshly dealt games."""
        for _ in range(_TRIES):
            yield Game.deal(self.setup, self.players, self.chance)

    def finished_games(self) -> Iterator[Game]:
        """Yield a limited number of games, each dealt and played to its end."""
        for _ in range(_TRIES // 10):
            yield play_out(Game.deal(self.setup, self.seats, self.chance), self.chance)
