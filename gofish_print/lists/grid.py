"""A list as a grid of cells, which is what every kind of file is brought to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gofish_print.errors import Message
from gofish_print.files.photos import Framed

UNREADABLE = "\x1a"  # with its place after it, stands for a workbook's cell that has a problem


class Cells(NamedTuple):
    """A row of a grid."""

    line: int
    texts: list[str]
    typed: str = ""  # the whole line, if it was split at a mark that a title might hold
    is_heading: bool = False  # as the text itself shows: "# Animals"
    is_unnumbered: bool = False  # among lines that have a number, a bullet or an indent
    has_other_mark: bool = False  # it lacks the list's separator, and was split at another
    ruby: Mapping[int, str] = {}  # by column: how its text is read

    @property
    def entries(self) -> list[str]:
        """The texts that are not empty."""
        return list(filter(str.strip, self.texts))

    @property
    def whole(self) -> str:
        """The row's text as one line."""
        readable = [text for text in self.texts if text and text[0] != UNREADABLE]
        return self.typed or " ".join(readable or self.entries)

    @property
    def is_set_off(self) -> bool:
        """Whether the row is set off from the lines of cards, as a heading would be."""
        return self.is_heading or self.is_unnumbered or self.whole.endswith(":")

    def at(self, column: int) -> str:
        """Return the text in a column, or empty text if the row ends before it."""
        return self.texts[column] if column < len(self.texts) else ""


class FloatingPicture(NamedTuple):
    """A picture that lies over a worksheet's cells."""

    line: int
    column: int
    name: str
    framed: Framed


@dataclass
class Grid:
    """The rows that hold something, and what the file itself says about them."""

    rows: list[Cells]
    # The rows of a text file are whole lines until they are split.
    origin: Literal["workbook", "csv", "text"] = "workbook"
    name: str = ""  # of the file, less its ending
    separator: str | None = None
    markup: Literal["html", "markdown", "none"] = "html"  # what its cells may hold
    header_line: int | None = None
    skipped: dict[int, str] = field(default_factory=dict)  # names of columns that hold no cards
    problems: dict[str, Message] = field(default_factory=dict)  # of texts that cannot be cards
    pictures: list[FloatingPicture] = field(default_factory=list)
    has_hidden_cells: bool = False
    is_one_of_several: bool = False  # lists in one file, which all get the same answers
    other_worksheets: Message | None = None  # says so, if there were some


def is_one_column(rows: Iterable[Cells]) -> bool:
    return all(len(row.entries) == 1 for row in rows)


def shown(text: str) -> str:
    """Return a cell's text, or a question mark for one that could not be read."""
    return "?" if text.startswith(UNREADABLE) else text


def picture_name(number: int) -> str:
    """Name a picture that has no file of the user's, for a message in any language."""
    return f"🖼 {number}"
