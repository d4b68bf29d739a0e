"""Finds titles, notes and the headings of sections: rows that say so, or are unlike the rest."""

from itertools import pairwise
from statistics import median_low

from gofish_print.lists import headings, looks
from gofish_print.lists.grid import Cells
from gofish_print.lists.heading_row import Verdict
from gofish_print.lists.looks import is_capitalised, is_sentence, most, nearly_all, word_count


class UsualRow:
    """What most rows of a list are like."""

    def __init__(self, rows: list[Cells]) -> None:
        """Measure the rows' usual width, wording and spacing, to judge odd rows against."""
        self.rows = rows
        steps = [below.line - row.line for row, below in pairwise(rows)]
        usual_step = max(1, median_low(steps or [1]))
        self.under_gaps = {n for n, step in enumerate(steps, 1) if step > usual_step}
        heads = [rows[n].whole for n in self.under_gaps]
        self.has_sections = len(heads) > 1 and all(map(is_capitalised, heads))
        inner = (row for n, row in enumerate(rows) if n and n not in self.under_gaps)
        plain = [row for row in inner if not (row.is_heading or row.is_unnumbered)] or rows
        self.width = median_low(len(row.entries) for row in plain)
        firsts = [row.entries[0] for row in plain if len(row.entries) >= self.width]
        self.words = max(1, sorted(map(word_count, firsts))[len(firsts) * 2 // 3])
        self.starts_small = nearly_all(not is_capitalised(text) for text in firsts)
        self.is_upper = most(text.isupper() for text in firsts)
        self.is_sentence = most(map(is_sentence, firsts))
        self.has_one_mark = nearly_all(not row.has_other_mark for row in rows)
        self.is_label = most(headings.is_a_label(row.whole) for row in rows)

    def verdict(self, n: int, on_top: bool) -> Verdict:
        """Judge whether row `n` is a card.

        A row that stands out in two ways is in doubt, and one that stands out in three is no card.
        """
        row = self.rows[n]
        text, is_lone = row.entries[0], len(row.entries) == 1
        reads_as_a_card = looks.is_picture(text) or (self.is_sentence and is_sentence(text))
        is_label = headings.is_a_label(row.whole) and not (self.is_label or reads_as_a_card)
        if row.is_heading or (is_label and (is_lone or headings.is_a_note(row.whole))):
            return Verdict.NO_CARD
        is_headings = not is_lone and all(map(headings.known_kind, row.entries))
        reads_as_a_heading = is_label or is_headings or headings.names_a_list(text)
        # A whole set is a card, unless it stands by itself or is worded as a title.
        stands_alone = is_lone or row.is_unnumbered or self._is_a_block(n, n + 1)
        if not (stands_alone or (reads_as_a_heading and not text.islower())):
            heads_a_block = n == 0 or n in self.under_gaps
            is_unlike = row.has_other_mark and self.has_one_mark
            return Verdict.IN_DOUBT if is_unlike and heads_a_block else Verdict.CARD
        signs = self._signs_of_place(n, on_top)
        signs += [] if reads_as_a_card else self._signs_of_wording(n, on_top, reads_as_a_heading)
        count = sum(signs)
        return Verdict.CARD if count < 2 else Verdict.IN_DOUBT if count == 2 else Verdict.NO_CARD

    def _is_a_block(self, start: int, end: int) -> bool:
        """Tell whether these rows have a gap, or an end of the list, on each side."""
        return {start, end} <= {0, len(self.rows), *self.under_gaps}

    def _signs_of_place(self, n: int, on_top: bool) -> list[bool]:
        """Test each way in which a row may stand out by its place or its shape."""
        row, end = self.rows[n], len(self.rows)
        # As "Thanks," and "Mrs Lee" are, at either end of the list.
        is_in_a_pair = n in (0, end - 1) and self._is_a_block(max(0, n - 1), min(end, n + 2))
        is_beside_a_gap = (n + 1 if on_top else n) in self.under_gaps
        return [
            on_top or row.is_unnumbered,
            row.is_unnumbered,
            is_beside_a_gap or (is_in_a_pair and not row.whole.islower()),
            len(row.entries) < self.width,
        ]

    def _signs_of_wording(self, n: int, on_top: bool, reads_as_a_heading: bool) -> list[bool]:
        """Test each way in which a row may stand out by its words."""
        row = self.rows[n]
        text, words = row.entries[0], word_count(row.entries[0])
        is_odd = row.is_unnumbered or len(row.entries) < self.width
        has_capital = is_capitalised(text) and (self.starts_small or is_odd)
        # "ice cream" is no longer than a word, nor is "New York" where it may be a title.
        is_a_word = (
            words < 3 and not reads_as_a_heading and (text.islower() or (has_capital and on_top))
        )
        is_a_topic = on_top and headings.is_a_topic(text.split()[-1])
        return [
            has_capital or (text.isupper() and len(text) > 3 and not self.is_upper),
            has_capital and self.has_sections and (on_top or n in self.under_gaps),
            words >= 2 * self.words and not is_a_word,
            is_sentence(text) and words > 2,
            is_odd and text.isdigit() and n == len(self.rows) - 1,  # the number of a page
            is_a_topic or (reads_as_a_heading and (words > 1 or not text.islower())),
        ]
