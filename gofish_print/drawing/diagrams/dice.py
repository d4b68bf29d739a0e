"""The faces of dice."""

from dataclasses import dataclass
from typing import Self

from gofish_print.drawing.diagrams.detailed import Detailed, Figure, numbers_in
from gofish_print.drawing.svg import Palette, dots, outlined
from gofish_print.errors import input_error

_MOST_DICE = 6
_PITCH = 56  # from one die to the next
# The places of each face's pips, on a grid of three by three that is numbered row by row.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


@dataclass(frozen=True)
class Dice(Detailed):
    faces: tuple[int, ...]

    description_key = "alt.dice"
    largest_zoom = 6
    zoom_in_a_task = 3

    @classmethod
    def read(cls, subject: str) -> Self:
        faces = numbers_in(subject)
        if not 1 <= len(faces) <= _MOST_DICE or not set(faces) <= set(_PIPS):
            raise input_error("diagrams.bad_dice", most=_MOST_DICE)
        return cls(tuple(faces))

    @property
    def value(self) -> str:
        return "+".join(map(str, self.faces))

    @property
    def terms(self) -> tuple[int, ...]:
        return self.faces

    def least_unit(self, small: bool) -> float:
        return 0.11

    def figure(self, palette: Palette, small: bool) -> Figure:
        across = min(len(self.faces), 3 if small and len(self.faces) > 4 else 2)
        squares, pips = "", []
        for n, face in enumerate(self.faces):
            x, y = 2 + _PITCH * (n % across), 2 + _PITCH * (n // across)
            squares += f"M{x + 8} {y}h32q8 0 8 8v32q0 8-8 8h-32q-8 0-8-8v-32q0-8 8-8Z"
            pips += [(x + 11.5 + 12.5 * (p % 3), y + 11.5 + 12.5 * (p // 3)) for p in _PIPS[face]]
        down = (len(self.faces) - 1) // across + 1
        shapes = outlined(squares, "#fff", palette.ink, 2.2) + dots(pips, palette.ink, 9)
        return Figure(_PITCH * across - 4, _PITCH * down - 4, shapes)
