"""Parts lines into cells at a given separator."""

import re
from itertools import islice
from statistics import mode

from gofish_print.limits import LIST_ROWS
from gofish_print.lists.grid import Cells
from gofish_print.lists.looks import DRAWN, are_rows_of_words, most
from gofish_print.lists.patterns import listed

QUOTED = r'(?<![^\n\t,;|]) *+"(?:[^"]++|"")*+" *+(?![^\n\t,;|])'  # as a spreadsheet saves a cell
LINES = "\n"  # the separator that pairs each line with the next
_CLOZE = r"\{\{c[^{}]*+\}\}"
_DELIMITERS = ("\t", "|", ";", ",")


def parts(text: str, spelling: str, limit: int = LIST_ROWS) -> list[str]:
    """Split a text at a pattern, but never inside a quoted cell, a drawn picture or a cloze."""
    kept_whole = f"{QUOTED}|{DRAWN}|{_CLOZE}|" if '"' in text or ":" in text else ""
    found = re.finditer(f"{kept_whole}(?P<mark>{spelling})", text)
    marks = list(islice((each.span() for each in found if each["mark"]), limit))
    starts, ends = [0, *(end for _, end in marks)], [*(start for start, _ in marks), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def split_lines(lines: list[Cells], mark: str, columns: int, is_csv: bool) -> list[Cells]:
    """Split each line into cells at a mark. `columns` is how many the user has named."""
    if mark in _DELIMITERS:
        is_quoted = is_csv or most(line.whole.startswith('"') for line in lines)
        spellings = _spellings(mark)[:: -1 if is_csv else 1]
        if mark == "," and not is_csv and _has_commas_in_numbers(lines):
            spellings = [",(?= )"]
        rows = _at_delimiter(lines, spellings)
        rows = [_unquoted(row, is_quoted) for row in rows]
        return _without_lining_up(rows) if mark == "\t" and not is_csv else rows
    lines = [line._replace(texts=[line.whole.strip()]) for line in lines]
    lines = [_unquoted(line, True) if is_csv or "\n" in line.whole else line for line in lines]
    if mark in ("", LINES):
        return lines
    widths = sorted(n for line in lines if (n := len(_between_words(line, mark).entries)) > 1)
    if columns > 1:
        width = columns
    elif mark == " " and are_rows_of_words([line.whole for line in lines]):
        width = max(widths, default=2)
    else:  # a mark that only a few lines repeat is part of their last cell
        width = widths[len(widths) // 5] if widths else 2
    return [_between_words(line, mark, width if mark == "(" else width - 1) for line in lines]


def _has_commas_in_numbers(lines: list[Cells]) -> bool:
    """Tell whether the lines are like "1,000, one thousand", where a bare comma parts nothing."""
    without = [re.sub(r"(?<=\d),(?=\d{3}\b)", "", line.whole) for line in lines]
    are_spaced = all(", " in text and not re.search(r",\S", text) for text in without)
    return are_spaced and without != [line.whole for line in lines]


def _spellings(mark: str) -> list[str]:
    """Return the patterns at which to split for a mark, its own first.

    One list may have a dash here, a colon there and an arrow further down.
    """
    word_marks, spellings = listed("word_marks"), listed("spellings")
    own = [word_marks[mark]] if mark in word_marks else spellings.get(mark, [re.escape(mark)])
    others = [*spellings["->"], *word_marks.values(), re.escape(mark), "\t"]
    return [*own] if mark in _DELIMITERS else [*own, *others]


def _at_delimiter(lines: list[Cells], spellings: list[str]) -> list[Cells]:
    """Split each line at the first spelling that makes it as wide as most lines.

    In this way a cell may keep a ", " of its own.
    """

    def ways(line: Cells) -> list[list[str]]:
        """List each way that a spelling of the delimiter splits a line, or leave it whole."""
        found = [] if line.is_heading else [parts(line.whole, each) for each in spellings]
        return [texts for texts in found if len(texts) > 1] or [line.texts]

    all_ways = list(map(ways, lines))
    usual = mode([len(found[0]) for found in all_ways if len(found[0]) > 1] or [1])
    return [
        line._replace(texts=next((texts for texts in found if len(texts) == usual), found[0]))
        for line, found in zip(lines, all_ways, strict=True)
    ]


def _between_words(line: Cells, mark: str, limit: int = LIST_ROWS) -> Cells:
    """Split a line at the first of a mark's spellings that it holds, at most `limit` times."""
    own = _spellings(mark)[0]
    for spelling in () if line.is_heading else _spellings(mark):
        texts = parts(line.whole, spelling, limit)
        if texts[0] and len(texts) > 1:
            is_other = spelling not in (own, re.escape(mark)) and not re.search(own, line.whole)
            return line._replace(texts=texts, typed=line.whole, has_other_mark=is_other)
    return line


def _unquoted(row: Cells, is_quoted: bool) -> Cells:
    """Remove the quotation marks that a spreadsheet puts around a cell.

    Unless the file `is_quoted`, those that a cell does not need are the writer's, and stay.
    """
    texts = list(row.texts)
    for n, text in enumerate(row.texts):
        inner = text.strip(" ")[1:-1]
        if re.fullmatch(QUOTED, text) and (is_quoted or re.search('[\n\t,;|"]', inner)):
            texts[n] = inner.replace('""', '"')
    return row._replace(texts=texts)


def _without_lining_up(rows: list[Cells]) -> list[Cells]:
    """Drop the empty cells that come only from lining words up with tabs.

    People press Tab twice after a short word, and mean no empty cell by it.
    """
    full = [row for row in rows if len(row.entries) > 1]
    places = {tuple(n for n, text in enumerate(row.texts) if text.strip()) for row in full}
    is_a_block = len({len(row.texts) for row in full}) == 1  # as a spreadsheet's cells are
    is_lined_up = len(places) > len(set(map(len, places))) == 1 and not is_a_block
    return [row._replace(texts=row.entries) for row in rows] if is_lined_up else rows
