"""Ten-frames, fractions, hundred grids and shapes."""

from fractions import Fraction
from functools import cache
from math import ceil, cos, pi, sin
from typing import Literal, NamedTuple, assert_never

from gofish_print.drawing.svg import Palette, Point, circle, moved, outlined, picture

DiagramKind = Literal["ten-frame", "fraction", "fraction-bar", "hundred-grid", "shape"]
MOST_DOTS = 20  # on ten-frames


class Diagram(NamedTuple):
    """A picture that the product draws."""

    kind: DiagramKind
    subject: str

    @property
    def value(self) -> Fraction | None:
        if self.kind == "shape":
            return None
        return Fraction(self.subject) / (100 if self.kind == "hundred-grid" else 1)


def _ring(corners: int, start: float = 0, inner: float = 1) -> list[Point]:
    """A regular polygon; or, with every second corner drawn in, a star."""
    turns = ((2 * pi * (n + start) / corners, inner if n % 2 else 1) for n in range(corners))
    return [(reach * sin(turn), -reach * cos(turn)) for turn, reach in turns]


def _heart() -> list[Point]:
    turns = (2 * pi * n / 60 for n in range(60))
    return [
        (sin(t) ** 3, (5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t) - 13 * cos(t)) / 16 - 0.1)
        for t in turns
    ]


# Corners within a square from -1 to 1. The first ones differ most, as class sets take them in turn.
SHAPES: dict[str, list[Point]] = {
    "circle": _ring(60),
    "star": _ring(10, inner=0.42),
    "triangle": [(0, -0.85), (1, 0.85), (-1, 0.85)],
    "square": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "heart": _heart(),
    "rhombus": [(0, -1), (0.62, 0), (0, 1), (-0.62, 0)],
    "hexagon": _ring(6, 0.5),
    "oval": [(x, 0.6 * y) for x, y in _ring(60)],
    "trapezoid": [(-0.5, -0.55), (0.5, -0.55), (1, 0.55), (-1, 0.55)],
    "pentagon": _ring(5),
    "rectangle": [(-1, -0.55), (1, -0.55), (1, 0.55), (-1, 0.55)],
    "octagon": _ring(8, 0.5),
}


def shape_path(name: str, x: float, y: float, radius: float) -> str:
    if name == "circle":
        return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 0 0-.01Z"
    corners = (f"{x + radius * dx:.2f} {y + radius * dy:.2f}" for dx, dy in SHAPES[name])
    return f"M{'L'.join(corners)}Z"


@cache
def draw(diagram: Diagram, palette: Palette, small: bool = False) -> str:
    match diagram.kind:
        case "shape":
            path = shape_path(diagram.subject, 50, 50, 46)
            return picture(100, 100, outlined(path, palette.sun, palette.ink, 3))
        case "fraction":
            wholes = _wholes(diagram.subject)
            across = min(2, len(wholes))
            pies = (
                moved(_pie(*whole, palette), 104 * (n % across), 104 * (n // across))
                for n, whole in enumerate(wholes)
            )
            return picture(104 * across - 4, 104 * ceil(len(wholes) / across) - 4, "".join(pies))
        case "fraction-bar":
            wholes = _wholes(diagram.subject)
            bars = (
                _cells(*whole, whole[1], (2, 2 + 38 * n), (120, 30), palette)
                for n, whole in enumerate(wholes)
            )
            return picture(124, 38 * len(wholes) - 4, "".join(bars))
        case "hundred-grid" if small:
            return picture(104, 104, _hundredths_as_an_area(int(diagram.subject), palette))
        case "hundred-grid":
            return picture(
                104, 104, _cells(int(diagram.subject), 100, 10, (2, 2), (100, 100), palette)
            )
        case "ten-frame":
            return ten_frames(int(diagram.subject), palette)
        case _:
            assert_never(diagram.kind)


def _wholes(fraction: str) -> list[tuple[int, int]]:
    """The shaded parts and all the parts of each whole that it takes: 5/4 is 4/4 and 1/4."""
    shaded, parts = map(int, fraction.split("/"))
    return [(min(parts, shaded - n), parts) for n in range(0, max(shaded, 1), parts)]


def _hundredths_as_an_area(shaded: int, palette: Palette) -> str:
    """With no lines between the cells, which would be a blot at the size of a fingernail."""
    columns, rest = divmod(shaded, 10)
    area = f"M2 2h{10 * columns}v100H2Z" + (
        f"m{10 * columns} 0h10v{10 * rest}h-10Z" if rest else ""
    )
    fill = palette.ink if palette.is_line_work else palette.sun
    return outlined(area, fill, "none") + outlined("M2 2h100v100H2Z", "none", palette.ink, 4)


def _cells(
    shaded: int, count: int, columns: int, corner: Point, size: Point, palette: Palette
) -> str:
    """A grid, shaded a column at a time. In line work the shaded cells carry a dot."""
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


def ten_frames(count: int, palette: Palette, out_of: int = 0, added: int = 0) -> str:
    """With room for `out_of` dots. Those that are `added` are rings, as a child would draw them."""
    frames = 1 if max(count, out_of) <= 10 else 2
    places = [(2 + 20 * (n % 5), 2 + 20 * (n // 5) + 6 * (n // 10)) for n in range(10 * frames)]
    grid = "".join(f"M{x} {y}h20v20h-20Z" for x, y in places)
    dots = "".join(circle(x + 10, y + 10, 6.5, palette.sea) for x, y in places[:count])
    for x, y in places[count : count + added]:
        dots += circle(x + 10, y + 10, 6, "#fff", palette.coral)
    return picture(104, 46 * frames - 2, outlined(grid, "#fff", palette.ink) + dots)


def _pie(shaded: int, parts: int, palette: Palette) -> str:
    """Shaded parts carry a dot too, which shows in line work."""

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
