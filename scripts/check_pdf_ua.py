"""Has veraPDF check every kind of sheet against PDF/UA-1. `verapdf` must be on the PATH.

Give the names of sheets to check only those.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from benchmark import long_scenario
from sample_decks import BY_MATCH, DRAWINGS

from gofish_print import InputError, Options, Source, render
from gofish_print.sheets.catalog import SHEET_NAMES, SHEETS

SCRIPTS = Source("scripts.txt", "собака\nשלום\n房子\nكتاب\nżółć".encode())
KITS = {
    "standard": Options(),
    "chance": Options(level=4, card_size="large", groups=3),
    "families": Options(deck="families", lang="fr", level=3, backs="short-edge", groups=2),
    "fractions": Options(deck="fractions", variants=["authors"], ink="low", level=4),
    "scripts": Options(deck=SCRIPTS, header=False, lang="de", level=1, names=["Ada", "Ben"]),
    "pictures": Options(deck="animals", speak="es", backs="separate", notes=["No peeking."]),
    "sums": Options(deck="make-ten", card_size="mini", gap=4, title="Room 4"),
    "drawings": Options(deck=DRAWINGS),
}


def documents(sheets: Sequence[str]) -> Iterator[tuple[str, Options]]:
    """Yield the documents to check: each kit's sheets one by one, and each match's together."""
    for name, options in KITS.items():
        for sheet in sheets or SHEET_NAMES:
            yield f"{name}-{sheet}", replace(options, sheets=[sheet])
    for (kind, deck), level in zip(BY_MATCH.items(), cycle([1, 2, 3, 4])):
        yield f"match-by-{kind}", Options(deck=deck, level=level, sheets=sheets or list(SHEETS))
    if not sheets or "rules" in sheets:
        yield "scenario", Options(scenario=Source("long.yaml", long_scenario(80).encode()))


if __name__ == "__main__":
    unmade = []
    with tempfile.TemporaryDirectory() as folder:
        for name, options in documents(sys.argv[1:]):
            try:
                render(options).save(Path(folder, f"{name}.pdf"))
            except InputError as error:
                unmade.append(f"{name} cannot be made: {error}")
        check = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", folder]
        status = subprocess.run(check).returncode
    sys.exit("\n".join(unmade) or status)
