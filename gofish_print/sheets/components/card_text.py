"""A card's words as they are set, on a card of any size. They shrink, then wrap, and stay whole.

Cards to cut out, tiles and cards in miniature are all measured here. Lengths are in millimetres,
and type is in points.
"""

import re
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from markupsafe import Markup, escape

from gofish_print.drawing.typeface import MM_PER_POINT, Typeface
from gofish_print.sheets.context import PrintContext
from gofish_print.text.scripts import direction, pieces, with_sums_whole

LINE_HEIGHT = 1.25
_SAFETY = 1.05
_FRACTION = re.compile(r"(?:(\d+) )?(\d{1,3})/(\d{1,4})")
_LOOKS_ALIKE_UPSIDE_DOWN = re.compile(r"[0689]*[69][0689]*|[bdpqnuMW]")
_LARGEST_WRAPPED = 22  # points: words that fit a line at this size or near it are not wrapped
_SMALLEST_UNWRAPPED = 18


class Room(NamedTuple):
    """The space for some words, and the sizes of type allowed in it."""

    width: float
    height: float
    largest: int
    smallest: int
    wraps: bool = True


class Words(NamedTuple):
    """A text that has been set at one size of type."""

    html: Markup
    points: float
    direction: str
    underlined: bool
    lines: int
    wraps: bool
    language: str = ""

    @property
    def height(self) -> float:
        return self.lines * self.points * MM_PER_POINT * LINE_HEIGHT


def is_symbol(text: str) -> bool:
    """Tell whether the text is a single character or a number of two digits."""
    return len(text) == 1 or (len(text) == 2 and text.isdecimal())


def is_fraction(text: str) -> bool:
    return bool(_FRACTION.fullmatch(text))


def card_html(text: str) -> Markup:
    """Return a card's text as HTML.

    Its lines stay as typed, a fraction is stacked, and words may wrap after a slash.
    """
    if fraction := _FRACTION.fullmatch(text):
        whole, over, under = fraction.groups()
        stacked = Markup(
            '<span class="fraction"><span class="over">{}</span>'
            '<span class="spoken">/</span><span class="under">{}</span></span>'
        ).format(over, under)
        return (
            Markup('<span class="mixed">{} {}</span>').format(whole, stacked) if whole else stacked
        )
    lines = (re.split(r"(?<=/)(?!\d)", with_sums_whole(line)) for line in text.split("\n"))
    return Markup("<br>").join(Markup("<wbr>").join(map(escape, parts)) for parts in lines)


def _ems_wide(text: str, typeface: Typeface) -> float:
    """Return the width in ems of the text's longest line, unwrapped."""
    if fraction := _FRACTION.fullmatch(text):
        whole, *stacked = map(typeface.width, fraction.groups(""))
        return whole + max(stacked) + 0.5
    return _SAFETY * max(map(typeface.width, text.split("\n")))


def _lines_in(text: str, typeface: Typeface, ems: float) -> int:
    """Count the lines that the text takes when it is wrapped to a width of so many ems."""
    if is_fraction(text):
        return 2
    return sum(typeface.lines(pieces(line), ems / _SAFETY) for line in text.split("\n"))


def _longest_piece(text: str, typeface: Typeface) -> float:
    """Return the narrowest width, in ems, at which the text can be set."""
    parts = [piece.rstrip(" ") for line in text.split("\n") for piece in pieces(line)]
    return min(_ems_wide(text, typeface), _SAFETY * max(map(typeface.width, parts), default=0))


def largest_fit(text: str, typeface: Typeface, room: Room) -> int | None:
    """Return the largest size in points at which the text fits the room, or None if none does."""
    whole, narrowest = _ems_wide(text, typeface), _longest_piece(text, typeface)
    for points in range(room.largest, room.smallest - 1, -1):
        em = points * MM_PER_POINT
        ems = room.width / em
        fits_unwrapped_lower = whole * _SMALLEST_UNWRAPPED * MM_PER_POINT <= room.width
        must_not_wrap = points > _LARGEST_WRAPPED or fits_unwrapped_lower or not room.wraps
        if (whole if must_not_wrap else narrowest) > ems:
            continue
        if _lines_in(text, typeface, ems) * em * LINE_HEIGHT <= room.height:
            return points
    return None


def width_needed(text: str, typeface: Typeface, points: float, widest: float) -> float:
    """Return the width of a text on one line, or `widest` if it can be wrapped to that."""
    em = points * MM_PER_POINT
    return max(_longest_piece(text, typeface) * em, min(_ems_wide(text, typeface) * em, widest))


def set_words(context: PrintContext, text: str, points: float, width: float) -> Words:
    """Set a text at so many points, wrapped to a width."""
    # Rounding must not wrap a text that was given exactly the width that it needs.
    typeface, ems = context.card_typeface, (width + 0.001) / (points * MM_PER_POINT)
    return Words(
        context.voice.with_emoji(card_html(text)),
        points,
        direction(text) or "ltr",
        underlined=bool(_LOOKS_ALIKE_UPSIDE_DOWN.fullmatch(text)),
        lines=_lines_in(text, typeface, ems),
        wraps=_ems_wide(text, typeface) > ems,
    )


def set_alike(context: PrintContext, texts: Iterable[str], room: Room) -> dict[str, Words]:
    """Set texts in rooms of one size, so that like cards have the same size of type.

    A few that must be much smaller share a second size, and so on.
    """
    typeface = context.card_typeface
    fits = {text: largest_fit(text, typeface, room) or room.smallest for text in texts if text}
    words: dict[str, Words] = {}
    while fits:
        usual = median(fits.values())
        alike = [text for text in fits if fits[text] >= 0.6 * usual]
        points = min(fits[text] for text in alike)
        words |= {text: set_words(context, text, points, room.width) for text in alike}
        fits = {text: points for text, points in fits.items() if text not in words}
    return words
