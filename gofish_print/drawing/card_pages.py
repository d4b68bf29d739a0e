"""What is drawn across a whole page of cards, in millimetres from the paper's corner.

Each is one picture, since browsers would round thin borders, and pay for every card's back.
"""

from collections.abc import Iterable

from gofish_print.drawing.diagrams import shape_path
from gofish_print.drawing.svg import Palette, Point, outlined, picture

BLEED = 4  # how far backs run past the cuts, so that a printer's drift marks no card
_TILE = 12.7


def cut_lines(page: Point, card: Point, corners: Iterable[Point], palette: Palette) -> str:
    path = "".join(f"M{x:g} {y:g}h{card[0]:g}v{card[1]:g}h-{card[0]:g}Z" for x, y in corners)
    return picture(*page, outlined(path, "none", palette.sea, 0.16))


def backs(
    page: Point, card: Point, corners: Iterable[Point], shape: str, inverted: bool, palette: Palette
) -> str:
    """A pattern busy enough to hide the face. Its shape tells one group's cards from another's."""
    wave = outlined(f"M0 10.7q3.175-2.3 6.35 0t{_TILE / 2:g} 0", "none", palette.sea, 0.6)
    tile = wave + outlined(shape_path(shape, _TILE / 2, 4.8, 3.5), palette.sun, palette.sea, 0.6)
    if inverted:
        tile = f'<g transform="rotate(180 {_TILE / 2:g} {_TILE / 2:g})">{tile}</g>'
    pattern = (
        f'<pattern id="back" patternUnits="userSpaceOnUse" width="{_TILE}" height="{_TILE}">'
        f"{tile}</pattern>"
    )
    width, height = card[0] + 2 * BLEED, card[1] + 2 * BLEED
    area = "".join(
        f"M{x - BLEED:g} {y - BLEED:g}h{width:g}v{height:g}h-{width:g}Z" for x, y in corners
    )
    return picture(*page, f'<defs>{pattern}</defs><path d="{area}" fill="url(#back)"/>')
