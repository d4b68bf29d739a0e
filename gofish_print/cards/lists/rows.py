"""The rows of a table."""

import re
from typing import NamedTuple

from gofish_print.cards.description import Row

_LIST_MARK = re.compile(r"^(?:([0-9]{1,4})[.)] ?(?=[^\W\d])|[•·*–-] )")


class Cells(NamedTuple):
    """A row of a table, before its columns are known."""

    line: int
    texts: list[str]

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]


def without_list_marks(rows: list[Row]) -> list[Row]:
    """Drops "1." or "•" where every row starts so, as when a list is copied from a document."""
    marks = [_LIST_MARK.match(row.word) for row in rows]
    if not all(marks):
        return rows
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    if numbers != list(range(1, len(numbers) + 1)):
        return rows
    return [row._replace(word=_LIST_MARK.sub("", row.word)) for row in rows]
