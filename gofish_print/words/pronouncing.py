"""How English words are said, from content/pronunciations.txt."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from gofish_print.built_in import content_bytes

Phonemes = tuple[str, ...]  # in ARPAbet, where a vowel ends in its stress: K AE1 T

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_SAID_WITH_A_VOWEL = re.compile(r"[aeiou]|8|1[18](?!\d)")  # for what the dictionary lacks
_MOSTLY = 0.8
_LETTERS_AFTER_AN = "AEFHILMNORSX"


def words_in(text: str) -> list[str]:
    """List the words of a text, in small letters."""
    return _WORD.findall(text.lower().replace("’", "'"))


@cache
def _dictionary() -> tuple[str, ...]:
    """Return the lines of the bundled dictionary of pronunciations, which are in sorted order."""
    return tuple(content_bytes("pronunciations.txt").decode().splitlines())


@lru_cache(maxsize=4096)
def pronunciations(word: str) -> tuple[Phonemes, ...]:
    """Return the ways to say a word, the usual one first, or none if it is not known."""
    # Finding a list's few words among the lines is far quicker than parsing all of them.
    if not word.isascii():
        return ()
    lines = _dictionary()
    place = min(bisect(lines, f"{word}:"), len(lines) - 1)
    found, _, ways = lines[place].partition(":")
    return tuple(tuple(each.split()) for each in ways.split(",")) if found == word else ()


def is_vowel(phoneme: str) -> bool:
    return phoneme[-1].isdigit()


def english_share(texts: Iterable[str]) -> float:
    """Return the share of the texts in which the dictionary knows every word."""
    worded = [words for words in map(words_in, texts) if words]
    return sum(all(map(pronunciations, words)) for words in worded) / max(len(worded), 1)


def is_mostly_english(texts: Iterable[str]) -> bool:
    """Tell whether the dictionary knows enough of the texts to take them for English."""
    return english_share(texts) >= _MOSTLY


def takes_an(text: str) -> bool:
    """Tell whether a text starts with a vowel sound, as "hour" does and "uniform" does not."""
    first = re.split(r"[\s-]", text.strip())[0]
    said = [each for word in words_in(first)[:1] for each in pronunciations(word)]
    is_spelled_out = first.isalpha() and (len(first) == 1 or (first.isupper() and not said))
    if is_spelled_out:
        return first[0].upper() in _LETTERS_AFTER_AN
    if said and first[0].isalpha():
        return is_vowel(said[0][0])
    return bool(_SAID_WITH_A_VOWEL.match(first.lower()))


def homophones(texts: Sequence[str]) -> list[list[str]]:
    """List the groups of single words that are spelled differently and said alike."""
    words = {found[0]: text for text in texts if len(found := words_in(text)) == 1}
    by_sound: dict[Phonemes, list[str]] = {}
    for word, text in words.items():
        for said in pronunciations(word) if text[-1].isalpha() else ():
            by_sound.setdefault(said, []).append(text)
    usual = {said for word in words for said in pronunciations(word)[:1]}
    # Without stress "for" sounds like "fur", but no one asks for it so.
    stressed = (said for said in by_sound if any(each.endswith("1") for each in said))
    groups = (
        tuple(by_sound[said]) for said in stressed if said in usual and len(by_sound[said]) > 1
    )
    return [list(group) for group in dict.fromkeys(groups)]
