"""Sheets as HTML: a page for WeasyPrint, a page for browsers, or a fragment of someone's page."""

import hashlib
from base64 import b64encode

from markupsafe import Markup

from gofish_print.rendering.filling import FilledDocument
from gofish_print.rendering.styles import fragment_styles, page_styles
from gofish_print.rendering.templates import filled, read


def page(document: FilledDocument, for_browser: bool) -> str:
    """One file that needs no other."""
    script = read("web/report-height.js") if for_browser else ""
    return filled(
        "page.html",
        context=document.context,
        sheets=document.sheets,
        styles=page_styles(document, for_browser),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def fragment(document: FilledDocument) -> str:
    name, styles = fragment_styles(document)
    return filled(
        "fragment.html", context=document.context, sheets=document.sheets, name=name, styles=styles
    )
