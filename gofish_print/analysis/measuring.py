"""Measurements of playing time and of the worth of a tip."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from gofish_print.analysis.simulation import Played, play_games
from gofish_print.game.engine import Game
from gofish_print.game.setup import Setup

SECONDS_PER_ASK = 15
_ASKS_IN_A_SHORT_RUN = 150
_DEALS = 50

# Each tip is a strategy, played against this one. Discretion matters only to those who remember.
RIVALS = {
    "listen": "random",
    "watch": "random",
    "finish": "random",
    "singles": "random",
    "discreet": "memory",
    "endgame": "random",
}


class Trial(NamedTuple):
    """A measure of how often one player who follows a tip beat rivals who do not."""

    tip: str
    players: int
    share: float
    margin: float

    @property
    def helps(self) -> bool:
        """True if the tip raises the share of wins by over three percentage points.

        The gain must also be more than chance would give among so many trials.
        """
        return self.share - 1 / self.players > max(0.03, 1.5 * self.margin)


def tips_for(setup: Setup) -> list[str]:
    """List the tips that a player could follow in this game."""
    senseless: set[str] = set()
    if setup.deck.book_size == 2:
        senseless |= {"watch", "finish", "singles"}
    if not setup.has_pond:
        senseless |= {"endgame"}
    # There is nothing to recall, or no choice of whom to ask.
    if setup.rules.hands.are_open or setup.whom.place is not None:
        senseless |= {"listen", "watch", "discreet", "endgame"}
    return [tip for tip in RIVALS if tip not in senseless]


def trial_games(setup: Setup, tip: str, players: int) -> Iterator[Played]:
    """Return endless games in which one player follows the tip and the others do not."""
    return play_games(setup, [tip] + [RIVALS[tip]] * (players - 1), seed=1)


def timed_games(setup: Setup, players: int) -> Iterator[Played]:
    """Return endless games between players who remember as much as a child does."""
    return play_games(setup, ["child"] * players, seed=1)


def asks_in_a_short_run(setup: Setup, players: int) -> float:
    """Estimate the mean number of asks in a game, from only a few games."""
    lengths: list[int] = []
    for game, _ in islice(timed_games(setup, players), 30):
        lengths.append(len(game.moves))
        if sum(lengths) > _ASKS_IN_A_SHORT_RUN:
            break
    return sum(lengths) / len(lengths)


def is_won_in_the_deal(setup: Setup, players: int) -> bool:
    """Tell whether nine shuffled deals in ten end the game before anybody asks."""
    chance = Random(1)
    deals = (Game.deal(setup, players, chance) for _ in range(_DEALS))
    going_on = (game for game in deals if not game.winners)
    return next(islice(going_on, _DEALS // 10, None), None) is None


def youngest_age(setup: Setup) -> int:
    """Return the age that the hardest thing in the rules calls for, with playing cards."""
    hand, in_pairs = max(map(setup.hand_size, setup.players)), setup.deck.book_size == 2
    if setup.ask.names_one_card and not in_pairs:
        return 8  # keeping track of single cards, through a long game
    if setup.ask.names_one_card and not setup.rules.book.by_color:
        return 6  # naming suits
    if hand > 7:
        return 6  # holding and sorting a large hand
    if setup.rules.book.by_color or setup.tops_up:
        return 5  # matching by two things at once, or counting a hand before each ask
    return 3 if setup.rules.hands.are_open and in_pairs else 4


def minutes(asks: float) -> int:
    """Convert asks to minutes of play, to the nearest five: the pace is known no better."""
    return max(5, 5 * round(asks * SECONDS_PER_ASK / 60 / 5))
