"""Fits whole hands into their room on a slide. Lengths are in millimetres."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards
from gofish_print.drawing.svg import Point
from gofish_print.sheets.components.small_cards import SmallCard

BACK_WIDTH = 7  # of the edge of a card that lies face down
BESIDE_A_BOOK = 8
_ABOVE_A_ROW = 3  # by which a card can be raised
_ZOOMS = [hundredths / 100 for hundredths in range(190, 41, -4)]
_READABLE = 0.7  # at which type is 17 pt
_MOST_ROWS = 3
_WORTH_A_ROW = 1.25  # cards must be so much larger for another row to pay


class Holding(NamedTuple):
    """A hand as one slide shows it, and what its player has just laid down."""

    hand: Cards
    laid: Cards = ()


class HandFitter:
    """A fitter of one player's cards, at one size on every slide."""

    def __init__(
        self, face: Callable[[Card], SmallCard], room: Point, holdings: Sequence[Holding]
    ) -> None:
        """Choose the zoom at which all these holdings fit, or else the least."""
        self.face, self._room, self._holdings = face, room, holdings
        self._tallest = max(
            (face(card).height for each in holdings for card in sum(each, ())), default=1
        )
        self.face_down: set[Card] = set()
        self.zoom = self._best_zoom()

    def _best_zoom(self) -> float:
        zoom = _ZOOMS[-1]
        for rows in range(1, _MOST_ROWS + 1):
            least = zoom * (_WORTH_A_ROW if self._all_fit(zoom, rows - 1) else 1)
            fitting = (each for each in _ZOOMS if each >= least and self._all_fit(each, rows))
            zoom = next(fitting, zoom)
        return zoom

    @property
    def can_be_read(self) -> bool:
        """Whether every card that is face up fits at a size that a class can read."""
        return self._all_fit(_READABLE, _MOST_ROWS)

    def turn_down(self, played: Collection[Card]) -> None:
        """Turn the widest cards face down until the rest can be read. A played card stays up."""
        held = dict.fromkeys(card for each in self._holdings for card in each.hand)
        for card in sorted(held, key=lambda each: -self.face(each).width):
            if card not in played and not self.can_be_read:
                self.face_down.add(card)
        self.zoom = self._best_zoom()

    def rows(self, holding: Holding, zoom: float = 0) -> tuple[list[Cards], list[Cards]]:
        """Break a hand into rows, and likewise what was laid down beside it."""
        width = self._room[0] / (zoom or self.zoom)
        laid = self._wrapped(holding.laid, width / 2 if holding.hand else width)
        taken = max((self._width(row) + BESIDE_A_BOOK for row in laid), default=0)
        hand = sorted(holding.hand, key=self.face_down.__contains__)
        return self._wrapped(hand, width - taken), laid

    @property
    def height(self) -> float:
        """The height of the tallest holding."""
        return max((self._height(each, self.zoom) for each in self._holdings), default=0)

    def _height(self, holding: Holding, zoom: float) -> float:
        rows = max(map(len, self.rows(holding, zoom)))
        return rows * (self._tallest + _ABOVE_A_ROW) * zoom

    def _all_fit(self, zoom: float, most_rows: int) -> bool:
        for holding in self._holdings:
            hand, laid = self.rows(holding, zoom)
            widths = (max(map(self._width, rows), default=0) for rows in (hand, laid))
            is_too_wide = sum(widths) * zoom > self._room[0]
            if (
                is_too_wide
                or max(len(hand), len(laid)) > most_rows
                or self._height(holding, zoom) > self._room[1]
            ):
                return False
        return True

    def _width(self, cards: Iterable[Card]) -> float:
        return sum(
            BACK_WIDTH if card in self.face_down else self.face(card).width for card in cards
        )

    def _wrapped(self, cards: Iterable[Card], width: float) -> list[Cards]:
        rows: list[Cards] = []
        for card in cards:
            if rows and self._width((*rows[-1], card)) <= width:
                rows[-1] += (card,)
            else:
                rows.append((card,))
        return rows
