"""Measures and outlines text in a font, and embeds the part of it that a document uses."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from importlib.resources import files

import uharfbuzz as hb

from gofish_print.drawing.svg import Point, data_uri, pair

MM_PER_POINT = 25.4 / 72
_WEIGHTS = (400, 600)
_OUTLINE_WEIGHT = 500
_LICENCE_RECORDS = (0, 13, 14)  # of a font's names: its copyright, its licence and where that is


class Typeface:
    def __init__(self, data: bytes) -> None:
        """Load a font, or raise `ValueError` if the data is no TrueType or OpenType font."""
        self._face = hb.Face(data)
        if not self._face.glyph_count or not self._face.unicodes:
            raise ValueError("not a font")
        self._font = hb.Font(self._face)
        self._advances: dict[str, float] = {}

    def has(self, letters: Iterable[str]) -> bool:
        """Tell whether the font has all of these letters."""
        return all(ord(letter) in self._face.unicodes for letter in letters)

    def width(self, text: str) -> float:
        """Measure a text in ems. A letter that a system font must supply gets a generous guess."""
        for letter in set(text).difference(self._advances):
            self._advances[letter] = self._advance(letter)
        return sum(map(self._advances.__getitem__, text))

    def _advance(self, letter: str) -> float:
        if glyph := self._font.get_nominal_glyph(ord(letter)):
            return float(self._font.get_glyph_h_advance(glyph) / self._face.upem)
        if unicodedata.category(letter) in ("Mn", "Cf"):
            return 0
        if unicodedata.category(letter) == "So" or letter in "سشصض":
            return 1.3
        wide = (
            unicodedata.east_asian_width(letter) in "WF"
            or letter.isupper()
            or letter in "жмфшщыюبتثفكطظ"
        )
        return 1.0 if wide else 0.66

    def height_of(self, letter: str) -> float:
        """Return a letter's height above the baseline, in ems."""
        extents = self._font.get_glyph_extents(self._font.get_nominal_glyph(ord(letter)) or 0)
        return (
            float(extents.y_bearing / self._face.upem) if extents and extents.y_bearing > 0 else 0.7
        )

    def lines(self, pieces: Iterable[str], room: float) -> int:
        """Count the lines, each `room` ems wide, that these pieces of a text wrap into."""
        count, used = 1, 0.0
        for piece in pieces:
            if used and used + self.width(piece.rstrip(" ")) > room:
                count, used = count + 1, 0.0
            used += self.width(piece)
        return count

    def outline(self, text: str, centre: Point, size: float) -> str:
        """Return a few numerals or signs as a path, since WeasyPrint sets text badly in SVG."""
        font, unit = self._outline_font, size / self._face.upem
        glyphs = [font.get_nominal_glyph(ord(letter)) or 0 for letter in text]
        x = centre[0] - unit * sum(map(font.get_glyph_h_advance, glyphs)) / 2
        baseline = centre[1] + size * self.height_of("1") / 2
        path = ""
        for glyph in glyphs:
            for command, points in _contours(font, glyph):
                placed = ((x + unit * across, baseline - unit * up) for across, up in points)
                path += command + " ".join(map(pair, placed))
            x += unit * font.get_glyph_h_advance(glyph)
        return path

    @cached_property
    def _outline_font(self) -> hb.Font:
        font = hb.Font(self._face)
        font.set_variations({"wght": _OUTLINE_WEIGHT})
        return font

    def css(self, family: str, letters: Iterable[str]) -> str:
        """Return `@font-face` rules that embed the part of the font that these letters need.

        The weights are fixed, which is a tenth the size of a variable font, and faster.
        """
        rules, code_points = [], set(map(ord, letters))
        for weight in _WEIGHTS:
            request = hb.SubsetInput()
            request.unicode_set.update(code_points)
            # A child learning to read should see f and i, not their ligature.
            request.layout_feature_tag_set.discard(int.from_bytes(b"liga"))
            request.name_id_set.update(_LICENCE_RECORDS)
            request.pin_all_axes_to_default(self._face)
            request.pin_axis_location(self._face, "wght", weight)
            uri = data_uri(hb.subset(self._face, request).blob.data, "font/ttf")
            rules.append(f"@font-face{{font-family:{family};font-weight:{weight};src:url({uri})}}")
        return "\n".join(rules)


def _contours(font: hb.Font, glyph: int) -> list[tuple[str, list[Point]]]:
    """Return a glyph's outline as SVG's commands, each with its points in the font's units."""
    steps: list[tuple[str, list[Point]]] = []

    def recorder(command: str) -> Callable[..., None]:
        def record(*arguments: float) -> None:
            numbers = arguments[:-1]  # the last is HarfBuzz's `draw_data`
            steps.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))

        return record

    pen = hb.DrawFuncs()
    pen.set_move_to_func(recorder("M"))
    pen.set_line_to_func(recorder("L"))
    pen.set_quadratic_to_func(recorder("Q"))
    pen.set_cubic_to_func(recorder("C"))
    pen.set_close_path_func(recorder("Z"))
    font.draw_glyph(glyph, pen, None)
    return steps


@cache
def lexend() -> Typeface:
    return Typeface((files("fontpkg_lexend") / "files" / "Lexend[wght].ttf").read_bytes())
