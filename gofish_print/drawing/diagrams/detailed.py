"""Drawings that a child must count or read, so that the room they need depends on their subject."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import ClassVar, NamedTuple

from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.svg import PALETTES, Palette, Point, picture

_LEAST_SHARED = 0.6  # of the largest zoom: one crowded card shrinks the others no further


class Figure(NamedTuple):
    width: float
    height: float
    shapes: str


class Detailed(Diagram):
    """A diagram that needs a least size to be read.

    Its zoom is its size on paper over that size.
    """

    largest_zoom: ClassVar[float]  # on a poker card
    zoom_in_a_task: ClassVar[float]

    @abstractmethod
    def least_unit(self, small: bool) -> float:
        """Return the millimetres that a unit of the figure needs, for a child to read it."""

    @abstractmethod
    def figure(self, palette: Palette, small: bool) -> Figure:
        """Draw the diagram's shapes, with no margin around them."""

    def draw(self, palette: Palette, small: bool = False) -> str:
        return picture(*self.figure(palette, small))

    def least_size(self, small: bool = False) -> Point:
        """Return the least size at which a child can read the diagram, in millimetres."""
        return _least_size(self, small)

    @property
    def size_in_a_task(self) -> Point:
        width, height = self.least_size()
        return width * self.zoom_in_a_task, height * self.zoom_in_a_task

    def zoom_to_fit(self, room: Point, small: bool = False) -> float:
        """Return the zoom that fits so many millimetres. Under 1, it is too small to read."""
        width, height = self.least_size(small)
        return min(room[0] / width, room[1] / height)

    def size_among(
        self, others: Iterable[object], room: Point, small: bool = False, scale: float = 1
    ) -> Point:
        """Return the diagram's size in millimetres, at one zoom with the others of its kind.

        In this way a dime is as large on every card.
        """
        kin = (each for each in others if isinstance(each, type(self)))
        largest = self.largest_zoom * scale
        shared = min((each.zoom_to_fit(room, small) for each in kin), default=largest)
        if not small:
            shared = max(shared, _LEAST_SHARED * largest)
        zoom = min(shared, largest, self.zoom_to_fit(room, small))
        width, height = self.least_size(small)
        return width * zoom, height * zoom


@cache
def _least_size(diagram: Detailed, small: bool) -> Point:
    width, height, _ = diagram.figure(PALETTES["low"], small)
    unit = diagram.least_unit(small)
    return width * unit, height * unit


def numbers_in(subject: str, between: str = r"\+") -> list[int]:
    """Return the whole numbers that `between` parts, or none at all if anything else is there."""
    terms = [term.strip() for term in re.split(between, subject)]
    return list(map(int, terms)) if all(re.fullmatch("[0-9]{1,3}", t) for t in terms) else []
