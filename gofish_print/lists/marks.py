"""Removes what is beside a list's words: numbers, bullets, end commas and lines to write on."""

import re

from gofish_print.lists.grid import Cells
from gofish_print.lists.headings import hard_words_in
from gofish_print.lists.looks import counts_up, most, nearly_all
from gofish_print.lists.patterns import pattern


def without_list_marks(rows: list[Cells]) -> list[Cells]:
    """Strip the rows of their numbers, bullets and lines to write on.

    If most rows had a mark, those that had none are flagged as unnumbered.
    """
    rows = _one_entry_a_row(rows)
    places = {n for row in rows for n, text in enumerate(row.texts) if text}
    bare = {n: _unmarked([row.at(n) for row in rows]) for n in places}
    texts = [[t and bare[n][r] for n, t in enumerate(row.texts)] for r, row in enumerate(rows)]
    had_mark = [row.texts[0] != new[0] for row, new in zip(rows, texts, strict=True)]
    is_numbered, line_to_write_on = most(had_mark), pattern("line_to_write_on")
    if most(line_to_write_on.match(row.entries[-1]) for row in rows if row.entries):
        texts = [[line_to_write_on.sub(r"\1", text) for text in new] for new in texts]
    return [
        row._replace(texts=new, is_unnumbered=row.is_unnumbered or (is_numbered and not marked))
        for row, new, marked in zip(rows, texts, had_mark, strict=True)
    ]


def _one_entry_a_row(rows: list[Cells]) -> list[Cells]:
    """Give each entry of a numbered list its own row.

    The list may be set in several columns, or run on along a line.
    """
    entries = []
    for row in rows:
        pieces = pattern("next_entry").split("\t".join(row.entries))
        if len(pieces) > 1 and _mark("list_number", pieces[0]):
            entries += [
                Cells(row.line, p.split("\t") if len(row.texts) > 1 else [p]) for p in pieces
            ]
        else:
            entries.append(row)
    return entries if _are_counted([_mark("list_number", e.whole) for e in entries]) else rows


def _mark(kind: str, text: str) -> re.Match[str] | None:
    """Match a mark of this kind at the start of a text, or after a line to tick."""
    return pattern(kind).match(text.lstrip(" \t\xa0" if kind == "list_mark" else " \t\xa0_☐□"))


def _are_counted(numbers: list[re.Match[str] | None]) -> bool:
    """Tell whether list numbers or letters count up, or go 1, 1, 1 as Markdown's may."""
    places = [int(each["number"] or ord(each["letter"].lower())) for each in numbers if each]
    is_in_order = any(counts_up(list(map(str, order))) for order in (places, sorted(places)))
    return is_in_order or (len(places) > 2 and set(places) == {1})


def _unmarked(texts: list[str]) -> list[str]:
    """Strip the list marks from a column's cells.

    Bullets always go, numbers go if they count up, and any other mark goes if most cells start with
    one.
    """
    numbers = [_mark("list_number", text) for text in texts]
    if not _are_counted(numbers):
        numbers = [None] * len(texts)
    marks = [
        number or _mark("bullet", text) or _mark("list_mark", text)
        for number, text in zip(numbers, texts, strict=True)
    ]
    if not most(mark for mark, text in zip(marks, texts, strict=True) if text.strip()):
        marks = [
            number if number and number["number"] else _mark("bullet", text)
            for number, text in zip(numbers, texts, strict=True)
        ]
    return [m.string[m.end() :] if m else text for m, text in zip(marks, texts, strict=True)]


def without_labels_of_hard_words(rows: list[Cells]) -> list[Cells]:
    """Take the label off a challenge word, in a list of single words."""
    found = [hard_words_in(row.whole) for row in rows]
    others = [row for row, words in zip(rows, found, strict=True) if not words]
    if not any(found) or not most(
        len(row.whole.split()) == len(row.entries) == 1 for row in others
    ):
        return rows
    return [
        each
        for row, words in zip(rows, found, strict=True)
        for each in [Cells(row.line, [word]) for word in words] or [row]
    ]


def without_end_commas(lines: list[Cells]) -> list[Cells]:
    """Strip commas and semicolons from the ends of lines, if nearly all lines end in one."""
    if nearly_all(line.whole.rstrip().endswith((",", ";")) for line in lines[1:]):
        return [line._replace(texts=[line.whole.rstrip(" ,;")]) for line in lines]
    return lines


def with_doubtful_marks_apart(rows: list[Cells], place: int = 0) -> list[Cells]:
    """Move the start of "1 cat" or "-cat" to a column of its own, since it may belong on a card."""
    starts = [pattern("doubtful_mark").match(row.at(place)) for row in rows]
    marks = [start["number"] or "-" if start else "" for start in starts]
    dotted = [int(mark[:-1]) for mark in marks if mark.endswith((".", ")"))]
    is_picked = len(dotted) > len(rows) / 2 and dotted == sorted(dotted)  # from a longer list
    is_dashed = most(re.match(r"-[^\W\daeiouy]", row.at(place)) for row in rows)  # unlike "-ing"
    if not (counts_up(marks) or is_picked or is_dashed):
        return rows
    parted = []
    for row, start, mark in zip(rows, starts, marks, strict=True):
        rest = row.at(place)[start.end() if start else 0 :]
        texts = [*row.texts[:place], mark, rest, *row.texts[place + 1 :]]
        parted.append(row._replace(texts=texts, is_unnumbered=not texts[0]))
    return with_doubtful_marks_apart(parted, place + 2)  # the list may be set in two columns
