"""Measures the presets and writes content/figures.yaml. It takes a few minutes."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from gofish_print.analysis import measuring
from gofish_print.analysis.simulation import Played, tally
from gofish_print.cards.deck import STANDARD
from gofish_print.game.setup import Setup
from gofish_print.loading.figures import signature
from gofish_print.loading.layers import preset_variants

FILE = Path(__file__).resolve().parent.parent / "content" / "figures.yaml"
GAMES = 2000


def setups() -> dict[str, Setup]:
    """Return the setup of each preset, by its signature."""
    return {signature(each): each.setup for each in preset_variants(STANDARD).values()}


def runs(setup: Setup) -> Iterator[tuple[str | None, int, Iterator[Played]]]:
    """Yield the runs of games that time each number of players, then those that try each tip."""
    for players in setup.players:
        yield None, players, measuring.timed_games(setup, players)
    for tip in measuring.tips_for(setup):
        for players in (setup.players[0], 4):
            yield tip, players, measuring.trial_games(setup, tip, players)


def fingerprint(setup: Setup) -> str:
    """Return a digest of how each run's first games went.

    It changes with the rules, the engine or a strategy.
    """
    openings = [
        [(move.player, move.target, move.want) for move in game.moves]
        for _, _, games in runs(setup)
        for game, _ in islice(games, 3)
    ]
    return hashlib.sha256(repr((GAMES, openings)).encode()).hexdigest()[:16]


def measure(setup: Setup) -> dict[str, Any]:
    """Measure how many asks a game takes, and how often each tip wins."""
    asks, trials = {}, []
    for tip, players, games in runs(setup):
        total = tally(islice(games, GAMES), [tip or "random"] * players)
        if tip is None:
            asks[players] = round(total.asks.mean, 1)
        else:
            wins = total.wins_by_strategy[tip]
            share, margin = round(wins.mean, 3), round(wins.margin or 0, 3)
            trials.append({"tip": tip, "players": players, "share": share, "margin": margin})
    return {"fingerprint": fingerprint(setup), "asks": asks, "trials": trials}


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        figures = dict(zip(setups(), pool.map(measure, setups().values()), strict=True))
    note = f"# Written by scripts/figures.py, from {GAMES} games a figure. See docs/figures.md.\n"
    FILE.write_text(note + yaml.dump(figures, sort_keys=False, default_flow_style=None))
