"""Tally marks, in fives."""

from dataclasses import dataclass
from typing import Self

from gofish_print.drawing.diagrams.detailed import Detailed, Figure, numbers_in
from gofish_print.drawing.svg import Palette, lines
from gofish_print.errors import input_error

_MOST = 50
_APART, _TALL = 9, 38  # of the strokes
_FIVE_WIDE, _FIVE_TALL = 52, 50  # with the gap after it


@dataclass(frozen=True)
class Tally(Detailed):
    count: int

    description_key = "alt.tally"
    drawing_key = "task.draw.tally"
    largest_zoom = 4.6
    zoom_in_a_task = 2.6

    @classmethod
    def read(cls, subject: str) -> Self:
        match numbers_in(subject):
            case [count] if 1 <= count <= _MOST:
                return cls(count)
        raise input_error("diagrams.bad_tally", most=_MOST)

    @property
    def value(self) -> str:
        return str(self.count)

    @property
    def terms(self) -> tuple[int, ...]:
        return tuple(filter(None, (self.count // 5 * 5, self.count % 5)))

    def least_unit(self, small: bool) -> float:
        return 0.115

    def figure(self, palette: Palette, small: bool) -> Figure:
        across = 2 if self.count <= 20 else 4 if small and self.count > 30 else 3
        margin = 8 if self.count >= 5 else 2  # a fifth stroke sticks out
        strokes = []
        for n in range(self.count):
            five, place = divmod(n, 5)
            x, y = margin + _FIVE_WIDE * (five % across), 2 + _FIVE_TALL * (five // across)
            if place < 4:
                strokes.append(((x + _APART * place, y), (x + _APART * place, y + _TALL)))
            else:
                strokes.append(((x - 6, y + _TALL - 7), (x + 3 * _APART + 6, y + 7)))
        right, bottom = map(max, zip(*(end for stroke in strokes for end in stroke), strict=True))
        return Figure(right + 2, bottom + 2, lines(strokes, palette.ink, 2.8))
