"""What is drawn across a whole page of cards, in millimetres from the paper's corner.

Each is one picture, since browsers would round thin borders, and pay for every card's back.
"""

from collections.abc import Iterable

from gofish_print.drawing.shapes import shape_path
from gofish_print.drawing.svg import Palette, Point, outlined, picture

BLEED = 4  # how far backs run past the cuts, so that a printer's drift marks no card
_TILE = 12.7


def cut_lines(page: Point, card: Point, corners: Iterable[Point], palette: Palette) -> str:
    """Draw the outline of each card on a page, to cut along."""
    path = "".join(f"M{x:g} {y:g}h{card[0]:g}v{card[1]:g}h-{card[0]:g}Z" for x, y in corners)
    return picture(*page, outlined(path, "none", palette.sea, 0.16))


def backs(
    page: Point,
    card: Point,
    gap: float,
    corners: Iterable[Point],
    shape: str,
    inverted: bool,
    palette: Palette,
) -> str:
    """Draw the backs of a page of cards, in a pattern busy enough to hide their faces.

    The pattern's shape tells one group's cards from another's. A whole number of tiles lies between
    one card and the next, so that all backs are the same.
    """
    width, height = ((side + gap) / round((side + gap) / _TILE) for side in card)
    wave = f"M0 {height - 2:.3f}q{width / 4:.3f}-2.3 {width / 2:.3f} 0t{width / 2:.3f} 0"
    tile = outlined(wave, "none", palette.sea, 0.6)
    tile += outlined(shape_path(shape, width / 2, 4.8, 3.5), palette.sun, palette.sea, 0.6)
    if inverted:
        tile = f'<g transform="rotate(180 {width / 2:g} {height / 2:g})">{tile}</g>'
    pattern = (
        f'<pattern id="back" patternUnits="userSpaceOnUse" width="{width:g}" height="{height:g}">'
        f"{tile}</pattern>"
    )
    wide, high = card[0] + 2 * BLEED, card[1] + 2 * BLEED
    area = "".join(f"M{x - BLEED:g} {y - BLEED:g}h{wide:g}v{high:g}h-{wide:g}Z" for x, y in corners)
    return picture(*page, f'<defs>{pattern}</defs><path d="{area}" fill="url(#back)"/>')
