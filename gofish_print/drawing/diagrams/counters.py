"""Things to count."""

import re
from dataclasses import dataclass
from typing import Self

from gofish_print.drawing.diagrams.detailed import Detailed, Figure, numbers_in
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.svg import Palette, Point, circle, dots, outlined, picture
from gofish_print.errors import input_error

MOST_DOTS = 20  # on ten-frames
LONGEST_SIDE = 12  # of an array


@dataclass(frozen=True)
class TenFrame(Diagram):
    dots: int
    out_of: int = 0  # how many it has room for, if more
    added: int = 0  # these are rings, as a child would draw them

    description_key = "alt.dots_in_frames"
    drawing_key = "task.draw.dots"
    follows_its_number = True

    @classmethod
    def read(cls, subject: str) -> Self:
        if not re.fullmatch(r"1?[0-9]|20", subject):
            raise input_error("diagrams.bad_ten_frame")
        return cls(int(subject))

    @property
    def value(self) -> str:
        return str(self.dots)

    @property
    def size_in_a_task(self) -> Point:
        return 46, 20.3 * self._frames - 0.9

    @property
    def terms(self) -> tuple[int, ...]:
        full = 10 if self.dots > 10 else 5
        return (full, self.dots - full) if self.dots > full else (self.dots,)

    @property
    def _frames(self) -> int:
        return 1 if max(self.dots, self.out_of) <= 10 else 2

    def blank(self, palette: Palette) -> str:
        return TenFrame(0, out_of=self.dots).draw(palette)

    def draw(self, palette: Palette, small: bool = False) -> str:
        frames = self._frames
        places = [(2 + 20 * (n % 5), 2 + 20 * (n // 5) + 6 * (n // 10)) for n in range(10 * frames)]
        grid = "".join(f"M{x} {y}h20v20h-20Z" for x, y in places)
        counters = "".join(circle(x + 10, y + 10, 6.5, palette.sea) for x, y in places[: self.dots])
        for x, y in places[self.dots : self.dots + self.added]:
            counters += circle(x + 10, y + 10, 6, "#fff", palette.coral)
        return picture(104, 46 * frames - 2, outlined(grid, "#fff", palette.ink) + counters)


@dataclass(frozen=True)
class Array(Detailed):
    rows: int
    columns: int

    description_key = "alt.array"
    largest_zoom = 7
    zoom_in_a_task = 2.5

    @classmethod
    def read(cls, subject: str) -> Self:
        sides = numbers_in(subject, between="[x×*]")
        if len(sides) != 2 or not all(1 <= side <= LONGEST_SIDE for side in sides):
            raise input_error("diagrams.bad_array", most=LONGEST_SIDE)
        return cls(*sides)

    @property
    def value(self) -> str:
        return f"{self.rows}×{self.columns}"

    def least_unit(self, small: bool) -> float:
        return 0.16

    def figure(self, palette: Palette, small: bool) -> Figure:
        places = [(5 + 10 * x, 5 + 10 * y) for y in range(self.rows) for x in range(self.columns)]
        if small:  # where rings would blur
            counters = dots(places, palette.ink, 6)
        else:
            counters = dots(places, palette.ink, 8.4) + dots(places, palette.sun, 7)
        return Figure(10 * self.columns, 10 * self.rows, counters)
