"""Tidies and checks text as people type it."""

import re
import unicodedata

from gofish_print.errors import Message

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\xad"))  # what copying from the web brings along
_RAISED = dict(
    zip(
        "0123456789+-−=() °abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ °ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        strict=True,
    )
)
_LOWERED = dict(
    zip("0123456789+-−=() aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def fold(word: str) -> str:
    """Bring a key or keyword to one form, whatever its letter case and however its words join."""
    return "_".join(word.lower().replace("-", " ").split())


def tidy(text: str) -> str:
    """Return a text with single spaces and no invisible characters.

    No-break spaces stay, as French needs them.
    """
    visible = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return re.sub(r"[^\S\xa0\u202f]+", " ", visible).strip()


def tidy_lines(text: str) -> str:
    """Tidy each line of a text, keeping the typed line breaks and dropping empty lines."""
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def one_line(text: str) -> str:
    return text.replace("\n", " ")


def raised(text: str) -> str | None:
    """Return a text in superscript letters, or None unless Unicode has them all."""
    return _shifted(text, _RAISED)


def lowered(text: str) -> str | None:
    """Return a text in subscript letters, or None unless Unicode has them all."""
    return _shifted(text, _LOWERED)


def _shifted(text: str, forms: dict[str, str]) -> str | None:
    """Return a text with each character in its raised or lowered form, or None if one has none."""
    if any(char not in forms and char not in forms.values() for char in text):
        return None
    return "".join(forms.get(char, char) for char in text)


def text_fault(text: str, longest: int) -> Message | None:
    """Return why a user's text cannot be printed, or None if it can."""
    if len(text) > longest:
        return Message("files.text_too_long", text=text, longest=longest)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in one_line(text)):
        return Message("files.unprintable", text=text)
    return None
