"""The kinds of drawn picture. Each is one class, and has one entry here."""

from contextlib import suppress

from gofish_print.drawing.diagrams.base_ten import BaseTen
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.coins import EuroCoins, UkCoins, UsCoins
from gofish_print.drawing.diagrams.counters import Array, TenFrame
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.diagrams.dice import Dice
from gofish_print.drawing.diagrams.parts import FractionBar, FractionCircle, HundredGrid
from gofish_print.drawing.diagrams.shape import Shape
from gofish_print.drawing.diagrams.tally import Tally
from gofish_print.errors import InputError

# By what is typed before the colon.
KINDS: dict[str, type[Diagram]] = {
    "ten-frame": TenFrame,
    "fraction": FractionCircle,
    "fraction-bar": FractionBar,
    "hundred-grid": HundredGrid,
    "shape": Shape,
    "clock": Clock,
    "us-coins": UsCoins,
    "euro-coins": EuroCoins,
    "uk-coins": UkCoins,
    "dice": Dice,
    "tally": Tally,
    "base-ten": BaseTen,
    "array": Array,
}


def read_diagram(cell: str) -> Diagram | None:
    """Return the diagram that a cell asks for, or None if it names no kind.

    A cell that is not written as its kind requires raises `InputError`.
    """
    kind, colon, subject = (part.strip() for part in cell.lower().partition(":"))
    return KINDS[kind].read(subject) if colon and kind in KINDS else None


def as_it_is_typed(cell: str) -> str | None:
    """Return "tally:11" for a cell such as "tally 11", or None if it resembles no diagram."""
    words = cell.lower().split()
    for count in (1, 2):
        typed = f"{'-'.join(words[:count])}:{''.join(words[count:])}"
        with suppress(InputError):
            if len(words) > count and read_diagram(typed):
                return typed
    return None
