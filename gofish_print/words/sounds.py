"""How a word starts and what it rhymes with: in English by the dictionary, or else by spelling."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.words.picture_words import without_accents
from gofish_print.words.pronouncing import Phonemes, is_vowel, pronunciations

_FILE = "sounds.yaml"
_SPELLED_RIME = re.compile(r"[aeiouy]+[^aeiouy]*e?s?$")
_ANY_VOWEL = re.compile(r"[aeiouy]|[^\x00-\x7f]")
_BROAD_A_BEFORE = ("F", "TH", "S", "N S", "N T", "N CH")  # as in the southern English "bath"


class Sound(NamedTuple):
    """The start or the end of a word. Two are compared by the marks that they have in common."""

    sure: frozenset[str] = frozenset()  # with one of these, they are alike in any accent
    possible: frozenset[str] = frozenset()  # with one of these, they are alike to some ears
    near: frozenset[str] | None = None  # with none of these they differ. None if it is not known

    def differs_from(self, other: "Sound") -> bool:
        """Tell whether both sounds are known and are not even near each other."""
        return self.near is not None and other.near is not None and not self.near & other.near


def _sound(sure: Iterable[str], possible: Iterable[str], near: Iterable[str] = ()) -> Sound:
    """Make a `Sound` whose `near` marks include all its `possible` ones."""
    return Sound(frozenset(sure), frozenset(possible), frozenset([*possible, *near]))


def spelled_languages() -> list[str]:
    """List the languages whose sounds are worked out by rules of spelling."""
    return list(content(_FILE)["spelling"])


def rime(word: str, language: str) -> Sound:
    """Return the part of a word that rhymes. The word is in small letters."""
    if not _ANY_VOWEL.search(word):  # such as "fl", which is no word
        return _sound((), ())
    spelled = found[0] if (found := _SPELLED_RIME.search(word)) else word[-2:]
    if language == "en" and pronunciations(word):
        return _english_rime(word, spelled)
    if language not in spelled_languages():
        return Sound(possible=frozenset([spelled]))
    spelling = content(_FILE)["spelling"][language]
    if not (found := re.search(spelling["rime"], _as_said(word, language))):
        return Sound()
    said = without_accents(found[0]) if language == "es" else found[0]
    letters = without_accents(word)[-len(said) :]
    if word.endswith(tuple(spelling.get("unsure_ends", ()))):
        return Sound(possible=frozenset([said]))
    # Children's rhymes may have only their vowel in common.
    return _sound([f"{said} {letters}"], [said], [said[0]])


def has_many_rhymes(word: str) -> bool:
    """Tell whether a young child knows several English words that rhyme with this one."""
    own = rime(word.lower(), "en").possible
    return any(own & rime(each, "en").possible for each in content(_FILE)["word_families"])


def _english_rime(word: str, spelled: str) -> Sound:
    """Return a word's sound from its last stress on, allowing for other English accents."""
    rimes = {_from_last_stress(said) for said in pronunciations(word)}
    possible = {heard for each in rimes for heard in _in_other_accents(each, spelled)}
    only, *others = rimes
    # The dictionary parts "dog" from "frog", which their spelling brings together again.
    sure = [] if others else [only, f"{only.replace('AO', 'AA')} {spelled}"]
    return _sound(sure, possible)


def _from_last_stress(said: Phonemes) -> str:
    """Return a word's phonemes from its last stressed vowel on, without their stress marks."""
    vowels = [n for n, phoneme in enumerate(said) if is_vowel(phoneme)] or [0]
    start = max((n for n in vowels if not said[n].endswith("0")), default=vowels[-1])
    first, *rest = said[start:]
    weak = ("AH" if phoneme == "IH0" else phoneme for phoneme in rest)
    return re.sub(r"\d", "", " ".join([first, *weak]))


def _in_other_accents(said: str, spelled: str) -> Iterator[str]:
    """Yield a rime as it is where "cot" sounds like "caught", and as it is in England."""
    yield "cot " + re.sub("AO(?! R)", "AA", said).replace("IY R", "IH R").replace("AY R", "AY ER")
    british = re.sub(r"A[AO](?! R)", "LOT", said) if spelled.startswith("o") else said
    british = re.sub(rf"^AE (?=(?:{'|'.join(_BROAD_A_BEFORE)})\b)", "AA ", british)
    british = re.sub("U[HW] R", "AO R", british).replace(" ER", " AH")
    yield "england " + re.sub(r"(?<=A[AO]) R\b(?! [AEIOU])", "", british)


def first_sound(word: str, language: str, with_blend: bool = False) -> Sound:
    """Return the sound that a word starts with. `with_blend` takes "st" for one sound."""
    if language == "en" and (said := pronunciations(word)):
        starts = [_onset(each, with_blend) for each in said]
        possible = {start.replace("AO", "AA") for start in starts}
        # To many teachers, "apple" and "arm" start alike.
        near = [word[0]] if is_vowel(said[0][0]) else []
        return _sound(starts[:1] if len(set(starts)) == 1 else (), possible, near)
    if language not in spelled_languages():
        return Sound(possible=frozenset([word[0]]))
    spoken = without_accents(_as_said(word, language)) or word
    blend = re.match("[^aeiouAEIOUYJ]*", spoken) if with_blend else None
    start = (blend and blend[0]) or spoken[0]
    is_unsure = re.match(content(_FILE)["spelling"][language]["unsure_start"], word)
    letter = without_accents(word[0])
    return _sound([] if is_unsure else [f"{start} {letter}"], [start], [letter])


def _onset(said: Phonemes, with_blend: bool) -> str:
    """Return a word's first phoneme or, with `with_blend`, all its opening consonants."""
    consonants = next((n for n, phoneme in enumerate(said) if is_vowel(phoneme)), len(said))
    return " ".join(said[: max(consonants, 1) if with_blend else 1]).rstrip("012")


def is_one_sound(label: str) -> bool:
    """Tell whether a card such as "k" or "sh" names one sound, and not a blend or a syllable."""
    return len(label) == 1 or label in ("sch", *content(_FILE)["labels"])


def is_spelled_with(word: str, start: str) -> bool:
    """Tell whether a word starts with these letters, ignoring accents."""
    return without_accents(word).startswith(without_accents(start))


def starts_as(word: str, label: str, language: str) -> bool:
    """Tell whether a word may start with the sound that a card names. "Ship" has no sound "s"."""
    start = first_sound(word, language)
    is_spelled_so = is_spelled_with(word, label)
    if not is_one_sound(label) or start.near is None:
        return is_spelled_so or is_one_sound(label)
    if is_spelled_so and _ANY_VOWEL.match(label):  # each of which has many sounds
        return True
    if language == "en":
        named = content(_FILE)["labels"].get(label)
        return is_spelled_so if named is None else not start.possible.isdisjoint(named)
    named = (first_sound(label + vowel, language) for vowel in "aei")
    is_silent = is_spelled_so and label == "h"
    return is_silent or any(start.possible & each.possible for each in named)


def _as_said(word: str, language: str) -> str:
    """Respell a word as it sounds, by its language's rules in content/sounds.yaml."""
    for spelled, said in content(_FILE)["spelling"][language]["said"]:
        word = re.sub(spelled, said, word)
    return word
