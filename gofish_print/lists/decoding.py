"""Decodes a list's bytes into text.

No detector is sure of a short list, so the user is asked when the encoding is in doubt.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from gofish_print.errors import Choice, Message
from gofish_print.files.encodings import WESTERN, guesses
from gofish_print.files.inputs import check_text_size, text_of
from gofish_print.files.typed_text import tidy
from gofish_print.limits import OFFERS
from gofish_print.lists.patterns import listed, pattern
from gofish_print.source import Source

_CONFIDENT = 0.16  # on lists of a few rows, wrong answers come with less
_GUESSES_SHOWN = 3


def list_text(source: Source) -> str:
    """Decode a list, or raise a question if its encoding is in doubt."""
    if source.encoding:
        return text_of(source)
    check_text_size(source)
    is_plain = pattern("punctuation").sub("", source.data.decode(WESTERN, "replace")).isascii()
    found = guesses(source.data, listed("encodings") + ([] if is_plain else listed("mac_and_dos")))
    names = [guess.encoding for guess in found[:_GUESSES_SHOWN]]
    best = _spellings(source.data, [names[0]])
    if found[0].confidence >= _CONFIDENT or best.keys() & _spellings(source.data, [WESTERN]):
        return text_of(source, names[0])
    choices = _choices(source.data, [WESTERN, *names, *listed("common_encodings")])[:OFFERS]
    raise source.question(Message("lists.which_encoding"), choices)


def _spellings(data: bytes, encodings: Iterable[str]) -> dict[str, str]:
    """Map each text that the bytes may be to the first encoding that gives it."""
    found: dict[str, str] = {}
    for encoding in encodings:
        with suppress(UnicodeError):
            found.setdefault(data.decode(encoding), encoding)
    return found


def _choices(data: bytes, encodings: Iterable[str]) -> list[Choice]:
    """Offer each encoding that gives a different text, with a sample of that text."""
    spellings = _spellings(data, encodings)
    # A line or two on which the encodings differ most.
    lines = list(zip(*(re.split("[\r\n]+", text) for text in spellings), strict=False))
    first = max(lines, key=lambda line: len(set(line)))
    second = max([first, *lines], key=lambda line: len(set(zip(first, line, strict=True))))
    shown = [first] if second is first else [first, second]
    return [
        Choice("encoding", encoding, Message("lists.reads"), tuple(tidy(line[n]) for line in shown))
        for n, encoding in enumerate(spellings.values())
    ]
