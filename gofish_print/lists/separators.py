"""Finds what parts the cells of a line. Where two readings are plausible, it asks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise
from typing import NamedTuple

from gofish_print.errors import Choice, InputError, Message
from gofish_print.limits import SET_SIZE, TABLE_COLUMNS
from gofish_print.lists.splitting import (
    DELIMITERS,
    delimited,
    is_between_words,
    name_of,
    parts,
    split_row,
)
from gofish_print.lists.table import Cells, most, nearly_all
from gofish_print.options import Source

_WORD_MARKS = ("-", ":", "=")
_LARGE_NUMBER = re.compile(r"[$£€]?\d{1,3}(?:,\d{3})*+(?:\.\d+)?(?: [^\W\d]+)?")
_OTHER_MARK = re.compile(
    r"[-/\\:;=<>~*+#@|·–—•\u2190-\u21ff\u2794-\u27bf，、；＝－،…]++|\(|\.{3,}+"
)
_CHANGE_OF_SCRIPT = re.compile(r"[\u0370-\u1dff\u3040-\ud7ff] [A-Za-z]")
_LONGEST_LINE = 1000  # looked at for a mark


class Split(NamedTuple):
    separator: str
    rows: list[Cells]

    @property
    def body(self) -> list[Cells]:
        """Less the lone lines on top, if they are few enough to be titles."""
        rest = list(dropwhile(lambda row: len(row.texts) == 1, self.rows))
        return rest if len(rest) > len(self.rows) / 2 else self.rows

    @property
    def alike(self) -> float:
        """The share of the lines that it parts into the same number of cells."""
        widths = Counter(len(row.texts) for row in self.body if len(row.texts) > 1)
        return max(widths.values(), default=0) / max(1, len(self.body))

    @property
    def is_punctuation(self) -> bool:
        """Whether it may be part of the text: a space follows it, or it is a decimal comma."""
        if self.separator in "\t|":
            return False
        return (
            nearly_all(
                all(self._punctuates(left, right) for left, right in pairwise(row.texts))
                for row in self.rows
                if len(row.texts) > 1
            )
            or self.has_only_numbers
        )

    @property
    def has_only_numbers(self) -> bool:
        lines = (",".join(row.texts).strip() for row in self.body)
        return self.separator == "," and nearly_all(map(_LARGE_NUMBER.fullmatch, lines))

    def _punctuates(self, left: str, right: str) -> bool:
        between_digits = left[-1:].isdigit() and right[:1].isdigit()
        return right.startswith(" ") or (self.separator == "," and between_digits)


def find_delimiter(text: str, source: Source, is_table: bool, wants_columns: bool) -> str:
    """A tab, comma, semicolon or bar, or empty text if none parts the lines."""
    splits = [Split(delimiter, split_at(text, delimiter, is_table)) for delimiter in DELIMITERS]
    fitting = [split for split in splits if most(len(row.texts) > 1 for row in split.body)]
    if empty := [split.separator for split in splits if not split.rows]:
        return empty[0]  # a spreadsheet with nothing in it
    if not fitting:
        # Then the rows that do have cells are not run together, and the rest lack a partner.
        plain = (each for each in splits if is_table or each.separator == "\t")
        return next((each.separator for each in plain if _parts_some(each)), "")
    if fitting[0].separator == "\t":
        return "\t"
    best = max(fitting, key=_merit)
    lines = delimited(text, "", quotes=False)
    if rivals := [each for each in fitting if each is not best and _merit(each) == _merit(best)]:
        raise _which_separator(source, [best, *rivals])
    if wants_columns and (is_table or not _word_marks(lines)):
        return best.separator
    if best.has_only_numbers:
        # In a table, "12,144" may be two cards, but "1,000" cannot be.
        if is_table and not re.search(r",0\d\d", text):
            raise _which_separator(source, [best, Split("", lines)])
        return ""
    if is_table or not best.is_punctuation:
        return best.separator
    if _word_marks(lines) or not nearly_all(len(row.texts) > 1 for row in best.body):
        return ""
    if best.separator == ";":
        return ";"
    widest = min(TABLE_COLUMNS, max(len(row.texts) for row in best.rows))
    raise _which_separator(source, [best, Split("", lines)], ("word",) * widest)


def split_at(text: str, delimiter: str, is_table: bool) -> list[Cells]:
    """A delimiter that a space follows stays in its cell, where that makes the lines alike."""
    quotes = is_table or _has_table_quotes(text, delimiter)
    loose = Split(delimiter, delimited(text, delimiter, quotes=quotes))
    if delimiter not in (",", ";") or loose.is_punctuation:
        return loose.rows
    tight = Split(delimiter, delimited(text, delimiter, quotes=quotes, tight=True))
    is_better = tight.alike > loose.alike or (tight.alike == loose.alike and not is_table)
    return tight.rows if is_better else loose.rows


def _has_table_quotes(text: str, delimiter: str) -> bool:
    """Whether the quotation marks of a text list are a spreadsheet's, and not the writer's."""
    if not delimiter or '"' not in text:
        return False
    rows = delimited(text, delimiter)
    cells = [cell for row in rows for cell in row.texts]
    needed = (cell for cell in cells if set(cell) & {delimiter, ",", "\n", '"'})
    written = ('"{}"'.format(cell.replace('"', '""')) for cell in needed)
    quoted = set(re.findall(r'"(?:[^"]++|"")*+"', text))
    return any(cell in quoted for cell in written) or len(quoted) >= len(rows)


def _parts_some(split: Split) -> bool:
    return not split.is_punctuation and any(len(row.filled) > 1 for row in split.rows)


def _merit(split: Split) -> tuple[bool, bool, float]:
    every_line = nearly_all(len(row.texts) > 1 for row in split.body)
    return every_line, not split.is_punctuation, split.alike


def split_column(
    rows: list[Cells], source: Source, separator: str | None, columns: int, is_table: bool
) -> list[Cells]:
    """A list of one column, parted where its lines are such as "luna - moon"."""
    if separator is not None:
        return _parted(rows, separator, columns) if separator else rows
    marks = _word_marks(rows)
    doubtful = [] if marks else _other_marks(rows)
    found = marks or doubtful
    if not marks and not is_table and (mixed := _at_any_word_mark(rows)):
        return mixed
    if not found:
        return rows
    is_sure = len(found) == 1 and (columns > 1 or not (doubtful or is_table))
    if not is_sure:
        readings = [Split(mark, _parted(rows, mark, columns)) for mark in found]
        numbered = ("skip", "word") if _counts_up(rows) else ()
        raise _which_separator(source, [*readings, Split("", rows)], numbered)
    parted = _parted(rows, found[0], columns)
    if not columns and len(parted[-1].texts) > 2:
        raise _how_many_parts(source, rows[-1], found[0])
    return parted


def _parted(rows: list[Cells], mark: str, columns: int) -> list[Cells]:
    """At the first mark, unless the columns are named or every line has as many marks."""
    counts = [count for row in rows if (count := len(parts(row.whole, mark))) > 1]
    limit = 0 if not columns and len(set(counts)) == 1 else max(1, columns - 1)
    return [row if row.is_heading else split_row(row, mark, limit) for row in rows]


def _lines(rows: list[Cells]) -> list[str]:
    """Those that may be cards. The first is left out, as it may be a title."""
    lines = [row.whole.strip()[:_LONGEST_LINE] for row in rows if not row.is_heading]
    return [line for line in lines[1:] if not line.endswith(":")]


def _word_marks(rows: list[Cells]) -> list[str]:
    """Those that stand between words on the most lines, if that is enough of them."""
    lines = _lines(rows)
    found = {mark: sum(is_between_words(line, mark) for line in lines) for mark in _WORD_MARKS}
    best = max(found.values())
    return [mark for mark in found if found[mark] == best] if _is_enough(best, lines) else []


def _is_enough(count: int, lines: Sequence[str]) -> bool:
    return count > 1 and count > len(lines) * 2 / 3


def _at_any_word_mark(rows: list[Cells]) -> list[Cells]:
    """For a list typed with a dash here and a colon there. Empty for any other."""
    marks = [next((m for m in _WORD_MARKS if is_between_words(r.whole, m)), "") for r in rows]
    if not nearly_all(marks[1:]):
        return []
    return [split_row(row, m, 1) if m else row for row, m in zip(rows, marks, strict=True)]


def _other_marks(rows: list[Cells]) -> list[str]:
    """Marks that may part a line or may be part of a card, and that the lines keep repeating."""
    lines = _lines(rows)
    found: Counter[str] = Counter()
    for line in lines:
        marks = {mark for mark in _OTHER_MARK.findall(line) if _may_part(line, mark)}
        if " = " in line:
            marks.add("=")
        if "  " in line:
            marks.add("  ")
        elif _CHANGE_OF_SCRIPT.search(line):
            marks.add(" ")
        found.update(marks)
    repeated = [mark for mark in sorted(found) if _is_enough(found[mark], lines)]
    # Of a list of pairs in which many have no partner yet.
    now_and_then = [
        mark
        for mark in _WORD_MARKS
        if sum(is_between_words(line, mark) for line in lines) > max(1, len(lines) / 3)
    ]
    return repeated or now_and_then or ([" "] if _counts_up(rows) else [])


def _may_part(line: str, mark: str) -> bool:
    before, _, after = (side.strip() for side in line.partition(mark))
    in_a_sum = before[-1:].isdigit() and after[:1].isdigit()
    return bool(before and after and not in_a_sum and re.search(r"[^\W\d_x]", line))


def _counts_up(rows: list[Cells]) -> bool:
    """As "1 cat", "2 dog" do."""
    starts = [re.match(r"([0-9]{1,3}) +[^\W\d]{2}", row.whole) for row in rows]
    numbers = [int(start[1]) for start in starts if start]
    return nearly_all(starts) and numbers == list(range(1, len(numbers) + 1))


def split_listed_cards(rows: list[Cells], source: Source, columns: int) -> list[Cells]:
    """In "Fruit: fig, pear, plum" the second cell may be one card, or a family's cards."""
    pairs = [row for row in rows if len(row.filled) > 1]
    if not pairs or any(len(row.filled) > 2 for row in pairs):
        return rows
    widths = [len(_spread(row).texts) for row in pairs]
    if columns > 2 and most(width > 2 for width in widths):
        return [_spread(row) if len(row.filled) > 1 else row for row in rows]
    name, *cards = _spread(pairs[-1]).texts
    if columns or len(cards) < 3 or not nearly_all(width == widths[-1] for width in widths):
        return rows
    matches = ("match",) * len(cards)
    in_family, in_set = Message("lists.in_family", family=name), Message("lists.as_a_set")
    choices = [
        Choice("columns", ("family", "word", *matches[1:]), in_family, _sample(cards)),
        Choice("columns", ("word", "match"), in_set, _sample(pairs[-1].filled)),
        Choice("columns", ("word", *matches), in_set, _sample([name, *cards])),
    ]
    raise source.question(Message("lists.which_separator"), choices, pairs[-1].line)


def _spread(pair: Cells) -> Cells:
    name, listed = pair.filled
    return replace(pair, texts=[name, *listed.split(", ", SET_SIZE)])


def _which_separator(
    source: Source, readings: Sequence[Split], columns: tuple[str, ...] = ()
) -> InputError:
    """`columns`, if any, give one more reading: the first, with its cells as single words."""
    parted = [row for row in readings[0].rows if len(row.filled) > 1] or readings[0].rows
    shown = parted[min(1, len(parted) - 1)]  # the first may be a header
    choices = []
    for separator, rows in readings:
        row = next((row for row in rows if row.line == shown.line), rows[-1])
        label = Message("lists.as_a_set" if len(row.filled) > 1 else "lists.as_one_card")
        choices.append(Choice("separator", name_of(separator), label, _sample(row.filled)))
    if columns:
        words = [text for role, text in zip(columns, shown.texts, strict=False) if role == "word"]
        choices.append(Choice("columns", columns, Message("lists.as_words"), _sample(words)))
    return source.question(Message("lists.which_separator"), choices, shown.line)


def _how_many_parts(source: Source, row: Cells, mark: str) -> InputError:
    choices = []
    for cards in (parts(row.whole, mark), parts(row.whole, mark, 1)):
        columns = ("word", *["match"] * (len(cards) - 1))
        choices.append(Choice("columns", columns, Message("lists.as_a_set"), _sample(cards)))
    return source.question(Message("lists.which_separator"), choices, row.line)


def _sample(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(text.strip() for text in texts[:TABLE_COLUMNS])
