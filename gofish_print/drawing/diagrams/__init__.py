"""The pictures that the product draws. Each kind is one class, and one entry here."""

from gofish_print.drawing.diagrams.counters import TenFrame
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.diagrams.parts import FractionBar, FractionCircle, HundredGrid
from gofish_print.drawing.diagrams.shape import Shape

# By what is typed before the colon.
KINDS: dict[str, type[Diagram]] = {
    "ten-frame": TenFrame,
    "fraction": FractionCircle,
    "fraction-bar": FractionBar,
    "hundred-grid": HundredGrid,
    "shape": Shape,
}


def read_diagram(cell: str) -> Diagram | None:
    """None if the cell names no kind. Raises `InputError` if it is not written as its kind is."""
    kind, colon, subject = (part.strip() for part in cell.lower().partition(":"))
    return KINDS[kind].read(subject) if colon and kind in KINDS else None
