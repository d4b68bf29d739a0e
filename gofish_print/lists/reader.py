"""Reads a list: bytes, to a table of cells, to a part for each row and column, to a deck's rows."""

from collections.abc import Sequence
from dataclasses import replace

from gofish_print import limits
from gofish_print.cards.description import DeckDescription, with_worksheet_named
from gofish_print.errors import InputError, Message
from gofish_print.files.source import in_encoding
from gofish_print.files.typed_text import one_line, tidy, tidy_lines
from gofish_print.lists.blocks import read_blocks
from gofish_print.lists.columns import ROLES, Column, read_columns
from gofish_print.lists.headings import language_name
from gofish_print.lists.layout import Layout, lay_out
from gofish_print.lists.marks import without_list_marks
from gofish_print.lists.rows import deck_rows
from gofish_print.lists.separators import split_column, split_listed_cards
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.splitting import separator_named
from gofish_print.lists.table import TEXT_LISTS, Cells, FloatingPicture, Table, most
from gofish_print.lists.text import read_text
from gofish_print.options import Source, chosen

_WORKBOOKS = (".xlsx", ".xlsm")
LIST_SUFFIXES = (*TEXT_LISTS, ".csv", ".tsv", *_WORKBOOKS)
_MOST_NAMED = 10  # of the lines that were left out


def read_list(source: Source, settings: ListSettings) -> DeckDescription:
    """Raises `InputError`. Its fault has `choices` if the list can be read in several ways."""
    roles = _roles(settings.columns)
    table = read_table(source, settings)
    try:
        layout = lay_out(table, source, settings.header)
        columns = read_columns(table, layout, source, roles)
        pictures = _pictures_of_cards(table, layout, columns, bool(roles))
        rows = deck_rows(layout.cards, columns, pictures, source)
    except InputError as error:
        raise with_worksheet_named(error, table.other_worksheets, source) from None
    return DeckDescription(
        rows,
        title=layout.title.whole.removesuffix(":") if layout.title else "",
        pictures={picture.name: picture.framed for picture in pictures},
        language_names={tag: language_name(tag) for row in rows for tag in row.languages if tag},
        taken_for=_taken_for(layout, columns, len(table.pictures) - len(pictures)),
        other_worksheets=table.other_worksheets,
    )


def columns_of(source: Source, settings: ListSettings) -> list[Column]:
    """With their roles, even if the rows then make no deck."""
    table = read_table(source, settings)
    layout = lay_out(table, source, settings.header)
    return read_columns(table, layout, source, _roles(settings.columns))


def _roles(written: Sequence[str]) -> list[str]:
    return [chosen("kind of column", name, ROLES) for name in written]


def read_table(source: Source, settings: ListSettings) -> Table:
    """The cells of any kind of list, tidied."""
    separator = separator_named(settings.separator) if settings.separator else None
    roles = _roles(settings.columns)
    if source.suffix in _WORKBOOKS:
        from gofish_print.lists.workbook import read_workbook  # most lists are text

        table = read_workbook(source, settings.tab)
    elif source.suffix not in LIST_SUFFIXES:
        raise source.error(Message("lists.unknown_kind"))
    elif settings.tab:
        raise source.error(Message("lists.no_worksheets"))
    else:
        source = in_encoding(source, settings.encoding)
        table, separator = read_text(source, separator, len(roles) > 1)
    _check_size(table.rows, source)
    rows = _without_marks([row for row in table.rows if row.filled])
    if all(len(row.filled) == 1 for row in rows) and not table.pictures:
        is_table = source.suffix not in TEXT_LISTS
        rows = split_column(_in_first_column(rows), source, separator, len(roles), is_table)
        _check_size(rows, source)
    rows = split_listed_cards(rows, source, len(roles))
    tidied = (replace(r, texts=list(map(tidy_lines, r.texts)), typed=tidy(r.typed)) for r in rows)
    table.rows = [row for row in tidied if row.filled]
    if not table.rows:
        raise source.error(Message("lists.empty"))
    if all(len(row.filled) == 1 for row in table.rows) and not table.pictures:
        table.rows = read_blocks(table.rows, source, roles)
    return table


def _check_size(rows: Sequence[Cells], source: Source) -> None:
    if len(rows) > limits.LIST_ROWS:
        raise source.error(Message("decks.too_many_rows", most=limits.DECK_CARDS))
    used = {n for row in rows for n, text in enumerate(row.texts) if text.strip()}
    if len(used) > limits.TABLE_COLUMNS:
        raise source.error(Message("lists.too_wide", most=limits.TABLE_COLUMNS))


def _without_marks(rows: list[Cells]) -> list[Cells]:
    """For numbers typed into the first cells of a spreadsheet."""
    firsts = without_list_marks([row.at(0) for row in rows])
    return [replace(r, texts=[first, *r.texts[1:]]) for r, first in zip(rows, firsts, strict=True)]


def _in_first_column(rows: list[Cells]) -> list[Cells]:
    indented = [not row.texts[0][:2].strip() for row in rows]
    is_outline = most(indented)
    return [
        replace(
            row,
            texts=row.filled,
            problems=dict(enumerate(row.problems.values())),
            is_unnumbered=row.is_unnumbered or (is_outline and not is_indented),
        )
        for row, is_indented in zip(rows, indented, strict=True)
    ]


def _pictures_of_cards(
    table: Table, layout: Layout, columns: list[Column], roles_given: bool
) -> list[FloatingPicture]:
    """Not a logo above the list, nor clip art beside a few of its rows."""
    if not layout.cards:
        return []
    lines = range(layout.cards[0].line, layout.cards[-1].line + 1)
    beside = [picture for picture in table.pictures if picture.line in lines]
    if any(column.role == "picture" for column in columns):
        return beside
    return beside if len(beside) > len(layout.cards) / 2 and not roles_given else []


def _taken_for(layout: Layout, columns: list[Column], unused_pictures: int) -> list[Message]:
    """Names all that is in the file and is no card."""
    said = []
    if layout.title:
        said.append(Message("lists.title", text=layout.title.whole))
    # Headings that are the roles' own names need no telling, unless one might be a word.
    if layout.header and (not columns[1:] or any(c.heading.lower() != c.role for c in columns)):
        said.append(Message("lists.header", texts=layout.header.filled))
    if skipped := [c.heading or c.cells[0] for c in columns if c.role == "skip" and c.cells]:
        said.append(Message("lists.columns_left_out", names=skipped))
    if layout.left_out:
        texts = list(dict.fromkeys(one_line(row.whole) for row in layout.left_out))
        said.append(Message("lists.lines_left_out", texts=texts[:_MOST_NAMED]))
        if texts[_MOST_NAMED:]:
            said.append(Message("lists.more_left_out", count=len(texts) - _MOST_NAMED))
    if unused_pictures:
        said.append(Message("lists.pictures_left_out", count=unused_pictures))
    return said
