"""Lays sheets out on paper, and writes no PDF that is clipped or lacks a letter."""

import logging
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from gofish_print.errors import Fault, Faults, InputError, quoted
from gofish_print.rendering import layout
from gofish_print.rendering.filling import DENSITIES, Filled
from gofish_print.rendering.html import page
from gofish_print.rendering.pango import load_weasyprint
from gofish_print.sheets.kit import Kit

# Pango and WeasyPrint's one logger are shared by all threads.
_ONE_AT_A_TIME = threading.Lock()
_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def pdf(kit: Kit, sheets: Sequence[Filled], notices: list[str]) -> bytes:
    with _ONE_AT_A_TIME, _complaints() as complaints, laid_out(kit, sheets) as document:
        for laid_page in document.pages:
            if box := layout.overflow(laid_page):
                name = sheets[_sheet_on(laid_page)].sheet.name
                message = (
                    f"{quoted(box.text)} does not fit on the {name} sheet. "
                    "Shorten the longest names or card texts, or leave that sheet out."
                )
                raise InputError(Fault(message))
        finisher = partial(_set_up_printer, kit)
        data: bytes = document.write_pdf(pdf_variant="pdf/ua-1", finisher=finisher)
    Faults(_fault(kit, record) for record in complaints).raise_any()
    for n in _overrunning(document, sheets):
        notices.append(f"The {sheets[n].sheet.name} sheet runs on to another page.")
    return data


@contextmanager
def laid_out(kit: Kit, sheets: Sequence[Filled]) -> Iterator[Any]:
    """WeasyPrint's document, with each sheet squeezed no more than its pages require."""
    weasyprint = load_weasyprint()
    from weasyprint.text.fonts import FontConfiguration

    fetcher, fonts = weasyprint.URLFetcher(allowed_protocols=["data"]), FontConfiguration()
    sheets = list(sheets)
    try:
        while True:
            html = weasyprint.HTML(string=page(kit, sheets, for_browser=False), url_fetcher=fetcher)
            document = html.render(font_config=fonts, pdf_variant="pdf/ua-1")
            spilling = map(_sheet_on, filter(layout.overflow, document.pages))
            crowded = {*_overrunning(document, sheets), *spilling}
            crowded = {n for n in crowded if n >= 0 and sheets[n].density != DENSITIES[-1]}
            if not crowded:
                break
            for n in crowded:
                sheets[n] = replace(sheets[n], squeeze=sheets[n].squeeze + 1)
        yield document
    finally:
        fonts.__del__()  # its temporary files would wait for a collection that may never come


def _sheet_on(laid_page: Any) -> int:
    """The sheet's place in the document, or -1 for a blank page."""
    marks = (box.attributes.get("data-sheet") for box in layout.boxes(laid_page))
    return int(next(filter(None, marks), -1))


def _overrunning(document: Any, sheets: Sequence[Filled]) -> list[int]:
    pages = Counter(map(_sheet_on, document.pages))
    return [n for n, filled in enumerate(sheets) if pages[n] > filled.pages]


def _set_up_printer(kit: Kit, document: Any, file: Any) -> None:
    preferences = file.catalog["ViewerPreferences"]
    preferences["PrintScaling"] = "/None"
    if kit.backs != "none":
        preferences["Duplex"] = _DUPLEX[kit.backs]


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint only logs what it could not draw."""
    records: list[logging.LogRecord] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            records.append(record)

    logger, keeper = logging.getLogger("weasyprint"), Keeper(logging.WARNING)
    logger.addHandler(keeper)
    try:
        yield records
    finally:
        logger.removeHandler(keeper)


def _fault(kit: Kit, record: logging.LogRecord) -> Fault:
    if ".notdef" not in str(record.msg) or not isinstance(record.args, tuple):
        return Fault(f"The page could not be drawn: {record.getMessage()[:200]}")
    letter, deck = str(record.args[0]), kit.setup.deck
    remedy = f"No font has {quoted(letter)} (U+{ord(letter):04X}). Give one that does with --font."
    for card in (card for card in deck.cards if letter in card.face.text + card.rank):
        word = quoted(card.face.text or card.rank)
        return Fault(f"{word} cannot be printed. {remedy}", deck.source, card.face.line, "deck")
    return Fault(remedy)
