"""Finds the drawing for a child's word, from content/picture_words.yaml."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from gofish_print.built_in import content
from gofish_print.cards.faces import Face

_ENOUGH_TO_TELL = 3  # words
_SHORTEST_WITHOUT_ACCENTS = 4  # letters, since French "de" is no "dé"
_REMARK = re.compile(r"\s*\(([^()]*)\)\s*$")
_MARKS_A_VERB = ("v", "v.", "vb", "verb")


def listed(key: str) -> Any:
    """Return one section of content/picture_words.yaml."""
    return content("picture_words.yaml")[key]


def languages() -> list[str]:
    """List the codes of the languages in which words can be given pictures."""
    return list(listed("articles"))


def plain(text: str) -> str:
    """Put a text in the form that is looked up: small letters, even spaces and no full stop."""
    return " ".join(text.lower().replace("’", "'").replace("'", "' ").strip(".!").split())


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def drawings() -> Mapping[str, Mapping[str, list[str]]]:
    """Map each drawing to its words, by their language."""
    return {emoji: words for topic in listed("drawings").values() for emoji, words in topic.items()}


@cache
def all_words(language: str) -> Mapping[str, str]:
    """Map each word of a language, in small letters, to its usual drawing."""
    return {plain(w): emoji for emoji, words in drawings().items() for w in words.get(language, ())}


@cache
def _by_loose_spelling(language: str) -> Mapping[str, str]:
    """Map each accepted spelling to its word.

    A word may be written without its spaces and hyphens, and a longer one without its accents.
    """
    words = [*all_words(language), *(w.lower() for w in listed("senses")[language] if " " not in w)]
    long = [word for word in words if len(word) >= _SHORTEST_WITHOUT_ACCENTS]
    unaccented = {without_accents(_letters(word)): word for word in long}
    return unaccented | {_letters(word): word for word in words} | {word: word for word in words}


def _letters(word: str) -> str:
    """Return a word without its spaces and hyphens."""
    return re.sub(r"[\s-]", "", word)


def words_for(emoji: str, language: str) -> list[str]:
    """List the words that an emoji's drawing stands for in a language."""
    words = drawings().get(emoji) or drawings().get(f"{emoji}\ufe0f", {})
    return list(words.get(language, ()))


def without_article(text: str, language: str) -> str:
    """Return a text in the form that is looked up, less any article that starts it."""
    word = plain(text)
    articles = (each for each in listed("articles")[language] if word.startswith(f"{each} "))
    return word.removeprefix(f"{max(articles, key=len, default='')} ")


def without_remark(text: str) -> tuple[str, str]:
    """Split a word from the remark that follows it in brackets, as in "cat (n.)"."""
    remark = _REMARK.search(text)
    return (text[: remark.start()], remark[1]) if remark and remark.start() else (text, "")


def known_word(text: str, language: str) -> str:
    """Return the word as the file has it, or nothing.

    Letter case, an article, a plain plural, hyphens, spaces and missing accents make no difference.
    """
    if language not in languages():
        return ""
    text, remark = without_remark(text)
    word = without_article(text, language)
    if language == "en" and (word.startswith("to ") or remark.lower() in _MARKS_A_VERB):
        return verb if _is_drawn_as_a_verb(verb := word.removeprefix("to ")) else ""
    known = _by_loose_spelling(language)
    spellings = (
        each for text in _spellings(plain(text), word, language) for each in (text, _letters(text))
    )
    is_another_word = word in map(plain, listed("not_plurals")[language])
    found = next((known[each] for each in spellings if each in known), "")
    return "" if is_another_word and found != word else found


def _spellings(whole: str, word: str, language: str) -> Iterator[str]:
    """Yield the forms to look up: the whole text, the bare word, and its possible singulars."""
    yield from (whole, word)
    plurals = listed("plurals")[language].items()
    yield from (word.removesuffix(end) + new for end, new in plurals if word.endswith(end))


def _is_drawn_as_a_verb(verb: str) -> bool:
    """Tell whether an English verb's drawing shows the action.

    The drawing must also stand for the -ing form, since "to watch" is not a wristwatch.
    """
    words = words_for(all_words("en").get(verb, ""), "en")
    return any(
        word != verb and word.endswith("ing") and word.startswith(verb[:2]) for word in words
    )


def drawing_for(text: str, language: str) -> str:
    """Return the emoji for a word's usual sense, or nothing."""
    return (
        all_words(language).get(known_word(text, language), "") if language in languages() else ""
    )


def is_plural_of(text: str, emoji: str, language: str) -> bool:
    """Tell whether a text is a plain plural of one of a drawing's words, as "apples" is."""
    word, own = without_article(text, language), list(map(plain, words_for(emoji, language)))
    return word not in own and any(each in own for each in _spellings(word, word, language))


def likelier_language(words: Sequence[str], assumed: str) -> str | None:
    """Return a language that has drawings for far more of these words than `assumed` has.

    Return None if there is no such language. This keeps Spanish "pan" from getting a frying pan.
    """
    known = {each: sum(bool(drawing_for(word, each)) for word in words) for each in languages()}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= max(_ENOUGH_TO_TELL, 2 * known.get(assumed, 0)) else None


def name_of(face: Face, language: str) -> str:
    """Return our usual word for a card's drawing, or nothing."""
    return next(iter(words_for(face.emoji, language)), "") if face.emoji else ""


def shows(picture: Face, word: Face) -> bool:
    """Tell whether a card's drawing is known to be of another card's word."""
    emoji = picture.emoji.rstrip("\ufe0f")
    if not emoji:
        return False
    is_named_so = f" {plain(word.one_line)} " in f" {unicodedata.name(emoji[0], '').lower()} "
    usual = (drawing_for(word.one_line, each).rstrip("\ufe0f") for each in languages())
    return is_named_so or emoji in usual


def shows_another_thing(picture: Face, word: Face) -> bool:
    """Tell whether a card's drawing is known not to be of another card's word.

    That is so if the drawing has a name, and the word is a letter or has a different drawing.
    """
    if not name_of(picture, "en") or shows(picture, word):
        return False
    is_a_letter = len(word.text) == 1 and word.text.isascii() and word.text.isalpha()
    return is_a_letter or any(drawing_for(word.one_line, each) for each in languages())
