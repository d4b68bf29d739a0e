"""Fills each sheet's template, and judges how crowded the result is."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gofish_print.rendering.templates import filled
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.context import PrintContext

# How much room a sheet takes: spacing gives way first, then pictures, and type never.
DENSITIES = ("roomy", "snug", "tight")
# Letters of prose on a page, as measured on rules sheets in four languages.
_CROWDED_PAGE, _PAGE_NUMBERS, _A4_HOLDS_MORE = 1600, 150, 150


@dataclass(frozen=True)
class FilledSheet:
    """A sheet's HTML, without the page around it."""

    sheet: Sheet
    body: Markup
    pages: int  # how many it is meant to take
    own_leaf: bool
    credit: Markup | None
    squeeze: int  # its place in DENSITIES

    @property
    def density(self) -> str:
        return DENSITIES[self.squeeze]


def fill_all(
    sheets: Sequence[Sheet], context: PrintContext, for_browser: bool
) -> list[FilledSheet]:
    """Each at a density guessed from its prose.

    A PDF that overruns is laid out again, so a good guess only saves time. A browser cannot try
    again, and is given one step more.
    """
    contents = {sheet: sheet.build(context) for sheet in sheets}
    room = _CROWDED_PAGE
    if sum(content.pages for content in contents.values()) > 1:
        room -= _PAGE_NUMBERS
    if context.paper == "a4" and not for_browser:
        room += _A4_HOLDS_MORE
    loosest = 1 if for_browser else 0
    shared = {"say": context.voice.say, "edition": context.edition, "palette": context.palette}
    return [
        FilledSheet(
            sheet,
            filled(f"sheets/{sheet.name}.html", **content.values, **shared),
            content.pages,
            own_leaf=sheet.own_leaf or (sheet.cut_out and context.backs != "none"),
            credit=context.credit if sheet.pictured else None,
            squeeze=loosest + 1 if sum(map(len, content.prose)) > room else loosest,
        )
        for sheet, content in contents.items()
    ]


def is_numbered(sheets: Sequence[FilledSheet]) -> bool:
    return sum(each.pages for each in sheets) > 1
