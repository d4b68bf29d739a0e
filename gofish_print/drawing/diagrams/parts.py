"""Wholes in equal parts, some of them shaded."""

import re
from dataclasses import dataclass
from math import ceil, cos, pi, sin
from typing import ClassVar, Self

from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, Point, circle, moved, outlined, picture
from gofish_print.errors import input_error

_MOST_PARTS, _MOST_WHOLES = 24, 4


@dataclass(frozen=True)
class _Shaded(Diagram):
    shaded: int
    parts: int

    description_key = "alt.shaded"
    drawing_key = "task.draw.shading"
    typed: ClassVar[str]

    @classmethod
    def read(cls, subject: str) -> Self:
        found = re.fullmatch(r"([0-9]{1,2})/([0-9]{1,2})", subject)
        shaded, parts = map(int, found.groups()) if found else (0, 0)
        if not 0 < parts <= _MOST_PARTS or shaded > _MOST_WHOLES * parts:
            raise input_error(
                "diagrams.bad_fraction", kind=cls.typed, wholes=_MOST_WHOLES, parts=_MOST_PARTS
            )
        return cls(shaded, parts)

    @property
    def value(self) -> str:
        return f"{self.shaded}/{self.parts}"

    @property
    def wholes(self) -> list[int]:
        """The number of shaded parts in each whole that is drawn: 5/4 gives 4 and 1."""
        return [min(self.parts, self.shaded - n) for n in range(0, self.shaded or 1, self.parts)]

    def blank(self, palette: Palette) -> str:
        return type(self)(0, self.parts).draw(palette) if len(self.wholes) == 1 else ""


class FractionCircle(_Shaded):
    typed = "fraction"

    @property
    def size_in_a_task(self) -> Point:
        return 30 * min(2, len(self.wholes)), 30 * ceil(len(self.wholes) / 2)

    def draw(self, palette: Palette, small: bool = False) -> str:
        across = min(2, len(self.wholes))
        pies = (
            moved(_pie(shaded, self.parts, palette), 104 * (n % across), 104 * (n // across))
            for n, shaded in enumerate(self.wholes)
        )
        return picture(104 * across - 4, 104 * ceil(len(self.wholes) / across) - 4, "".join(pies))


class FractionBar(_Shaded):
    typed = "fraction-bar"

    @property
    def size_in_a_task(self) -> Point:
        return 54, 16.5 * len(self.wholes)

    def draw(self, palette: Palette, small: bool = False) -> str:
        bars = (
            _cells(shaded, self.parts, self.parts, (2, 2 + 38 * n), (120, 30), palette)
            for n, shaded in enumerate(self.wholes)
        )
        return picture(124, 38 * len(self.wholes) - 4, "".join(bars))


class HundredGrid(_Shaded):
    @property
    def size_in_a_task(self) -> Point:
        return 42, 42

    @classmethod
    def read(cls, subject: str) -> Self:
        if not re.fullmatch(r"[0-9]{1,2}|100", subject):
            raise input_error("diagrams.bad_hundred_grid")
        return cls(int(subject), 100)

    def draw(self, palette: Palette, small: bool = False) -> str:
        if small:
            return picture(104, 104, _hundredths_as_an_area(self.shaded, palette))
        return picture(104, 104, _cells(self.shaded, 100, 10, (2, 2), (100, 100), palette))


def _hundredths_as_an_area(shaded: int, palette: Palette) -> str:
    """Draw the shaded hundredths as one area.

    There are no lines between the cells, which would be a blot at the size of a fingernail.
    """
    columns, rest = divmod(shaded, 10)
    area = f"M2 2h{10 * columns}v100H2Z" + (
        f"m{10 * columns} 0h10v{10 * rest}h-10Z" if rest else ""
    )
    fill = palette.ink if palette.is_line_work else palette.sun
    return outlined(area, fill, "none") + outlined("M2 2h100v100H2Z", "none", palette.ink, 4)


def _cells(
    shaded: int, count: int, columns: int, corner: Point, size: Point, palette: Palette
) -> str:
    """Draw a grid, shaded a column at a time. In line work the shaded cells carry a dot."""
    rows = count // columns
    width, height = size[0] / columns, size[1] / rows
    cells = [
        (corner[0] + width * (n // rows), corner[1] + height * (n % rows)) for n in range(count)
    ]
    boxes = [f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h-{width:.2f}Z" for x, y in cells]
    line, weight = (palette.edge, 0.5) if rows > 1 else (palette.ink, 2)
    fills = (("".join(boxes[shaded:]), "#fff"), ("".join(boxes[:shaded]), palette.sun))
    shapes = "".join(outlined(path, fill, line, weight) for path, fill in fills if path)
    rim = f"M{corner[0]} {corner[1]}h{size[0]}v{size[1]}h-{size[0]}Z"
    shapes += outlined(rim, "none", palette.ink, 2)
    if palette.is_line_work and shaded:
        dots = "".join(f"M{x + width / 2:.2f} {y + height / 2:.2f}h.01" for x, y in cells[:shaded])
        shapes += outlined(dots, "none", palette.ink, 0.6 * min(width, height))
    return shapes


def _pie(shaded: int, parts: int, palette: Palette) -> str:
    """Draw a circle in equal parts, some shaded. In line work the shaded parts carry a dot."""

    def at(part: float, reach: float) -> Point:
        return 50 + reach * sin(2 * pi * part / parts), 50 - reach * cos(2 * pi * part / parts)

    shapes = ""
    for n in range(parts):
        (x1, y1), (x2, y2) = at(n, 47), at(n + 1, 47)
        wedge = f"M50 50L{x1:.2f} {y1:.2f}A47 47 0 0 1 {x2:.2f} {y2:.2f}Z"
        path = wedge if parts > 1 else shape_path("circle", 50, 50, 47)
        shapes += outlined(path, palette.sun if n < shaded else "#fff", palette.ink, 2.5)
        if n < shaded and palette.is_line_work:
            shapes += circle(*at(n + 0.5, 32), min(9, 60 / parts), palette.ink)
    return shapes
