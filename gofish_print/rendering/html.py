"""Sheets as HTML: a page for WeasyPrint, a page for browsers, or a fragment of someone's page."""

import hashlib
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import unescape

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.templates import filled, read
from gofish_print.sheets import cards
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.kit import Kit

# How much room a sheet takes: spacing gives way first, then pictures, and type never.
DENSITIES = ("roomy", "snug", "tight")
# Letters on a page, as measured on rules sheets in four languages.
_CROWDED_PAGE, _PAGE_NUMBERS, _A4_HOLDS_MORE = 2150, 150, 150

_UNSEEN = re.compile(r"<[^>]*>|\s+")
_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SELECTORS = re.compile(r"(?<=[{}])\s*([^@{}\s][^{};]*)(?=\{)")
_COMMA = re.compile(r",(?![^(]*\))")


@dataclass(frozen=True)
class Filled:
    """A sheet's HTML, without the page around it."""

    sheet: Sheet
    body: Markup
    squeeze: int = 0  # its place in DENSITIES

    @property
    def density(self) -> str:
        return DENSITIES[self.squeeze]

    @property
    def pages(self) -> int:
        """How many it is meant to take."""
        return self.body.count('<div class="page')


def fill_all(sheets: Sequence[Sheet], kit: Kit, for_browser: bool) -> list[Filled]:
    """Each at a density guessed from its letters.

    A PDF that overruns is laid out again, so a good guess only saves time. A browser cannot try
    again, and is given one step more.
    """
    found = [_fill(sheet, kit) for sheet in sheets]
    crowded = _CROWDED_PAGE - _PAGE_NUMBERS * (sum(each.pages for each in found) > 1)
    crowded += _A4_HOLDS_MORE * (kit.paper == "a4" and not for_browser)
    return [
        replace(
            each, squeeze=for_browser + (len(_UNSEEN.sub("", each.body)) > crowded * each.pages)
        )
        for each in found
    ]


def _fill(sheet: Sheet, kit: Kit) -> Filled:
    shared = {"say": kit.voice.say, "edition": kit.edition, "palette": kit.palette}
    body = filled(f"sheets/{sheet.name}.html", **sheet.build(kit), **shared, credit=kit.credit)
    return Filled(sheet, body)


def page(kit: Kit, sheets: Sequence[Filled], for_browser: bool) -> str:
    """One file that needs no other."""
    script = read("web/report-height.js") if for_browser else ""
    paper = filled(
        "styles/paper.css",
        paper=kit.paper,
        numbered=sum(each.pages for each in sheets) > 1,
        card_margins=cards.margins(kit),
    )
    return filled(
        "page.html",
        kit=kit,
        sheets=sheets,
        styles=Markup(_fonts(kit, sheets, "sheet") + _styles(kit, sheets, "sheet", for_browser))
        + paper,
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def fragment(kit: Kit, sheets: Sequence[Filled]) -> str:
    """Its styles apply only within it, and outweigh a host's even where those use an id."""
    content = "".join([*(each.body for each in sheets), kit.ink, _fonts(kit, sheets, "")])
    name = f"gofish-{hashlib.sha256(content.encode()).hexdigest()[:8]}"
    scope = f".{name}:not(#_):not(#_)"

    def scoped(selectors: re.Match[str]) -> str:
        return ",".join(f"{scope} {each.strip()}" for each in _COMMA.split(selectors[1]))

    reset = f"{scope} {{ all: initial; display: block; }}"
    styles = _SELECTORS.sub(
        scoped, reset + read("styles/reset.css") + _styles(kit, sheets, name, True)
    )
    return filled(
        "fragment.html",
        kit=kit,
        sheets=sheets,
        name=name,
        styles=Markup(_fonts(kit, sheets, name) + styles),
    )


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
