"""The table of cards in a kit."""

import json
from collections.abc import Sequence
from typing import Any

from gofish_print import limits
from gofish_print.errors import input_error
from gofish_print.files.typed_text import text_fault, tidy
from gofish_print.lists.card_table import CardTable, TableColumn
from gofish_print.lists.columns import ROLES
from gofish_print.lists.headings import language_tags
from gofish_print.options import Source

# Options that a table keeps for itself, so that they never reach another deck.
SETTINGS = {"copies": int, "faces": str, "match_by": str, "match_text": str}
_KEYS = SETTINGS | {
    "title": str, "columns": list, "rows": list, "doubts": list, "age": int, "standards": list,
}  # fmt: skip


def read_table(table: Any, photos: Sequence[Source], usual_title: str) -> CardTable:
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
    )


def _is_whole(table: Any) -> bool:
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
        and _are_texts(standards)
        and not any(text_fault(each, limits.NOTE_LENGTH) for each in standards)
    )


def _is_a_column(column: Any) -> bool:
    return (
        isinstance(column, dict)
        and column.keys() <= set(TableColumn._fields)
        and _are_texts(list(column.values()))
        and column.get("role") in ROLES
        and column.get("language", "") in ("", *language_tags())
    )


def _are_texts(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(each, str) for each in values)
