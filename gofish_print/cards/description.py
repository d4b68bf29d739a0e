"""A deck as a file describes it: the one form that every kind of file is brought to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gofish_print.errors import Message


class Row(NamedTuple):
    line: int
    word: str
    matches: tuple[str, ...] = ()
    picture: str = ""
    family: str = ""
    ask: str = ""


@dataclass
class DeckDescription:
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    question: str = ""
    total: int | None = None
    numbers: list[int] | None = None
    copies: int | None = None
    standards: tuple[str, ...] = ()
    first_row: Message | None = None  # says so, if a list's first row was guessed to be cards
