"""Layout by WeasyPrint, one sheet at a time, so that a crowded one is tried again by itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any
from xml.etree.ElementTree import Element

from gofish_print.drawing.typeface import lexend
from gofish_print.errors import input_error
from gofish_print.rendering import layout
from gofish_print.rendering.drawn_once import DrawnOnce, PageAsImage, RepeatedPictures
from gofish_print.rendering.filling import (
    DENSITIES,
    SPREADS,
    FilledDocument,
    FilledSheet,
    with_blank_sides,
)
from gofish_print.rendering.pango import font_configuration, load_weasyprint
from gofish_print.rendering.picture_store import SCHEME, PictureStore, Plate
from gofish_print.rendering.styles import page_fonts, page_styles
from gofish_print.rendering.templates import rendered


class Typesetter:
    def __init__(self, document: FilledDocument, fonts: Any) -> None:
        self._document, self._fonts = document, fonts
        self._weasyprint = load_weasyprint()
        self._fetcher = _fetcher(self._weasyprint, document.pictures)
        font_faces = self._weasyprint.CSS(
            string=page_fonts(document), font_config=fonts, url_fetcher=self._fetcher
        )
        self._styles = [font_faces, _parsed(page_styles(document, for_browser=False))]
        self._images: dict[str, Any] = RepeatedPictures()
        for address, plate in document.pictures.plates.items():
            self._images[address] = DrawnOnce(self._as_image(plate))
        self.running_on: list[str] = []  # the sheets that took more pages than they were meant to
        self.page_counts: list[int] = []  # of each sheet, once they are laid out

    def whole(self) -> Any:
        """Lay out every sheet, and return WeasyPrint's document, with blanks and page numbers."""
        sheets, context = self._document.sheets, self._document.context
        parts = list(map(self._fitted, sheets))
        pages: list[Any] = []
        numbered: list[Any] = []
        self.page_counts = [len(part.pages) for part in parts]
        placed = with_blank_sides(sheets, self.page_counts, context)
        for each, part in zip(placed, parts, strict=True):
            blank = self._laid_out("blank").pages if each.after_a_blank else []
            pages += [*blank, *part.pages]
            has_no_number = (
                each.sheet.name == "cards" or each.sheet.is_projected or each.sheet.runs_on
            )
            numbered += blank if has_no_number else [*blank, *part.pages]
        if self._document.is_numbered and numbered:
            numbers = [f"{pages.index(page) + 1} / {len(pages)}" for page in numbered]
            numbering = self._laid_out("numbers", numbers=numbers)
            for page, number in zip(numbered, numbering.pages, strict=True):
                layout.copy_margin(number, page)
        return parts[0].copy(pages)

    def _fitted(self, sheet: FilledSheet) -> Any:
        """Lay out a sheet, and squeeze it no more than its pages require."""
        part = self._sheet(sheet)
        if sheet.sheet.runs_on:
            sheet = replace(sheet, pages=len(part.pages))
        while (is_crowded := _is_crowded(part, sheet)) and sheet.squeezed() != sheet:
            sheet = sheet.squeezed()
            part = self._sheet(sheet)
        if is_crowded and (spilt := _first_overflow(part)):
            raise input_error("pages.does_not_fit", text=spilt.text, sheet=sheet.sheet.name)
        if len(part.pages) > sheet.pages:
            self.running_on.append(sheet.sheet.name)
        elif sheet.sheet.may_spread_out and sheet.density == DENSITIES[0]:
            return self._spread_out(sheet, part)
        return part

    def _spread_out(self, sheet: FilledSheet, part: Any) -> Any:
        """Lay out a sheet again more loosely, if it leaves much of its page empty."""
        spare = layout.spare_height(part.pages[-1])
        for density in (name for name, needed in SPREADS.items() if needed <= spare):
            looser = self._sheet(replace(sheet, density=density))
            if not _is_crowded(looser, sheet):
                return looser
        return part

    def _sheet(self, sheet: FilledSheet) -> Any:
        """Lay out one sheet by itself, with no blank page before it."""
        return self._laid_out("sheet", sheets=[replace(sheet, after_a_blank=False)])

    def _as_image(self, plate: Plate) -> PageAsImage:
        """Make an image of a plate. It is laid out again to be drawn, so that none is kept."""
        height = None if plate.height else layout.content_height(self._plate(plate))
        return PageAsImage(partial(self._plate, plate), height)

    def _plate(self, plate: Plate) -> Any:
        """Lay out a plate as one page, or raise an error if it does not fit."""
        page, *more = self._laid_out("plate", plate=plate).pages
        if spilt := layout.overflow(page) or (more and layout.first_text(more[0])):
            raise input_error("pages.does_not_fit", text=spilt.text, sheet=plate.sheet)
        return page

    def _laid_out(self, part: str, **values: Any) -> Any:
        """Fill one part of templates/on-paper.html, and have WeasyPrint lay it out."""
        source = rendered("on-paper.html", **(self._document.values | values), part=part)
        html = self._weasyprint.HTML(string=source, url_fetcher=self._fetcher)
        _detach_trailing_spaces(html.etree_element)
        return html.render(
            font_config=self._fonts,
            stylesheets=self._styles,
            pdf_variant="pdf/ua-1",
            cache=self._images,
        )


@lru_cache(maxsize=8)
def _parsed(styles: str) -> Any:
    """Parse a style sheet. It is kept, since the documents of a term or a site share theirs."""
    weasyprint = load_weasyprint()
    return weasyprint.CSS(string=styles, url_fetcher=weasyprint.URLFetcher(allowed_protocols=[]))


def _first_overflow(part: Any) -> layout.LaidOutBox | None:
    """Return the first box that overflows on any page of a laid-out part, or None."""
    return next(filter(None, map(layout.overflow, part.pages)), None)


def _is_crowded(part: Any, sheet: FilledSheet) -> bool:
    """Tell whether a laid-out sheet takes too many pages, or has something that sticks out."""
    return len(part.pages) > sheet.pages or _first_overflow(part) is not None


@contextmanager
def typesetter_for(document: FilledDocument) -> Iterator[Typesetter]:
    """Provide a typesetter for the document, and remove its fonts' files afterwards."""
    fonts = font_configuration(with_system_fonts=not lexend().has(document.letters))
    try:
        yield Typesetter(document, fonts)
    finally:
        fonts.__del__()  # its temporary files would wait for a collection that may never come


def _detach_trailing_spaces(root: Element) -> None:
    """Move the space at the end of each text of several words into a span of its own.

    WeasyPrint breaks a line after its first word if only the text's last space does not fit.
    """
    for parent in list(root.iterfind("body//*")):
        holders = [(parent, "text"), *((child, "tail") for child in parent)]
        for place, (holder, part) in reversed(list(enumerate(holders))):
            text = getattr(holder, part) or ""
            if text.endswith((" ", "\n")) and " " in text.strip():
                setattr(holder, part, text.rstrip(" \n"))
                parent.insert(place, space := Element("span"))
                space.text = " "


def _fetcher(weasyprint: Any, pictures: PictureStore) -> Any:
    """Return a URL fetcher that reaches the document's own pictures, and no file or host."""

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            """Fetch a URL, looking up any address of our own scheme in the store of pictures."""
            ours = url.startswith(f"{SCHEME}:")
            return super().fetch(pictures.uri(url) if ours else url, headers)

    return Fetcher(allowed_protocols=["data"])
