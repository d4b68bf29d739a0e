"""Finds the rows that are no cards: those that say so, and those that are unlike the rest."""

import re
from enum import Enum, auto
from itertools import pairwise
from statistics import median_low

from gofish_print.lists import headings, looks
from gofish_print.lists.looks import is_capitalised, is_sentence, is_unlike, word_count
from gofish_print.lists.table import Cells, Table, most, nearly_all

_MOST_LINES_ON_TOP = 8
_COLUMN_NAME = re.compile(r"[^\W\d_]+[ _]?\d|[^\W_]+(?:_[^\W_]+)+|[a-z]+[A-Z][a-z]+")


class Verdict(Enum):
    CARD = auto()
    IN_DOUBT = auto()
    NO_CARD = auto()
    HEADER = auto()


def verdicts_on(table: Table) -> tuple[int, list[Verdict]]:
    """The place of the first row under the titles, and a verdict on every row."""
    usual, last = _UsualRow(table), len(table.rows) - 1
    for start in range(last + 1):
        as_header, as_title = _as_header(table, start), usual.compare(start, on_top=True)
        may_go_on = start < min(last, _MOST_LINES_ON_TOP) and as_header is not Verdict.HEADER
        if as_title is not Verdict.NO_CARD or not may_go_on:
            break
    first = as_title if as_header is Verdict.CARD else as_header
    later = (usual.compare(n, on_top=False) for n in range(start + 1, last + 1))
    return start, [*[Verdict.NO_CARD] * start, first, *later]


class _UsualRow:
    """What most rows of a list are like."""

    def __init__(self, table: Table) -> None:
        self.table, rows = table, table.rows
        steps = [below.line - row.line for row, below in pairwise(rows)]
        usual_step = max(1, median_low(steps or [1]))
        self.under_gaps = {n for n, step in enumerate(steps, 1) if step > usual_step}
        heads = [rows[n].whole for n in self.under_gaps]
        self.has_sections = len(heads) > 1 and all(map(is_capitalised, heads))
        inner = (row for n, row in enumerate(rows) if n and n not in self.under_gaps)
        plain = [row for row in inner if not (row.is_heading or row.is_unnumbered)] or rows
        self.width = median_low(len(row.filled) for row in plain)
        firsts = [row.filled[0] for row in plain if len(row.filled) >= self.width]
        self.words = sorted(map(word_count, firsts))[len(firsts) * 2 // 3]
        self.starts_small = nearly_all(not is_capitalised(text) for text in firsts)
        self.is_upper = most(text.isupper() for text in firsts)
        self.is_sentence = most(map(is_sentence, firsts))
        self.is_label = most(headings.is_a_label(row.whole) for row in rows)

    def compare(self, n: int, on_top: bool) -> Verdict:
        """A row that differs in two ways is in doubt, and in three it is no card."""
        row = self.table.rows[n]
        text, is_lone, is_narrow = row.filled[0], not row.filled[1:], len(row.filled) < self.width
        is_usual = looks.is_picture(text) or (self.is_sentence and is_sentence(text))
        is_label = headings.is_a_label(row.whole) and not (self.is_label or is_usual)
        if row.is_heading or (is_label and (is_lone or headings.is_a_note(row.whole))):
            return Verdict.NO_CARD
        if on_top and (is_narrow or is_label) and _as_header(self.table, n + 1) is Verdict.HEADER:
            return Verdict.NO_CARD
        # An empty line sets apart the row beside it, or two rows at either end of the list.
        is_in_a_pair = {0: 2, len(self.table.rows) - 1: n - 1}.get(n) in self.under_gaps
        is_apart = (n + 1 if on_top else n) in self.under_gaps or (
            is_in_a_pair and not text.islower()
        )
        is_headings = not is_lone and all(map(headings.known_kind, row.filled))
        is_named = is_label or is_headings or headings.names_a_list(text)
        stands_alone = is_lone or row.is_unnumbered or (on_top and n + 1 in self.under_gaps)
        if not (stands_alone or (is_named and not text.islower())):
            return Verdict.CARD
        signs = [on_top or row.is_unnumbered, row.is_unnumbered, is_apart, is_narrow]
        if not is_usual:
            has_capital = is_capitalised(text) and (
                self.starts_small or row.is_unnumbered or is_narrow
            )
            # "ice cream" is no longer than a word, nor is "New York" where it may be a title.
            is_a_word = (
                not is_named
                and word_count(text) < 3
                and (text.islower() or (has_capital and on_top))
            )
            signs += [
                has_capital or (text.isupper() and len(text) > 3 and not self.is_upper),
                has_capital and self.has_sections and (on_top or is_apart),
                word_count(text) >= 2 * max(1, self.words) and not is_a_word,
                is_sentence(text) and word_count(text) > 2,
                (is_named and text.split() != [text.lower()])
                or (on_top and headings.is_a_topic(text.split()[-1])),
            ]
        return {0: Verdict.CARD, 1: Verdict.CARD, 2: Verdict.IN_DOUBT}.get(
            sum(signs), Verdict.NO_CARD
        )


def _as_header(table: Table, n: int) -> Verdict:
    """Whether a row names the columns beneath it."""
    if n >= len(table.rows) or table.rows[n].is_heading:
        return Verdict.CARD
    row, *beneath = table.rows[n:]
    if not row.filled[1:]:
        texts = [other.whole for other in beneath]
        is_one_column = not most(other.filled[1:] for other in beneath)
        return _as_one_heading(row.whole, texts, table) if is_one_column else Verdict.CARD
    if (row.typed or row.filled[0].endswith(":")) and headings.is_a_label(row.whole):
        return Verdict.CARD
    return _as_headings(
        row, [r for r in beneath if r.filled != row.filled], row.line == table.header_line
    )


def _as_one_heading(text: str, beneath: list[str], table: Table) -> Verdict:
    kind = headings.known_kind(text) if text.replace(" ", "").isalpha() else None
    # In a typed list, a word in small letters is more likely a card, as "back" is.
    may_head = table.origin != "text" or not text.islower()
    if word_count(text) > 1 or most(map(headings.known_kind, beneath)):
        return Verdict.CARD
    fits = {"word": may_head, "picture": most(map(looks.is_picture, beneath))}
    if kind and (is_unlike(text, beneath) or fits.get(kind)):
        return Verdict.HEADER
    may_be = kind in ("word", "picture") or (may_head and headings.may_be_heading(text))
    may_be = may_be or (may_head and text.casefold() == table.name.casefold())
    return Verdict.IN_DOUBT if may_be or is_unlike(text, beneath) else Verdict.CARD


def _as_headings(row: Cells, beneath: list[Cells], is_marked: bool) -> Verdict:
    """`is_marked` says that the file sets the row off, as Markdown does."""
    columns = [(t, [r.at(n) for r in beneath if r.at(n)]) for n, t in enumerate(row.texts) if t]
    kinds = [None if text in cells else headings.known_kind(text) for text, cells in columns]
    known = sum(bool(kind) and text != "no" for kind, text in zip(kinds, row.filled, strict=True))
    stand_out = [_stands_out(text, cells) for text, cells in columns]
    # "family,familia" is more likely a word and its translation.
    are_synonyms = len(set(map(headings.plain_heading, row.filled))) > len(set(kinds)) == 1
    is_translation = are_synonyms and kinds[0] != "either" and not any(stand_out)
    sure = (
        known and all(kind or out for kind, out in zip(kinds, stand_out, strict=True)),
        known >= max(2, len(kinds) / 2),
        is_marked and (known or any(stand_out)),
    )
    if any(sure) and not is_translation:
        return Verdict.HEADER
    possible = (
        is_marked,
        all(stand_out),
        not row.typed and all(is_capitalised(text) and " " not in text for text in row.filled),
        *(is_unlike(text, cells) for text, cells in columns),
        *(headings.may_be_heading(text) and text not in cells for text, cells in columns),
    )
    is_cards = not beneath or (row.typed and word_count(row.filled[-1]) > 4)
    return Verdict.IN_DOUBT if any(possible) and not is_cards else Verdict.CARD


def _stands_out(text: str, column: list[str]) -> bool:
    """Whether a cell is plainly a name for those beneath it, as "Card 2" and "hsk_level" are."""
    traits = (_COLUMN_NAME.fullmatch, is_capitalised)
    return is_unlike(text, column) or any(has(text) and not any(map(has, column)) for has in traits)
