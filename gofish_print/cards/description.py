"""A deck as a file describes it: the one form that every kind of file is brought to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gofish_print.errors import Fault, InputError, Message
from gofish_print.options import Source


class Row(NamedTuple):
    line: int
    word: str
    matches: tuple[str, ...] = ()
    picture: str = ""
    family: str = ""
    ask: str = ""
    caption: str = ""


@dataclass
class DeckDescription:
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    question: str = ""
    total: int | None = None
    numbers: list[int] | None = None
    copies: int | None = None
    standards: tuple[str, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)  # those inside the file, by name
    taken_for: list[Message] = field(default_factory=list)  # names what in a list is no card
    other_worksheets: Message | None = None  # says so, if a workbook has some that were not read


def with_worksheet_named(error: InputError, others: Message | None, source: Source) -> InputError:
    """What is wrong may be only that the list is on another worksheet."""
    if others is None or error.faults[0].choices:
        return error
    return InputError(*error.faults, Fault(others, source.name))
