"""The writing of a PDF by WeasyPrint. One that is clipped or lacks a letter is refused."""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from gofish_print.cards.deck import Deck
from gofish_print.errors import Fault, Faults, Message
from gofish_print.rendering.filling import FilledDocument, fill_all
from gofish_print.rendering.typesetter import typesetter_for
from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.context import PrintContext

# Pango and WeasyPrint's one logger are shared by all threads.
_ONE_AT_A_TIME = threading.Lock()
_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
# How the warnings begin after which the page is still whole.
_ADVICE = ("Using fontTools instead", "Please install HarfBuzz", "Unable to subset")


def pdf(document: FilledDocument) -> tuple[bytes, list[Message]]:
    """Return the document as a PDF, with a notice for each sheet that took extra pages."""
    finisher = partial(_set_up_printer, document.context)
    with _ONE_AT_A_TIME, _complaints() as complaints, ExitStack() as open_fonts:
        typesetter = open_fonts.enter_context(typesetter_for(document))
        laid_out, sheets = typesetter.whole(), [each.sheet for each in document.sheets]
        has_moved = typesetter.page_counts != [each.pages for each in document.sheets]
        if has_moved and SHEETS["lesson"] in sheets:  # whose table gives the pages' numbers
            again = fill_all(sheets, document.context, False, typesetter.page_counts)
            laid_out = open_fonts.enter_context(typesetter_for(again)).whole()
        data: bytes = laid_out.write_pdf(pdf_variant="pdf/ua-1", finisher=finisher)
    Faults(_faults(document.context, complaints)).raise_any()
    return data, [Message("pages.runs_on", sheet=name) for name in typesetter.running_on]


def _set_up_printer(context: PrintContext, laid_out: Any, file: Any) -> None:
    """Set the PDF to print at true size, and on both sides if the cards' backs need that."""
    preferences = file.catalog["ViewerPreferences"]
    preferences["PrintScaling"] = "/None"
    if context.backs in _DUPLEX:
        preferences["Duplex"] = _DUPLEX[context.backs]


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """Collect WeasyPrint's warnings about what it could not draw, which it only logs."""
    records: list[logging.LogRecord] = []

    class Keeper(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            """Keep a log record in the list, without printing it."""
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
    """Tell whether a log record is more than advice, after which the page would be whole."""
    return not str(record.msg).startswith(_ADVICE)


def _faults(context: PrintContext, records: list[logging.LogRecord]) -> Iterator[Fault]:
    """Turn WeasyPrint's warnings into faults."""
    letters: dict[str, None] = {}
    for record in records:
        if ".notdef" in str(record.msg) and isinstance(record.args, tuple):
            letters[str(record.args[0])] = None
        else:
            yield Fault(Message("pages.not_drawn", reason=record.getMessage()[:200]))
    if letters:
        yield _no_font(context.deck, *letters)


def _no_font(deck: Deck, letter: str, *more: str) -> Fault:
    """Return the fault for letters that no font has, naming a card with the first if one has it.

    There is one fault for all the letters, as one font will mostly mend them all.
    """
    others = Message("pages.other_letters", count=len(more)) if more else None
    no_font = Message("pages.no_font", letter=letter, code_point=ord(letter), others=others)
    for card in deck.cards:
        if letter in card.face.text + card.set_name:
            text = card.face.text or card.set_name
            problem = Message("pages.card_not_printed", text=text, reason=no_font)
            return Fault(problem, deck.source, card.face.line, "deck")
    return Fault(no_font)
