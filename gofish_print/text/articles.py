"""This module makes the article in a teacher's sentence fit the word in its gap."""

import re
from collections.abc import Mapping, Sequence

from gofish_print.built_in import content
from gofish_print.decks.column_languages import question_language
from gofish_print.words.pronouncing import takes_an

_FILE = "articles.yaml"
_A_OR_AN = re.compile(r"(?<![\w/])(a ?/ ?an|a ?\(n\)|an?) (?=…)", re.IGNORECASE)
_END_OF_A_WORD = "(?: |(?<=['’]))"


def as_it_follows(frame: str, word: str) -> str:
    """Return a word without its own article, if the sentence has one that suits any word."""
    for language in content(_FILE).values():
        if _before_the_gap(frame, language.get("stays")) and (own := _own_article(word, language)):
            return word[own.end() :]
    return word


def with_fitting_article(frame: str, word: str, all_words: Sequence[str], question: str) -> str:
    """Return the sentence as it is said of this word, or of all words if it shows only a gap."""
    words = [word] if any(map(str.isalnum, word)) else list(filter(None, all_words))
    for language in content(_FILE).values():
        found = _before_the_gap(frame, language["gives_way"])
        if found and words and all(_own_article(each, language) for each in words):
            return frame[: found.start()] + frame[found.end() :]
    found = _A_OR_AN.search(frame)
    if not found or question_language(f"{question} {frame}") != "en":
        return frame
    articles = sorted({_a_or_an(each) for each in words})
    article = "/".join(filter(None, articles)) or ("" if articles else found[1])
    article = article.capitalize() if found[1][0].isupper() else article
    return frame[: found.start()] + f"{article} ".lstrip() + frame[found.end() :]


def _before_the_gap(frame: str, pattern: str | None) -> re.Match[str] | None:
    """Find one of these words just before the gap, even if it is typed as "un(e)" or "el/la"."""
    if not pattern:
        return None
    one = rf"(?:{pattern})(?:\(\w+\))*"
    return re.search(rf"\b{one}(?: ?/ ?{one})*{_END_OF_A_WORD}(?=…)", frame, re.IGNORECASE)


def _own_article(word: str, language: Mapping[str, str]) -> re.Match[str] | None:
    """Find the article of this language that a word starts with, if it has one."""
    return re.match(rf"(?:{language['articles']}){_END_OF_A_WORD}(?=\S)", word, re.IGNORECASE)


def _a_or_an(word: str) -> str:
    """Return "a" or "an" for an English word, or "" if it has an article of its own."""
    if _own_article(word, content(_FILE)["en"]):
        return ""
    return "an" if takes_an(word) else "a"
