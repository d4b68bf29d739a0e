"""The sizes of paper, in millimetres, and sharing things out among pages."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")

SIDE_MARGIN, TOP_MARGIN = 11, 10.5
PAGE_NUMBER = 4  # the more that the foot of a numbered page needs
SPARE = 1  # a page as large as its paper could spill over by a rounding


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def text_width(self) -> float:
        return self.width - 2 * SIDE_MARGIN

    def text_height(self, numbered: bool) -> float:
        return self.height - 2 * TOP_MARGIN - (PAGE_NUMBER if numbered else 0)


PAPERS = {"letter": Paper(215.9, 279.4), "a4": Paper(210, 297)}


def in_batches(items: Sequence[Item], size: int) -> list[list[Item]]:
    """Split the items into lists of this size. The last may be shorter."""
    return [list(items[n : n + size]) for n in range(0, len(items), size)]
