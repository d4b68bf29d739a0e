"""What is printed on a card. The engine carries it and never looks."""

from typing import NamedTuple

from gofish_print.drawing.diagrams import Diagram, draw
from gofish_print.drawing.svg import Palette

_BRIEF = 32


class Image(NamedTuple):
    """A picture from a file or an emoji, as data URIs."""

    large: str
    small: str
    line_work: str | None = None  # for low ink, where there is such a version
    credited: bool = False


class Face(NamedTuple):
    text: str = ""  # with its line breaks as typed
    picture: Image | Diagram | None = None
    spoken: str = ""  # how it reads in a question, if the deck says
    line: int | None = None  # where the deck's file has it
    caption: str = ""  # a small line under the text

    @property
    def brief(self) -> str:
        """Enough of a long text to know the card by."""
        if len(self.text) <= _BRIEF:
            return self.text
        return f"{self.text[:_BRIEF].rsplit(' ', 1)[0]}…"


def picture_uri(picture: Image | Diagram, palette: Palette, small: bool = False) -> str:
    if isinstance(picture, Diagram):
        return draw(picture, palette)
    if palette.is_line_work and picture.line_work:
        return picture.line_work
    return picture.small if small else picture.large
