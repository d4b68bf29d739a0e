"""One way to read a list. What the settings leave open is given its likeliest answer."""

from dataclasses import replace
from typing import NamedTuple

from gofish_print import limits
from gofish_print.errors import Message
from gofish_print.files.typed_text import tidy, tidy_lines
from gofish_print.lists import lines, marks, markup, separators
from gofish_print.lists.columns import Column, read_columns
from gofish_print.lists.layout import Layout, lay_out
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.table import Cells, Table, is_one_column
from gofish_print.options import Source


class Reading(NamedTuple):
    settings: ListSettings
    table: Table  # split, and with the separator that was used
    layout: Layout
    columns: list[Column]


def read(table: Table, settings: ListSettings, source: Source) -> Reading:
    rows, separator = _split(table, settings, source)
    cards_in_a_row = sum(role != "skip" for role in settings.columns)
    if not settings.as_typed:
        rows = marks.without_list_marks([markup.as_plain_text(row, table.markup) for row in rows])
        rows = (
            rows if settings.separator and not separator else marks.with_doubtful_marks_apart(rows)
        )
    if cards_in_a_row > 2 and all(len(row.filled) < 3 for row in rows):
        rows = list(map(lines.with_list_spread, rows))
    is_in_lines = is_one_column(rows) and not table.pictures
    rows = lines.in_first_column(rows) if is_in_lines else rows
    rows = [replace(r, texts=list(map(tidy_lines, r.texts)), typed=tidy(r.typed)) for r in rows]
    if table.origin == "csv" or separator == "\t":
        rows = list(map(markup.with_spreadsheet_slips, rows))
    rows = _within_limits(rows, source)
    if is_in_lines and cards_in_a_row > 1 and separator != separators.LINES:
        rows = lines.blocks_joined(rows, "family" in settings.columns)
    table = replace(table, rows=rows, separator=separator)
    layout = lay_out(table, settings.header)
    if is_in_lines and separator == separators.LINES:
        pairs = [lines.joined(layout.cards[n : n + 2]) for n in range(0, len(layout.cards), 2)]
        layout = layout._replace(header=None, cards=pairs)
    return Reading(settings, table, layout, read_columns(table, layout, source, settings.columns))


def _split(table: Table, settings: ListSettings, source: Source) -> tuple[list[Cells], str]:
    rows, columns = _within_limits(table.rows, source), len(settings.columns)
    mark = separators.separator_named(settings.separator) if settings.separator else None
    if not is_one_column(rows) or table.pictures:
        return rows, ""
    rows = lines.in_first_column(rows)
    if table.origin == "text" and mark != "":
        rows = _within_limits(lines.one_word_a_line(rows, mark), source)
    if table.origin == "text" and not settings.as_typed:
        rows = _within_limits(marks.without_end_commas(marks.without_list_marks(rows)), source)
    is_csv = table.origin == "csv"
    if mark is None:
        texts = [
            r.whole for r in rows if not (r.is_heading or r.is_unnumbered or r.whole[-1] == ":")
        ]
        mark = "" if table.origin == "workbook" else separators.likeliest_separator(texts, is_csv)
        if not mark and columns > 1:
            mark = next(iter(separators.stray_separators(texts)), "")
    return _within_limits(separators.split_lines(rows, mark, columns, is_csv), source), mark


def _within_limits(rows: list[Cells], source: Source) -> list[Cells]:
    """The rows that hold something."""
    if len(rows) > limits.LIST_ROWS:
        raise source.error(Message("decks.too_many_rows", most=limits.DECK_CARDS))
    used = {n for row in rows for n, text in enumerate(row.texts) if text.strip()}
    if len(used) > limits.TABLE_COLUMNS:
        raise source.error(Message("lists.too_wide", most=limits.TABLE_COLUMNS))
    if not used:
        raise source.error(Message("lists.empty"))
    return [row for row in rows if row.filled]
