"""Text lists, and tables saved as text."""

import csv
import io
import re
from collections import Counter

from gofish_print.cards.lists.rows import Cells
from gofish_print.errors import Fault, Faults, Message, quoted
from gofish_print.files.source import text_of
from gofish_print.files.typed_text import tidy
from gofish_print.options import Source

# A spreadsheet saves the 1/2 that it took for a date as 2-Jan, or 02. Jan.
_MONTH = "(Jan|Feb|Mar|Mrz|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez)"
_FORMER_FRACTION = re.compile(rf"\d\d?-{_MONTH}|0\d\. {_MONTH}|{_MONTH}-\d\d")
_END = "␄"  # a last row of our own, which an open quote would swallow


def read_lines(source: Source) -> list[Cells]:
    """One card a line, commas and all. A spreadsheet's "Unicode text" has tabs, and is a table."""
    text = text_of(source)
    lines = io.StringIO(text, newline=None).read().split("\n")
    if any("\t" in line.strip() for line in lines):
        return _closed(source, _split(source, text, "\t"))
    if len(filled := [line for line in lines if line.strip()]) == 1:  # "cat, dog, fish"
        return [Cells(1, [tidy(word)]) for word in re.split("[,;]", filled[0])]
    return [Cells(number, [tidy(line)]) for number, line in enumerate(lines, 1)]


def read_table(source: Source) -> list[Cells]:
    text = re.sub(r"\A\"?sep=.\"?(?=[\r\n])", "", text_of(source))
    # A comma comes last, since it is also a decimal mark and a part of phrases.
    tables = [_split(source, text, separator) for separator in "\t;|,"]
    table = _closed(source, max(tables, key=_rows_that_agree))
    Faults(
        Fault(Message("lists.became_a_date", shown=quoted(cell)), source.name, row.line)
        for row in table
        for cell in row.texts
        if _FORMER_FRACTION.fullmatch(cell)
    ).raise_any()
    return table


def _split(source: Source, text: str, separator: str) -> list[Cells]:
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}", newline=""), delimiter=separator, skipinitialspace=True
    )
    try:
        return [Cells(number, [tidy(cell) for cell in row]) for number, row in enumerate(reader, 1)]
    except csv.Error as error:
        raise source.error(
            Message("lists.not_a_table", reason=str(error)), reader.line_num
        ) from None


def _closed(source: Source, table: list[Cells]) -> list[Cells]:
    if table[-1].texts != [_END]:
        raise source.error(Message("lists.open_quote"), table[-1].line)
    return table[:-1]


def _rows_that_agree(table: list[Cells]) -> float:
    """How many rows this separator splits alike. A lone column counts for half of its rows."""
    widths = Counter(len(row.texts) for row in table[:-1] if row.filled)
    return max((rows if width > 1 else rows / 2 for width, rows in widths.items()), default=0)
