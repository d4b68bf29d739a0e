"""The small pictures that every sheet shares."""

from collections.abc import Iterable
from functools import cache

from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, Point, circle, lines, moved, outlined, picture

RED_SUITS = ("H", "D", "R")
_JESTERS_CAP = "m-7 8c0-5 0-8-3-10c4-2 6 0 7 3c0-4 1-8 3-10c2 2 3 6 3 10c1-3 3-5 7-3c-3 2-3 5-3 10z"

# Each in a square from -10 to 10, and in relative steps, so that one path can hold many.
_SUITS = {
    "S": "m0-9.5c3 4.5 8.5 7.5 8.5 11.7c0 4.3-5 5.3-7.5 2.3q0.3 3.5 2.5 5h-7q2.2-1.5 2.5-5"
    "c-2.5 3-7.5 2-7.5-2.3c0-4.2 5.5-7.2 8.5-11.7z",
    "H": "m0 9c-3-4.5-9-8-9-13c0-5.5 7.5-6.5 9-0.5c1.5-6 9-5 9 0.5c0 5-6 8.5-9 13z",
    "D": "m0-9.5q3.2 5.2 7.5 9.5q-4.3 4.3-7.5 9.5q-3.2-5.2-7.5-9.5q4.3-4.3 7.5-9.5z",
    "C": "m-2.7-1.7a4.3 4.3 0 1 1 5.4 0a4.3 4.3 0 1 1-1.7 5.7q0.2 4 2.5 5.5h-7q2.3-1.5 2.5-5.5"
    "a4.3 4.3 0 1 1-1.7-5.7z",
    "R": _JESTERS_CAP,
    "B": _JESTERS_CAP,
}
_HEADINGS = {"east": 0, "south": 90, "west": 180, "north": 270}


def suit_shape(suit: str, palette: Palette, places: Iterable[Point] = ((0, 0),)) -> str:
    """Draw a suit's sign at each of these places.

    In line work the red suits are hollow, so that they still differ from the black.
    """
    path = "".join(f"M{x:.2f} {y:.2f}{_SUITS[suit]}" for x, y in places)
    if suit in RED_SUITS and palette.is_line_work:
        return outlined(path, "#fff", palette.ink, 1.6)
    return f'<path d="{path}" fill="{palette.coral if suit in RED_SUITS else palette.ink}"/>'


@cache
def suit(name: str, palette: Palette) -> str:
    return picture(20, 20, moved(suit_shape(name, palette), 10, 10))


def fish_shape(palette: Palette) -> str:
    """Draw a fish that swims right, 60 wide and 40 high, about its centre."""
    ink = palette.ink
    return (
        outlined("M-15 0-28-12Q-24 0-28 12Z", palette.sun, ink)
        + outlined("M-7-10Q-3-21 11-13M-3 11Q-1 20 8 13", palette.sun, ink)
        + outlined("M-19 0C-8-17 17-19 28 0 17 19-8 17-19 0Z", palette.solid, ink)
        + outlined(
            "M8-8Q3 0 8 8M0-6Q-4 0 0 6M-7-4Q-10 0-7 4M18 5Q21 7 23 4", "none", palette.on_solid
        )
        + circle(17, -3.5, 3.6, "#fff", ink if palette.is_line_work else "none")
        + circle(18, -3.5, 1.8, ink)
    )


@cache
def fish(palette: Palette) -> str:
    if palette.is_grown_up:
        body = "M2 6 20 17C32 2 54 3 68 20 54 37 32 38 20 23L2 34 8 20Z"
        eye = circle(55, 17, 2, palette.on_solid)
        return picture(70, 40, outlined(body, palette.solid, palette.sea) + eye)
    bubbles = circle(63, 12, 2.2, "#fff", palette.sea) + circle(66, 4.5, 3.2, "#fff", palette.sea)
    return picture(70, 40, moved(fish_shape(palette), 30, 20) + bubbles)


@cache
def swimming(palette: Palette) -> str:
    """Draw a fish and a wave for the foot of a card.

    The picture has few parts, since it is drawn on every card.
    """
    wave = outlined("M2 20q6-7 12 0" + "t12 0" * 12, "none", palette.sea, 1.8)
    fish = outlined("M172 16 161 8Q164 16 161 24Z", palette.sun, palette.ink, 1.2)
    fish += outlined("M169 16C176 4 191 3 198 16 191 29 176 28 169 16Z", palette.solid, palette.ink)
    return picture(200, 28, wave + fish + circle(190, 13.5, 1.8, palette.on_solid))


@cache
def mark(shape: str, colour: str) -> str:
    """Draw a plain shape, filled with one colour."""
    return picture(20, 20, f'<path d="{shape_path(shape, 10, 10, 10)}" fill="{colour}"/>')


@cache
def waves(palette: Palette) -> str:
    """Draw the line under a sheet's title, which is straight for teenagers and adults."""
    path = "M1 4H759" if palette.is_grown_up else "M1 4q4.74-5 9.475 0" + "t9.475 0" * 79
    return picture(760, 8, outlined(path, "none", palette.sea, 2))


def card_front(palette: Palette) -> str:
    """Draw a face-up card too small to read, 14 by 20, about its centre."""
    card = (
        f'<rect x="-7" y="-10" width="14" height="20" rx="2" fill="#fff" stroke="{palette.ink}"/>'
    )
    return card + circle(-3.5, -6, 1.7, palette.coral)


def card_back(palette: Palette) -> str:
    """Draw a face-down card, 14 by 20, about its centre."""
    rim = palette.ink if palette.is_line_work else "#fff"
    return (
        f'<rect x="-7" y="-10" width="14" height="20" rx="2" fill="{palette.solid}" '
        f'stroke="{rim}"/>'
        + outlined("M-4-2q2-3 4 0t4 0M-4 3q2-3 4 0t4 0", "none", palette.on_solid, 0.9)
    )


def fan_shape(cards: int, face_up: bool, palette: Palette) -> str:
    """Draw a hand of cards in a fan, 50 wide and 29 high."""
    card = card_front(palette) if face_up else card_back(palette)
    spread = min(13, 70 / cards)
    turns = ((n - (cards - 1) / 2) * spread for n in range(cards))
    return "".join(moved(moved(card, 0, -23), 25, 35, turn) for turn in turns)


@cache
def spread(cards: int, face_up: bool, palette: Palette) -> str:
    """Draw a hand of cards in a row, to be counted and not read."""
    card = card_front(palette) if face_up else card_back(palette)
    step = min(7, 26 / max(cards - 1, 1))
    return picture(42, 22, "".join(moved(card, 8 + n * step, 11) for n in range(cards)))


@cache
def pond(palette: Palette, empty: bool = False) -> str:
    water = outlined(
        "M3 16C2 6 16 2 30 2S58 7 57 17 42 30 29 30 4 26 3 16Z", "#fff", palette.sea, 1
    )
    ripples = outlined("M8 17q2-3 4 0t4 0M44 15q2-3 4 0t4 0", "none", palette.sea, 1)
    turns = () if empty else (-22, 16, -3)
    pile = "".join(moved(card_back(palette), 30 + turn / 6, 16, turn) for turn in turns)
    return picture(60, 32, water + ripples + pile)


@cache
def clockwise(palette: Palette) -> str:
    """Draw an arrow that curves round clockwise."""
    ring = outlined("M26 20A11 11 0 1 1 21 6", "none", palette.ink, 2.4)
    return picture(32, 32, ring + outlined("M28 11 18 10 24 2Z", palette.ink, palette.ink, 1))


@cache
def arrowhead(heading: str, palette: Palette) -> str:
    head = f'<path d="M5 0-4 4.5V-4.5Z" fill="{palette.ink}"/>'
    return picture(10, 10, moved(head, 5, 5, _HEADINGS[heading]))


@cache
def pile(palette: Palette) -> str:
    """Draw a laid book, to be counted and not read."""
    cards = (
        outlined(f"M{corner} {corner}h12v17h-12Z", fill, palette.ink, 1)
        for corner, fill in ((1, "#fff"), (3, palette.sun))
    )
    return picture(18, 21, "".join(cards))


@cache
def tail(points_up: bool, palette: Palette) -> str:
    """Draw the tail of a speech bubble. One that points up is a reply's, and has its colours."""
    if points_up:
        return picture(16, 12, outlined("M1 12 8 1 15 12", palette.sand, palette.gold, 1))
    return picture(16, 12, outlined("M1 0 8 11 15 0", palette.foam, palette.sea, 1))


@cache
def cross(palette: Palette) -> str:
    return picture(20, 20, outlined("M2 2 18 18M18 2 2 18", "none", palette.coral, 0.9))


@cache
def handwriting_lines(width: float, height: float, middle: float, palette: Palette) -> str:
    """Draw the three lines that guide handwriting, in millimetres.

    `middle` is how far up the dashed line is, as a share of the height.
    """
    edges = outlined(f"M0 .1H{width:g}", "none", palette.sea, 0.15)
    edges += outlined(f"M0 {height - 0.25:g}H{width:g}", "none", palette.ink, 0.45)
    dashed = (
        f'<path d="M0 {height * (1 - middle):.2f}H{width:g}" stroke="{palette.sea}" '
        'stroke-width=".15" stroke-dasharray="1.2 1"/>'
    )
    return picture(width, height, edges + dashed)


@cache
def plain_line(width: float, height: float, palette: Palette) -> str:
    return picture(
        width, height, outlined(f"M0 {height - 0.1:g}H{width:g}", "none", palette.sea, 0.2)
    )


@cache
def boxes(width: float, side: float, palette: Palette) -> str:
    """Draw a row of as many squares as fit the width, in millimetres."""
    squares = (
        f"M{n * side + 0.1:.2f} .1h{side:.2f}V{side - 0.1:.2f}h-{side:.2f}Z"
        for n in range(int((width - 0.2) / side))
    )
    return picture(width, side, outlined("".join(squares), "none", palette.sea, 0.2))


def joining(
    size: Point, rows: tuple[int, int], links: Iterable[tuple[int, int]], palette: Palette
) -> str:
    """Draw two columns with so many rows of dots, and lines from the left one to the right."""
    width, height = size
    left, right = (
        [(x, round((row + 0.5) * height / count, 2)) for row in range(count)]
        for x, count in zip((4, width - 4), rows, strict=True)
    )
    dots = "".join(circle(x, y, 1.2, palette.ink) for x, y in (*left, *right))
    ends = [(left[start], right[end]) for start, end in links]
    return picture(width, height, (lines(ends, palette.coral, 0.6) if ends else "") + dots)
