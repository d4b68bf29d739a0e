"""A time that is written in words, from content/time_words.yaml."""

import re
from functools import cache

from gofish_print.built_in import content
from gofish_print.cards.maths import Amount, read_time

_FILE = "time_words.yaml"


def read_any_time(text: str) -> Amount | None:
    """In words or in figures."""
    return read_time(text) or read_time(_in_figures().get(_plain(text), ""))


def clock_for(text: str) -> str:
    """As a picture cell, or nothing if it is no time."""
    if not (time := read_any_time(text)):
        return ""
    hour, minute = divmod(int(time.value), 60)
    return f"clock:{hour or 12}:{minute:02}"


@cache
def _in_figures() -> dict[str, str]:
    known = content(_FILE)
    phrases = [(each, int(n)) for n, listed in known["phrases"].items() for each in listed]
    for n in range(1, 60):
        phrases += [(each.replace("M", str(n)), n) for each in known["after"]]
        phrases += [(each.replace("M", str(n)), -n) for each in known["before"]]
    plain = [(_plain(phrase.replace("H", "#")), minutes) for phrase, minutes in phrases]
    return {
        phrase.replace("#", str(hour)): f"{(hour + minutes // 60) % 12 or 12}:{minutes % 60:02}"
        for phrase, minutes in plain
        for hour in range(1, 13)
    }


def _plain(text: str) -> str:
    """With its numbers in figures."""
    words = f" {_stems(text)} "
    for old, new in _replacements():
        words = words.replace(old, new)
    return words.strip()


@cache
def _replacements() -> list[tuple[str, str]]:
    """The largest numbers first, since twenty-five holds two others."""
    known = content(_FILE)
    numbers = reversed(known["numbers"].items())
    in_figures = [(f" {_stems(name)} ", f" {n} ") for n, names in numbers for name in names]
    return in_figures + [(f" {_stems(word)} ", " ") for word in known["ignored"]]


def _stems(text: str) -> str:
    """With no final s, "la una" is said as "las dos" is, and "une heure" as "deux heures"."""
    words = re.sub(r"(?<=[a-z])-", " ", text.lower().replace("’", "'")).rstrip(".!").split()
    return " ".join(word.removesuffix("s") for word in words)
