"""Measures text in a font, and embeds the part of the font that a document uses."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import uharfbuzz as hb

from gofish_print.drawing.svg import data_uri

MM_PER_POINT = 25.4 / 72
_WEIGHTS = (400, 600)
_LINE_HEIGHT = 1.25
_SAFETY = 1.04
_UNBROKEN = re.compile(r"[\u2e80-\ud7af]|[^ \u2e80-\ud7af]+ ?")  # CJK may break anywhere


class Typeface:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError if the data is no TrueType or OpenType font."""
        self._face = hb.Face(data)
        if not self._face.glyph_count or not self._face.unicodes:
            raise ValueError("not a font")
        self._font = hb.Font(self._face)

    def width(self, text: str) -> float:
        """In ems. A letter that a system font must supply is given a generous guess."""
        return _SAFETY * sum(map(self._advance, text))

    def _advance(self, letter: str) -> float:
        if glyph := self._font.get_nominal_glyph(ord(letter)):
            return float(self._font.get_glyph_h_advance(glyph) / self._face.upem)
        if unicodedata.category(letter) in ("Mn", "Cf"):
            return 0
        wide = (
            unicodedata.east_asian_width(letter) in "WF" or letter.isupper() or letter in "жмфшщыю"
        )
        return 1.0 if wide else 0.66

    def fitted(self, text: str, width: float, height: float, sizes: Iterable[int]) -> int | None:
        """The first size, in points, at which the text wraps into so many millimetres."""
        words = [self.width(word) for word in _UNBROKEN.findall(text)]
        for size in sizes:
            room, lines, used = width / (size * MM_PER_POINT), 1, 0.0
            for word in words:
                lines, used = (lines, used + word) if used + word <= room else (lines + 1, word)
            if (
                max(words, default=0) <= room
                and lines * size * MM_PER_POINT * _LINE_HEIGHT <= height
            ):
                return size
        return None

    def css(self, family: str, letters: Iterable[str]) -> str:
        """`@font-face` rules. Fixed weights are a tenth the size of a variable font, and faster."""
        rules, code_points = [], set(map(ord, letters))
        for weight in _WEIGHTS:
            request = hb.SubsetInput()
            request.unicode_set.update(code_points)
            # A child learning to read should see f and i, not their ligature.
            request.layout_feature_tag_set.discard(int.from_bytes(b"liga"))
            request.pin_all_axes_to_default(self._face)
            request.pin_axis_location(self._face, "wght", weight)
            uri = data_uri(hb.subset(self._face, request).blob.data, "font/ttf")
            rules.append(f"@font-face{{font-family:{family};font-weight:{weight};src:url({uri})}}")
        return "\n".join(rules)


@cache
def lexend() -> Typeface:
    return Typeface((files("fontpkg_lexend") / "files" / "Lexend[wght].ttf").read_bytes())


def direction(text: str) -> str:
    """That of its first letter that has one, which WeasyPrint does not work out for itself."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(kinds, "L") == "L" else "rtl"


def is_symbol(text: str) -> bool:
    """A letter or a small number. It is set larger than words, which keep to one size."""
    return len(text) == 1 or (len(text) == 2 and text.isdecimal())
