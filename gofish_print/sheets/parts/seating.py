"""The table, ready to play."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import Mini, minis, sample_book

_LARGEST_FAN = 9


class Seat(NamedTuple):
    label: Markup
    fan: str
    alt: Markup


class Seating(NamedTuple):
    far: list[Seat]
    near: list[Seat]
    has_pond: bool
    book: list[Mini]
    play_goes_left: bool


def seating(kit: Kit) -> Seating:
    say, setup, players = kit.voice.say, kit.setup, len(kit.names)
    fan = art.fan(min(setup.hand_size(players), _LARGEST_FAN), kit.palette)
    seats = [
        Seat(say("label.hand", name=name), fan, say("alt.hand", name=name)) for name in kit.names
    ]
    # Clockwise from the first seat: leftward along the near side, then rightward along the far.
    near = players // 2
    return Seating(
        far=seats[near:],
        near=seats[:near][::-1],
        has_pond=setup.has_pond,
        book=minis(kit, sample_book(kit, 2)),
        play_goes_left=setup.rules.next_player == "left" or not setup.rules.go_again,
    )
