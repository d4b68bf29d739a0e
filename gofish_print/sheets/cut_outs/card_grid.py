"""The places of cards on a page, in millimetres. They are centred, so that backs fall on them."""

from typing import NamedTuple

from gofish_print.sheets.paper import Paper

EDGE = 6  # that no printer reaches
_ROOM_FOR_A_NOTE = 9.5


class Size(NamedTuple):
    width: float
    height: float

    @property
    def scale(self) -> float:
        """The card's width as a multiple of a poker card's."""
        return self.width / SIZES["poker"].width


SIZES = {"poker": Size(63.5, 88.9), "large": Size(88.9, 124.5), "mini": Size(47, 65.8)}


class SmallPrint(NamedTuple):
    left: float
    top: float
    length: float


class CardGrid(NamedTuple):
    paper: Paper
    size: Size
    gap: float
    columns: int
    rows: int

    @property
    def width(self) -> float:
        return self.columns * (self.size.width + self.gap) - self.gap

    @property
    def height(self) -> float:
        return self.rows * (self.size.height + self.gap) - self.gap

    @property
    def left(self) -> float:
        return (self.paper.width - self.width) / 2

    @property
    def top(self) -> float:
        return (self.paper.height - self.height) / 2

    @property
    def notes_at_the_sides(self) -> bool:
        """Whether the small print runs beside the cards, rather than above and below them."""
        return self.left >= _ROOM_FOR_A_NOTE

    def notes(self) -> tuple[SmallPrint, SmallPrint]:
        """Return the places of the lines of small print before the cards and after them."""
        if self.notes_at_the_sides:
            length = self.paper.height - 2 * EDGE - 1
            return SmallPrint(self.left, EDGE + 1, length), SmallPrint(
                self.left + self.width, EDGE + 1, length
            )
        length = self.paper.width - 2 * EDGE - 1
        return SmallPrint(EDGE + 1, self.top, length), SmallPrint(
            EDGE + 1, self.top + self.height, length
        )

    def corner(self, place: int) -> tuple[float, float]:
        """Return the top left corner of the card in that place, counting along the rows."""
        row, column = divmod(place, self.columns)
        x, y = column * (self.size.width + self.gap), row * (self.size.height + self.gap)
        return round(self.left + x, 2), round(self.top + y, 2)

    def behind(self, place: int, flip: str) -> int:
        """Return the place that the same piece of paper has on the other side."""
        row, column = divmod(place, self.columns)
        if flip == "short-edge":
            return (self.rows - 1 - row) * self.columns + column
        return row * self.columns + self.columns - 1 - column


def grid(paper: Paper, size: Size, gap: float) -> CardGrid:
    """Return the grid of as many cards as fit on the paper, with room left for the small print."""
    columns = int((paper.width - 2 * EDGE + gap) / (size.width + gap))
    rows = int((paper.height - 2 * EDGE + gap) / (size.height + gap))
    fullest = CardGrid(paper, size, gap, columns, rows)
    if max(fullest.left, fullest.top) < _ROOM_FOR_A_NOTE:
        return fullest._replace(rows=rows - 1)
    return fullest
