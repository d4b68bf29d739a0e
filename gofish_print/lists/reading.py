"""One way to read a list. What the settings leave open is given its likeliest answer."""

from dataclasses import replace
from typing import NamedTuple

from gofish_print import limits
from gofish_print.errors import Message
from gofish_print.files.typed_text import tidy, tidy_lines
from gofish_print.lists import lines, marks, markup, separators
from gofish_print.lists.columns import WORDED, Column, read_columns
from gofish_print.lists.layout import Layout, lay_out
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.table import Cells, Table, is_one_column
from gofish_print.options import Source


class Reading(NamedTuple):
    settings: ListSettings
    table: Table  # split, and with the separator that was used
    layout: Layout
    columns: list[Column]

    @property
    def worded(self) -> list[Column]:
        return [column for column in self.columns if column.role in WORDED]


def read(table: Table, settings: ListSettings, source: Source) -> Reading:
    table, roles = _as_cells(table, settings, source), settings.columns
    layout = lay_out(table, settings.header)
    if table.separator == separators.LINES:
        pairs = [lines.joined(layout.cards[n : n + 2]) for n in range(0, len(layout.cards), 2)]
        layout = layout._replace(header=None, cards=pairs)
    if layout.header and roles.count("family") == len(roles) > 1:
        cards = lines.columns_as_families(layout.header, layout.cards)
        layout, roles = layout._replace(header=None, cards=cards), ("family", "word")
    return Reading(settings, table, layout, read_columns(table, layout, source, roles))


def _as_cells(table: Table, settings: ListSettings, source: Source) -> Table:
    """Split and tidied, and as wide as the named columns where its lines allow."""
    rows, separator = _split(table, settings, source)
    named = sum(role != "skip" for role in settings.columns)
    if not settings.as_typed:
        rows = marks.without_list_marks([markup.as_plain_text(row, table.markup) for row in rows])
    if not settings.as_typed and (separator or not settings.separator):
        rows = marks.with_doubtful_marks_apart(rows)
    if named > 2 and all(len(row.filled) < 3 for row in rows):
        rows = list(map(lines.with_list_spread, rows))
    rows = [replace(r, texts=list(map(tidy_lines, r.texts)), typed=tidy(r.typed)) for r in rows]
    if table.origin == "csv" or separator == "\t":
        rows = list(map(markup.with_spreadsheet_slips, rows))
    rows = _within_limits(rows, source)
    if is_one_column(rows) and not table.pictures:
        rows = lines.in_first_column(rows)
        if named > 1 and separator != separators.LINES and lines.blocks_of(rows)[1:]:
            rows = lines.blocks_joined(rows, "family" in settings.columns)
    return replace(table, rows=rows, separator=separator)


def _split(table: Table, settings: ListSettings, source: Source) -> tuple[list[Cells], str]:
    rows, columns = _within_limits(table.rows, source), len(settings.columns)
    mark = separators.separator_named(settings.separator) if settings.separator else None
    if not is_one_column(rows) or table.pictures:
        return rows, ""
    rows = lines.in_first_column(rows)
    if table.origin == "text" and mark != "":
        rows = _within_limits(lines.one_word_a_line(rows, mark, columns > 1), source)
    if table.origin == "text" and not settings.as_typed:
        rows = _within_limits(marks.without_end_commas(marks.without_list_marks(rows)), source)
    is_csv = table.origin == "csv"
    if mark is None:
        texts = [row.whole for row in rows if not row.is_set_off]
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
