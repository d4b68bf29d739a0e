"""Many games between computer players, and what they add up to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import sqrt
from random import Random
from typing import NamedTuple

from gofish_print.analysis.players import STRATEGIES, play_out
from gofish_print.game.engine import Game
from gofish_print.game.setup import Setup


class Played(NamedTuple):
    game: Game
    seats: Sequence[str]  # each seat's strategy


def play_games(
    setup: Setup, strategies: Sequence[str], seed: int, rotate: bool = True
) -> Iterator[Played]:
    """Yield endless games, with one strategy for each player.

    With `rotate` the players change seats, so that none always starts.
    """
    chance, players = Random(seed), len(strategies)
    for number in count(step=1 if rotate else 0):
        seats = [strategies[(seat - number) % players] for seat in range(players)]
        game = Game.deal(setup, players, chance)
        yield Played(play_out(game, chance, [STRATEGIES[name] for name in seats]), seats)


class Estimate:
    """A running mean, and how far off it may be."""

    def __init__(self) -> None:
        self._count, self._sum, self._squares = 0, 0.0, 0.0

    def add(self, value: float) -> None:
        self._count += 1
        self._sum += value
        self._squares += value * value

    @property
    def mean(self) -> float:
        return self._sum / self._count

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% confidence interval, or None after only one game."""
        if self._count < 2:
            return None
        variance = max(0, self._squares - self._sum * self.mean) / (self._count - 1)
        return 1.96 * sqrt(variance / self._count)


@dataclass(frozen=True)
class Totals:
    """The averages over many games. A tied game's win is split among its winners."""

    asks: Estimate
    ties: Estimate
    wins_by_seat: list[Estimate]
    wins_by_strategy: dict[str, Estimate]  # of all who play it, together


def tally(games: Iterable[Played], strategies: Sequence[str]) -> Totals:
    """Add up the games' asks, ties and wins."""
    by_seat = [Estimate() for _ in strategies]
    total = Totals(Estimate(), Estimate(), by_seat, {name: Estimate() for name in strategies})
    for game, seats in games:
        total.asks.add(len(game.moves))
        total.ties.add(len(game.winners) > 1)
        for seat, wins in enumerate(by_seat):
            wins.add((seat in game.winners) / len(game.winners))
        for name, wins in total.wins_by_strategy.items():
            wins.add(sum(seats[seat] == name for seat in game.winners) / len(game.winners))
    return total
