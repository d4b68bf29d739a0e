"""The snippet that puts a hosted sheet on another site."""

from urllib.parse import urlsplit

from markupsafe import Markup

from gofish_print.cards.deck import STANDARD
from gofish_print.errors import input_error
from gofish_print.rendering.templates import filled
from gofish_print.text.language import Language, plain
from gofish_print.text.phrasebook import Phrasebook


def snippet(url: str, language: Language, title: str | None = None) -> Markup:
    url = url.strip()
    try:
        is_web_address = urlsplit(url).scheme in ("http", "https", "")
    except ValueError:
        is_web_address = False
    if not (url and url.isprintable() and is_web_address):
        raise input_error("output.not_an_address", url=url)
    say = Phrasebook(language, STANDARD).say
    title = title or plain(say("embed.title"))
    return filled("web/snippet.html", url=url, title=title, link=say("embed.link"))
