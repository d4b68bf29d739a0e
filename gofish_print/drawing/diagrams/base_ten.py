"""Base-ten blocks: flats above, and under them the rods and the ones."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, Self

from gofish_print.drawing.diagrams.detailed import Detailed, Figure, numbers_in
from gofish_print.drawing.svg import Palette, outlined, painted
from gofish_print.drawing.typeface import lexend
from gofish_print.errors import input_error

_MOST = 999
_CUBE, _GAP = 10, 6
_PITCH = _CUBE + _GAP
_SHORTENED = 42  # the side of a small flat, as nine in proportion would fill an example


class Block(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def outline(self) -> str:
        return f"M{self.x} {self.y}h{self.width}v{self.height}h-{self.width}Z"

    @property
    def grooves(self) -> str:
        """The lines between its cubes."""
        down = (f"M{self.x + n} {self.y}v{self.height}" for n in range(_CUBE, self.width, _CUBE))
        along = (f"M{self.x} {self.y + n}h{self.width}" for n in range(_CUBE, self.height, _CUBE))
        return "".join((*down, *along))


@dataclass(frozen=True)
class BaseTen(Detailed):
    number: int

    description_key = "alt.base_ten"
    drawing_key = "task.draw.blocks"
    largest_zoom = 4
    zoom_in_a_task = 3

    @classmethod
    def read(cls, subject: str) -> Self:
        match numbers_in(subject):
            case [number] if 1 <= number <= _MOST:
                return cls(number)
        raise input_error("diagrams.bad_base_ten", most=_MOST)

    @property
    def value(self) -> str:
        return str(self.number)

    @property
    def terms(self) -> tuple[int, ...]:
        places = (self.number // 100 * 100, self.number % 100 // 10 * 10, self.number % 10)
        return tuple(filter(None, places))

    def least_unit(self, small: bool) -> float:
        return 0.105

    def figure(self, palette: Palette, small: bool) -> Figure:
        is_shortened = small and self.number >= 100
        flats, rods, ones = self._blocks(is_shortened)
        blocks = [*flats, *rods, *ones]
        shapes = ""
        for alike, fill in ((flats, palette.foam), (rods, palette.foam), (ones, palette.sun)):
            if alike:
                shapes += outlined("".join(b.outline for b in alike), fill, palette.ink, 1.3)
        if is_shortened:  # with no grooves, a flat could be taken for a large one
            centres = ((b.x + b.width / 2, b.y + b.height / 2) for b in flats)
            shapes += painted(
                "".join(lexend().outline("100", at, 21) for at in centres), palette.ink
            )
        elif self.number >= 10:
            shapes += outlined("".join(b.grooves for b in blocks), "none", palette.sea, 0.6)
        width, height = max(b.x + b.width for b in blocks), max(b.y + b.height for b in blocks)
        return Figure(width + 1, height + 1, shapes)

    def _blocks(self, is_shortened: bool) -> tuple[list[Block], list[Block], list[Block]]:
        """Place the flats, rods and ones. Rods and ones stand in fives, to be counted at once."""
        hundreds, tens, ones = self.number // 100, self.number // 10 % 10, self.number % 10
        side = _SHORTENED if is_shortened else 10 * _CUBE
        across = 5 if is_shortened else 2 if hundreds <= 4 else 3
        step = side + _CUBE
        flats = [
            Block(1 + step * (n % across), 1 + step * (n // across), side, side)
            for n in range(hundreds)
        ]
        top = 1 + step * ceil(hundreds / across)
        rods = [Block(1 + _PITCH * n + _GAP * (n // 5), top, _CUBE, side) for n in range(tens)]
        left = rods[-1].x + _PITCH + _CUBE if rods else 1
        # Ones are stacked beside whole rods, and otherwise lie in rows.
        if rods and not is_shortened:
            places = [(n // 5, side - _CUBE - _PITCH * (n % 5)) for n in range(ones)]
        else:
            places = [(n % 5, _PITCH * (n // 5)) for n in range(ones)]
        cubes = [Block(left + _PITCH * column, top + y, _CUBE, _CUBE) for column, y in places]
        return flats, rods, cubes
