"""One way to read a list. What the settings leave open is given its likeliest answer."""

from dataclasses import replace
from typing import NamedTuple

from gofish_print import limits
from gofish_print.errors import Message
from gofish_print.files.typed_text import tidy, tidy_lines
from gofish_print.lists import lines, marks, markup, separators
from gofish_print.lists.columns import WORDED, ListColumn, read_columns
from gofish_print.lists.grid import Cells, Grid, is_one_column
from gofish_print.lists.headings import known_kind
from gofish_print.lists.layout import Layout, lay_out
from gofish_print.lists.settings import ListSettings, StoredList
from gofish_print.lists.splitting import LINES, split_lines
from gofish_print.source import Source

_MOST_CELLS = limits.DECK_CARDS // 2 * limits.TABLE_COLUMNS  # the most pairs, in the widest table


class Reading(NamedTuple):
    settings: ListSettings
    grid: Grid  # split, and with the separator that was used
    layout: Layout
    columns: list[ListColumn]
    is_a_guess: bool = False  # a doubt about it was settled without a question

    @property
    def worded(self) -> list[ListColumn]:
        """The columns whose role is word or match."""
        return [column for column in self.columns if column.role in WORDED]


def read(grid: Grid, settings: ListSettings, source: Source) -> Reading:
    """Split and tidy a grid, sort its rows, and give each column its role."""
    grid = replace(grid, rows=_within_limits(grid.rows, source), separator="")
    if is_one_column(grid.rows) and not grid.pictures:
        grid = _split(grid, settings, source)
    grid, roles = _tidied(grid, settings, source), settings.columns
    are_families = roles.count("family") == len(roles) > 1  # each under its name
    layout = lay_out(grid, True if are_families and settings.header is None else settings.header)
    if grid.separator == LINES:
        layout = _in_pairs_of_lines(layout)
    if layout.header and are_families:
        cards = lines.columns_as_families(layout.header, layout.cards)
        layout, roles = layout._replace(header=None, cards=cards), ("family", "word")
    return Reading(settings, grid, layout, read_columns(grid, layout, source, roles))


def _in_pairs_of_lines(layout: Layout) -> Layout:
    """Join each line to the next. Two known headings on top head the two columns."""
    header, cards = layout.header, layout.cards
    if header and cards and known_kind(cards[0].whole):
        header, cards = lines.joined([header, cards[0]]), cards[1:]
    elif header:
        layout, header = layout._replace(left_out=[header, *layout.left_out]), None
    pairs = [lines.joined(cards[n : n + 2]) for n in range(0, len(cards), 2)]
    return layout._replace(header=header, cards=pairs)


def _split(grid: Grid, settings: ListSettings, source: Source) -> Grid:
    """Split whole lines into cells at the given separator, or else at the likeliest."""
    rows, columns, is_csv = lines.in_first_column(grid.rows), settings.columns, grid.origin == "csv"
    mark = separators.separator_named(settings.separator) if settings.separator else None
    if grid.origin == "text" and mark != "":
        rows = _within_limits(lines.one_word_a_line(rows, mark, len(columns) > 1), source)
    if grid.origin == "text" and not settings.as_typed:
        rows = _within_limits(marks.without_end_commas(marks.without_list_marks(rows)), source)
    if mark is None:
        texts = [row.whole for row in rows if not row.is_set_off]
        mark = "" if grid.origin == "workbook" else separators.likeliest_separator(texts, is_csv)
        mark = separators.separator_of_headings(texts, mark) or mark
        if not mark and (len(columns) > 1 or settings.needs_pairs):
            mark = next(iter(separators.stray_separators(texts)), "")
    rows = split_lines(rows, mark, len(columns), is_csv)
    return replace(grid, rows=_within_limits(rows, source), separator=mark)


def _tidied(grid: Grid, settings: ListSettings, source: Source) -> Grid:
    """Clear the cells of markup, list marks and stray spaces, and join rows that belong together.

    The grid is made as wide as the named columns, where its lines allow.
    """
    rows, named = grid.rows, sum(role != "skip" for role in settings.columns)
    if not settings.as_typed:
        rows = marks.without_list_marks([markup.as_plain_text(row, grid.markup) for row in rows])
    may_be_numbered = not (settings.as_typed or settings.keeps_bare_numbers)
    if may_be_numbered and (grid.separator or not settings.separator):
        rows = marks.with_doubtful_marks_apart(rows)
    if named > 2 and all(len(row.entries) < 3 for row in rows):
        rows = list(map(lines.with_list_spread, rows))
    rows = [r._replace(texts=list(map(tidy_lines, r.texts)), typed=tidy(r.typed)) for r in rows]
    rows = _within_limits(rows, source)
    if named and grid.origin == "text":
        rows = lines.unwrapped(rows)
    if is_one_column(rows) and not grid.pictures:
        rows = lines.in_first_column(rows)
        # The cards of a list that a kit has stored stay as they were.
        if not (settings.as_typed or isinstance(source, StoredList)):
            rows = marks.without_labels_of_hard_words(rows)
        if named > 1 and grid.separator != LINES and len(lines.blocks_of(rows)) > 1:
            rows = lines.blocks_joined(rows, "family" in settings.columns)
    return replace(grid, rows=rows)


def _within_limits(rows: list[Cells], source: Source) -> list[Cells]:
    """Return the rows that hold something. Raise `InputError` if the list is empty or too large."""
    places = [n for row in rows for n, text in enumerate(row.texts) if text.strip()]
    if len(set(places)) > limits.TABLE_COLUMNS:
        raise source.error(Message("lists.too_wide", most=limits.TABLE_COLUMNS))
    if len(rows) > limits.LIST_ROWS or len(places) > _MOST_CELLS:
        raise source.error(Message("decks.too_many_rows", most=limits.DECK_CARDS))
    if not places:
        raise source.error(Message("lists.empty"))
    return [row for row in rows if row.entries]
