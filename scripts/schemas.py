"""Writes the JSON Schemas in content/schemas/ from the schemas that read the files."""

import json
from pathlib import Path

from gofish_print.loading.deck_files import DECK
from gofish_print.loading.languages import LANGUAGE
from gofish_print.loading.scenarios import SCENARIO
from gofish_print.loading.variants import VARIANT

FOLDER = Path(__file__).resolve().parent.parent / "content" / "schemas"
SCHEMAS = {"variant": VARIANT, "scenario": SCENARIO, "deck": DECK, "language": LANGUAGE}


def schema_text(name: str) -> str:
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"gofish-print {name}",
    }
    return json.dumps(heading | SCHEMAS[name].json_schema(), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name in SCHEMAS:
        (FOLDER / f"{name}.json").write_text(schema_text(name), encoding="utf-8")
