"""Reads what is pasted into a cell of the table, and says which column each part of it goes to."""

import json
import re
from collections.abc import Sequence
from itertools import pairwise

from gofish_print import limits
from gofish_print.cards.emoji import is_emoji
from gofish_print.errors import input_error
from gofish_print.files.inputs import Inputs
from gofish_print.lists.columns import WORDED, ListColumn
from gofish_print.lists.describing import role_cells, side_by_side, taken_for
from gofish_print.lists.grid import Cells, shown
from gofish_print.lists.headings import known_kind, language_of
from gofish_print.lists.looks import is_picture, most
from gofish_print.lists.reader import likeliest_reading
from gofish_print.lists.reading import Reading
from gofish_print.lists.settings import ListSettings, list_settings
from gofish_print.loading import kits
from gofish_print.maker.list_files import AS_IT_IS, answered_reading
from gofish_print.maker.notes import notices
from gofish_print.maker.protocol import Column, Pasted, Pasting
from gofish_print.maker.tables import spoiled_texts
from gofish_print.source import Source

_STARTS_A_ROW = ("word", "family", "picture")
_THREE_WORDS = re.compile(r"[^\s,]+(, [^\s,]+){2}")


def pasted_cells(sent: Pasting, lang: str, inputs: Inputs) -> Pasted:
    """Read pasted text as rows of cells, and choose the table's column for each cell.

    Raise `InputError` with a question if a list that is pasted as words has two readings.
    """
    columns, start = list(sent["columns"]), sent["column"]
    if not 0 <= start < len(columns):
        raise input_error("kits.wrong_value", key="table")
    is_a_list = columns[start]["role"] in _STARTS_A_ROW
    reading = _read_list(sent, inputs) if is_a_list else _read_cells(sent["text"])
    lists = side_by_side([column for column in reading.columns if column.role != "skip"])
    pasted = _with_empty_columns(lists[0], columns[start:]) if len(lists) == 1 else lists[0]
    lists[0] = pasted
    rows = [
        [shown(cell.text) for cell in role_cells(cells, each)][: len(pasted)]
        for cells in _rows(reading, keeps_gaps=sent["keeps_gaps"])
        for each in lists
    ]
    rows = [row + [""] * (len(pasted) - len(row)) for row in rows if any(row) or len(lists) == 1]
    return {
        "places": _places(pasted, columns, start),
        "columns": columns,
        "rows": rows,
        "doubts": spoiled_texts(reading),
        "notes": notices(taken_for(reading, 0), lang),
    }


def _source(text: str) -> Source:
    return Source("", text.encode(errors="replace"), encoding="utf-8")


def _read_list(sent: Pasting, inputs: Inputs) -> Reading:
    """Read pasted text as a list. One short line raises no question: it may be just one card."""
    text, answers = sent["text"], dict(json.loads(sent.get("answers", "{}")))
    as_it_is = answers.pop(AS_IT_IS, False)
    settings = list_settings(kits.options_of(answers))
    is_one_line = "\n" not in text.strip()
    if is_one_line and "\t" in text:
        return _read_cells(text)
    if is_one_line and len(text) <= limits.CARD_TEXT:
        separator = "comma" if _THREE_WORDS.fullmatch(text.strip()) else settings.separator
        return likeliest_reading(
            _source(text), settings._replace(header=False, separator=separator)
        )
    # Under other cards, "question" and "answer" in small letters are more likely one more pair.
    if sent["is_under_cards"] and settings.header is None:
        header = likeliest_reading(_source(text), settings).layout.header
        if header and header.whole.islower() and not settings.columns:
            settings = settings._replace(header=False)
    return answered_reading(_source(text), settings, inputs, as_it_is)


def _read_cells(text: str) -> Reading:
    """Read cells that go beside others, and keep every row, lest later pairs shift."""
    settings = ListSettings(separator="tab" if "\t" in text else "none", keeps_bare_numbers=True)
    reading = likeliest_reading(_source(text), settings)
    is_sure = len(reading.grid.rows) > 1 and not reading.layout.in_doubt
    header = reading.layout.header if is_sure else None
    cards = [row for row in reading.grid.rows if row is not header]
    columns = [
        ListColumn(n, header.at(n) if header else "", [r.at(n) for r in cards if r.at(n)], "match")
        for n in sorted({n for row in cards for n, cell in enumerate(row.texts) if cell})
    ]
    layout = reading.layout._replace(title=None, header=header, cards=cards, left_out=[])
    return reading._replace(layout=layout, columns=columns)


def _rows(reading: Reading, keeps_gaps: bool) -> list[Cells]:
    """List the rows of cards, with an empty one for each empty line that stands for a cell."""
    cards, lines = reading.layout.cards, [row.line for row in reading.grid.rows]
    is_double_spaced = len(lines) > 2 and all(b - a == 2 for a, b in pairwise(lines))
    if not (keeps_gaps and cards) or is_double_spaced:
        return cards
    first = 1 if cards[0].line == lines[0] else cards[0].line
    empty = [Cells(line, []) for line in set(range(first, cards[-1].line)).difference(lines)]
    return sorted([*cards, *empty], key=lambda row: row.line)


def _with_empty_columns(pasted: list[ListColumn], room: Sequence[Column]) -> list[ListColumn]:
    """Put back the empty columns between full ones, if the table has room for that shape."""
    by_place = {column.place: column for column in pasted}
    places = range(min(by_place, default=0), max(by_place, default=-1) + 1)
    has_headings = any(column.heading for column in pasted)
    if has_headings or len(places) > sum(column["role"] != "picture" for column in room):
        return pasted
    return [by_place.get(place, ListColumn(place, "", [], "match")) for place in places]


def _places(pasted: Sequence[ListColumn], columns: list[Column], start: int) -> list[int]:
    """Choose a column of the table for each one that is pasted, and add any that it lacks."""
    places: list[int] = []
    for each in pasted:
        wanted = _column_for(each)
        free = [n for n in (*range(start, len(columns)), *range(start)) if n not in places]
        language = wanted.get("language")
        fitting = [n for n in free if language and columns[n].get("language") == language]
        if wanted["role"] in WORDED:  # text goes on from the cell, to the right
            fitting += [n for n in free if n >= start and columns[n]["role"] != "picture"]
        else:
            fitting += [n for n in free if columns[n]["role"] == wanted["role"]]
        if not fitting:
            fitting = [len(columns)]
            columns.append(wanted)
        places.append(fitting[0])
    return places


def _column_for(pasted: ListColumn) -> Column:
    """Return the kind of table column that a pasted column needs."""
    if most(is_emoji(cell) or is_picture(cell) for cell in pasted.cells):
        return {"role": "picture"}
    named = pasted.role if pasted.role not in WORDED else known_kind(pasted.heading)
    if named in ("family", "ask", "caption"):
        return {"role": named}
    language = language_of(pasted.heading)
    return {"role": "match", "language": language} if language else {"role": "match"}
