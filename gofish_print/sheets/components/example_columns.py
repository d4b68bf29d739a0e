"""The widths of an example's columns: the hand, the talk, the story and the cards that arrive."""

from typing import NamedTuple

from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.sheets.components.example import AskRow, Talk
from gofish_print.sheets.components.small_cards import MORE, CardGroup
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.text.language import plain

_TO_SPARE = 1.09  # for the thicker edges of new cards
_WIDEST_ARRIVALS, _NARROWEST_STORY = 44, 48
_WIDEST_HAND, _USUAL_TALK = 0.285, 0.3  # of the page
_NARROWEST_TALK, _AROUND_A_BUBBLE, _A_PICTURE = 45, 9, 10


class ColumnWidths(NamedTuple):
    """The widths of three columns, in millimetres. The story takes the rest of the page."""

    hand: float
    talk: float
    arrivals: float


def example_columns(context: GameContext, rows: list[AskRow]) -> ColumnWidths:
    """Share the page's width between the columns of these rows."""
    page, deck = PAPERS[context.paper].text_width, context.deck
    arriving = [sum(card.width for card in row.arrived) for row in rows]
    arriving += [_with_its_count(row.refilled) for row in rows if row.refilled]
    arrivals = min(max(arriving, default=0) * _TO_SPARE + 2, _WIDEST_ARRIVALS)
    held = max((_with_its_count(row.hand) for row in rows), default=0)
    hand = min(held * _TO_SPARE + 3, _WIDEST_HAND * page)
    unbroken = max([_NARROWEST_TALK, *(_on_one_line(row.talk) for row in rows)])
    if deck.is_wordless or deck.emoji:
        unbroken += _A_PICTURE
    talk = min(unbroken, max(_USUAL_TALK * page, page - hand - arrivals - _NARROWEST_STORY))
    return ColumnWidths(hand, talk, round(arrivals, 1))


def _with_its_count(group: CardGroup) -> float:
    """Return a group's width, with room for the count of any cards left out."""
    return group.width + MORE if group.more else group.width


def _on_one_line(talk: Talk) -> float:
    """Return the width in millimetres that the talk needs for neither bubble to wrap."""

    def width(text: str, points: float) -> float:
        return lexend().width(plain(text)) * points * MM_PER_POINT

    names = max(9, width(talk.asker, 9), width(talk.target, 9))
    said = max(width(talk.question, 10), width(talk.reply, 10))
    return said + _AROUND_A_BUBBLE + (0 if talk.has_long_names else names)
