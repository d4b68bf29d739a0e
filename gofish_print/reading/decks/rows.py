"""The one form that every kind of deck file is brought to."""

from typing import NamedTuple


class Row(NamedTuple):
    line: int
    word: str
    matches: tuple[str, ...] = ()
    picture: str = ""
    family: str = ""
    ask: str = ""


class Cells(NamedTuple):
    """A row of a table, before its columns are known."""

    line: int
    texts: list[str]

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text]
