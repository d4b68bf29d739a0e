"""Searches the drawings by a word."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from gofish_print.built_in import content
from gofish_print.cards.emoji import emoji_in
from gofish_print.drawing.diagrams.kinds import KINDS, read_diagram
from gofish_print.errors import InputError
from gofish_print.files.emoji_files import emoji_names
from gofish_print.files.typed_text import tidy
from gofish_print.words import picture_words
from gofish_print.words.senses import choices_for
from gofish_print.words.time_words import clock_for

_MOST_FOUND = 18
_SHORTEST_PART = 3  # letters that may match inside a word
_FIRST_PICTURE, _FIRST_FLAG_LETTER = 0x2300, 0x1F1E6
_NO_PICTURES = (range(_FIRST_FLAG_LETTER, 0x1F200), range(0x1F3FB, 0x1F400))  # parts of others


def search(typed: str, languages: Sequence[str], lang: str) -> dict[str, str]:
    """Return the picture cells that suit the typed text, the best first, each with its name.

    The first languages count most. A name is in the language of the page, `lang`, or is empty.
    """
    known = picture_words.languages()
    in_order = [each for each in dict.fromkeys([*languages, *known]) if each in known]
    found = {cell: cell for cell in filter(None, [clock_for(typed), *_drawn(typed)])}
    matches, whole_word = _matches(tidy(typed), in_order), f" {_bare(tidy(typed))} "
    for emoji, name in sorted(matches, key=lambda each: whole_word not in f" {_bare(each[1])} "):
        if len(found) == _MOST_FOUND:
            break
        if not any(emoji.rstrip("\ufe0f") == each.rstrip("\ufe0f") for each in found):
            in_english = name if lang == "en" else ""
            found[emoji] = next(iter(picture_words.words_for(emoji, lang)), in_english)
    return found


def _drawn(text: str) -> Iterator[str]:
    """Yield a cell for each kind of diagram that can show the text, as dice can show 3+4."""
    for kind in KINDS:
        with suppress(InputError):
            read_diagram(cell := f"{kind}:{tidy(text)}")
            yield cell


def _matches(typed: str, languages: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each emoji that suits the typed text, with the name that it was found by."""
    yield from ((emoji, emoji) for emoji in emoji_in(typed))
    exact = [emoji for each in languages for emoji in choices_for(typed, each)]
    yield from ((emoji, typed) for emoji in exact)
    for language in languages:
        wanted = _bare(picture_words.without_article(typed, language))
        if wanted and (language == languages[0] or not exact):
            yield from (
                (e, word) for word, e in _bare_words(language) if _has_part(word, wanted, exact)
            )
    # Unicode names far more drawings, though only in English.
    english = [word for emoji in exact[:1] for word in picture_words.words_for(emoji, "en")[:1]]
    for word in filter(None, [*english, _bare(typed)]):
        yield from ((emoji, name) for name, emoji in _unicode_names() if f" {word} " in f" {name} ")


def _has_part(word: str, wanted: str, exact: Sequence[str]) -> bool:
    """Tell whether a drawing's word holds what the teacher typed.

    Until a whole word is typed, the start or end of one will do. "pig" finds no pigeon.
    """
    is_an_end = len(wanted) >= _SHORTEST_PART and word.endswith(wanted)
    return f" {wanted} " in f" {word} " or (not exact and (f" {wanted}" in f" {word}" or is_an_end))


def _bare(text: str) -> str:
    """Return the text in lower case and without accents."""
    return picture_words.without_accents(text.casefold())


@cache
def _bare_words(language: str) -> list[tuple[str, str]]:
    words = [(_bare(word), emoji) for word, emoji in picture_words.all_words(language).items()]
    return sorted(words, key=lambda each: len(each[0]))


@cache
def _unicode_names() -> list[tuple[str, str]]:
    codes = sorted(int(name, 16) for name in emoji_names() if "-" not in name)
    return [
        (unicodedata.name(chr(code), "").lower(), chr(code))
        for code in codes
        if code >= _FIRST_PICTURE and not any(code in parts for parts in _NO_PICTURES)
        if chr(code) not in content("maker.yaml")["not_for_class"]
    ]
