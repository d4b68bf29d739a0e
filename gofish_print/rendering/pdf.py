"""Lays sheets out on paper, and writes no PDF that is clipped or lacks a letter."""

import logging
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from gofish_print.errors import Fault, Faults, Message, input_error
from gofish_print.rendering import layout
from gofish_print.rendering.filling import FilledDocument, FilledSheet, with_blank_sides
from gofish_print.rendering.html import page
from gofish_print.rendering.pango import load_weasyprint
from gofish_print.rendering.picture_store import SCHEME, PictureStore
from gofish_print.sheets.context import PrintContext

# Pango and WeasyPrint's one logger are shared by all threads.
_ONE_AT_A_TIME = threading.Lock()
_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
# How the warnings begin after which the page is still whole.
_ADVICE = ("Using fontTools instead", "Please install HarfBuzz", "Unable to subset")


def pdf(filled: FilledDocument, notices: list[Message]) -> bytes:
    context, sheets = filled.context, filled.sheets
    with _ONE_AT_A_TIME, _complaints() as complaints, laid_out(filled) as document:
        for laid_page in document.pages:
            if box := layout.overflow(laid_page):
                name = sheets[_sheet_on(laid_page)].sheet.name
                raise input_error("pages.does_not_fit", text=box.text, sheet=name)
        finisher = partial(_set_up_printer, context)
        data: bytes = document.write_pdf(pdf_variant="pdf/ua-1", finisher=finisher)
    Faults(_fault(context, record) for record in complaints).raise_any()
    for n in _overrunning(document, sheets):
        notices.append(Message("pages.runs_on", sheet=sheets[n].sheet.name))
    return data


@contextmanager
def laid_out(filled: FilledDocument) -> Iterator[Any]:
    """WeasyPrint's document, with each sheet squeezed no more than its pages require."""
    weasyprint = load_weasyprint()
    from weasyprint.text.fonts import FontConfiguration

    fetcher, fonts = _fetcher(weasyprint, filled.pictures), FontConfiguration()
    try:
        while True:
            html = weasyprint.HTML(string=page(filled, for_browser=False), url_fetcher=fetcher)
            _detach_trailing_spaces(html.etree_element)
            document = html.render(font_config=fonts, pdf_variant="pdf/ua-1")
            sheets = _refitted(filled, document)
            if sheets == filled.sheets:
                break
            filled = replace(filled, sheets=sheets)
        yield document
    finally:
        fonts.__del__()  # its temporary files would wait for a collection that may never come


def _detach_trailing_spaces(root: Element) -> None:
    """WeasyPrint breaks a line after its first word if only the text's last space does not fit."""
    for parent in list(root.iterfind("body//*")):
        holders = [(parent, "text"), *((child, "tail") for child in parent)]
        for place, (holder, part) in reversed(list(enumerate(holders))):
            text = getattr(holder, part) or ""
            if text.endswith((" ", "\n")) and " " in text.strip():
                setattr(holder, part, text.rstrip(" \n"))
                parent.insert(place, space := Element("span"))
                space.text = " "


def _fetcher(weasyprint: Any, pictures: PictureStore) -> Any:
    """One that reaches the document's own pictures, and no file or host."""

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            ours = url.startswith(f"{SCHEME}:")
            return super().fetch(pictures.uri(url) if ours else url, headers)

    return Fetcher(allowed_protocols=["data"])


def _refitted(filled: FilledDocument, document: Any) -> list[FilledSheet]:
    """The crowded sheets a step denser. Once none can be, the blank pages where they now belong."""
    sheets = list(filled.sheets)
    spilling = map(_sheet_on, filter(layout.overflow, document.pages))
    crowded = {*_overrunning(document, sheets), *spilling}
    squeezed = [each.squeezed() if n in crowded else each for n, each in enumerate(sheets)]
    if squeezed != sheets:
        return squeezed
    pages = Counter(map(_sheet_on, document.pages))
    return with_blank_sides(sheets, [pages[n] for n in range(len(sheets))], filled.context)


def _sheet_on(laid_page: Any) -> int:
    """The sheet's place in the document, or -1 for a blank page."""
    marks = (box.attributes.get("data-sheet") for box in layout.boxes(laid_page))
    return int(next(filter(None, marks), -1))


def _overrunning(document: Any, sheets: Sequence[FilledSheet]) -> list[int]:
    pages = Counter(map(_sheet_on, document.pages))
    return [n for n, filled in enumerate(sheets) if pages[n] > filled.pages]


def _set_up_printer(context: PrintContext, document: Any, file: Any) -> None:
    preferences = file.catalog["ViewerPreferences"]
    preferences["PrintScaling"] = "/None"
    if context.backs in _DUPLEX:
        preferences["Duplex"] = _DUPLEX[context.backs]


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """What WeasyPrint could not draw, which it only logs."""
    records: list[logging.LogRecord] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            records.append(record)

    logger, keeper = logging.getLogger("weasyprint"), Keeper(logging.WARNING)
    logger.addFilter(_is_no_advice)
    logger.addHandler(keeper)
    try:
        yield records
    finally:
        logger.removeHandler(keeper)
        logger.removeFilter(_is_no_advice)


def _is_no_advice(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith(_ADVICE)


def _fault(context: PrintContext, record: logging.LogRecord) -> Fault:
    if ".notdef" not in str(record.msg) or not isinstance(record.args, tuple):
        return Fault(Message("pages.not_drawn", reason=record.getMessage()[:200]))
    letter, deck = str(record.args[0]), context.deck
    no_font = Message("pages.no_font", letter=letter, code_point=ord(letter))
    for card in deck.cards:
        if letter in card.face.text + card.rank:
            text = card.face.text or card.rank
            problem = Message("pages.card_not_printed", text=text, reason=no_font)
            return Fault(problem, deck.source, card.face.line, "deck")
    return Fault(no_font)
