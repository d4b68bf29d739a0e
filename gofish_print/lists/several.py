"""Finds the lists in a file that has several: under headings, in columns, or on worksheets."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from gofish_print import limits
from gofish_print.errors import Choice, InputError, Message, quoted
from gofish_print.files.typed_text import one_line, tidy
from gofish_print.lists.grid import Cells, Grid
from gofish_print.lists.headings import is_a_numbered_label, known_kind
from gofish_print.lists.lines import blocks_of
from gofish_print.lists.opening import LIST_SUFFIXES, WORKBOOKS, OneList, opened
from gofish_print.lists.reading import read
from gofish_print.lists.settings import ListSettings
from gofish_print.source import Source

_LABEL_AND_REST = re.compile(r"([^,;:\t]{1,40}?)\s*[,;:\t]\s*([^\s,;].*)", re.DOTALL)
_LONGEST_HEADING = 60  # characters


class Part(NamedTuple):
    """One list of a file, as it was found."""

    heading: str
    grid: Grid


class Split(NamedTuple):
    """A file's lists, and the rows above them that are in none."""

    parts: list[Part]
    on_top: Sequence[Cells] = ()


def lists_in(source: Source, settings: ListSettings) -> tuple[list[OneList], list[Message]]:
    """Return each list of a file, and a notice of any lines that are in none of them."""
    if source.suffix not in LIST_SUFFIXES or not source.data:
        return [], []
    parts, on_top = _worksheets(source, settings) or _split(*opened(source, settings), source)
    if len(parts) > limits.LISTS:
        raise source.error(Message("lists.too_many_lists", count=len(parts), most=limits.LISTS))
    lists = [
        OneList(
            f"{source.name}, {quoted(heading)}",
            source.data,
            source.path,
            pictures=source.pictures,
            heading=heading,
            grid=grid,
        )
        for heading, grid in parts
    ]
    texts = [one_line(row.whole) for row in on_top]
    return lists, [Message("lists.above_the_lists", file=source.name, texts=texts)] if texts else []


def question_about(grid: Grid, settings: ListSettings, source: Source) -> InputError | None:
    """Ask whether numbered lists, such as Week 1 and Week 2, are a game each or all one game."""
    parts = _numbered(grid, settings, source).parts
    sizes = [len(part.grid.rows) for part in parts]
    if len(parts) < 2 or 2 * sum(size >= limits.FEWEST_SETS for size in sizes) <= len(parts):
        return None
    names = [part.heading for part in parts]
    one_game = Choice("each_list", False, Message("lists.as_one_game"), tuple(names[:2]))
    asked = Message("lists.several", count=len(parts), first=names[0], last=names[-1])
    return source.question(asked, [a_game_each(names), one_game])


def a_game_each(names: Sequence[str]) -> Choice:
    """Return the answer that makes a game of each of these lists."""
    return Choice(
        "each_list", True, Message("lists.as_a_game_each", count=len(names)), tuple(names[:2])
    )


def _worksheets(source: Source, settings: ListSettings) -> Split | None:
    """Take each worksheet of a workbook for a list, if several hold one and none was named."""
    if source.suffix not in WORKBOOKS or settings.tab:
        return None
    from gofish_print.lists.workbook import read_worksheets  # most lists are text

    grids = read_worksheets(source, settings.language)
    return Split([Part(*each) for each in grids.items()]) if len(grids) > 1 else None


def _split(grid: Grid, settings: ListSettings, source: Source) -> Split:
    """Split a grid in the first way that gives several lists."""
    rows = grid.rows
    after_a_gap = [block[0] for block in blocks_of(rows) if len(block) > 1]
    cells = _cells(grid, settings, source)
    lone = {row.line for row in cells.rows if len(row.entries) == 1}

    def ways() -> Iterator[Split]:
        yield _numbered(grid, settings, source)
        yield _under_headings(grid, [row for row in rows if row.is_set_off])
        if all(row.line in lone for row in after_a_gap):
            yield _under_headings(grid, after_a_gap)
        if header := next((row for row in cells.rows if len(row.entries) > 1), None):
            is_one_list = all(
                known_kind(each) not in (None, "skip", "group") for each in header.entries
            )
            yield Split([]) if is_one_list else _in_columns(cells, header)

    return next((each for each in ways() if len(each.parts) > 1), Split([]))


def _numbered(grid: Grid, settings: ListSettings, source: Source) -> Split:
    """Find the lists with numbered names, which stand above blocks or columns, or beside rows."""
    texts = (part for row in grid.rows for text in row.entries for part in re.split("[,;\t]", text))
    if sum(map(is_a_numbered_label, texts)) < 2:
        return Split([])
    cells = _cells(grid, settings, source)
    for row in cells.rows:
        if len(row.entries) > 1 and all(map(is_a_numbered_label, row.entries)):
            return _in_columns(cells, row)
    beside = _beside_labels(grid)
    headings = [row for row in grid.rows if _is_a_heading(row)]
    return beside if len(beside.parts) > 1 else _under_headings(grid, headings)


def _is_a_heading(row: Cells) -> bool:
    return (
        len(row.entries) == 1
        and len(row.whole) <= _LONGEST_HEADING
        and is_a_numbered_label(row.whole)
    )


def _cells(grid: Grid, settings: ListSettings, source: Source) -> Grid:
    """Return the grid with its lines split into cells, or as it is if they cannot be."""
    with suppress(InputError):
        return replace(read(grid, settings._replace(columns=()), source).grid, origin="workbook")
    return grid


def _under_headings(grid: Grid, headings: Sequence[Cells]) -> Split:
    """Make a list of the rows under each heading. Column headings above them all go with each."""
    on_top: list[Cells] = []
    blocks: dict[int, list[Cells]] = {}
    by_line, block = {row.line: row for row in headings}, on_top
    for row in grid.rows:
        if row.line in by_line:
            block = blocks.setdefault(row.line, [])
        else:
            block.append(row)
    header = [row for row in on_top[-1:] if _names_columns(row)]
    parts = [
        Part(_as_a_name(by_line[line].whole), _with_rows(grid, [*header, *rows]))
        for line, rows in blocks.items()
        if rows
    ]
    if len(on_top) >= limits.FEWEST_SETS and parts:  # a first list that has no heading
        parts, on_top = [Part(grid.name, _with_rows(grid, on_top)), *parts], []
    empty = [by_line[line] for line, rows in blocks.items() if not rows]
    return Split(parts, [row for row in (*on_top, *empty) if row not in header])


def _names_columns(row: Cells) -> bool:
    texts = row.entries if len(row.entries) > 1 else re.split("[,;\t]", row.whole)
    return len(texts) > 1 and all(map(known_kind, texts))


def _in_columns(cells: Grid, header: Cells) -> Split:
    """Make a list of each headed column, with any columns to its right that have no heading."""
    starts = [n for n, text in enumerate(header.texts) if text.strip()]
    below = [row for row in cells.rows if row.line > header.line]
    parts = []
    for start, end in zip(starts, [*starts[1:], limits.TABLE_COLUMNS], strict=True):
        rows = (Cells(row.line, row.texts[start:end]) for row in below)
        grid = _with_rows(cells, [row for row in rows if row.entries])
        grid.pictures = [
            each._replace(column=each.column - start)
            for each in grid.pictures
            if start <= each.column < end
        ]
        parts.append(Part(_as_a_name(header.texts[start]), grid))
    numbering = [
        part for part in parts[:1] if all(row.whole.rstrip(".").isdigit() for row in part.grid.rows)
    ]
    kept = [part for part in parts if part.grid.rows and part not in numbering]
    return Split(kept, [row for row in cells.rows if row.line < header.line])


def _beside_labels(grid: Grid) -> Split:
    """Make a list of the rows that start with each name, as in "Week 1: said, was, come"."""
    labelled, others = [], []
    for row in grid.rows:
        found = _LABEL_AND_REST.fullmatch(row.whole) if grid.origin != "workbook" else None
        label, rest = (
            (found[1], [found[2]])
            if found
            else (row.entries[0], row.texts[row.texts.index(row.entries[0]) + 1 :])
        )
        if is_a_numbered_label(label) and any(rest):
            labelled.append((_as_a_name(label), row._replace(texts=rest, is_heading=False)))
        else:
            others.append(row)
    if any(row.line > labelled[0][1].line for row in others if labelled):
        return Split([])
    parts = []
    names = list(dict.fromkeys(name for name, _ in labelled))
    for name, group in groupby(
        sorted(labelled, key=lambda each: names.index(each[0])), lambda each: each[0]
    ):
        rows = [row for _, row in group]
        if len(rows) == 1:  # which has all its words side by side
            words = (
                rows[0].entries if grid.origin == "workbook" else re.split("[,;\t]", rows[0].whole)
            )
            rows = [Cells(rows[0].line, [word.strip()]) for word in words if word.strip()]
        parts.append(Part(name, _with_rows(grid, rows)))
    return Split(parts, others)


def _with_rows(grid: Grid, rows: list[Cells]) -> Grid:
    """Return the part of a grid that these rows are."""
    lines = {row.line for row in rows}
    return replace(grid, rows=rows, pictures=[each for each in grid.pictures if each.line in lines])


def _as_a_name(heading: str) -> str:
    return one_line(tidy(heading)).strip("*_ ").removesuffix(":")
