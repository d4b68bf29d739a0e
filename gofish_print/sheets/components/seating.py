"""The children round the table, ready to play."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import icons
from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.game.answers import TO_THE_LEFT
from gofish_print.sheets.components.small_cards import SmallCard, sample_book, small_cards
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.text.language import plain

_LARGEST_FAN = 9
_TABLE = 0.44  # of the page's width
_POND_AND_GAPS, _BOOK_ZOOM, _LABEL_POINTS = 31, 0.95, 8.5


class Seat(NamedTuple):
    name: str
    child: str
    alt: Markup


class Side(NamedTuple):
    seats: list[Seat]
    arrows: list[float]  # between the seats, in percent of the table's width


class Seating(NamedTuple):
    far: Side
    near: Side
    has_pond: bool
    book: list[SmallCard]  # none if it is too large, and then a pile stands for it
    play_goes_left: bool


def seating(context: GameContext) -> Seating:
    """Seat the players round the table, each with a hand, and add a sample book if it fits."""
    setup, flow, palette, players = context.setup, context.flow, context.palette, len(context.names)
    cards = min(setup.hand_size(players), _LARGEST_FAN)
    translate, are_open = context.voice.translate, setup.rules.hands.are_open
    alt = "label.hand" if are_open else "alt.hand"
    seats = [
        Seat(name, icons.child_with_hand(seat, cards, are_open, palette), translate(alt, name=name))
        for seat, name in enumerate(context.names)
    ]
    book = small_cards(context, sample_book(context, 2))
    width = sum(card.width for card in book) * _BOOK_ZOOM
    fits = width <= _room_for_a_book(context) and not any(card.is_tall for card in book)
    next_players = [whom for step, whom in flow.turn_ends.items() if step in flow.numbers]
    # Clockwise from the first seat: leftward along the near side, then rightward along the far.
    near = players // 2
    return Seating(
        far=_side(seats[near:]),
        near=_side(seats[:near][::-1]),
        has_pond=setup.has_pond,
        book=book if fits else [],
        play_goes_left=TO_THE_LEFT in next_players,
    )


def _room_for_a_book(context: GameContext) -> float:
    """Return the millimetres left for a book between the table's two labels, which can wrap."""
    labels = (plain(context.voice.translate(key)) for key in ("label.pond", "label.book_down"))
    ems = sum(max(map(lexend().width, label.split()), default=0) for label in labels)
    table = _TABLE * PAPERS[context.paper].text_width
    return table - _POND_AND_GAPS - ems * _LABEL_POINTS * MM_PER_POINT


def _side(seats: list[Seat]) -> Side:
    """Return one side of the table, with arrows between its seats or beside a lone one."""
    between = [round(100 * n / len(seats), 1) for n in range(1, len(seats))]
    return Side(seats, between or [25, 75])
