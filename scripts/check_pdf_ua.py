"""Has veraPDF check every kind of sheet against PDF/UA-1. `verapdf` must be on the PATH."""

import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmark import long_scenario

from gofish_print import Options, Source, render
from gofish_print.sheets.catalog import SHEET_NAMES

SCRIPTS = Source("scripts.txt", "собака\nשלום\n房子\nكتاب\nżółć".encode())
KITS = {
    "standard": Options(),
    "families": Options(deck="families", lang="fr", level=3, backs="short-edge", groups=2),
    "fractions": Options(deck="fractions", variants=["authors"], ink="low", level=4),
    "scripts": Options(deck=SCRIPTS, lang="de", level=1, names=["Ada", "Ben"]),
    "pictures": Options(deck="animals", speak="es", backs="separate", notes=["No peeking."]),
    "sums": Options(deck="make-ten", card_size="mini", gap=4, title="Room 4"),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for context, options in KITS.items():
            for sheet in SHEET_NAMES:
                render(replace(options, sheets=[sheet])).save(
                    Path(folder, f"{context}-{sheet}.pdf")
                )
        scenario = Source("long.yaml", long_scenario(80).encode())
        render(Options(scenario=scenario)).save(Path(folder, "scenario.pdf"))
        check = ["verapdf", "--flavour", "ua1", "--format", "text", "--verbose", folder]
        sys.exit(subprocess.run(check).returncode)
