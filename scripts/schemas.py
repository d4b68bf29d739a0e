"""Writes the JSON Schemas in content/schemas/ from the shapes that read the files."""

import json
from pathlib import Path

from gofish_print.reading.decks.described import DECK
from gofish_print.reading.languages import LANGUAGE
from gofish_print.reading.scenarios import SCENARIO
from gofish_print.reading.variants import VARIANT

FOLDER = Path(__file__).resolve().parent.parent / "content" / "schemas"
SHAPES = {"variant": VARIANT, "scenario": SCENARIO, "deck": DECK, "language": LANGUAGE}


def schema_text(name: str) -> str:
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"gofish-print {name}",
    }
    return json.dumps(heading | SHAPES[name].schema(), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name in SHAPES:
        (FOLDER / f"{name}.json").write_text(schema_text(name), encoding="utf-8")
