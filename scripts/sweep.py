"""Makes the rules PDF of many playable combinations: each must fit one page.

Give how many to draw, for each language and paper. The default takes a few minutes.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random

from combinations import some_playable

from gofish_print import InputError, Options, render
from gofish_print.built_in import built_in_names
from gofish_print.cli.progress import with_progress


def problem(options: Options) -> str:
    """A sheet that runs on to a second page comes with a notice."""
    try:
        found = " ".join(render(options).notices)
    except InputError as error:
        found = str(error)
    return found and f"{options.lang} {options.paper} {' '.join(options.rules)}: {found}"


if __name__ == "__main__":
    count, chance = int(sys.argv[1]) if sys.argv[1:] else 200, Random(1)
    rule_sets = list(some_playable(20_000))
    jobs = [
        Options(rules=rules, paper=paper, lang=lang)
        for lang, paper in product(built_in_names("language"), ("letter", "a4"))
        for rules in chance.sample(rule_sets, count)
    ]
    with ProcessPoolExecutor() as pool:
        problems = list(filter(None, with_progress(pool.map(problem, jobs), len(jobs), "Sweeping")))
    print(*problems, f"{len(jobs) - len(problems)} of {len(jobs)} sheets fit one page.", sep="\n")
    sys.exit(bool(problems))
