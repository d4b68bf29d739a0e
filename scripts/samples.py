"""Rebuilds output/samples/, for people who install nothing, and the pictures in docs/."""

from pathlib import Path

from gofish_print import Options, render
from gofish_print.rendering.png import pictures
from gofish_print.sheets.catalog import SHEETS

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "output" / "samples"
SAMPLES = {"classic.pdf": Options(), "pairs.pdf": Options(variants=["pairs"])}
DECKS = {"cards": "animals", "phrases": "animals", "recording": "make-ten"}

if __name__ == "__main__":
    for name, options in SAMPLES.items():
        render(options).save(FOLDER / name)
    (FOLDER / "pairs.png").write_bytes(pictures((FOLDER / "pairs.pdf").read_bytes(), dpi=130)[0])
    for sheet in SHEETS:
        pdf = render(Options(sheets=[sheet], deck=DECKS.get(sheet))).data
        (ROOT / "docs" / "pictures" / f"{sheet}.png").write_bytes(pictures(pdf, dpi=45, pages=1)[0])
