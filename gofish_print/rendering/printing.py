"""Sheets on paper: by WeasyPrint where there is Pango, and else by an installed browser."""

from collections.abc import Sequence

from gofish_print.errors import Message
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.pango import has_pango
from gofish_print.rendering.pdf import pdf
from gofish_print.rendering.png import pictures
from gofish_print.saving.page_files import stamped
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.context import PrintContext


def printed(
    sheets: Sequence[Sheet], context: PrintContext, file_format: str
) -> tuple[tuple[bytes, ...], list[Message]]:
    """Print the sheets as one PDF or as a PNG for each page, and return the files and notices."""
    if has_pango():
        data, notices = pdf(fill_all(sheets, context, for_browser=False))
    else:
        from gofish_print.rendering.browser_pdf import browser_pdf

        data, notices = browser_pdf(fill_all(sheets, context, for_browser=True), file_format)
    files = stamped(pictures(data)) if file_format == "png" else (data,)
    return files, notices
