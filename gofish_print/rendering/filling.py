"""Sheets with their templates filled, their densities picked and their sides of paper found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from html import unescape
from typing import Any

from markupsafe import Markup

from gofish_print.rendering.picture_store import PictureStore
from gofish_print.rendering.templates import rendered
from gofish_print.sheets.catalog import Sheet, blank_sides, leaf_starts, page_numbers
from gofish_print.sheets.context import PrintContext

# How much room a sheet takes: spacing gives way first, then pictures, and type never.
DENSITIES = ("roomy", "snug", "tight", "packed")
# The looser styles, the loosest first, each with the spare millimetres at which it is worth a try.
SPREADS = {"airy": 50, "open": 24}
_PAGE_NUMBERS_AND_BULLETS = "0123456789/•"


@dataclass(frozen=True)
class FilledSheet:
    """A sheet's HTML, without the page around it."""

    sheet: Sheet
    body: Markup
    pages: int  # how many it is meant to take
    credit: Markup | None
    density: str = DENSITIES[0]  # or one of SPREADS
    starts_a_leaf: bool = False  # it may not be on the back of the page before it
    after_a_blank: bool = False

    def squeezed(self) -> "FilledSheet":
        """Return the sheet set one step denser, or unchanged if it is as dense as it can be."""
        if self.density == DENSITIES[-1]:
            return self
        return replace(self, density=DENSITIES[DENSITIES.index(self.density) + 1])


@dataclass(frozen=True)
class FilledDocument:
    """All the filled sheets of a document, with the pictures that they show."""

    context: PrintContext
    sheets: Sequence[FilledSheet]
    pictures: PictureStore
    is_numbered: bool

    @property
    def values(self) -> dict[str, Any]:
        """The values that templates/components/sheets.html needs."""
        return {
            "context": self.context,
            "sheets": self.sheets,
            "numbered": self.is_numbered,
            "densities": " ".join(DENSITIES),
            "spreads": " ".join(f"{name}:{room}" for name, room in SPREADS.items()),
        }

    @cached_property
    def letters(self) -> set[str]:
        """All the characters that the document's pages may show."""
        bodies, context = [each.body for each in self.sheets], self.context
        credits = (each.credit or "" for each in self.sheets)
        beside = [_PAGE_NUMBERS_AND_BULLETS, context.voice.translate("page.blank"), *credits]
        return set(unescape("".join([*bodies, *beside]))) - {"\n"}


def fill_all(
    sheets: Sequence[Sheet],
    context: PrintContext,
    for_browser: bool,
    page_counts: Sequence[int] = (),
) -> FilledDocument:
    """Build each sheet and fill its template, for a browser or for WeasyPrint.

    `page_counts` are the pages that each sheet really takes, if that is known by now.
    """
    contents = {sheet: sheet.build(context) for sheet in sheets}
    pages_of = page_numbers(
        sheets, page_counts or [each.pages for each in contents.values()], context
    )
    numbered = sum(content.pages for content in contents.values()) > 1
    pictures, found = PictureStore(for_browser), []
    for sheet, content in contents.items():
        credit = context.credit if sheet.pictured else None
        if sheet.for_the_teacher and context.picture_names:
            credit = Markup("<br>").join(filter(None, [context.picture_names, credit]))
        body = rendered(
            f"sheets/{sheet.name}.html",
            **content.values,
            translate=context.voice.translate,
            typed=context.voice.user_text,
            edition=context.edition,
            closing_credit=credit,
            pages_of=pages_of,
            in_one_language=context.language_note,
            palette=context.palette,
            picture=partial(pictures.img, repeated=sheet.cut_out or sheet.is_projected),
            plate=None if for_browser else partial(pictures.plate, sheet.name),
        )
        found.append(FilledSheet(sheet, body, content.pages, credit))
    with_blanks = with_blank_sides(found, [each.pages for each in found], context)
    return FilledDocument(context, with_blanks, pictures, numbered)


def with_blank_sides(
    sheets: Sequence[FilledSheet], pages: Sequence[int], context: PrintContext
) -> list[FilledSheet]:
    """Return the sheets, marked with where blank pages must come before them.

    The blank pages keep cut-outs and answers off other sheets' paper. They are real pages, since
    Chromium ignores `break-before: recto`.
    """
    kinds = [each.sheet for each in sheets]
    starts, blanks = leaf_starts(kinds, context), blank_sides(kinds, pages, context)
    return [
        replace(each, starts_a_leaf=start, after_a_blank=blank)
        for each, start, blank in zip(sheets, starts, blanks, strict=True)
    ]
