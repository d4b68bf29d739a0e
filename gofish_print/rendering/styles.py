"""The CSS of a document: only the styles and the letters that its sheets use."""

import hashlib
import re

from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.drawing.typeface import lexend
from gofish_print.rendering.filling import FilledDocument
from gofish_print.rendering.templates import read, rendered
from gofish_print.sheets import paper

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def page_fonts(document: FilledDocument) -> Markup:
    """Return the CSS that embeds the fonts of a document that stands alone."""
    return Markup(_fonts(document, "sheet"))


def page_styles(document: FilledDocument, for_browser: bool) -> Markup:
    """Return the rest of the CSS of a document that stands alone: its styles and its paper."""
    pages = rendered(
        "styles/browser-paper.css" if for_browser else "styles/paper.css",
        paper=document.context.paper,
        size=paper.PAPERS[document.context.paper],
        spare=paper.SPARE,
        numbered=document.is_numbered,
        top=paper.TOP_MARGIN,
        side=paper.SIDE_MARGIN,
        foot=paper.TOP_MARGIN + paper.PAGE_NUMBER,
    )
    return Markup(_styles(document, "sheet", for_browser)) + pages


def fragment_styles(document: FilledDocument) -> tuple[str, Markup]:
    """Return a class name for a fragment, and styles that apply only within that class.

    The styles outweigh even a host's ids.
    """
    from gofish_print.rendering.scoping import scoped  # only fragments need tinycss2

    bodies = [each.body for each in document.sheets]
    content = "".join(
        [*bodies, document.context.ink, _fonts(document, ""), document.pictures.css()]
    )
    name = f"gofish-{hashlib.sha256(content.encode()).hexdigest()[:8]}"
    styles = scoped(read("styles/reset.css") + _styles(document, name, for_browser=True), name)
    return name, Markup(_fonts(document, name) + styles)


def _styles(document: FilledDocument, family: str, for_browser: bool) -> str:
    """Join the style sheets that the document needs, and fill in their variables."""
    context, sheets = document.context, document.sheets
    shared = (name for each in sheets for name in each.sheet.styles)
    own = (f"sheets/{each.sheet.name}" for each in sheets if each.sheet.has_own_style)
    names = dict.fromkeys(["page", "cards", *shared, *own])
    if for_browser:
        names |= dict.fromkeys(["unpositioned", "browser"])
        names |= {f"{each.sheet.name}-browser": None for each in sheets if each.sheet.is_projected}
    theme = context.palette._asdict() | {
        "type": f"{family}, {family}-own, sans-serif",
        "card-type": f"{family}-own, {family}, sans-serif",
        "pointer": f"url({art.arrowhead('north', context.palette)})",
        "sand-edge": context.palette.ink if context.palette.is_line_work else context.palette.sand,
        "waves": f"url({art.waves(context.palette)})",
    }
    css = _COMMENT.sub("", "\n".join(read(f"styles/{name}.css") for name in names))
    # Filled in here, as WeasyPrint would work each variable out again for every element.
    return _VARIABLE.sub(lambda found: theme[found[1]], css) + document.pictures.css()


def _fonts(document: FilledDocument, family: str) -> str:
    """Return the CSS that embeds Lexend and any font of the user's, for the letters in use."""
    font, letters = document.context.font, document.letters
    return lexend().css(family, letters) + (font.css(f"{family}-own", letters) if font else "")
