"""Children and signs, for rules that are told without words."""

from functools import cache
from typing import NamedTuple

from gofish_print.drawing.art import fan_shape
from gofish_print.drawing.svg import Palette, circle, moved, outlined, picture


class Looks(NamedTuple):
    """How one child is drawn. Each has an outline of their own, which shows in line work too."""

    skin: str
    hair: str
    puffs: tuple[tuple[float, float, float], ...] = ()  # circles of hair behind the face
    behind: str = ""  # a path behind the face
    over: str = ""  # and one over it
    glasses: bool = False


_FRINGE = "M9 20C8 2 36 2 35 20Q26 18 22 11 18 18 9 20Z"
_CROP = "M9.2 18C8 2 36 2 34.8 18Q32 11 22 12.5 12 11 9.2 18Z"
_CURLS = tuple((x, y, 5.2) for x, y in ((9, 17), (11, 10), (18, 6), (26, 6), (33, 10), (35, 17)))
_CHILDREN = (
    Looks("#f3c9a5", "#7a4a24", puffs=((5.5, 20, 4.8), (38.5, 20, 4.8)), over=_FRINGE),
    Looks("#b97d55", "#ffb938", over="M9.3 16C10 1 34 1 34.7 13H41Q42 16 39 16Z"),
    Looks("#e2ad7c", "#2b2320", puffs=_CURLS),
    Looks("#f6d7bd", "#c8622c", over=_CROP, glasses=True),
    Looks("#8d5a3b", "#2b2320", puffs=((22, 5.5, 4.8),), over=_CROP),
    Looks("#f0c49a", "#2b2320", over="M9 19 7 9 13 10 15 3 21 7 26 2 29 8 36 7 35 19 29 13H15Z"),
    Looks("#f3c9a5", "#e3b74f", behind="M6 36C0 -4 44 -4 38 36Z", over=_FRINGE),
    Looks("#c99266", "#7b5aa6", behind="M5 24C3 -2 41 -2 39 24Q38 39 22 40 6 39 5 24Z"),
)


def _child_shape(seat: int, palette: Palette) -> str:
    """Draw the child who has this seat, 44 wide and 46 high."""
    ink, looks = palette.ink, _CHILDREN[seat]
    skin, hair = ("#fff", "#fff") if palette.is_line_work else (looks.skin, looks.hair)
    shirt = (palette.solid, palette.sun, palette.foam)[seat % 3]
    if palette.is_grown_up:
        return outlined("M5 45C5 21 39 21 39 45Z", shirt, ink, 1) + circle(22, 14, 10, shirt, ink)
    shapes = [outlined("M8 45C8 29 36 29 36 45Z", shirt, ink, 1)]
    shapes += [circle(*puff, hair, ink) for puff in looks.puffs]
    if looks.behind:
        shapes.append(outlined(looks.behind, hair, ink, 1))
    shapes.append(circle(22, 21, 13, skin, ink))
    if looks.over:
        shapes.append(outlined(looks.over, hair, ink, 1))
    if looks.glasses:
        shapes += [circle(17, 22, 4, "none", ink), circle(27, 22, 4, "none", ink)]
    shapes.append(outlined("M17 22h.01M27 22h.01", "none", ink, 3))
    shapes.append(outlined("M17.5 27.5Q22 32 26.5 27.5", "none", ink, 1.2))
    return "".join(shapes)


@cache
def child(seat: int, palette: Palette) -> str:
    return picture(44, 46, _child_shape(seat, palette))


@cache
def child_with_hand(seat: int, cards: int, face_up: bool, palette: Palette) -> str:
    hand = moved(fan_shape(cards, face_up, palette), 34, 22, scale=0.78)
    return picture(74, 46, _child_shape(seat, palette) + hand)


@cache
def sign(name: str, palette: Palette) -> str:
    """Draw the sign of this name, such as a tick for "yes" or an arrow for "to"."""
    ink, sun = palette.ink, palette.sun
    shapes = {
        "ask": outlined("M3 3H29V23H13L6 30V23H3Z", "#fff", palette.sea, 1.6)
        + outlined("M12 10Q12 6.5 16 6.5T20 10Q20 12 16 14V15.5M16 19.5h.01", "none", ink, 2.2),
        "yes": outlined("M4 17 12 25 28 7", "none", palette.sea, 5),
        "no": outlined("M7 7 25 25M25 7 7 25", "none", palette.coral, 5),
        "to": outlined("M2 13H18V7L30 16 18 25V19H2Z", sun, ink, 1.2),
        "same": outlined("M6 12H26M6 20H26", "none", ink, 3.5),
        "different": outlined("M6 12H26M6 20H26M21 5 11 27", "none", ink, 3),
        "star": outlined(
            "M16 2 20 12 31 12.5 22.5 19.5 25.5 30 16 24 6.5 30 9.5 19.5 1 12.5 12 12Z",
            sun,
            ink,
            1.2,
        ),
        "cup": outlined("M9 6H3Q3 15 11 15M23 6H29Q29 15 21 15", "none", ink, 1.4)
        + outlined("M8 3H24Q24 17 18 19V25H23V30H9V25H14V19Q8 17 8 3Z", sun, ink, 1.2),
    }
    return picture(32, 32, shapes[name])
