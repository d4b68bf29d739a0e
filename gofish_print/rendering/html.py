"""Sheets as HTML: a page for WeasyPrint, a page for browsers, or a fragment of someone's page."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.rendering.filling import FilledSheet
from gofish_print.rendering.styles import fragment_styles, page_styles
from gofish_print.rendering.templates import filled, read
from gofish_print.sheets.context import PrintContext


def page(context: PrintContext, sheets: Sequence[FilledSheet], for_browser: bool) -> str:
    """One file that needs no other."""
    script = read("web/report-height.js") if for_browser else ""
    return filled(
        "page.html",
        context=context,
        sheets=sheets,
        styles=page_styles(context, sheets, for_browser),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def fragment(context: PrintContext, sheets: Sequence[FilledSheet]) -> str:
    name, styles = fragment_styles(context, sheets)
    return filled("fragment.html", context=context, sheets=sheets, name=name, styles=styles)
