"""What is printed on a card. The engine carries it and never looks."""

from typing import Literal, NamedTuple

_BRIEF = 32


class Image(NamedTuple):
    """A picture from a file or an emoji, as data URIs."""

    large: str
    small: str
    line_work: str | None = None  # for low ink, where there is such a version
    credited: bool = False


class Diagram(NamedTuple):
    """A picture that the product draws."""

    kind: Literal["ten-frame", "fraction", "shape"]
    subject: str


class Face(NamedTuple):
    text: str = ""
    picture: Image | Diagram | None = None
    spoken: str = ""  # how it reads in a question, if the deck says
    line: int | None = None  # where the deck's file has it

    @property
    def brief(self) -> str:
        """Enough of a long text to know the card by."""
        if len(self.text) <= _BRIEF:
            return self.text
        return f"{self.text[:_BRIEF].rsplit(' ', 1)[0]}…"
