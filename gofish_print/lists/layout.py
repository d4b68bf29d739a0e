"""Tells a table's title, headings and notes from its cards, by counting how a row stands out."""

import re
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from gofish_print.lists import headings
from gofish_print.lists.looks import (
    is_capitalised,
    is_long,
    is_picture,
    is_sentence,
    is_unlike,
    word_count,
)
from gofish_print.lists.table import Cells, Table, is_one_column, most, nearly_all

_IN_DOUBT, _NO_CARD = 2, 3  # the counts of signs
_MOST_LINES_ON_TOP = 8
_COLUMN_NAME = re.compile(r"[^\W\d_]+[ _]?\d|[^\W_]+(?:_[^\W_]+)+|[a-z]+[A-Z][a-z]+")


class Layout(NamedTuple):
    title: Cells | None
    header: Cells | None
    cards: list[Cells]
    left_out: list[Cells]  # further lines on top, notes, and the headings of sections
    in_doubt: list[Cells]  # among those, or the header


def lay_out(table: Table, has_header: bool | None) -> Layout:
    """`has_header` settles the rows in doubt. If there are none, it overrules what was found."""
    rows, judge = table.rows, _Judge(table)
    start = judge.first_under_the_titles()
    signs = [_NO_CARD] * start + [judge.signs(n, n == start) for n in range(start, len(rows))]
    in_doubt = [row for row, count in zip(rows, signs, strict=True) if count == _IN_DOUBT]
    if has_header is False and not in_doubt and is_one_column(rows):
        return Layout(None, None, rows, [], [])
    if has_header is not None and not in_doubt and not (start and is_one_column(rows)):
        signs[start] = _NO_CARD * has_header
    too_many = _NO_CARD if has_header is False else _IN_DOUBT
    top = rows[: start + (signs[start] >= too_many)]
    is_header = top[start:] if top and top[-1].filled[1:] else top and _heads_one_column(top[-1])
    header = top.pop() if is_header else None
    cards: list[Cells] = []
    between: list[Cells] = []
    for row, count in list(zip(rows, signs, strict=True))[len(top) + bool(header) :]:
        is_header_again = header and row.filled[1:] and row.filled == header.filled
        (between if count >= too_many or is_header_again else cards).append(row)
    # Among several sections, the last line on top heads only the first of them.
    has_sections = top and not header and sum(_style(r) == _style(top[-1]) for r in between) > 1
    titles = top[:-1] if has_sections else top
    title = next((row for row in titles if not headings.is_a_note(row.whole)), None)
    left_out = [row for row in top if row is not title] + between
    return Layout(title, header, cards, left_out, in_doubt if has_header is None else [])


def _heads_one_column(row: Cells) -> bool:
    is_known = headings.known_kind(row.whole) in ("word", "picture")
    is_one_word = word_count(row.whole) == 1 and not row.is_heading
    return is_one_word and (is_known or bool(headings.language_of(row.whole)))


def _style(row: Cells) -> tuple[bool, bool]:
    return row.is_heading, row.whole.endswith(":")


def _is_label(text: str) -> bool:
    return text.endswith(":") or headings.is_a_note(text) or headings.is_numbered_title(text)


class _Judge:
    """Knows what most rows of a list are like."""

    def __init__(self, table: Table) -> None:
        self.table, self.rows = table, table.rows
        steps = [below.line - row.line for row, below in pairwise(self.rows)]
        usual_step = max(1, median_low(steps or [1]))
        self.under_gaps = {n for n, step in enumerate(steps, 1) if step > usual_step}
        inner = (row for n, row in enumerate(self.rows) if n and n not in self.under_gaps)
        plain = [row for row in inner if not (row.is_heading or row.is_unnumbered)] or self.rows
        self.width = median_low(len(row.filled) for row in plain)
        firsts = [row.filled[0] for row in plain if len(row.filled) >= self.width]
        self.words = sorted(map(word_count, firsts))[len(firsts) * 2 // 3]
        self.of_small_letters = nearly_all(not is_capitalised(text) for text in firsts)
        self.of_capitals = most(text.isupper() for text in firsts)
        self.of_sentences = most(map(is_sentence, firsts))
        self.of_labels = most(_is_label(row.whole) for row in self.rows)
        self.of_headings = most(map(headings.known_kind, firsts))
        heads = [self.rows[n].whole for n in self.under_gaps]
        self.has_sections = len(heads) > 1 and all(map(is_capitalised, heads))

    def first_under_the_titles(self) -> int:
        last = min(len(self.rows) - 1, _MOST_LINES_ON_TOP)
        places = (
            n for n in range(last) if self._is_header(n) or self._oddities(n, True) < _NO_CARD
        )
        return next(places, last)

    def signs(self, n: int, on_top: bool) -> int:
        return max(self._oddities(n, on_top), self._signs_of_a_header(n) if on_top else 0)

    def _is_header(self, n: int) -> bool:
        return self._signs_of_a_header(n) >= _NO_CARD

    def _oddities(self, n: int, on_top: bool) -> int:
        row = self.rows[n]
        text, first, is_lone = row.whole, row.filled[0], len(row.filled) == 1
        is_ordinary = is_picture(first) or (self.of_sentences and is_sentence(first))
        is_label = _is_label(text) and not (self.of_labels or is_ordinary)
        if row.is_heading or (is_label and (is_lone or (on_top and headings.is_a_note(text)))):
            return _NO_CARD
        is_apart = n + 1 in self.under_gaps if on_top else n in self.under_gaps
        is_narrow = len(row.filled) < self.width
        is_over_header = on_top and self._is_header(n + 1)
        names_a_list = headings.names_a_list(first) and (" " in first or not first.islower())
        signs = [on_top or row.is_unnumbered, row.is_unnumbered, is_narrow and is_over_header]
        if is_lone and not is_ordinary:
            is_capital = is_capitalised(text) and (
                self.of_small_letters or row.is_unnumbered or is_narrow
            )
            is_name = is_capital and word_count(text) == 2  # as "New York" is
            is_phrase = names_a_list or is_long(text) or not (text[0].islower() or is_name)
            signs += [
                is_apart,
                is_narrow,
                is_narrow and is_apart,
                is_capital or (text.isupper() and len(text) > 3 and not self.of_capitals),
                is_capital and self.has_sections and (on_top or is_apart),
                is_phrase and word_count(text) >= 2 * self.words,
                is_sentence(text) and word_count(text) > 2,
                names_a_list,
                *(self._signs_of_one_heading(n) if on_top and not self.of_headings else ()),
            ]
        elif is_lone or is_label or names_a_list or (is_narrow and is_over_header):
            is_typed_title = bool(row.typed) and is_capitalised(text)
            signs += [is_label or names_a_list, is_apart, is_narrow, is_over_header, is_typed_title]
        return sum(signs)

    def _signs_of_one_heading(self, n: int) -> list[bool]:
        """In a typed list, a word in small letters is more likely a card, as "back" is."""
        text, *beneath = (row.whole for row in self.rows[n:])
        may_head = self.table.origin != "text" or not text.islower()
        kind, last_word = headings.known_kind(text), text.split()[-1]
        return [
            kind in ("word", "picture")
            or headings.is_a_topic(last_word)
            or (may_head and headings.may_be_heading(last_word)),
            kind == "word" and may_head,
            is_unlike(text, beneath),
        ]

    def _signs_of_a_header(self, n: int) -> int:
        """For a row of several cells, which may name the columns beneath it."""
        if n >= len(self.rows) or not self.rows[n].filled[1:]:
            return 0
        row, *beneath = self.rows[n:]
        if (row.typed or row.filled[0].endswith(":")) and _is_label(row.whole):
            return 0
        beneath = [other for other in beneath if other.filled != row.filled]
        columns = [(t, [r.at(p) for r in beneath if r.at(p)]) for p, t in enumerate(row.texts) if t]
        kinds = [None if text in cells else headings.known_kind(text) for text, cells in columns]
        known = sum(
            bool(kind) and text != "no" for kind, text in zip(kinds, row.filled, strict=True)
        )
        stand_out = [_stands_out(text, cells) for text, cells in columns]
        is_marked = row.line == self.table.header_line
        # "family,familia" is more likely a word and its translation.
        names = set(map(headings.plain_heading, row.filled))
        if (
            len(names) > len(set(kinds)) == 1
            and kinds[0] not in (None, "either")
            and not any(stand_out)
        ):
            return _IN_DOUBT
        is_all_headings = known and all(k or out for k, out in zip(kinds, stand_out, strict=True))
        if (
            is_all_headings
            or known >= max(2, len(kinds) / 2)
            or (is_marked and (known or any(stand_out)))
        ):
            return _NO_CARD
        may_be = (
            is_marked,
            all(stand_out),
            not row.typed and all(is_capitalised(text) and " " not in text for text in row.filled),
            *(is_unlike(text, cells) for text, cells in columns),
            *(headings.may_be_heading(text) and text not in cells for text, cells in columns),
        )
        return _IN_DOUBT if beneath and any(may_be) else 0


def _stands_out(text: str, column: list[str]) -> bool:
    """Whether a cell is plainly a name for those beneath it, as "Card 2" and "hsk_level" are."""
    looks = (_COLUMN_NAME.fullmatch, is_capitalised)
    return is_unlike(text, column) or any(has(text) and not any(map(has, column)) for has in looks)
