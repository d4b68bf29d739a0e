"""Sheets as HTML: a page for WeasyPrint, a page for browsers, or a fragment of someone's page."""

import hashlib
from base64 import b64encode
from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.rendering.filling import Filled
from gofish_print.rendering.styles import fragment_styles, page_styles
from gofish_print.rendering.templates import filled, read
from gofish_print.sheets.kit import Kit


def page(kit: Kit, sheets: Sequence[Filled], for_browser: bool) -> str:
    """One file that needs no other."""
    script = read("web/report-height.js") if for_browser else ""
    return filled(
        "page.html",
        kit=kit,
        sheets=sheets,
        styles=page_styles(kit, sheets, for_browser),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def fragment(kit: Kit, sheets: Sequence[Filled]) -> str:
    name, styles = fragment_styles(kit, sheets)
    return filled("fragment.html", kit=kit, sheets=sheets, name=name, styles=styles)
