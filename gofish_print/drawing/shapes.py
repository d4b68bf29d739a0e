"""Plain shapes, by their names."""

from math import cos, pi, sin

from gofish_print.drawing.svg import Point


def _ring(corners: int, start: float = 0, inner: float = 1) -> list[Point]:
    """Return the corners of a regular polygon, or of a star if every second one is drawn in."""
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
    """Return the SVG path of a named shape, centred on `x` and `y`."""
    if name == "circle":
        return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 0 0-.01Z"
    corners = (f"{x + radius * dx:.2f} {y + radius * dy:.2f}" for dx, dy in SHAPES[name])
    return f"M{'L'.join(corners)}Z"
