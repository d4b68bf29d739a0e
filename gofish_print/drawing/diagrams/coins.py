"""Plain coins in their true sizes, metals and shapes, drawn in a real coin's millimetres."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import ceil, cos, pi, sqrt
from typing import ClassVar, NamedTuple, Self

from gofish_print.built_in import content
from gofish_print.drawing.diagrams.detailed import Detailed, Figure, numbers_in
from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, Point, around, outlined, painted, pair
from gofish_print.drawing.typeface import lexend
from gofish_print.errors import input_error

_MOST_COINS = 12
_GAP = 2
_INSIDE_THE_RIM, _INSIDE_THE_RING = 0.87, 0.72  # of the diameter


class Coin(NamedTuple):
    worth: int
    diameter: float
    metal: str
    centre: str | None
    edge: str


class Currency(NamedTuple):
    sign: str
    cent_sign: str
    coins: dict[int, Coin]

    def label(self, coin: Coin, small: bool) -> str:
        """Return the text on a coin. Drawn small, it has no room for a cent sign."""
        if coin.worth >= 100:
            return f"{self.sign}{coin.worth // 100}"
        return str(coin.worth) if small else f"{coin.worth}{self.cent_sign}"


@cache
def _currency(kind: str) -> Currency:
    entry = content("coins.yaml")["currencies"][kind]
    coins = (
        Coin(int(worth), float(c["diameter"]), c["metal"], c.get("centre"), c.get("edge", "round"))
        for worth, c in entry["coins"].items()
    )
    return Currency(entry["sign"], entry["cent_sign"], {coin.worth: coin for coin in coins})


@dataclass(frozen=True)
class _Coins(Detailed):
    worths: tuple[int, ...]

    description_key = "alt.coins"
    largest_zoom = 2.2  # which is life size
    zoom_in_a_task = 1.5
    drawing_key = "task.draw.coins"
    typed: ClassVar[str]

    @classmethod
    def read(cls, subject: str) -> Self:
        worths, minted = numbers_in(subject), _currency(cls.typed).coins
        if not 1 <= len(worths) <= _MOST_COINS or not set(worths) <= set(minted):
            listed = ", ".join(map(str, minted))
            raise input_error("diagrams.bad_coins", kind=cls.typed, most=_MOST_COINS, worths=listed)
        return cls(tuple(worths))

    @property
    def value(self) -> str:
        whole, cents = divmod(sum(self.worths), 100)
        return f"{_currency(self.typed).sign}{whole}.{cents:02}"

    @property
    def terms(self) -> tuple[int, ...]:
        return self.worths

    @property
    def unit(self) -> str:
        return _currency(self.typed).cent_sign

    def least_unit(self, small: bool) -> float:
        return 0.25 if small else 1 / self.largest_zoom

    def figure(self, palette: Palette, small: bool) -> Figure:
        currency = _currency(self.typed)
        coins = [currency.coins[worth] for worth in self.worths]
        # A card is tall, and a row of an example is wide.
        across = ceil(sqrt(len(coins))) if small else 2 if len(coins) <= 6 else 3
        (width, height), centres = _in_rows(coins, across)
        shapes = labels = ""
        for coin, centre in zip(coins, centres, strict=True):
            shapes += _blank(coin, centre, palette, small)
            label = currency.label(coin, small)
            labels += lexend().outline(label, centre, _type_size(label, coin, small))
        return Figure(width, height, shapes + painted(labels, palette.ink))


class UsCoins(_Coins):
    typed = "us-coins"


class EuroCoins(_Coins):
    typed = "euro-coins"


class UkCoins(_Coins):
    typed = "uk-coins"


def _in_rows(coins: list[Coin], across: int) -> tuple[Point, list[Point]]:
    """Lay coins out in centred rows, and return the room that they take and the centre of each."""
    rows = [
        [c.diameter + _GAP for c in coins[n : n + across]] for n in range(0, len(coins), across)
    ]
    width, top = max(map(sum, rows)), 0.0
    centres = []
    for row in rows:
        left = (width - sum(row)) / 2
        for room in row:
            centres.append((left + room / 2, top + max(row) / 2))
            left += room
        top += max(row)
    return (width, top), centres


def _type_size(label: str, coin: Coin, small: bool) -> float:
    if small:
        return 11.5
    inside = _INSIDE_THE_RING if coin.centre else _INSIDE_THE_RIM
    return min(9.5, 0.8 * inside * coin.diameter / lexend().width(label))


def _blank(coin: Coin, centre: Point, palette: Palette, small: bool) -> str:
    """Draw a coin without its value."""

    def colour(metal: str) -> str:
        return "#fff" if palette.is_line_work else str(content("coins.yaml")["metals"][metal])

    edge, radius = _EDGES[coin.edge], coin.diameter / 2
    blank = outlined(edge(centre, radius), colour(coin.metal), palette.ink, 0.9 if small else 0.6)
    if coin.centre:
        inner = _round(centre, (0.8 if small else _INSIDE_THE_RING) * radius)
        return blank + outlined(inner, colour(coin.centre), palette.ink, 0.35)
    if small:
        return blank
    rim = _round if edge is _notched else edge
    return blank + outlined(rim(centre, _INSIDE_THE_RIM * radius), "none", palette.ink, 0.2)


def _round(centre: Point, radius: float) -> str:
    return shape_path("circle", *centre, radius)


def _seven_sided(centre: Point, radius: float) -> str:
    """Return the path of a seven-sided coin.

    Each side is an arc about the opposite corner, so the coin is equally wide every way.
    """
    first, *others = (pair(around(centre, n / 7, radius / cos(pi / 14))) for n in range(8))
    return f"M{first}" + "".join(f"A{2 * radius:g} {2 * radius:g} 0 0 1 {at}" for at in others)


def _twelve_sided(centre: Point, radius: float) -> str:
    return "M" + "L".join(pair(around(centre, (n + 0.5) / 12, radius)) for n in range(12)) + "Z"


def _notched(centre: Point, radius: float) -> str:
    path = f"M{pair(around(centre, 0.1 / 7, radius))}"
    for n in range(1, 8):
        before, after = (pair(around(centre, (n + side) / 7, radius)) for side in (-0.1, 0.1))
        path += f"A{radius:g} {radius:g} 0 0 1 {before}A1.3 1.3 0 0 0 {after}"
    return path


_EDGES: dict[str, Callable[[Point, float], str]] = {
    "round": _round,
    "seven-sided": _seven_sided,
    "twelve-sided": _twelve_sided,
    "notched": _notched,
}
