"""Fills the templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from html import unescape
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.typeface import lexend
from gofish_print.sheets import cards
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.kit import Kit
from gofish_print.wording.language import plain

# How much room a sheet takes: spacing gives way first, then pictures, and type never.
DENSITIES = ("roomy", "snug", "tight")


@cache
def _read(path: str) -> str:
    return (files("gofish_print_templates") / path).read_text(encoding="utf-8")


_TEMPLATES = Environment(
    loader=FunctionLoader(_read),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["plain"] = plain


@dataclass(frozen=True)
class Filled:
    """A sheet's HTML, without the page around it."""

    sheet: Sheet
    body: Markup

    @property
    def pages(self) -> int:
        """How many it is meant to take."""
        return self.body.count('<div class="page')


def fill(sheet: Sheet, kit: Kit) -> Filled:
    template = _TEMPLATES.get_template(f"sheets/{sheet.name}.html")
    shared = {"say": kit.voice.say, "edition": kit.edition, "art": art, "palette": kit.palette}
    return Filled(sheet, Markup(template.render(sheet.build(kit), credit=kit.credit, **shared)))


def page(kit: Kit, sheets: Sequence[Filled], densities: Sequence[str], for_browser: bool) -> str:
    """One file that needs no other."""
    shared = (name for filled in sheets for name in filled.sheet.styles)
    own = (f"sheets/{filled.sheet.name}" for filled in sheets)
    names = dict.fromkeys(["page", "cards", *shared, *own, *["browser"] * for_browser])
    styles = [_read(f"styles/{name}.css") for name in names]
    blank = kit.voice.say("page.blank")
    letters = set(unescape("".join([*(filled.body for filled in sheets), blank, kit.credit or ""])))
    letters.update("0123456789/")
    return _TEMPLATES.get_template("page.html").render(
        kit=kit,
        title=kit.voice.say("title.document", edition=kit.edition),
        numbered=sum(filled.pages for filled in sheets) > 1,
        blank=blank,
        sheets=zip(sheets, densities, strict=True),
        fonts=Markup(
            lexend().css("Sheet", letters) + (kit.font.css("Own", letters) if kit.font else "")
        ),
        card_margins=cards.margins(kit),
        styles=Markup("\n".join(styles)),
    )
