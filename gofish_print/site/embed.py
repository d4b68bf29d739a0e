"""The snippet that puts a hosted sheet on another site."""

import re
from urllib.parse import urlsplit

from markupsafe import Markup

from gofish_print.cards.deck import STANDARD
from gofish_print.errors import input_error
from gofish_print.rendering.templates import rendered
from gofish_print.text.language import Language, plain
from gofish_print.text.phrasebook import Phrasebook

_HOST = re.compile(r"(localhost|\d+(\.\d+){3}|([\w-]+\.)+[^\W\d_][\w-]+)(:\d+)?", re.IGNORECASE)
_PAGE_SUFFIXES = (".html", ".htm", ".xhtml", ".php", ".asp", ".aspx", ".pdf")


def snippet(url: str, language: Language, title: str | None = None) -> Markup:
    """Return the HTML that embeds the sheet at a URL, after checking that it is a web address."""
    url = url.strip()
    if _starts_with_a_host(url):
        raise input_error("output.no_https", url=url)
    if not _is_web_address(url):
        raise input_error("output.not_an_address", url=url)
    translate = Phrasebook(language, STANDARD).translate
    title = title or plain(translate("embed.title"))
    return rendered("web/snippet.html", url=url, title=title, link=translate("embed.link"))


def _starts_with_a_host(url: str) -> bool:
    """Tell whether a URL starts with a host's name, with no scheme before it.

    A browser would take the example.com of example.com/rules.html for a folder.
    """
    start = re.split(r"[/?#]", url)[0]
    return bool(_HOST.fullmatch(start)) and not start.lower().endswith(_PAGE_SUFFIXES)


def _is_web_address(url: str) -> bool:
    """Tell whether a text is a printable URL that is either relative, or http or https."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    if not url or not url.isprintable():
        return False
    return not parts.scheme or (parts.scheme in ("http", "https") and bool(parts.netloc))
