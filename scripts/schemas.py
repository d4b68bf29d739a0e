"""Writes the JSON Schemas in content/schemas/ from the schemas that read the files."""

import json
from pathlib import Path
from typing import Any

from gofish_print.files.schema import (
    Either,
    Flag,
    ListOf,
    MapOf,
    OneOf,
    Pattern,
    Record,
    Schema,
    Text,
    Whole,
)
from gofish_print.loading.deck_files import DECK
from gofish_print.loading.languages import LANGUAGE
from gofish_print.loading.scenarios import SCENARIO
from gofish_print.loading.variants import VARIANT

FOLDER = Path(__file__).resolve().parent.parent / "content" / "schemas"
SCHEMAS = {"variant": VARIANT, "scenario": SCENARIO, "deck": DECK, "language": LANGUAGE}


def json_schema(schema: Schema) -> dict[str, Any]:
    """Translate one of our schemas into JSON Schema, for editors.

    Text may also be a boolean or a number, since that is how editors read `no` and `7`.
    """
    match schema:
        case Text():
            return {"type": ["string", "number", "boolean"], "maxLength": schema.longest}
        case Whole():
            return {"type": "integer", "minimum": schema.least, "maximum": schema.most}
        case Flag():
            return {"type": "boolean"}
        case OneOf():
            return {"enum": list(schema.words.values())}
        case Pattern():
            return {"type": "string"}
        case Either():
            return {"anyOf": [json_schema(each) for each in schema.schemas]}
        case ListOf():
            item = json_schema(schema.item)
            return {"anyOf": [{"type": "array", "items": item, "maxItems": schema.longest}, item]}
        case MapOf():
            return {"type": "object", "additionalProperties": json_schema(schema.value)}
        case Record():
            return {
                "type": "object",
                "properties": {
                    key: {"description": f"Write {field.expected}.", **json_schema(field)}
                    for key, field in schema.fields.items()
                },
                "required": list(schema.required),
                "additionalProperties": False,
            }
    raise TypeError(f"{type(schema).__name__} has no JSON Schema")


def schema_text(name: str) -> str:
    heading = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"gofish-print {name}",
    }
    return json.dumps(heading | json_schema(SCHEMAS[name]), indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name in SCHEMAS:
        (FOLDER / f"{name}.json").write_text(schema_text(name), encoding="utf-8")
