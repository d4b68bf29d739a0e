"""A shape to name."""

from dataclasses import dataclass
from typing import Self

from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.shapes import SHAPES, shape_path
from gofish_print.drawing.svg import Palette, outlined, picture
from gofish_print.errors import Fault, InputError, unknown


@dataclass(frozen=True)
class Shape(Diagram):
    name: str

    description_key = "alt.shape"

    @classmethod
    def read(cls, subject: str) -> Self:
        if subject not in SHAPES:
            raise InputError(Fault(unknown("shape", subject, SHAPES)))
        return cls(subject)

    @property
    def value(self) -> str:
        return self.name

    def draw(self, palette: Palette, small: bool = False) -> str:
        path = shape_path(self.name, 50, 50, 46)
        return picture(100, 100, outlined(path, palette.sun, palette.ink, 3))
