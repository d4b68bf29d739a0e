"""Lists that do not have one set on each line: words in a row, outlines, blocks and columns."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gofish_print.limits import FEWEST_SETS, SET_SIZE, TABLE_COLUMNS
from gofish_print.lists.headings import names_a_list
from gofish_print.lists.separators import parts
from gofish_print.lists.table import Cells, most

_LABEL = re.compile(r"([^,;:]{1,60}+)[:：]\s*+(?=[^\s:][^:]*+$)")


def one_word_a_line(lines: list[Cells], separator: str | None, has_columns: bool) -> list[Cells]:
    """For a list on one line, lines too long to be sets, and a later "Bonus words: said, was"."""
    for mark in [separator] if separator else ";,、，\t":
        counts = [len(list(filter(str.strip, line.whole.split(mark)))) - 1 for line in lines]
        is_one_line = len(lines) <= FEWEST_SETS and sum(count > 1 for count in counts) == 1
        is_prose = separator in (" ", ",") and not has_columns and max(counts) >= SET_SIZE
        if is_prose or (is_one_line and max(counts) >= FEWEST_SETS - 1):
            return [
                row
                for line, count in zip(lines, counts, strict=True)
                for row in (
                    _items(line, mark)
                    if count >= (1 if is_prose else 2)
                    else [replace(line, is_unnumbered=True)]
                )
            ]
    has_pairs = most(re.search(r"[\t,;:=]| [-–—] ", line.whole) for line in lines)
    parted = []
    for n, line in enumerate(lines):
        label = _LABEL.match(line.whole) if n >= FEWEST_SETS and not has_pairs else None
        parted += _items(line, ",") if label and names_a_list(label[1]) else [line]
    return parted


def _items(line: Cells, mark: str) -> list[Cells]:
    text = line.whole.strip().removesuffix(".")
    label = _LABEL.match(text)
    *items, last = map(str.strip, parts(text[label.end() if label else 0 :], re.escape(mark)))
    # "cow and pig" ends a list of single words, and "salt and pepper" is one of several phrases.
    ending = "^and " if any(" " in item for item in items) else r"\b(?:and|y|et|und) "
    words = [
        Cells(line.line, [word.strip('"“” ')]) for word in (*items, *re.split(ending, last)) if word
    ]
    return [Cells(line.line, [label[1]], is_heading=True), *words] if label else words


def in_first_column(rows: list[Cells]) -> list[Cells]:
    """In an outline, the lines with no indent are like those with no number."""
    indents = [bool(re.match(r"\t|  |\s*$", row.texts[0])) for row in rows]
    is_outline = most(indents)
    return [
        replace(
            row,
            texts=row.filled,
            problems=dict(enumerate(row.problems.values())),
            is_unnumbered=row.is_unnumbered or (is_outline and not is_indented),
        )
        for row, is_indented in zip(rows, indents, strict=True)
    ]


def with_list_spread(row: Cells) -> Cells:
    """Gives "Fruit: fig, pear, plum" a cell for each word."""
    if len(row.filled) != 2 or "," not in row.filled[1]:
        return row
    return replace(row, texts=[row.filled[0], *row.filled[1].split(",", TABLE_COLUMNS)])


def blocks_of(rows: Sequence[Cells]) -> list[list[Cells]]:
    """Parted by headings, if several are marked as such, or else by empty lines."""
    by_heading = sum(row.is_set_off for row in rows) > 2
    blocks: list[list[Cells]] = []
    for row in rows:
        if not blocks or (row.is_set_off if by_heading else row.line > blocks[-1][-1].line + 1):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def blocks_joined(rows: Sequence[Cells], as_families: bool) -> list[Cells]:
    """A row for each block, or for each card of a family. A block of one line may be a title."""
    found = []
    for head, *members in blocks_of(rows):
        if members and as_families:
            found += [replace(joined([head, member]), line=member.line) for member in members]
        else:
            found.append(joined([head, *members]) if members else head)
    return found


def columns_as_families(header: Cells, rows: Sequence[Cells]) -> list[Cells]:
    """A row for each card, with the heading above it."""
    return [
        Cells(
            row.line,
            [header.at(n), row.at(n)],
            problems={1: row.problems[n]} if n in row.problems else {},
        )
        for n in range(max((len(row.texts) for row in rows), default=0))
        for row in rows
        if row.at(n)
    ]


def joined(rows: Sequence[Cells]) -> Cells:
    problems = {n: problem for n, row in enumerate(rows) for problem in row.problems.values()}
    return Cells(rows[0].line, [row.whole.removesuffix(":") for row in rows], problems=problems)
