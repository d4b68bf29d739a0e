"""Times whole processes side by side, and prints the tables in docs/figures.md."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from compileall import compile_dir
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from typing import NamedTuple

from bootstrap import ROOT, find_browser

from gofish_print.analysis.staging import Outcome, asks_ending_in
from gofish_print.built_in import content
from gofish_print.cards.deck import STANDARD
from gofish_print.game.engine import Game
from gofish_print.limits import SCENARIO_ASKS
from gofish_print.loading.layers import combine

ROUNDS = 7
PRODUCT = Path(sys.executable).with_name("gofish-print")
FLOOR = "import weasyprint; weasyprint.HTML(string='<p>Hello</p>').write_pdf('floor.pdf')"
OPEN_SPIEL = """
import random, pyspiel
game = pyspiel.load_game("go_fish", {"players": 4})
for _ in range(10_000):
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            cards, chances = zip(*state.chance_outcomes())
            state.apply_action(random.choices(cards, chances)[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float | None = None


def process(line: Sequence[str]) -> Run:
    """Run a command, and return its time and its peak memory. Exit if it fails."""
    start = time.perf_counter()
    child = subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(line)}")
    unit = 10**6 if sys.platform == "darwin" else 1000
    return Run(time.perf_counter() - start, usage.ru_maxrss / unit)


def product(arguments: str, command: Path = PRODUCT) -> Callable[[], Run]:
    """Return a job that runs gofish-print with these arguments."""
    return partial(process, [str(command), *arguments.split()])


def chromium() -> Run:
    """Time Chromium as it prints pairs.html to a PDF."""
    flags = "--headless --no-first-run --disable-background-networking --disable-component-update"
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    printing = ["--user-data-dir=profile", "--print-to-pdf=browser.pdf", "pairs.html"]
    return process([find_browser() or "chromium", *flags.split(), *as_root, *printing])


def compare(jobs: dict[str, Callable[[], Run]], rounds: int) -> None:
    """Time the jobs, and print a table in which the first job is the unit.

    The runs are interleaved, so that a change in the machine's load falls on all.
    """
    runs = [[job() for job in jobs.values()] for _ in range(rounds)]
    seconds = [median(run.seconds for run in column) for column in zip(*runs, strict=True)]
    print("\n| Work | Seconds | Ratio | MB |\n|---|--:|--:|--:|")
    for name, taken, run in zip(jobs, seconds, runs[-1], strict=True):
        memory = f"{run.megabytes:.0f}" if run.megabytes else ""
        print(f"| {name} | {taken:.2f} | {taken / seconds[0]:.2f} | {memory} |")


def long_scenario(asks: int) -> str:
    """Return the scenario of a game in which four players miss whenever they can."""
    chance, names = Random(1), ("Nora", "Eli", "Zoe", "Sam")
    game = Game.deal(combine([], STANDARD).setup, len(names), chance)
    hands = {name: list(map(repr, hand)) for name, hand in zip(names, game.dealt, strict=True)}
    lines = [f"hands: {hands}", f"pond: {list(map(repr, game.pond))}", "asks:"]
    for _ in range(asks):
        ways = asks_ending_in(game, Outcome.MISS) or asks_ending_in(game, Outcome.CATCH)
        move = game.ask(*chance.choice(ways))
        lines.append(f"- {{ask: {names[move.target]}, for: {move.want}}}")
    return "\n".join(lines)


def weekly_list(number: int) -> str:
    """Return a heading and ten sight words, which no other week has."""
    decks = sorted(ROOT.glob("content/decks/dolch-*.yaml"))
    words = [str(word) for deck in decks for word in content(f"decks/{deck.name}")["words"]]
    return "\n".join([f"Week {number}", *words[10 * number : 10 * number + 10]])


def main(earlier: Path | None, with_games: bool) -> None:
    compile_dir(ROOT / "gofish_print", quiet=1)  # as pip does for every library
    words = (first + second for first in ascii_lowercase for second in ascii_lowercase)
    Path("words.txt").write_text("\n".join(f"word {each}" for each in islice(words, 50)))
    weeks = [weekly_list(number) for number in range(1, 11)]
    Path("week.txt").write_text(weeks[0])
    Path("term.txt").write_text("\n\n".join(weeks))
    for asks in (SCENARIO_ASKS // 4, SCENARIO_ASKS):
        Path(f"{asks}.yaml").write_text(long_scenario(asks))
    floor = {"Hello-world WeasyPrint PDF": partial(process, [sys.executable, "-c", FLOOR])}
    everyday = {
        "`--variant pairs --format pdf`": product("--variant pairs --format pdf"),
        "The same as HTML": product("--variant pairs -o pairs.html"),
        "Chromium printing that HTML": chromium,
        "`--sheet pack`": product("--sheet pack"),
        "`--deck animals --sheet pack`": product("--deck animals --sheet pack"),
        "`--sheet slides`": product("--sheet slides"),
        "`--sheet pack --level 4`": product("--sheet pack --level 4"),
        "The 52 playing cards": product("--sheet cards"),
    }
    if earlier:
        for line in ("--variant pairs --format pdf", "--variant pairs -o old.html", "--sheet pack"):
            everyday[f"The earlier release: `{line}`"] = product(line, earlier)
    compare({**floor, **everyday}, ROUNDS)
    class_sets = "--sheet cards --deck words.txt --backs long-edge --groups"
    compare(
        {f"{n} groups of 100 cards, with backs": product(f"{class_sets} {n}") for n in (3, 30)}, 3
    )
    packs = "--sheet pack --children 25 --deck"
    term = {"One pack": f"{packs} week.txt", "Ten packs": f"{packs} term.txt --each-list"}
    compare({f"{name} for 25 children": product(line) for name, line in term.items()}, 3)
    scenarios = (SCENARIO_ASKS // 4, SCENARIO_ASKS)
    compare({f"A scenario of {n:,} asks": product(f"--scenario {n}.yaml") for n in scenarios}, 1)
    if with_games:
        games: dict[str, Callable[[], Run]] = {
            "OpenSpiel, 10,000 four-player games": partial(
                process, [sys.executable, "-c", OPEN_SPIEL]
            ),
            "`simulate`, the same": product("simulate --players 4 --games 10000"),
        }
        compare(games, 3)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-games", action="store_true", help="leave out the simulations")
    parser.add_argument("--against", type=Path, help="an earlier release's gofish-print command")
    given = parser.parse_args()
    earlier = given.against and given.against.absolute()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(earlier, with_games=not given.no_games)
