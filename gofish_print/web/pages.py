"""What the site and the form have in common."""

from functools import cache
from typing import Any

from gofish_print.built_in import content
from gofish_print.drawing.svg import PALETTES
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.templates import filled, read

_LATIN = [*range(0x20, 0x180), *range(0x2010, 0x2030)]


def words() -> Any:
    return content("web.yaml")


def web_page(template: str, /, **values: Any) -> str:
    return filled(f"web/{template}.html", ui=words(), palette=PALETTES["color"], **values)


@cache
def stylesheet() -> str:
    colors = "".join(f"--{name}: {color}; " for name, color in PALETTES["color"]._asdict().items())
    return f"{lexend().css('web', map(chr, _LATIN))}\n:root {{ {colors}}}\n{read('web/web.css')}"
