"""The content of one slide, and the room that its words take. Lengths are in millimetres."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.typeface import lexend
from gofish_print.sheets.slide_parts.table_view import EM, WIDTH, TableView
from gofish_print.text.language import plain
from gofish_print.text.scripts import pieces

LARGE = 1.25  # ems: the type of words that have room to spare
_SIZES = (1.4, LARGE, 1.12)
_LARGEST_TITLE, _TITLE_WIDTH = 1.6, 31  # ems
_LINE, _AROUND_A_BUBBLE, _A_PICTURE, _TAIL = 1.2, 0.5, 2.2, 0.75  # ems
_BESIDE_WORDS = 1.5  # ems, in a bubble
NOTHING = Markup()


class Rule(NamedTuple):
    title: Markup
    text: Markup


class Bubble(NamedTuple):
    """What one player says."""

    seat: int
    text: Markup

    def height(self, size: float = 1) -> float:
        """Return the bubble's height with its tail, at this size of type."""
        has_a_picture = "<img" in self.text
        lines = lines_across(plain(self.text), size) * _LINE + has_a_picture * (_A_PICTURE - _LINE)
        return ((lines + _AROUND_A_BUBBLE) * size + _TAIL) * EM

    def span(self, speaker: float, size: float) -> tuple[float, float]:
        """Return where the bubble's room starts and how wide it is, to lie beside its speaker."""
        ems = (
            1.05 * lexend().width(plain(self.text))
            + _BESIDE_WORDS
            + _A_PICTURE * self.text.count("<img")
        )
        width = min(WIDTH, max(4, ems) * size * EM)
        return min(max(0, speaker - width / 2), WIDTH - width), width


@dataclass(frozen=True)
class Slide:
    kind: str  # its part of the template
    title: Markup
    note: Markup  # for the teacher
    number: int | None = None  # of the step
    view: TableView | None = None
    bubbles: tuple[Bubble, ...] = ()
    line: Markup = NOTHING
    targets: tuple[int, ...] = ()  # the seats that a child may pick, on "Your turn"
    rules: tuple[Rule, ...] = ()  # on a slide of words alone

    @property
    def title_size(self) -> float:
        """The size of the title's type in ems, which is smaller for a long title."""
        width = lexend().width(plain(self.title)) * 1.06 + 1.5 * bool(self.number) or 1
        return round(max(1, min(_LARGEST_TITLE, _TITLE_WIDTH / width)), 2)

    def height(self, size: float = 1) -> float:
        """Return the height of the slide's words in the middle of the table."""
        if self.targets:
            return _LINE * size * EM
        said = sum(bubble.height(size) for bubble in self.bubbles)
        return said + lines_across(plain(self.line), size) * _LINE * size * EM

    @property
    def type_size(self) -> float:
        """The largest size of type, in ems, at which the words fit the middle of the table."""
        room = self.view.viewer.middle_height if self.view else 0
        return next((size for size in _SIZES if self.height(size) <= room - 2), 1)

    @property
    def line_width(self) -> float:
        """The width in its own ems at which a line that must break does so near its middle."""
        text, size = plain(self.line), self.type_size
        whole, lines = WIDTH / EM / size, lines_across(text, size)
        return round(min(whole, 0.55 * lexend().width(text) + 3) if lines == 2 else whole, 1)


def lines_across(text: str, size: float = 1) -> int:
    """Count the lines that a text takes across a slide, at this size of type."""
    return lexend().lines(pieces(text), (WIDTH / EM - 3) / size) if text else 0
