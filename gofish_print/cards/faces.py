"""The face of a card: what is printed on it. The engine carries a face and never reads it."""

from functools import cache
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.maths import Amount
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.svg import Palette

# Kinds of apostrophe, and the selectors that keyboards add to emoji.
_UNNOTICED = str.maketrans("’‘ʼ´`′", "''''''", "\ufe0e\ufe0f")


class Image(NamedTuple):
    """A picture from a file or an emoji, as data URIs."""

    large: str
    small: str
    line_work: str | None = None  # for low ink, where there is such a version
    needs_colour: bool = False  # to tell it from another of the deck
    emoji: str = ""  # the emoji that it is the drawing of
    is_patterned: bool = False  # whether its colour version has a pattern too


class Face(NamedTuple):
    """The text and picture on one card, with what is known about them."""

    text: str = ""  # with its line breaks as typed
    picture: Image | Diagram | None = None
    spoken: str = ""  # how it reads in a question, if the deck says
    line: int | None = None  # where the deck's file has it
    caption: str = ""  # a small line under the text
    language: str = ""  # the tag of its words, if the deck says
    language_name: str = ""  # printed on it, where its column was headed by a language
    depicts: str = ""  # the word for its picture, where it has one and does not print it
    amount: Amount | None = None  # in a deck whose sets are meant to be equal
    worth: str = ""  # of its coins, as the deck's language writes money
    heading: str = ""  # of its column
    relation: str = ""  # to the word of its set, in a mixed deck: a kind of content/matches.yaml
    likeness: frozenset[str] = frozenset()  # a card with any of these marks may seem to match it
    is_doubted: bool = False  # it fails the check of why its set matches

    @property
    def one_line(self) -> str:
        """The face's text, with spaces for its line breaks."""
        return " ".join(self.text.split("\n"))

    @property
    def emoji(self) -> str:
        """The emoji that its picture is the drawing of, or nothing."""
        return self.picture.emoji if isinstance(self.picture, Image) else ""

    @property
    def looks(self) -> list[object]:
        """The features by which a child knows this face.

        Two cards that share one would be taken for the same.
        """
        words = " ".join(self.text.translate(_UNNOTICED).casefold().split())
        found: list[object] = [words, self.picture, *sorted(self.likeness)]
        if not words:
            found += self.picture_likeness
        if self.amount:
            found += [(self.amount.value, unit) for unit in self.amount.units or " "]
        return list(filter(None, found))

    @property
    def picture_likeness(self) -> list[str]:
        """The groups of easily confused emoji that this face's drawing belongs to.

        Drawings of one group are hard to tell apart without their words.
        """
        return _groups_with(self.emoji.rstrip("\ufe0f")) if self.emoji else []


@cache
def _groups_with(emoji: str) -> list[str]:
    groups = content("lookalikes.yaml")["pictures"]
    return [group for group in groups if emoji in group.replace("\ufe0f", "").split()]


Faces = tuple[Face, ...]  # those of one row


def picture_uri(picture: Image | Diagram, palette: Palette, small: bool = False) -> str:
    """Return a picture's data URI, in the version that suits the palette and the size."""
    if isinstance(picture, Diagram):
        return _drawn(picture, palette, small)
    if palette.is_line_work and picture.line_work:
        return picture.line_work
    return picture.small if small else picture.large


@cache
def _drawn(diagram: Diagram, palette: Palette, small: bool) -> str:
    """Return a diagram's data URI, drawing it only once for each palette and size."""
    return diagram.draw(palette, small)
