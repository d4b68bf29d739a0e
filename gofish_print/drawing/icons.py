"""Children and signs, for rules that are told without words."""

from functools import cache

from gofish_print.drawing.svg import Palette, circle, outlined, picture

_SKIN = ("#f3c9a5", "#b97d55", "#e2ad7c")
_HAIR = ("#7a4a24", "#2b2320", "#2b2320")


def _hair(seat: int, palette: Palette) -> tuple[str, str]:
    """What is behind the face and what is over it. Each child has an outline of their own."""
    ink, fill = palette.ink, "#fff" if palette.is_line_work else _HAIR[seat]
    if seat == 0:
        bunches = circle(5.5, 20, 4.8, fill, ink) + circle(38.5, 20, 4.8, fill, ink)
        return bunches, outlined("M9 20C8 2 36 2 35 20Q26 18 22 11 18 18 9 20Z", fill, ink, 1)
    if seat == 1:
        return "", outlined("M9.3 16C10 1 34 1 34.7 13H41Q42 16 39 16Z", palette.sun, ink, 1)
    curls = ((9, 17), (11, 10), (18, 6), (26, 6), (33, 10), (35, 17))
    return "".join(circle(x, y, 5.2, fill, ink) for x, y in curls), ""


@cache
def child(seat: int, palette: Palette) -> str:
    ink = palette.ink
    behind, over = _hair(seat, palette)
    shirt = (palette.solid, palette.sun, palette.foam)[seat]
    return picture(
        44,
        46,
        outlined("M8 45C8 29 36 29 36 45Z", shirt, ink, 1)
        + behind
        + circle(22, 21, 13, "#fff" if palette.is_line_work else _SKIN[seat], ink)
        + over
        + circle(17, 22, 1.5, ink)
        + circle(27, 22, 1.5, ink)
        + outlined("M17.5 27Q22 31.5 26.5 27", "none", ink, 1.2),
    )


@cache
def sign(name: str, palette: Palette) -> str:
    ink, sun = palette.ink, palette.sun
    shapes = {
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
