"""Makes the rules PDF of every playable combination on both papers: each must fit one page.

Give a language's code to sweep that language. It takes a few minutes.
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from combinations import playable

from gofish_print import InputError, Options, render
from gofish_print.cli.progress import with_progress


def problem(options: Options) -> str:
    """A sheet that runs on to a second page comes with a notice."""
    try:
        found = " ".join(render(options).notices)
    except InputError as error:
        found = str(error)
    return found and f"{options.paper} {' '.join(options.rules)}: {found}"


if __name__ == "__main__":
    lang = sys.argv[1] if sys.argv[1:] else "en"
    jobs = [
        Options(rules=r, paper=paper, lang=lang) for r in playable() for paper in ("letter", "a4")
    ]
    with ProcessPoolExecutor() as pool:
        problems = list(filter(None, with_progress(pool.map(problem, jobs), len(jobs), "Sweeping")))
    print(*problems, f"{len(jobs) - len(problems)} of {len(jobs)} sheets fit one page.", sep="\n")
    sys.exit(bool(problems))
