"""The colours of each ink, and pictures as data URIs."""

from base64 import b64encode
from collections.abc import Iterable
from math import cos, sin, tau
from typing import NamedTuple

Point = tuple[float, float]


class Palette(NamedTuple):
    """The colours of one kind of ink.

    Drawings take these directly, and styles take them as CSS variables of the same names.
    """

    ink: str
    sea: str  # headings and line work
    foam: str  # a pale fill
    edge: str  # a quiet border
    sand: str  # a warm fill, for questions and news
    gold: str  # its border
    coral: str  # red suits
    sun: str  # a bright touch in pictures
    solid: str  # a small filled shape…
    on_solid: str  # …and the marks on it
    is_grown_up: bool = False  # the players and the fish are plain signs, and no cartoons

    @property
    def is_line_work(self) -> bool:
        return self.coral == self.ink

    def family_colours(self, place: int) -> tuple[str, str]:
        """Return a strong colour and a pale one for the family at this place."""
        return (self.ink, _WHITE) if self.is_line_work else _FAMILIES[place % len(_FAMILIES)]


_BLACK, _WHITE = "#000", "#fff"
_FAMILIES = (
    ("#c1272d", "#fde6e6"), ("#1a5fb4", "#e3eefc"), ("#26772f", "#e3f4e2"), ("#7b3fa0", "#efe5f7"),
    ("#b85500", "#ffebd6"), ("#0a7a7a", "#dcf4f3"), ("#b8286f", "#fce4f0"), ("#6b5400", "#faf3cc"),
)  # fmt: skip
PALETTES = {
    "color": Palette(
        "#14303d", "#0a6a86", "#e7f4f8", "#9dbcc7", "#fff3cd", "#9a6700", "#c1272d", "#ffb938",
        "#0a6a86", _WHITE,
    ),
    "low": Palette(_BLACK, _BLACK, _WHITE, _BLACK, _WHITE, _BLACK, _BLACK, _WHITE, _WHITE, _BLACK),
}  # fmt: skip


def data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def picture(width: float, height: float, shapes: str) -> str:
    """Wrap shapes in an SVG, as a data URI for an `img`, where no page's styles or ids reach it."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}">{shapes}</svg>'
    )
    return data_uri(svg.encode(), "image/svg+xml")


def outlined(path: str, fill: str, stroke: str, width: float = 1.5) -> str:
    """Draw a path with a fill and a rounded stroke."""
    return (
        f'<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width:g}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )


def painted(path: str, fill: str) -> str:
    """Draw a path with a fill and no stroke."""
    return f'<path d="{path}" fill="{fill}"/>'


def lines(ends: Iterable[tuple[Point, Point]], stroke: str, width: float) -> str:
    return outlined("".join(f"M{pair(a)}L{pair(b)}" for a, b in ends), "none", stroke, width)


def dots(centres: Iterable[Point], fill: str, diameter: float) -> str:
    """Draw any number of dots as one element. Each is the round cap of a line with no length."""
    return outlined("".join(f"M{pair(centre)}h.01" for centre in centres), "none", fill, diameter)


def pair(point: Point) -> str:
    """Write a point's coordinates as an SVG path has them."""
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"


def around(centre: Point, turn: float, reach: float) -> Point:
    """Return the point `reach` from the centre, at a share of a turn clockwise from the top."""
    return centre[0] + reach * sin(tau * turn), centre[1] - reach * cos(tau * turn)


def circle(x: float, y: float, radius: float, fill: str, stroke: str = "none") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="{stroke}"/>'


def moved(shapes: str, x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Move, turn and scale shapes.

    This takes as few elements and steps as it can, since WeasyPrint pays for each at every use.
    """
    steps = []
    if x or y:
        steps.append(f"translate({x:g} {y:g})")
    if turn:
        steps.append(f"rotate({turn:g})")
    if scale != 1:
        steps.append(f"scale({scale:g})")
    transform = f'transform="{" ".join(steps)}"'
    if shapes.count("<") == 1 and "transform" not in shapes:
        return f"{shapes[:-2]} {transform}/>"
    return f"<g {transform}>{shapes}</g>"
