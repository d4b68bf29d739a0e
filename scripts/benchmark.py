"""Times whole processes side by side, and prints the table in docs/figures.md."""

import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Sequence
from compileall import compile_dir
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bootstrap import ROOT, find_browser

ROUNDS = 7
PRODUCT = [str(Path(sys.executable).with_name("gofish-print"))]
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
    start = time.perf_counter()
    child = subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(line)}")
    unit = 10**6 if sys.platform == "darwin" else 1000
    return Run(time.perf_counter() - start, usage.ru_maxrss / unit)


def product(arguments: str) -> Callable[[], Run]:
    return partial(process, [*PRODUCT, *arguments.split()])


def preview(address: str) -> Run:
    """Another seed and a house rule, so that nothing was worked out before."""
    form = f"sheets=rules&variant=pairs&refill=3&seed={time.time_ns() % 10**6}".encode()
    request = urllib.request.Request(address, form, {"Accept": "application/json"})
    start = time.perf_counter()
    urllib.request.urlopen(request).read()
    return Run(time.perf_counter() - start)


def chromium() -> Run:
    flags = "--headless --no-first-run --disable-background-networking --disable-component-update"
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    printing = ["--user-data-dir=profile", "--print-to-pdf=browser.pdf", "pairs.html"]
    return process([find_browser() or "chromium", *flags.split(), *as_root, *printing])


def compare(jobs: dict[str, Callable[[], Run]], rounds: int) -> None:
    """Interleaved, so that a change in the machine's load falls on all. The first is the unit."""
    runs = [[job() for job in jobs.values()] for _ in range(rounds)]
    seconds = [median(run.seconds for run in column) for column in zip(*runs, strict=True)]
    print("\n| Work | Seconds | Ratio | MB |\n|---|--:|--:|--:|")
    for name, taken, run in zip(jobs, seconds, runs[-1], strict=True):
        memory = f"{run.megabytes:.0f}" if run.megabytes else ""
        print(f"| {name} | {taken:.2f} | {taken / seconds[0]:.2f} | {memory} |")


def main() -> None:
    compile_dir(ROOT / "gofish_print", quiet=1)  # as pip does for every library
    for cards in (52, 520):
        Path(f"{cards}.txt").write_text("\n".join(f"word {n}" for n in range(cards // 2)))
    with subprocess.Popen(
        [*PRODUCT, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdout
        address = server.stdout.readline().decode().strip()
        jobs: dict[str, Callable[[], Run]] = {
            "Hello-world WeasyPrint PDF": partial(process, [sys.executable, "-c", FLOOR]),
            "`--variant pairs --format pdf`": product("--variant pairs --format pdf"),
            "The same as HTML": product("--variant pairs -o pairs.html"),
            "Chromium printing that HTML": chromium,
            "`--help`": product("--help"),
            "`--sheet pack`": product("--sheet pack"),
            "The 52 standard cards": product("--sheet cards"),
            "52 word cards": product("--sheet cards --deck 52.txt"),
            "520 word cards": product("--sheet cards --deck 520.txt"),
            "520 standard cards, as 10 groups": product("--sheet cards --groups 10"),
            "The form's preview": partial(preview, address),
        }
        try:
            compare(jobs, ROUNDS)
        finally:
            server.terminate()
    if "--no-games" not in sys.argv:
        games: dict[str, Callable[[], Run]] = {
            "OpenSpiel, 10,000 four-player games": partial(
                process, [sys.executable, "-c", OPEN_SPIEL]
            ),
            "`simulate`, the same": product("simulate --players 4 --games 10000"),
        }
        compare(games, 3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
