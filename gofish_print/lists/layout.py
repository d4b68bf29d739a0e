"""Tells a table's title and header from its cards. A row like those around it is never dropped."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from gofish_print.errors import Choice, InputError, Message
from gofish_print.lists.headings import (
    is_numbered_title,
    known_kind,
    names_a_list,
    plain_heading,
)
from gofish_print.lists.table import (
    TEXT_LISTS,
    Cells,
    Table,
    is_capitalised,
    most,
    nearly_all,
)
from gofish_print.options import Source

_MOST_LINES_ON_TOP = 8
_BLANK_TO_FILL = re.compile(r"[^\W\d][^:_]{0,20}(?:: ?_{3}|_{8})|(?:name|date|class) ?:$", re.I)
_COLUMN_NAME = re.compile(r"[^\W\d_]+[ _]?\d|[^\W_]+(?:_[^\W_]+)+|[a-z]+[A-Z][a-z]+")


class Verdict(Enum):
    YES = auto()
    NO = auto()
    MAYBE = auto()


class Layout(NamedTuple):
    title: Cells | None
    header: Cells | None
    cards: list[Cells]
    left_out: list[Cells]  # further lines on top, and the headings of sections


def lay_out(table: Table, source: Source, has_header: bool | None) -> Layout:
    """`has_header` settles the one row that is in doubt, or else overrules what was found."""
    top: list[Cells] = []
    rows = table.rows
    while rows[1:] and len(top) < _MOST_LINES_ON_TOP and _is_title(rows) is Verdict.YES:
        top.append(rows[0])
        rows = rows[1:]
    one_column = all(len(row.filled) == 1 for row in rows)
    if one_column:
        verdict = _heads_one_column(rows, source.suffix not in TEXT_LISTS)
    else:
        verdict = _is_header(rows[0], rows[1:], rows[0].line == table.header_line)
    if has_header is None and verdict is Verdict.MAYBE:
        raise _is_it_cards(source, rows[0], rows[1])
    if has_header is False and one_column and verdict is not Verdict.MAYBE:
        return Layout(None, None, table.rows, [])
    if has_header is None or (one_column and top and verdict is Verdict.NO):
        has_header = verdict is Verdict.YES
    if has_header and not one_column:
        while len(rows[0].filled) == 1:
            top.append(rows[0])
            rows = rows[1:]
    header = rows[0] if has_header else None
    if header and one_column and known_kind(header.whole) not in ("word", "picture"):
        top.append(header)
        header = None
    cards, between = _without_sections(rows[1:] if has_header else rows, header)
    # Among several sections, the last line on top heads only the first of them.
    has_sections = top and _is_label(top[-1]) and sum(map(_is_label, between)) > 1
    titles = top[:-1] if has_sections else top
    title = next((row for row in titles if not _BLANK_TO_FILL.match(row.filled[0])), None)
    return Layout(title, header, cards, [row for row in top if row is not title] + between)


def _is_label(row: Cells) -> bool:
    return row.is_heading or row.whole.endswith(":")


def _words(text: str) -> int:
    return len(text.split())


def _is_set_apart(rows: Sequence[Cells]) -> bool:
    """Whether the first row has more room under it than the others mostly do."""
    first, *others = (below.line - row.line for row, below in pairwise(rows))
    return first > max(1, median_low(others or [1]))


def _reads_as_a_title(row: Cells) -> bool:
    text = row.whole
    return bool(
        text.endswith(":")
        or _BLANK_TO_FILL.match(row.filled[0])
        or is_numbered_title(text)
        or any(
            names_a_list(cell) and (_words(cell) > 1 or not cell.isascii())
            for cell in row.filled[:1]
        )
        or (row.typed and is_capitalised(text) and names_a_list(text))
    )


def _is_title(rows: Sequence[Cells]) -> Verdict:
    """Whether the first row stands above the list, and is neither cards nor column headings."""
    row, *rest = rows
    if row.is_heading:
        return Verdict.YES
    says_so = _reads_as_a_title(row) and sum(map(_reads_as_a_title, rest)) <= len(rest) / 3
    full = [other for other in rest if len(other.filled) > 1]
    over_header = bool(full) and _is_header(full[0], full[1:]) is Verdict.YES
    if len(row.filled) > 1:
        if _is_header(row, rest) is Verdict.YES and not row.filled[0].endswith(":"):
            return Verdict.NO
        narrower = not full or len(row.filled) < len(full[0].filled)
        stands_out = row.typed or narrower or over_header or _is_set_apart(rows)
        is_title = (says_so and stands_out) or (over_header and narrower) or row.is_unnumbered
        return Verdict.YES if is_title else Verdict.NO

    others = [other.filled[0] for other in rest if not other.is_heading]
    if _is_sentence(row.whole) and most(map(_is_sentence, others)):
        return Verdict.MAYBE if row.is_unnumbered or _is_set_apart(rows) else Verdict.NO
    if (
        not full
        and known_kind(row.whole) in ("word", "picture")
        and not is_numbered_title(row.whole)
    ):
        return Verdict.NO if _words(row.whole) == 1 else Verdict.YES
    if says_so or over_header:
        return Verdict.YES
    return _looks_like_a_title(row, others, _is_set_apart(rows), over_sets=bool(full))


def _looks_like_a_title(row: Cells, others: list[str], apart: bool, over_sets: bool) -> Verdict:
    """For a lone line whose words do not tell. `others` are the first cells beneath it."""
    text = row.whole
    starts_small = text[0].islower()
    capital = is_capitalised(text) and nearly_all(not is_capitalised(t) for t in others)
    longer = _words(text) > 1 and nearly_all(_words(t) < _words(text) for t in others)
    if over_sets:
        stands_out = apart or row.is_unnumbered or capital or (longer and not starts_small)
        return Verdict.YES if stands_out else Verdict.NO
    if starts_small:
        return Verdict.MAYBE if row.is_unnumbered or (apart and longer) else Verdict.NO
    if row.is_unnumbered or (apart and (capital or longer)) or (longer and _is_instruction(text)):
        return Verdict.YES
    return Verdict.MAYBE if capital or apart or (longer and _words(text) > 2) else Verdict.NO


def _is_sentence(text: str) -> bool:
    return text.rstrip('"”»').endswith((".", "!", "?", "。"))


def _is_instruction(text: str) -> bool:
    return _words(text) > 4 and text.endswith((".", "!"))


def _heads_one_column(rows: Sequence[Cells], is_spreadsheet: bool) -> Verdict:
    if len(rows) < 2:
        return Verdict.NO
    if known_kind(rows[0].whole) in ("word", "picture"):
        return Verdict.YES
    if _is_unlike(rows[0].whole, [row.whole for row in rows[1:]]):
        return Verdict.YES if known_kind(rows[0].whole) else Verdict.MAYBE
    verdict = _is_title(rows)
    if not known_kind(rows[0].whole) or most(known_kind(row.whole) for row in rows[1:]):
        return verdict
    if verdict is Verdict.NO:
        return Verdict.MAYBE if is_spreadsheet and rows[0].whole != "no" else verdict
    return Verdict.YES


def _is_header(row: Cells, beneath: Sequence[Cells], is_marked: bool = False) -> Verdict:
    """`is_marked` says that the file sets the row off as headings, as Markdown does."""
    if len(row.filled) < 2:
        return Verdict.NO
    if not beneath:
        return Verdict.YES if all(map(known_kind, row.filled)) else Verdict.NO
    cells = [
        (text, [other.at(n) for other in beneath if other.at(n)])
        for n, text in enumerate(row.texts)
        if text
    ]
    kinds = [None if column.count(text) > 1 else known_kind(text) for text, column in cells]
    stands_out = [_stands_out(text, column) for text, column in cells]
    known = [kind for kind, text in zip(kinds, row.filled, strict=True) if kind and text != "no"]
    names = {plain_heading(text) for text in row.filled}
    # "family,familia" is more likely a word and its translation.
    is_translation = len(names) > 1 and len(set(kinds)) == 1 and kinds[0] not in ("either", None)
    if known and all(kind or out for kind, out in zip(kinds, stands_out, strict=True)):
        return Verdict.MAYBE if is_translation and not any(stands_out) else Verdict.YES
    if len(known) > 1 and len(known) >= len(kinds) / 2:
        return Verdict.YES
    capitalised = all(is_capitalised(text) and _words(text) == 1 for text in row.filled)
    unlike = any(_is_unlike(text, column) for text, column in cells)
    if known or capitalised or unlike or all(stands_out):
        return Verdict.YES if is_marked else Verdict.MAYBE
    is_odd = is_marked or (_reads_as_a_title(row) and not most(map(_reads_as_a_title, beneath)))
    return Verdict.MAYBE if is_odd else Verdict.NO


def _stands_out(text: str, column: Sequence[str]) -> bool:
    """Whether a cell is plainly a name for those beneath it, as "Card 2" and "hsk_level" are."""
    if _COLUMN_NAME.fullmatch(text) and not any(map(_COLUMN_NAME.fullmatch, column)):
        return True
    is_capital = is_capitalised(text) and not any(map(is_capitalised, column))
    return is_capital or _is_unlike(text, column)


def _is_unlike(text: str, column: Sequence[str]) -> bool:
    """Words over numbers, or Latin letters over another script or over emoji."""
    if len(column) < 2 or not re.match(r"[^\W\d_]{2}", text):
        return False
    if all(re.search(r"\d", cell) for cell in column):
        return not re.search(r"\d", text)
    return bool(re.match("[A-Za-z]", text)) and not any(re.search("[A-Za-z]", c) for c in column)


def _without_sections(rows: list[Cells], header: Cells | None) -> tuple[list[Cells], list[Cells]]:
    """The rows of cards, and those among them that are plainly something else."""
    in_pairs = most(len(row.filled) > 1 for row in rows)
    short = nearly_all(_words(row.whole) < 4 for row in rows)
    of_sentences = most(_is_sentence(row.filled[0]) for row in rows)
    of_capitals = most(is_capitalised(row.whole) for row in rows)

    def is_section(row: Cells) -> bool:
        if len(row.filled) > 1:
            is_header_again = header is not None and row.filled == header.filled
            return is_header_again or (row.is_unnumbered and _reads_as_a_title(row))
        text = row.whole
        if of_sentences and _is_sentence(text) and not row.is_unnumbered:
            return False
        return bool(
            text.endswith(":")
            or _BLANK_TO_FILL.match(text)
            or is_numbered_title(text)
            or (is_capitalised(text) and (in_pairs or not of_capitals) and names_a_list(text))
            or (_is_instruction(text) and (short or in_pairs))
            or (row.is_unnumbered and is_capitalised(text) and _words(text) > 1)
        )

    sections = [is_section(row) for row in rows]
    if sum(sections) > len(rows) / 3:  # then they are what the list is of
        sections = [False] * len(rows)
    cards: list[Cells] = []
    between: list[Cells] = []
    for row, is_odd in zip(rows, sections, strict=True):
        (between if is_odd or row.is_heading else cards).append(row)
    return cards, between


def _is_it_cards(source: Source, row: Cells, below: Cells) -> InputError:
    choices = [
        Choice("header", True, Message("lists.cards_start_below"), tuple(below.filled)),
        Choice("header", False, Message("lists.cards_start_here"), tuple(row.filled)),
    ]
    return source.question(Message("lists.maybe_header", texts=row.filled), choices, row.line)
