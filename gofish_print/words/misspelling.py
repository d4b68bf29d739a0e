"""Makes near misses of a word, and tells which first letters a child could mix up."""

import re
from collections.abc import Iterator

from gofish_print.built_in import content
from gofish_print.words.pronouncing import pronunciations

_FILE = "letters.yaml"


def near_misses(word: str) -> list[str]:
    """List spellings that are one slip away from a word, the likeliest first.

    None is rude, or an English word that a child knows. Only one word in Latin letters has any.
    """
    if not re.fullmatch(r"[a-zà-öø-ÿœ]{2,}", word, re.IGNORECASE):
        return []
    rude = {_as_it_sounds(part) for part in content(_FILE)["never_printed"]}
    rude = {part for part in rude if part not in _as_it_sounds(word)}
    return [
        each
        for each in dict.fromkeys(_slips(word))
        if each != word
        and len(each) > 1
        and (each in content(_FILE)["only_slips"] or not pronunciations(each.lower()))
        and not any(part in _as_it_sounds(each) for part in rude)
    ]


def _as_it_sounds(text: str) -> str:
    """Spell each sound in one way, so that a rude word is known however it is misspelled."""
    plain = re.sub(r"ck|qu?|c(?![eiyh])", "k", text.lower())
    return plain.replace("x", "ks").replace("ph", "f").replace("y", "i").replace("z", "s")


def _slips(word: str) -> Iterator[str]:
    """Yield the word with one slip in it, starting with those that children really make."""
    for right, wrong in content(_FILE)["slips"]:
        for found in re.finditer(right, word):
            yield word[: found.start()] + found.expand(wrong) + word[found.end() :]


def plain_first_letter(word: str) -> str:
    """Return the letter that a word starts with, if a child can hear it, or else nothing."""
    is_unheard = word.lower().startswith(tuple(content(_FILE)["unheard_starts"]))
    is_one_word = word.isalpha() and len(word) > 1
    return word[0] if is_one_word and word[0].isascii() and not is_unheard else ""


def sound_alike(letter: str, other: str) -> bool:
    """Tell whether two letters are the same, or can stand for the same first sound."""
    both = {letter.lower(), other.lower()}
    return len(both) == 1 or any(both <= set(group) for group in content(_FILE)["sound_alike"])
