"""Patterns that tell apart pictures which differ only in colour."""

from gofish_print.drawing.svg import outlined

_DOT = "M4 4h.01"
_TILES = (
    "M4 0v8", "M0 4h8", "M0 8 8 0", _DOT, "M0 0 8 8", "M4 0v8M0 4h8", "M0 8 8 0M0 0 8 8",
    "M0 6 4 2 8 6", "M2 4h4", "M4 2v4", "M2 0v8M6 0v8", "M0 2h8M0 6h8",
)  # fmt: skip
_LUMA = (0.299, 0.587, 0.114)  # how bright red, green and blue look
_DARK = 130  # of 255
_LIGHTENED, _DARKENED = 0.4, 0.3


def hatching(name: str, number: int, stroke: str) -> str:
    """Return an SVG `pattern` whose id is `name`. Each number gives a different pattern."""
    tile = _TILES[number % len(_TILES)]
    weight = 3 if tile == _DOT else 1.2 + number // len(_TILES)
    return (
        f'<pattern id="{name}" patternUnits="userSpaceOnUse" width="8" height="8">'
        f"{outlined(tile, 'none', stroke, weight)}</pattern>"
    )


def tone_on(fill: str) -> str:
    """Return a tint of a dark hex colour or a shade of a light one, to hatch it with.

    The hatched colour then still looks like itself.
    """
    digits = fill[1:] if len(fill) == 7 else "".join(2 * digit for digit in fill[1:])
    channels = bytes.fromhex(digits)
    is_dark = sum(share * each for share, each in zip(_LUMA, channels, strict=True)) < _DARK
    towards, by = (255, _LIGHTENED) if is_dark else (0, _DARKENED)
    return "#" + bytes(round(each + by * (towards - each)) for each in channels).hex()
