"""Renders the pages and the stylesheet of both the site and the maker."""

from functools import cache
from typing import Any

from markupsafe import Markup

from gofish_print.drawing.svg import PALETTES
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.templates import read, rendered

_LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2030)]


def web_page(template: str, /, **values: Any) -> Markup:
    """Render a template with these values and the colour palette."""
    return rendered(template, palette=PALETTES["color"], **values)


@cache
def stylesheet() -> str:
    """Return the web pages' CSS, preceded by its font and the palette's colour variables."""
    colors = "".join(f"--{name}: {color}; " for name, color in PALETTES["color"]._asdict().items())
    return f"{lexend().css('web', map(chr, _LATIN))}\n:root {{ {colors}}}\n{read('web/web.css')}"
