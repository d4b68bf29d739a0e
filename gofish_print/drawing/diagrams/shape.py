"""A shape to name."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Self

from gofish_print.built_in import content
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, outlined, picture
from gofish_print.errors import Fault, InputError, unknown


@cache
def shape_names() -> dict[str, dict[str, str]]:
    """Return each shape's name in every language, as the ready deck of shapes has them."""
    sets = content("decks/shapes.yaml")["sets"]
    return {each["picture"].removeprefix("shape:"): each["word"] for each in sets}


def _as_compared(name: str) -> bytes:
    """Return a name without the capitals and accents that people leave out as they type."""
    return unicodedata.normalize("NFD", name.lower().replace("œ", "oe")).encode("ascii", "ignore")


@dataclass(frozen=True)
class Shape(Diagram):
    name: str

    description_key = "alt.shape"

    @classmethod
    def read(cls, subject: str) -> Self:
        for shape, names in shape_names().items():
            if _as_compared(subject) in map(_as_compared, names.values()):
                return cls(shape)
        known = (name for names in shape_names().values() for name in names.values())
        raise InputError(Fault(unknown("shape", subject, known)))

    @property
    def value(self) -> str:
        return self.name

    def draw(self, palette: Palette, small: bool = False) -> str:
        path = shape_path(self.name, 50, 50, 46)
        return picture(100, 100, outlined(path, palette.sun, palette.ink, 3))
