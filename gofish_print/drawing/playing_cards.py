"""The faces of the standard deck. A card is 250 by 350."""

from functools import cache

from gofish_print.drawing.art import fish_shape, suit_shape
from gofish_print.drawing.svg import Palette, moved, outlined, picture

# How far down each pip lies, from -1 to 1: in the two side columns, and in the middle one.
_THIRD = 1 / 3
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "A": ((), (0,)),
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -_THIRD, _THIRD, 1), (0,)),
    "10": ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 2 * _THIRD)),
}
_HATS = {
    "J": "M3-13Q12-25 22-11ZM13-19Q12-29 3-30 5-22 13-19",
    "Q": "M5-13 4-22Q9-17 13-26 16-16 22-19L20-10Z",
    "K": "M3-13 1-28 8-21 13-30 17-20 25-25 21-9Z",
    "X": "M3-13Q2-21-4-23 5-26 9-19 10-28 16-31 18-24 17-18 23-21 28-15 22-15 21-9Z",
}


@cache
def standard_face(rank: str, suit: str, palette: Palette, is_jumbo: bool = False) -> str:
    """Draw the face of a standard playing card.

    A jumbo card gives most of its room to the corners, for a child with low vision.
    """
    pip, half = suit_shape(suit, palette), ""
    if rank in _HATS:
        court = fish_shape(palette) + outlined(_HATS[rank], palette.sun, palette.ink, 1.2)
        half += moved(court, 0, -50, scale=2.1) + moved(pip, -45, -112, scale=1.7)
        middle = outlined("M-70-138H70V138H-70ZM-70 0H70", "none", palette.sea)
    else:
        sides, centre = _PIPS[rank]
        size = 6 if rank == "A" else 2.45
        places = [(x, y) for y in sides for x in (-45, 45)] + [(0, y) for y in centre]
        upright = [(x / size, 105 * y / size) for x, y in places if y <= 0]
        inverted = [(x / size, -105 * y / size) for x, y in places if y > 0]
        middle = "".join(
            moved(suit_shape(suit, palette, pips), 0, 0, turn, size)
            for pips, turn in ((upright, 0), (inverted, 180))
            if pips
        )
    body = (half + moved(half, 0, 0, 180) if half else "") + middle
    corner = moved(pip, -97, -106, scale=1.4)  # beneath the index
    if is_jumbo:
        body, corner = moved(body, 0, 0, scale=0.48), moved(pip, -80, -38, scale=3.2)
    return picture(250, 350, moved(corner + moved(corner, 0, 0, 180) + body, 125, 175))
