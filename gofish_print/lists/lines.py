"""Lists that do not have one set on each line: words in a row, wrapped lines, blocks, columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gofish_print.limits import FEWEST_SETS, SET_SIZE, TABLE_COLUMNS
from gofish_print.lists.grid import Cells
from gofish_print.lists.headings import names_a_list
from gofish_print.lists.looks import is_long, most
from gofish_print.lists.splitting import parts

_FULL_LINE = 40  # characters, at least, of a line that ran out of room
_LABEL = re.compile(r"([^,;:]{1,60}+)[:：]\s*+(?=[^\s:][^:]*+$)")


def one_word_a_line(lines: list[Cells], separator: str | None, has_columns: bool) -> list[Cells]:
    """Spread a list on one line, lines too long to be sets, and a later "Bonus: said, was"."""
    if separator == "\t":  # a row of a spreadsheet keeps its shape
        return lines
    # In "sol, sun; mar, sea" the commas part the cards, and the semicolons the sets.
    for mark in dict.fromkeys([";", separator]) if separator else ";,、，\t":
        sizes = [len(list(filter(str.strip, line.whole.split(mark)))) for line in lines]
        is_one_line = len(lines) <= FEWEST_SETS <= max(sizes) and sum(n > 2 for n in sizes) == 1
        # A long line that ends in the mark goes on in the next.
        runs_on = len(set(sizes)) > 1 and lines[sizes.index(max(sizes))].whole.strip().endswith(
            mark
        )
        is_too_long = max(sizes) > SET_SIZE or (runs_on and max(sizes) > FEWEST_SETS)
        is_running = mark == separator and mark in " ,、，" and not has_columns and is_too_long
        if is_one_line or is_running:
            words = []
            for line, size in zip(lines, sizes, strict=True):
                is_words = size > (1 if is_running else 2)
                words += _items(line, mark) if is_words else [line._replace(is_unnumbered=True)]
            return words
    if most(re.search(r"[\t,;:=]| [-–—] ", line.whole) for line in lines):
        return lines
    words = lines[:FEWEST_SETS]
    for line in lines[FEWEST_SETS:]:
        label = _LABEL.match(line.whole)
        words += _items(line, ",") if label and names_a_list(label[1]) else [line]
    return words


def _items(line: Cells, mark: str) -> list[Cells]:
    """Split a line that lists words into a row for each, under its label if it has one."""
    text = line.whole.strip().removesuffix(".")
    label = _LABEL.match(text)
    *items, last = map(str.strip, parts(text[label.end() if label else 0 :], re.escape(mark)))
    # "cow and pig" ends a list of single words, and "salt and pepper" is one of several phrases.
    ending = "^and " if any(" " in item for item in items) else r"\b(?:and|y|et|und) "
    items += re.split(ending, last)
    words = [Cells(line.line, [item.strip('"“” ')]) for item in items if item]
    return [Cells(line.line, [label[1]], is_heading=True), *words] if label else words


def in_first_column(rows: list[Cells]) -> list[Cells]:
    """Drop the empty cells of each row, so that its text starts in the first column.

    In an outline, the lines with no indent are marked like those with no number.
    """
    at_the_margin = [not re.match(r"\t|  |\s*$", row.texts[0]) for row in rows]
    is_outline = most(not each for each in at_the_margin)
    return [
        row._replace(texts=row.entries, is_unnumbered=row.is_unnumbered or (is_outline and is_out))
        for row, is_out in zip(rows, at_the_margin, strict=True)
    ]


def with_list_spread(row: Cells) -> Cells:
    """Give a row such as "Fruit: fig, pear, plum" a cell for each word."""
    if len(row.entries) != 2 or "," not in row.entries[1]:
        return row
    return row._replace(texts=[row.entries[0], *row.entries[1].split(",", TABLE_COLUMNS)])


def unwrapped(rows: Sequence[Cells]) -> list[Cells]:
    """Join the end of a wrapped definition to the row above it.

    Text from a PDF breaks a long definition, whose end then has a line to itself.
    """
    found, is_numbered = list(rows[:1]), any(row.is_unnumbered for row in rows)
    for above, row in pairwise(rows):
        is_full = len(above.whole) >= _FULL_LINE and is_long(above.entries[-1])
        is_an_end = row.line == above.line + 1 and len(row.entries) <= 1 and row.whole[0].islower()
        if (
            is_full
            and is_an_end
            and row.is_unnumbered == is_numbered
            and len(found[-1].entries) > 1
        ):
            *start, last = found[-1].texts
            found[-1] = found[-1]._replace(texts=[*start, f"{last} {row.whole}"])
        else:
            found.append(row)
    return found


def blocks_of(rows: Sequence[Cells]) -> list[list[Cells]]:
    """Split rows into blocks at headings, if several are marked as such, or else at empty lines."""
    by_heading = sum(row.is_set_off for row in rows) > 2
    blocks: list[list[Cells]] = []
    for row in rows:
        if not blocks or (row.is_set_off if by_heading else row.line > blocks[-1][-1].line + 1):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def blocks_joined(rows: Sequence[Cells], as_families: bool) -> list[Cells]:
    """Make a row of each block, or of each card of a family.

    A block of one line is left as it is, since it may be a title.
    """
    found = []
    for head, *members in blocks_of(rows):
        if members and as_families:
            found += [joined([head, member])._replace(line=member.line) for member in members]
        else:
            found.append(joined([head, *members]) if members else head)
    return found


def columns_as_families(header: Cells, rows: Sequence[Cells]) -> list[Cells]:
    """Make a row for each card, with the heading above it as its family."""
    places = range(max((len(row.texts) for row in rows), default=0))
    return [Cells(r.line, [header.at(n), r.at(n)]) for n in places for r in rows if r.at(n)]


def joined(rows: Sequence[Cells]) -> Cells:
    """Make one row that has each of these rows as a cell."""
    return Cells(rows[0].line, [row.whole.removesuffix(":") for row in rows])
