"""The table of cards in a kit."""

import json
from collections.abc import Sequence
from typing import Any

from gofish_print import limits
from gofish_print.decks.description import DeckDescription
from gofish_print.errors import Fault, Faults, Message, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import text_fault, tidy
from gofish_print.lists.card_rows import describe_table
from gofish_print.lists.card_table import CardTable, TableColumn
from gofish_print.lists.columns import ROLES
from gofish_print.lists.headings import language_tags
from gofish_print.loading.dialogue import OCCASIONS, typed_dialogue
from gofish_print.loading.variants import Layer, read_layers
from gofish_print.options import Options
from gofish_print.source import Source

# Options that a table keeps for itself, so that they never reach another deck.
SETTINGS = {"copies": int, "faces": str, "match_by": str, "match_text": str}
_KEYS = SETTINGS | dict.fromkeys(OCCASIONS, str) | {
    "title": str, "columns": list, "rows": list, "doubts": list, "age": int, "standards": list,
    "notes": list, "game": dict, "origins": list,
}  # fmt: skip
# How a cell came by its picture, or by its way to ask. What was `found` follows its word: when the
# word changes, another picture is `wanted`. What was `chosen`, or taken away, stays as it is.
FOUND, WANTED, CHOSEN = "found", "wanted", "chosen"


def read_table(table: Any, photos: Sequence[Source], usual_title: str) -> CardTable:
    """Turn the JSON of a kit's table into a card table, or raise an input error if it is faulty."""
    if not _is_whole(table):
        raise input_error("kits.wrong_value", key="table")
    title = tidy(table.get("title", ""))
    return CardTable(
        title if title and not text_fault(title, len(title)) else usual_title,
        json.dumps(table, sort_keys=True).encode(),
        pictures=tuple(photos),
        columns=tuple(TableColumn(**column) for column in table["columns"]),
        rows=tuple(map(tuple, table["rows"])),
        doubts=tuple(table.get("doubts", ())),
        age=table.get("age"),
        standards=tuple(table.get("standards", ())),
        dialogue=tuple((key, table[key]) for key in OCCASIONS if key in table),
        notes=tuple(filter(None, map(tidy, table.get("notes", ())))),
        game=json.dumps(table["game"]) if table.get("game") else "",
    )


def table_deck(table: CardTable) -> tuple[DeckDescription, list[Layer]]:
    """Return the table's cards with their own question, and the rules that came with them."""
    faults = Faults()
    problems = [text_fault(note, limits.NOTE_LENGTH) for note in table.notes]
    if len(table.notes) > limits.NOTES:
        problems.append(Message("options.too_many_notes", most=limits.NOTES))
    faults += (Fault(problem, option="notes") for problem in problems if problem)
    faults.raise_any()
    description = describe_table(table)
    said: dict[str, Any] = dict(table.dialogue)
    description.dialogue = typed_dialogue(Options(**said))
    files = [Source(table.name, table.game.encode(), encoding="utf-8")] if table.game else []
    layers = [
        each.without_lines()._replace(title=None) for each in read_layers(files, (), Inputs())
    ]
    return description, [*layers, Layer((), notes=table.notes)]


def _is_whole(table: Any) -> bool:
    """Tell whether a kit's table has the keys, types and sizes that it must have."""
    if not (isinstance(table, dict) and {"columns", "rows"} <= table.keys()):
        return False
    if any(type(value) is not _KEYS.get(key) for key, value in table.items()):
        return False
    columns, rows, standards = table["columns"], table["rows"], table.get("standards", [])
    return (
        0 < len(columns) <= limits.KIT_COLUMNS
        and len(rows) <= limits.KIT_ROWS
        and all(map(_is_a_column, columns))
        and all(_are_texts(row) and len(row) == len(columns) for row in rows)
        and _are_texts(table.get("doubts", []))
        and _are_texts(table.get("notes", []))
        and ("origins" not in table or _has_the_shape_of(table["origins"], rows))
        and _are_texts(standards)
        and not any(text_fault(each, limits.NOTE_LENGTH) for each in standards)
    )


def _has_the_shape_of(cells: list[Any], rows: list[list[str]]) -> bool:
    """Tell whether the cells are lists of texts, as many and as long as the rows."""
    return all(map(_are_texts, cells)) and list(map(len, cells)) == list(map(len, rows))


def _is_a_column(column: Any) -> bool:
    """Tell whether a JSON value is a valid column: known keys, a role, and any known language."""
    return (
        isinstance(column, dict)
        and column.keys() <= set(TableColumn._fields)
        and _are_texts(list(column.values()))
        and column.get("role") in ROLES
        and column.get("language", "") in ("", *language_tags())
    )


def _are_texts(values: Any) -> bool:
    """Tell whether a value is a list of strings."""
    return isinstance(values, list) and all(isinstance(each, str) for each in values)
