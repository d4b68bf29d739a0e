"""Routes arrows between boxes on a grid.

Rows take their height from their text, so no language can overflow a box. Every piece of a wire is
therefore placed within one band: a row of boxes, or the gap beneath one.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

Column = tuple[float, float]  # left and right edges, in percent of the chart's width
_OUTER_LANE = 0.5


class Cell(NamedTuple):
    column: int
    row: int


class Piece(NamedTuple):
    """A straight piece of wire. `top` and `bottom` are in percent of its band's height."""

    band: int  # row n is band 2n
    left: float
    right: float
    top: int
    bottom: int


class Tip(NamedTuple):
    """Where a wire meets a box, and which way it runs there."""

    band: int
    x: float
    heading: str


class Route(NamedTuple):
    pieces: list[Piece]
    start: Tip
    end: Tip


def route(start: Cell, end: Cell, boxes: Collection[Cell], columns: Sequence[Column]) -> Route:
    """Across, up or down the first lane that is free of boxes, and across again."""
    count = len(columns)
    outer = -1 if start.column < end.column else count
    lanes = [end.column, start.column, *reversed(range(count)), outer]
    corners = ([start, Cell(lane, start.row), Cell(lane, end.row), end] for lane in lanes)
    paths = (list(dict.fromkeys(path)) for path in corners)
    path = next(path for path in paths if _cells(path) & set(boxes) == {start, end})

    def x(cell: Cell, towards: Cell) -> float:
        """The middle of the cell, or the side of its box that the wire meets."""
        if not 0 <= cell.column < count:
            return _OUTER_LANE if cell.column < 0 else 100 - _OUTER_LANE
        left, right = columns[cell.column]
        if cell in boxes and towards.column != cell.column:
            return right if towards.column > cell.column else left
        return (left + right) / 2

    def tip(box: Cell, neighbour: Cell, heading: str) -> Tip:
        gap = (neighbour.row > box.row) - (neighbour.row < box.row)
        return Tip(2 * box.row + gap, x(box, neighbour), heading)

    pieces = []
    for a, b in pairwise(path):
        left, right = sorted((x(a, b), x(b, a)))
        if a.row == b.row:
            pieces.append(Piece(2 * a.row, left, right, 50, 50))
        else:
            pieces += _upright(left, min(a, b), max(a, b), boxes)
    leaving = tip(start, path[1], _heading(start, path[1]))
    return Route(pieces, leaving, tip(end, path[-2], _heading(path[-2], end)))


def _upright(x: float, upper: Cell, lower: Cell, boxes: Collection[Cell]) -> Iterator[Piece]:
    if upper not in boxes:
        yield Piece(2 * upper.row, x, x, 50, 100)
    yield from (Piece(band, x, x, 0, 100) for band in range(2 * upper.row + 1, 2 * lower.row))
    if lower not in boxes:
        yield Piece(2 * lower.row, x, x, 0, 50)


def _cells(path: list[Cell]) -> set[Cell]:
    return {
        Cell(column, row)
        for a, b in pairwise(path)
        for column in range(min(a.column, b.column), max(a.column, b.column) + 1)
        for row in range(min(a.row, b.row), max(a.row, b.row) + 1)
    }


def _heading(a: Cell, b: Cell) -> str:
    if a.row == b.row:
        return "east" if b.column > a.column else "west"
    return "south" if b.row > a.row else "north"
