"""Guesses how a file's letters are written. No detector is sure of a short text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gofish_print.limits import TEXT_BYTES

WESTERN = "windows-1252"
_USUAL = ("utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252")
# ×, ÷, £ or ² that stand apart from letters, which the detector takes for Cyrillic.
_ONLY_WESTERN_SIGNS = re.compile(rb"(?:[\t-~]|(?<![A-Za-z])[\xd7\xf7\xa3\xb2](?![A-Za-z]))*+")


class Guess(NamedTuple):
    encoding: str
    confidence: float


def guesses(data: bytes, among: Sequence[str]) -> list[Guess]:
    """Guess which of these encodings the data is in, and return the likeliest first."""
    import chardet  # slow to import, and the product's own files never need it

    found = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=among, max_bytes=TEXT_BYTES
    )
    return [Guess((each["encoding"] or "utf-8").lower(), each["confidence"]) for each in found]


def likeliest(data: bytes) -> str:
    """Return the likeliest encoding of a YAML file, about which no question can be asked."""
    return WESTERN if _ONLY_WESTERN_SIGNS.fullmatch(data) else guesses(data, _USUAL)[0].encoding
