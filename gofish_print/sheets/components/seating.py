"""The table, ready to play."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.sheets.components.small_cards import SmallCard, sample_book, small_cards
from gofish_print.sheets.context import GameContext

_LARGEST_FAN = 9


class Seat(NamedTuple):
    label: Markup
    fan: str
    alt: Markup


class Seating(NamedTuple):
    far: list[Seat]
    near: list[Seat]
    has_pond: bool
    book: list[SmallCard]
    play_goes_left: bool


def seating(context: GameContext) -> Seating:
    say, setup, players = context.voice.say, context.setup, len(context.names)
    fan = art.fan(min(setup.hand_size(players), _LARGEST_FAN), context.palette)
    seats = [
        Seat(say("label.hand", name=name), fan, say("alt.hand", name=name))
        for name in context.names
    ]
    # Clockwise from the first seat: leftward along the near side, then rightward along the far.
    near = players // 2
    return Seating(
        far=seats[near:],
        near=seats[:near][::-1],
        has_pond=setup.has_pond,
        book=small_cards(context, sample_book(context, 2)),
        play_goes_left=any(
            next_player == "left"
            for step, next_player in context.flow.turn_ends.items()
            if step in context.flow.numbers
        ),
    )
