"""An estimate of the rules sheet's height at each density, made before it is laid out.

It picks the density to start from, which mostly spares a second layout. The lengths here follow the
styles, and a test holds the two together.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.sheets.components.basics import Basics
from gofish_print.sheets.components.example import AskRow
from gofish_print.sheets.components.example_columns import ColumnWidths
from gofish_print.sheets.components.small_cards import SmallCard
from gofish_print.sheets.components.turn_chart import Box
from gofish_print.sheets.context import PrintContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.text.instructions import Answered
from gofish_print.text.language import plain
from gofish_print.text.scripts import pieces

_CARD_WIDTH, _CARD_HEIGHT = 6.5, 9.2  # at 10 pt
_GOAL_EM = 1.05 * 13.3 * MM_PER_POINT  # bold letters are wider
_PICTURE_IN_A_LINE = 2.6  # the height that it adds


class RulesPage(NamedTuple):
    basics: Basics
    example_heading: Markup
    legend: Markup
    opening: Markup | None
    rows: list[AskRow]
    columns: ColumnWidths
    what_ifs: list[Answered]
    speaks_in_pictures: bool


class Spacing(NamedTuple):
    """The spacing of one density. Lengths are in millimetres, but for the line height."""

    line_height: float
    fixed: float  # the masthead, the headings, the paddings and the gaps
    table: float  # the picture of the children
    emblem: float  # the size of pictures in boxes, as a share of the usual
    cards: float  # and of the example's cards
    row_padding: float
    titles_apart: bool = False  # whether a box's title has a line of its own
    runs_on: bool = False  # whether the set-up and the what-ifs are each one paragraph


SPACINGS = {
    "airy": Spacing(1.38, 80, 42, 1.15, 1.0, 3.2, titles_apart=True),
    "roomy": Spacing(1.28, 68, 35, 1.0, 1.0, 1.6, titles_apart=True),
    "snug": Spacing(1.2, 61, 32, 0.94, 1.0, 1.0),
    "tight": Spacing(1.16, 60, 32, 0, 0.94, 0.8),
    "packed": Spacing(1.1, 56, 25, 0, 0.94, 0.4, runs_on=True),
}


def heights(page: RulesPage, context: PrintContext) -> dict[str, float]:
    """Estimate the page's height in millimetres at each density."""
    return {name: _Ruler(page, context, spacing).height() for name, spacing in SPACINGS.items()}


def height_of_rows(rows: Iterable[AskRow], page: RulesPage, context: PrintContext) -> float:
    """Estimate the height of some of the example's rows, at the densest spacing."""
    return sum(map(_Ruler(page, context, SPACINGS["packed"]).row, rows))


class _Ruler:
    """An estimator of the heights of the page's parts at one spacing, in millimetres."""

    def __init__(self, page: RulesPage, context: PrintContext, spacing: Spacing) -> None:
        self.page, self.voice, self.spacing = page, context.voice, spacing
        self.width, self.edition = PAPERS[context.paper].text_width, context.edition

    def height(self) -> float:
        page, basics, width = self.page, self.page.basics, self.width
        say = self.voice.say
        suits = [f"00 {say(f'suit.{suit}')}" for suit in basics.suits]
        book = " ".join([basics.book, say("book.suits"), *suits]) if suits else basics.book
        room = width - basics.sample_width - 9
        heading_lines = lexend().lines(pieces(plain(basics.goal)), room / _GOAL_EM)
        goal = max(
            5.5 * heading_lines + self._text(book, room),
            self._cards(basics.book_cards, basics.sample_width, 1.05),
        )
        setting_up = 6 + self._paragraphs(basics.setting_up, 0.56 * width - 8)
        chart = sum(
            max(self._box(row.box, 0.47 * width), self._box(row.beside, 0.43 * width))
            if row.beside
            else self._box(row.box, 0.97 * width)
            for row in basics.chart
        )
        chart += 5 * self.spacing.line_height / 1.28 * (len(basics.chart) - 3)
        what_ifs = [f"{question} {answer}" for question, answer in page.what_ifs]
        closing = max(
            self._paragraphs(what_ifs, 0.71 * width - 5), self._text(basics.ending, 0.29 * width)
        )
        notes = " • ".join([say("heading.notes"), *basics.notes])
        changes = [say("heading.changes"), *basics.changes]
        return (
            self.spacing.fixed
            + self._long_title()
            + goal
            + max(setting_up, self.spacing.table)
            + chart
            + (self._text(page.opening, width) if page.opening else 0)
            + self._legend()
            + sum(map(self.row, page.rows))
            + closing
            + (self._text(notes, width - 5) + 4.5 if basics.notes else 0)
            + (self._text(" ".join(changes), width - 5, points=9) + 3.5 if basics.changes else 0)
        )

    def _long_title(self) -> float:
        """Return the height that the edition adds to the masthead, if it takes its own line."""
        facts, type_width = self.page.basics.facts, lexend().width
        title = 25 * type_width(f"{plain(self.voice.say('title.game'))} ")
        title += 14 * type_width(plain(self.edition))
        points = 1.05 * title + 10 * type_width(plain(" ".join(facts)))
        return 6 if points * MM_PER_POINT + 21 + 5 * len(facts) > self.width else 0

    def _legend(self) -> float:
        """Return the height that the legend adds to the example's heading, if it runs on."""
        page, type_width = self.page, lexend().width
        heading, legend = type_width(plain(page.example_heading)), type_width(plain(page.legend))
        points = 13.3 * heading + 8.5 * legend
        return 5 if points * MM_PER_POINT + 3 > self.width else 0

    def _box(self, box: Box, width: float) -> float:
        emblem = self.spacing.emblem if box.emblem else 0
        room = width - 4.5 - box.emblem_width * _CARD_WIDTH * emblem
        if self.spacing.titles_apart and width < self.width / 2:
            words = self._text(f"00 {box.title}", room / 1.05, 11.5) + self._text(box.text, room)
        else:
            words = self._text(f"00 {box.title} 0 {box.text}", room)
        return max(words, _CARD_HEIGHT * emblem + 1) + (5.2 if box.question else 0)

    def row(self, row: AskRow) -> float:
        talk, scale, columns = row.talk, self.spacing.cards, self.page.columns
        arrivals, name = columns.arrivals, 0 if talk.has_long_names else 10.2
        bubbles = sum(
            self._text(words, columns.talk - name - 6) + (1.8 if name else 5)
            for words in (talk.question, talk.reply)
        )
        if self.page.speaks_in_pictures:
            bubbles += _PICTURE_IN_A_LINE
        story = " ".join(f"00 {line.text}" for line in row.lines)
        refilled = row.refilled.cards if row.refilled else []
        return self.spacing.row_padding + max(
            self._cards(row.hand.cards, columns.hand, scale) + 2.8,
            bubbles,
            self._text(story, self.width - sum(columns) - 2),
            self._cards(row.arrived, arrivals, scale) + self._cards(refilled, arrivals, scale),
        )

    def _cards(self, cards: Iterable[SmallCard], width: float, scale: float) -> float:
        """Return the height of these cards, in as many rows as they wrap into."""
        rows: list[float] = []
        used = width
        for card in cards:
            if used + card.width * _CARD_WIDTH * scale > width + 0.5:
                rows, used = [*rows, 0], 0
            used += card.width * _CARD_WIDTH * scale
            rows[-1] = max(rows[-1], card.height * _CARD_HEIGHT * scale)
        return sum(rows)

    def _paragraphs(self, texts: Sequence[str], width: float) -> float:
        if self.spacing.runs_on:
            return self._text(" ".join(texts), width)
        return sum(self._text(text, width) + 0.4 for text in texts)

    def _text(self, text: str, width: float, points: float = 10) -> float:
        em = points * MM_PER_POINT
        lines = lexend().lines(pieces(plain(text)), width / em)
        return lines * em * self.spacing.line_height
