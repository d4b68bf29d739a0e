"""The CSS of a document: only the styles and the letters that its sheets use."""

import hashlib
import re
from collections.abc import Sequence
from html import unescape

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.filling import Filled, is_numbered
from gofish_print.rendering.templates import filled, read
from gofish_print.sheets import cards
from gofish_print.sheets.kit import Kit

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SELECTORS = re.compile(r"(?<=[{}])\s*([^@{}\s][^{};]*)(?=\{)")
_COMMA = re.compile(r",(?![^(]*\))")


def page_styles(kit: Kit, sheets: Sequence[Filled], for_browser: bool) -> Markup:
    values = {"numbered": is_numbered(sheets), "card_margins": cards.margins(kit)}
    paper = filled("styles/paper.css", paper=kit.paper, **values)
    return Markup(_fonts(kit, sheets, "sheet") + _styles(kit, sheets, "sheet", for_browser)) + paper


def fragment_styles(kit: Kit, sheets: Sequence[Filled]) -> tuple[str, Markup]:
    """A class name, and styles that apply only within it and outweigh even a host's ids."""
    content = "".join([*(each.body for each in sheets), kit.ink, _fonts(kit, sheets, "")])
    name = f"gofish-{hashlib.sha256(content.encode()).hexdigest()[:8]}"
    scope = f".{name}:not(#_):not(#_)"

    def scoped(selectors: re.Match[str]) -> str:
        return ",".join(f"{scope} {each.strip()}" for each in _COMMA.split(selectors[1]))

    reset = f"{scope} {{ all: initial; display: block; }}" + read("styles/reset.css")
    styles = _SELECTORS.sub(scoped, reset + _styles(kit, sheets, name, for_browser=True))
    return name, Markup(_fonts(kit, sheets, name) + styles)


def _styles(kit: Kit, sheets: Sequence[Filled], family: str, for_browser: bool) -> str:
    shared = (name for each in sheets for name in each.sheet.styles)
    own = (f"sheets/{each.sheet.name}" for each in sheets)
    names = dict.fromkeys(["page", "cards", *shared, *own, *["browser"] * for_browser])
    theme = kit.palette._asdict() | {
        "type": f"{family}, {family}-own, sans-serif",
        "card-type": f"{family}-own, {family}, sans-serif",
        "waves": f"url({art.waves(kit.palette)})",
    }
    css = _COMMENT.sub("", "\n".join(read(f"styles/{name}.css") for name in names))
    # Filled in here, as WeasyPrint would work each variable out again for every element.
    return _VARIABLE.sub(lambda found: theme[found[1]], css)


def _fonts(kit: Kit, sheets: Sequence[Filled], family: str) -> str:
    margins = ["0123456789/", kit.voice.say("page.blank"), kit.credit or ""]
    letters = set(unescape("".join([*(each.body for each in sheets), *margins])))
    own = kit.font.css(f"{family}-own", letters) if kit.font else ""
    return lexend().css(family, letters) + own
