"""Reads a time that is written in words, by the phrases of content/time_words.yaml."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from gofish_print.built_in import content
from gofish_print.cards.maths import AM, PM, Amount, read_time

_FILE = "time_words.yaml"
_DOTTED = re.compile(r"[012]?\d\.[0-5]\d")


def read_any_time(text: str) -> Amount | None:
    """Read a time in words or in figures."""
    if time := read_time(text):
        return time
    words, halves = _without_its_half(_plain(text))
    figures = _in_figures().get(words, "")
    if halves and not figures:  # as in "3:15 in the morning" and "three in the afternoon"
        figures = f"{words}:00" if words.isdigit() else words
    time = read_time(figures)
    return time._replace(units=halves) if time and halves in (AM, PM) else time


def with_colons(texts: Sequence[str]) -> list[str]:
    """Write 7.30 as 7:30, if another of the texts is plainly a time."""
    has_dots = any(map(_DOTTED.fullmatch, texts))
    if not (has_dots and any(map(read_any_time, texts))):
        return list(texts)
    return [text.replace(".", ":") if _DOTTED.fullmatch(text) else text for text in texts]


def clock_for(text: str) -> str:
    """Return the picture cell for a time, such as "clock:3:15", or "" if the text is not a time."""
    if not (time := read_any_time(text)):
        return ""
    hour, minute = divmod(int(time.value), 60)
    return f"clock:{hour or 12}:{minute:02}"


def _without_its_half(words: str) -> tuple[str, str]:
    """Remove an ending such as "at night" from a time.

    Return the rest, and the halves of the day that the ending fits.
    """
    endings = (each for each in _endings() if words.endswith(each))
    ending = next(endings, "")
    return words.removesuffix(ending), _endings().get(ending, "")


@cache
def _endings() -> dict[str, str]:
    """Map each ending such as "at night" to the halves of the day that it fits."""
    halves = {"am": AM, "pm": PM, "either": AM + PM}
    listed = content(_FILE)["halves"].items()
    return {f" {_plain(each)}": halves[half] for half, endings in listed for each in endings}


@cache
def _in_figures() -> dict[str, str]:
    """Map each way to say a time to its figures, with am or pm if the words tell which."""
    known = content(_FILE)
    found = {}
    for phrase, minutes in _phrases(known["with_a_number"]):
        for hour in range(1, 25 if any(word in phrase for word in known["up_to_24"]) else 13):
            found[phrase.replace("#", str(hour))] = _figures(hour, minutes, says_half=hour > 12)
    for phrase, minutes in _phrases(known["with_a_name"]):
        for hour, names in known["names"].items():
            figures = _figures(int(hour), minutes, says_half=True)
            found |= {phrase.replace("#", _plain(name)): figures for name in names}
    return found


def _phrases(ways: Mapping[str, Any]) -> list[tuple[str, int]]:
    """List the ways to say a time, with # for the hour, each with its minutes from that hour."""
    phrases = [(each, int(n)) for n, listed in ways["phrases"].items() for each in listed]
    for n in range(1, 60):
        phrases += [(each.replace("M", str(n)), n) for each in ways["after"]]
        phrases += [(each.replace("M", str(n)), -n) for each in ways["before"]]
    return [(_plain(phrase.replace("H", "#")), minutes) for phrase, minutes in phrases]


def _figures(hour: int, minutes: int, says_half: bool) -> str:
    """Write in figures the time that is so many minutes from an hour."""
    hour, minute = divmod((60 * hour + minutes) % (24 * 60), 60)
    half = (" am" if hour < 12 else " pm") if says_half else ""
    return f"{hour % 12 or 12}:{minute:02}{half}"


def _plain(text: str) -> str:
    """Put a phrase in the form that is looked up: numbers in figures, and no ignored words."""
    words = f" {_stems(text)} "
    for old, new in _replacements():
        words = words.replace(old, new)
    return words.strip()


@cache
def _replacements() -> list[tuple[str, str]]:
    """List the replacements that turn number words into figures and drop the ignored words.

    The longest numbers come first, since twenty-five holds two others.
    """
    known = content(_FILE)
    numbers = known["numbers"].items()
    in_figures = [(f" {_stems(name)} ", f" {n} ") for n, names in numbers for name in names]
    in_figures.sort(key=lambda each: -len(each[0]))
    return in_figures + [(f" {_stems(word)} ", " ") for word in known["ignored"]]


def _stems(text: str) -> str:
    """Put a text in small letters, split it at hyphens, and drop the final s of each word.

    One phrase then serves for both "la una" and "las dos", or for "une heure" and "deux heures".
    """
    words = re.sub(r"(?<=[a-z])-", " ", text.lower().replace("’", "'")).rstrip(".!").split()
    return " ".join(word.removesuffix("s") for word in words)
