"""Makes many PDFs, in each language and on both papers: every sheet must keep to its pages.

The rules are made for combinations drawn from all the switches, 200 for each language and paper
unless you give a number. Every sheet is made for each preset, ready deck, kind of match and
drawing, and each of those meets every level on each paper.
"""

import gc
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from random import Random

from combinations import some_playable
from sample_decks import BY_MATCH, DRAWINGS

from gofish_print import InputError, Options, Source, render
from gofish_print.built_in import built_in_names
from gofish_print.cli.progress import with_progress
from gofish_print.loading.variants import preset_names
from gofish_print.sheets.catalog import SHEETS


def documents(count: int) -> Iterator[Options]:
    """Yield the options of each PDF, with `count` rule sets for each language and paper."""
    chance, rule_sets = Random(1), list(some_playable(20_000))
    decks = dict.fromkeys([*built_in_names("deck"), "times-6-7", *BY_MATCH.values(), DRAWINGS])
    games = [Options(variants=[name]) for name in preset_names()]
    games += [Options(deck=deck) for deck in decks]
    for (turn, lang), paper in product(enumerate(built_in_names("language")), ("letter", "a4")):
        for rules in chance.sample(rule_sets, count):
            yield Options(rules=rules, lang=lang, paper=paper)
        for n, game in enumerate(games, turn + (paper == "a4")):
            level = n % 4 + 1
            yield replace(game, sheets=list(SHEETS), lang=lang, paper=paper, level=level)


def problem(options: Options) -> str:
    """Make a PDF, and say what ran over its pages or was refused. Return "" if nothing did."""
    try:
        notices = render(options).messages
        found = " ".join(str(each) for each in notices if each.code == "pages.runs_on")
    except InputError as error:
        found = str(error)
    deck = options.deck.name if isinstance(options.deck, Source) else options.deck
    game = deck or [*options.variants, *options.rules]
    return found and f"{options.lang}, {options.paper}, level {options.level}, {game}: {found}"


if __name__ == "__main__":
    jobs = list(documents(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
    # At its usual rate, the collector goes over each page many times while it is laid out.
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        problems = list(filter(None, with_progress(pool.map(problem, jobs), len(jobs), "Sweeping")))
    print(*problems, f"{len(jobs) - len(problems)} of {len(jobs)} keep to their pages.", sep="\n")
    sys.exit(bool(problems))
