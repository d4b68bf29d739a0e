"""Sheets for a browser: a page of their own, or a fragment of someone's page."""

import hashlib
from base64 import b64encode

from markupsafe import Markup

from gofish_print.rendering.filling import FilledDocument
from gofish_print.rendering.styles import fragment_styles, page_styles
from gofish_print.rendering.templates import filled, read

_SCRIPTS = ("fit", "before-print", "report-height")


def page(document: FilledDocument) -> str:
    """One file that needs no other."""
    return filled(
        "page.html",
        **document.values,
        styles=page_styles(document, for_browser=True),
        script=_script(),
        script_hash=script_hash(),
    )


def _script() -> Markup:
    return Markup("\n".join(read(f"web/{name}.js") for name in _SCRIPTS))


def script_hash() -> str:
    """By which a content security policy lets our script run, and no other."""
    return b64encode(hashlib.sha256(_script().encode()).digest()).decode()


def fragment(document: FilledDocument) -> str:
    name, styles = fragment_styles(document)
    return filled("fragment.html", **document.values, name=name, styles=styles)
