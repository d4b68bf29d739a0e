"""Fills each sheet's template, and judges how crowded the result is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from gofish_print.rendering.templates import filled
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.kit import Kit

# How much room a sheet takes: spacing gives way first, then pictures, and type never.
DENSITIES = ("roomy", "snug", "tight")
# Letters on a page, as measured on rules sheets in four languages.
_CROWDED_PAGE, _PAGE_NUMBERS, _A4_HOLDS_MORE = 2150, 150, 150

_UNSEEN = re.compile(r"<[^>]*>|\s+")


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
    crowded = _CROWDED_PAGE - _PAGE_NUMBERS * is_numbered(found)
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


def is_numbered(sheets: Sequence[Filled]) -> bool:
    return sum(each.pages for each in sheets) > 1
