"""The content of one slide, and the room that its words take."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.typeface import lexend
from gofish_print.sheets.components.example import Talk
from gofish_print.sheets.slide_parts.table_view import EM, WIDTH, TableView
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences
from gofish_print.text.scripts import pieces

LARGE = 1.25  # ems: the type of words that have room to spare
_LARGEST_TITLE, _TITLE_WIDTH = 1.6, 29
NOTHING = Markup()


class Rule(NamedTuple):
    number: int | None
    title: Markup
    text: Markup


@dataclass(frozen=True)
class Slide:
    kind: str  # its macro in the template
    title: Markup
    note: Markup  # for the teacher
    number: int | None = None  # of the step
    view: TableView | None = None
    talk: Talk | None = None
    story: Markup = NOTHING
    prompt: Markup = NOTHING  # a question for the class
    rule: Markup = NOTHING
    rules: tuple[Rule, ...] = ()  # on a slide of words alone

    @property
    def title_size(self) -> float:
        """The size of the title's type in ems, which is smaller for a long title."""
        width = lexend().width(plain(self.title)) * 1.06 or 1
        return round(max(1, min(_LARGEST_TITLE, _TITLE_WIDTH / width)), 2)

    def lines(self, size: float = 1) -> float:
        """Count the lines that the slide's words take in the middle of the table.

        The edges of a bubble or a panel take half a line.
        """
        asker, question, target, reply = self.talk or ("", "", "", "")
        said = (
            question and f"{asker} ---- {target} {plain(question)}",
            reply and f"{target} {plain(reply)}",
        )
        framed = sum(lines_across(text, size) + 0.5 for text in (*said, plain(self.rule)) if text)
        framed += 0.8 * ("<img" in question)  # a picture in place of a word
        return size * (framed + lines_across(plain(sentences(self.story, self.prompt)), size))

    def type_size(self, room: int) -> float:
        """Return the largest size of type, in ems, at which the words fit so many lines."""
        return next((size for size in (LARGE, 1.12) if self.lines(size) <= room - 0.2), 1)


def lines_across(text: str, size: float = 1) -> int:
    """Count the lines that a text takes across a slide, at this size of type."""
    return lexend().lines(pieces(text), (WIDTH / EM - 3) / size) if text else 0
