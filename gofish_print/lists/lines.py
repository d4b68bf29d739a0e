"""Lists that do not have one set on each line: words in a row, outlines and blocks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gofish_print.limits import FEWEST_SETS, TABLE_COLUMNS
from gofish_print.lists.headings import names_a_list
from gofish_print.lists.separators import parts
from gofish_print.lists.table import Cells, most

_LABEL = re.compile(r"([^,;:]{1,60}+)[:：]\s*+(?=[^\s:][^:]*+$)")


def one_word_a_line(lines: list[Cells], separator: str | None) -> list[Cells]:
    """For a whole list on one line, and for a later line such as "Bonus words: said, was"."""
    for mark in [separator] if separator else ";,、，\t":
        listed = [line for line in lines if line.whole.strip().count(mark) >= FEWEST_SETS - 1]
        if (
            len(listed) == 1
            and sum(line.whole.count(mark) < 2 for line in lines) == len(lines) - 1 < FEWEST_SETS
        ):
            others = [replace(line, is_unnumbered=True) for line in lines if line not in listed]
            return sorted([*others, *_items(listed[0], mark)], key=lambda row: row.line)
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
    marked = [row.is_heading or row.is_unnumbered or row.whole.endswith(":") for row in rows]
    by_heading = sum(marked) > 2
    blocks: list[list[Cells]] = []
    for row, is_marked in zip(rows, marked, strict=True):
        if not blocks or (is_marked if by_heading else row.line > blocks[-1][-1].line + 1):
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


def joined(rows: Sequence[Cells]) -> Cells:
    problems = {n: problem for n, row in enumerate(rows) for problem in row.problems.values()}
    return Cells(rows[0].line, [row.whole.removesuffix(":") for row in rows], problems=problems)
