"""This module makes the "a" or "an" of a teacher's English sentence fit the word in its gap."""

import re
from collections.abc import Sequence

from gofish_print.decks.column_languages import question_language
from gofish_print.words.pronouncing import takes_an

_BEFORE_THE_GAP = re.compile(r"(?<![\w/])(a ?/ ?an|a ?\(n\)|an?) (?=…)", re.IGNORECASE)
_OWN_ARTICLE = re.compile(r"(an?|the|some) ", re.IGNORECASE)


def with_fitting_article(frame: str, word: str, all_words: Sequence[str], question: str) -> str:
    """Return the sentence as it is said of this word, or of all words if it shows only a gap."""
    found = _BEFORE_THE_GAP.search(frame)
    if not found or question_language(f"{question} {frame}") != "en":
        return frame
    words = [word] if any(map(str.isalnum, word)) else filter(None, all_words)
    articles = sorted({_article_for(each) for each in words})
    article = "/".join(filter(None, articles)) or ("" if articles else found[1])
    article = article.capitalize() if found[1][0].isupper() else article
    return frame[: found.start()] + f"{article} ".lstrip() + frame[found.end() :]


def _article_for(word: str) -> str:
    """Return "a" or "an" for a word, or "" if it already starts with an article or "some"."""
    if _OWN_ARTICLE.match(word):
        return ""
    return "an" if takes_an(word) else "a"
