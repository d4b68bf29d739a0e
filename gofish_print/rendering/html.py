"""Sheets for a browser: a page of their own, or a fragment of someone's page."""

import hashlib
from base64 import b64encode

from markupsafe import Markup

from gofish_print.rendering.filling import FilledDocument
from gofish_print.rendering.styles import fragment_styles, page_fonts, page_styles
from gofish_print.rendering.templates import read, rendered
from gofish_print.sheets.catalog import SHEETS

_FOR_EVERY_PAGE = ("fit", "before-print", "report-height")


def page(document: FilledDocument) -> str:
    """Return the document as one HTML file that needs no other."""
    scripts = [_script(*_FOR_EVERY_PAGE), *_own_scripts(document)]
    return rendered(
        "page.html",
        **document.values,
        styles=page_fonts(document) + page_styles(document, for_browser=True),
        needs_its_own_page=any(
            each.sheet.name == "cards" or each.sheet.is_projected for each in document.sheets
        ),
        scripts=scripts,
        script_hashes=map(hash_of, scripts),
    )


def _script(*names: str) -> Markup:
    """Join the code of the bundled scripts with these names, with no `script` tag around it."""
    return Markup("\n".join(read(f"web/{name}.js") for name in names))


def _own_scripts(document: FilledDocument) -> list[Markup]:
    """Return the scripts of the document's projected sheets."""
    return [_script(each.sheet.name) for each in document.sheets if each.sheet.is_projected]


def hash_of(script: Markup) -> str:
    """Return a script's SHA-256 hash in base 64, as a content security policy names it."""
    return b64encode(hashlib.sha256(script.encode()).digest()).decode()


def script_hashes() -> list[str]:
    """List the hashes of all the scripts that a document can have.

    With them a content security policy lets those scripts run, and no other.
    """
    own = (_script(name) for name, sheet in SHEETS.items() if sheet.is_projected)
    return [hash_of(script) for script in (_script(*_FOR_EVERY_PAGE), *own)]


def fragment(document: FilledDocument) -> str:
    """Return the document as HTML to put inside someone else's page."""
    name, styles = fragment_styles(document)
    scripts = _own_scripts(document)
    return rendered("fragment.html", **document.values, name=name, styles=styles, scripts=scripts)
