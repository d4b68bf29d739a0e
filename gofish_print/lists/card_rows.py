"""Describes the deck that the maker's table holds."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import Fault, Faults, Message
from gofish_print.files.photos import Framed
from gofish_print.files.typed_text import tidy_lines
from gofish_print.lists.card_table import CardTable, TableColumn
from gofish_print.lists.columns import WORDED
from gofish_print.lists.grid import picture_name
from gofish_print.lists.headings import language_name, language_of
from gofish_print.lists.rows import (
    RoleCell,
    deck_rows,
    families_without_cards,
    with_families_spread,
)

_ONE_COLUMN_EACH = ("family", "ask", "caption")
_MADE_UP_NAME = re.compile(r"photo-\w+\.\w+")


def describe_table(table: CardTable) -> DeckDescription:
    """Describe the table's deck, or raise `InputError` with the rows that need mending."""
    table = _with_photos_numbered(table)
    rows = table_rows(table)
    Faults(_faults(table, rows)).raise_any()
    of_cards = [table.columns[n] for n in table.places(*WORDED, "picture")]
    return DeckDescription(
        list(with_families_spread(rows)),
        title=table.name,
        headings=tuple(column.heading for column in of_cards),
        pictures={photo.name: Framed(photo.data) for photo in table.pictures},
        language_names=_language_names(table, rows),
        age=table.age,
        standards=table.standards,
        taken_for=list(families_without_cards(_role_cells(table), rows)),
    )


def table_rows(table: CardTable) -> list[Row]:
    """Return the rows that hold something of a card, whether or not they make a deck."""
    return list(deck_rows(enumerate(_role_cells(table), 1)))


def _role_cells(table: CardTable) -> list[list[RoleCell]]:
    """Turn each text of a table into a cell with the role of its column, row by row."""
    return [list(map(_cell, table.columns, texts)) for texts in table.rows]


def _with_photos_numbered(table: CardTable) -> CardTable:
    """Call each photo by its row, in place of the name that the maker made up for it."""
    names: dict[str, str] = {}
    for line, cells in enumerate(table.rows, 1):
        new = [cell for cell in cells if _MADE_UP_NAME.fullmatch(cell) and cell not in names]
        names |= {cell: picture_name(line) + "′" * n for n, cell in enumerate(new)}
    rows = tuple(tuple(names.get(cell, cell) for cell in cells) for cells in table.rows)
    photos = tuple(replace(each, name=names.get(each.name, each.name)) for each in table.pictures)
    return replace(table, rows=rows, pictures=photos)


def _cell(column: TableColumn, text: str) -> RoleCell:
    """Give a cell its column's role, and tidy its text unless it is the name of a picture."""
    tidied = text.strip() if column.role == "picture" else tidy_lines(text)
    return RoleCell(column.role, tidied, column.language, column.heading)


def _faults(table: CardTable, rows: list[Row]) -> Iterator[Fault]:
    """Yield a fault for a repeated role, a row that lacks its word, and each spoiled cell."""
    if any(len(table.places(role)) > 1 for role in _ONE_COLUMN_EACH):
        yield Fault(Message("table.two_columns"), table.name)
    for row in rows:
        others = row.matches if row.picture else (*row.matches, row.ask, row.caption)
        if not row.word and any(others):
            problem = Message("table.no_word", beside=next(filter(None, others)))
            yield Fault(problem, table.name, row.line)
    doubts = set(table.doubts)
    for line, cells in enumerate(table.rows, 1):
        for column, text in zip(table.columns, cells, strict=True):
            if text in doubts and column.role != "skip":
                yield Fault(Message("table.spoiled", text=text), table.name, line)


def _language_names(table: CardTable, rows: list[Row]) -> dict[str, str]:
    """Return the names of the languages that cards show, by their tags.

    Cards say their language if a heading names it, or if it tells them from their partners.
    """
    tags = {tag for row in rows for tag in row.languages if tag}
    headed = {language_of(column.heading) for column in table.columns if column.heading}
    return {tag: language_name(tag) for tag in tags if tag in headed or len(tags) > 1}
