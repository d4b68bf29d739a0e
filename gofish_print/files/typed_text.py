"""Text as people type it."""

import re
import unicodedata

from gofish_print.errors import Message

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\xad"))  # what copying from the web brings along


def fold(word: str) -> str:
    """A key or keyword, whatever its letter case and however its words are joined."""
    return "_".join(word.lower().replace("-", " ").split())


def tidy(text: str) -> str:
    """With single spaces. No-break spaces stay, as French needs them."""
    visible = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return re.sub(r"[^\S\xa0\u202f]+", " ", visible).strip()


def text_fault(text: str, longest: int) -> Message | None:
    """Why a user's text cannot be printed, if it cannot."""
    if len(text) > longest:
        return Message("files.text_too_long", text=text, longest=longest)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        return Message("files.unprintable", text=text)
    return None
