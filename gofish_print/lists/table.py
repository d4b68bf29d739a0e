"""A list as a table of cells, which is what every kind of file is brought to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gofish_print.errors import Message
from gofish_print.files.photos import Framed


@dataclass(frozen=True)
class Cells:
    """A row of a table."""

    line: int
    texts: list[str]
    typed: str = ""  # the whole line, if it was split at a mark that a title might hold
    is_heading: bool = False  # as the text itself shows: "# Animals"
    is_unnumbered: bool = False  # among lines that have a number, a bullet or an indent
    # By column: why a cell cannot be printed, should it turn out to be a card.
    problems: Mapping[int, Message] = field(default_factory=dict)
    ruby: Mapping[int, str] = field(default_factory=dict)  # by column: how its text is read

    @property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text.strip()]

    @property
    def whole(self) -> str:
        shown = [text for n, text in enumerate(self.texts) if text and n not in self.problems]
        return self.typed or " ".join(shown or self.filled)

    @property
    def is_set_off(self) -> bool:
        """From the lines of cards, as a heading would be."""
        return self.is_heading or self.is_unnumbered or self.whole.endswith(":")

    def at(self, column: int) -> str:
        return self.texts[column] if column < len(self.texts) else ""


class FloatingPicture(NamedTuple):
    line: int
    column: int
    name: str
    framed: Framed


@dataclass
class Table:
    """The rows that hold something, and what the file itself says about them."""

    rows: list[Cells]
    # The rows of a text file are whole lines until they are split.
    origin: Literal["workbook", "csv", "text"] = "workbook"
    name: str = ""  # of the file, less its ending
    separator: str | None = None
    markup: Literal["html", "markdown", "none"] = "html"  # what its cells may hold
    header_line: int | None = None
    skipped: dict[int, str] = field(default_factory=dict)  # names of columns that hold no cards
    pictures: list[FloatingPicture] = field(default_factory=list)
    other_worksheets: Message | None = None  # says so, if there were some


def is_one_column(rows: Iterable[Cells]) -> bool:
    return all(len(row.filled) == 1 for row in rows)


def most(answers: Iterable[object]) -> bool:
    found = [bool(answer) for answer in answers]
    return found.count(True) > found.count(False)


def nearly_all(answers: Iterable[object]) -> bool:
    """All but one, or of a long list all but a fifth."""
    found = [bool(answer) for answer in answers]
    return most(found) and found.count(False) <= max(1, len(found) // 5)
