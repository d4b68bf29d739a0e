"""Rebuilds output/samples/, for people who install nothing."""

from pathlib import Path

import pypdfium2

from gofish_print import Options, render

FOLDER = Path(__file__).resolve().parent.parent / "output" / "samples"
SAMPLES = {"classic.pdf": Options(), "pairs.pdf": Options(variants=["pairs"])}

if __name__ == "__main__":
    for name, options in SAMPLES.items():
        print(*render(options).save(FOLDER / name))
    pypdfium2.PdfDocument(FOLDER / "pairs.pdf")[0].render(2).to_pil().save(FOLDER / "pairs.png")
