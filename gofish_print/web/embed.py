"""The snippet that puts a hosted sheet on another site."""

from urllib.parse import urlsplit

from markupsafe import Markup

from gofish_print.errors import Fault, InputError, quoted
from gofish_print.game.deck import STANDARD
from gofish_print.reading.layers import combine
from gofish_print.rendering.templates import filled
from gofish_print.wording.language import Language, plain
from gofish_print.wording.voice import Voice


def snippet(url: str, language: Language, title: str | None = None) -> Markup:
    url = url.strip()
    try:
        is_web_address = urlsplit(url).scheme in ("http", "https", "")
    except ValueError:
        is_web_address = False
    if not (url and url.isprintable() and is_web_address):
        message = f"{quoted(url)} is not a web address. Write it as https://example.org/rules.html."
        raise InputError(Fault(message))
    say = Voice(language, combine([], STANDARD).setup).say
    title = title or plain(say("embed.title"))
    return filled("web/snippet.html", url=url, title=title, link=say("embed.link"))
