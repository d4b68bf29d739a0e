"""Sheets on paper: by WeasyPrint where there is Pango, and else by an installed browser."""

from collections.abc import Sequence

from gofish_print.errors import Message
from gofish_print.page_stamps import stamped
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.pango import has_pango
from gofish_print.rendering.pdf import pdf
from gofish_print.rendering.png import pictures
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.context import PrintContext


def printed(
    sheets: Sequence[Sheet], context: PrintContext, file_format: str, notices: list[Message]
) -> tuple[bytes, ...]:
    """One PDF, or a PNG for each page."""
    if has_pango():
        data = pdf(fill_all(sheets, context, for_browser=False), notices)
    else:
        from gofish_print.rendering.browser_pdf import browser_pdf

        data = browser_pdf(fill_all(sheets, context, for_browser=True), file_format, notices)
    return stamped(pictures(data)) if file_format == "png" else (data,)
