"""The CSS of a document: only the styles and the letters that its sheets use."""

import hashlib
import re
from collections.abc import Sequence
from html import unescape

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.filling import FilledSheet, is_numbered
from gofish_print.rendering.templates import filled, read
from gofish_print.sheets import cards
from gofish_print.sheets.context import PrintContext

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SELECTORS = re.compile(r"(?<=[{}])\s*([^@{}\s][^{};]*)(?=\{)")
_COMMA = re.compile(r",(?![^(]*\))")


def page_styles(context: PrintContext, sheets: Sequence[FilledSheet], for_browser: bool) -> Markup:
    values = {"numbered": is_numbered(sheets), "card_margins": cards.margins(context)}
    paper = filled("styles/paper.css", paper=context.paper, **values)
    return (
        Markup(_fonts(context, sheets, "sheet") + _styles(context, sheets, "sheet", for_browser))
        + paper
    )


def fragment_styles(context: PrintContext, sheets: Sequence[FilledSheet]) -> tuple[str, Markup]:
    """A class name, and styles that apply only within it and outweigh even a host's ids."""
    content = "".join([*(each.body for each in sheets), context.ink, _fonts(context, sheets, "")])
    name = f"gofish-{hashlib.sha256(content.encode()).hexdigest()[:8]}"
    scope = f".{name}:not(#_):not(#_)"

    def scoped(selectors: re.Match[str]) -> str:
        return ",".join(f"{scope} {each.strip()}" for each in _COMMA.split(selectors[1]))

    reset = f"{scope} {{ all: initial; display: block; }}" + read("styles/reset.css")
    styles = _SELECTORS.sub(scoped, reset + _styles(context, sheets, name, for_browser=True))
    return name, Markup(_fonts(context, sheets, name) + styles)


def _styles(
    context: PrintContext, sheets: Sequence[FilledSheet], family: str, for_browser: bool
) -> str:
    shared = (name for each in sheets for name in each.sheet.styles)
    own = (f"sheets/{each.sheet.name}" for each in sheets)
    names = dict.fromkeys(["page", "cards", *shared, *own])
    if for_browser:
        names["browser"] = None
    theme = context.palette._asdict() | {
        "type": f"{family}, {family}-own, sans-serif",
        "card-type": f"{family}-own, {family}, sans-serif",
        "waves": f"url({art.waves(context.palette)})",
    }
    css = _COMMENT.sub("", "\n".join(read(f"styles/{name}.css") for name in names))
    # Filled in here, as WeasyPrint would work each variable out again for every element.
    return _VARIABLE.sub(lambda found: theme[found[1]], css)


def _fonts(context: PrintContext, sheets: Sequence[FilledSheet], family: str) -> str:
    margins = ["0123456789/", context.voice.say("page.blank"), context.credit or ""]
    letters = set(unescape("".join([*(each.body for each in sheets), *margins])))
    own = context.font.css(f"{family}-own", letters) if context.font else ""
    return lexend().css(family, letters) + own
