"""A clock face."""

import re
from dataclasses import dataclass
from typing import Self

from gofish_print.drawing.diagrams.detailed import Detailed, Figure
from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, Point, around, dots, lines, outlined, painted, picture
from gofish_print.drawing.typeface import lexend
from gofish_print.errors import input_error

_CENTRE, _RIM = (50, 50), 48.5
_HOUR_HAND, _TO_THE_NUMERALS, _TO_THE_MARKS = 18.5, 28, 43


@dataclass(frozen=True)
class Clock(Detailed):
    hour: int  # from 1 to 12
    minute: int

    description_key = "alt.clock"
    largest_zoom = 2
    zoom_in_a_task = 1.6

    @classmethod
    def read(cls, subject: str) -> Self:
        found = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:.h]([0-5][0-9]))?", subject)
        if not found:
            raise input_error("diagrams.bad_clock")
        return cls(int(found[1]) % 12 or 12, int(found[2] or 0))

    @property
    def value(self) -> str:
        return f"{self.hour}:{self.minute:02}"

    def least_unit(self, small: bool) -> float:
        return 0.16 if small else 0.24

    def figure(self, palette: Palette, small: bool) -> Figure:
        dial = _plain_dial(palette) if small else _dial(palette)
        # The minute hand stops short of a numeral that it would hide.
        reach = _TO_THE_MARKS if self.minute % 5 else _TO_THE_NUMERALS
        bold = 1.3 if small else 1
        minute_hand = lines([(_CENTRE, _at(self.minute / 60, reach))], palette.sea, 2.1 * bold)
        pin = dots([_CENTRE], palette.ink, 6 * bold)
        return Figure(100, 100, dial + self._hour_hand(palette, bold) + minute_hand + pin)

    def blank(self, palette: Palette, with_hour_hand: bool = False) -> str:
        hand = self._hour_hand(palette, bold=1) if with_hour_hand else ""
        return picture(100, 100, _dial(palette) + hand + dots([_CENTRE], palette.ink, 4))

    def later(self, minutes: int) -> "Clock":
        """Return the clock as it is after so many minutes."""
        hours, minute = divmod(60 * self.hour + self.minute + minutes, 60)
        return Clock(hours % 12 or 12, minute)

    def _hour_hand(self, palette: Palette, bold: float) -> str:
        turn = (60 * self.hour + self.minute) / 720
        return lines([(_CENTRE, _at(turn, _HOUR_HAND))], palette.coral, 4.6 * bold)


def _at(turn: float, reach: float) -> Point:
    return around(_CENTRE, turn, reach)


def _dial(palette: Palette) -> str:
    minutes = _marks(60, 3, palette, weight=0.6)
    return _rim(palette) + minutes + _marks(12, 5, palette, 1.5) + _numerals(12.5, 36, palette)


def _plain_dial(palette: Palette) -> str:
    """Draw a small clock's dial, where the minute marks give their room to the numerals."""
    return _rim(palette) + _marks(12, 2.2, palette, weight=2) + _numerals(15.5, 37.5, palette)


def _rim(palette: Palette) -> str:
    return outlined(shape_path("circle", *_CENTRE, _RIM), "#fff", palette.ink, 2)


def _marks(count: int, length: float, palette: Palette, weight: float) -> str:
    turns = (n / count for n in range(count))
    return lines([(_at(t, _RIM - length), _at(t, _RIM)) for t in turns], palette.ink, weight)


def _numerals(size: float, reach: float, palette: Palette) -> str:
    outlines = (lexend().outline(str(n), _at(n / 12, reach), size) for n in range(1, 13))
    return painted("".join(outlines), palette.ink)
