"""This module makes the article in a teacher's sentence fit the word in its gap."""

import re
from collections.abc import Mapping

from gofish_print.built_in import content
from gofish_print.cards.deck import Deck
from gofish_print.decks.column_languages import question_language
from gofish_print.words.pronouncing import takes_an, words_in

_FILE = "articles.yaml"
_A_OR_AN = re.compile(r"(?<![\w/])(a ?/ ?an|a ?\(n\)|an?) (?=…)", re.IGNORECASE)
_END_OF_A_WORD = "(?: |(?<=['’]))"


def suits_another_question(asked_as: str, own: str, other: str) -> bool:
    """Tell whether the way to ask for a card in its deck's own question suits another one.

    A noun does. "By bus" suits only a question on the same subject that has no "by" of its own.
    """
    if not _starts_with("prepositions", asked_as):
        return True
    common = {word for words in content("headers.yaml")["questions"].values() for word in words}
    subject = {
        w for w in words_in(own) if w not in common and not _starts_with("articles", f"{w} ")
    }
    before_the_gap = words_in(other.partition("…")[0])
    has_its_own = asked_as.split()[0] in before_the_gap[-2:]
    return not has_its_own and not subject.isdisjoint(before_the_gap)


def names_one_thing(word: str) -> bool:
    """Tell whether a card's word starts with an article such as "a", which no plural has."""
    return _starts_with("of_one", word)


def _starts_with(kind: str, text: str) -> bool:
    """Tell whether a text starts with a word of this kind, in any of our languages."""
    any_of_them = "|".join(patterns[kind] for patterns in content(_FILE).values())
    return bool(re.match(rf"(?:{any_of_them}){_END_OF_A_WORD}", text, re.IGNORECASE))


def as_it_follows(frame: str, word: str, deck: Deck) -> str:
    """Return a word without its own article, if the sentence has one that suits any word."""
    patterns = content(_FILE).get(_language_of(frame, deck), {})
    own = _before_the_gap(frame, patterns.get("stays")) and _own_article(word, patterns)
    return word[own.end() :] if own else word


def with_fitting_article(frame: str, word: str, deck: Deck) -> str:
    """Return the sentence as it is said of this word, or of all words if it shows only a gap."""
    language = _language_of(frame, deck)
    if not (patterns := content(_FILE).get(language)):
        return frame
    faces = (card.face for card in deck.cards)
    all_words = (as_it_follows(frame, face.spoken or face.one_line, deck) for face in faces)
    words = [word] if any(map(str.isalnum, word)) else list(filter(None, all_words))
    needy = [each for each in words if not _is_whole(each, patterns, deck)]
    if language == "en" and words and (found := _A_OR_AN.search(frame)):
        article = "/".join(sorted({"an" if takes_an(each) else "a" for each in needy}))
        article = article.capitalize() if found[1][0].isupper() else article
        return _replaced(found, f"{article} ".lstrip())
    if language == "en":  # where "any" and "some" suit every word that has no article
        needy = [each for each in words if not _own_article(each, patterns)]
    found = _before_the_gap(frame, patterns["gives_way"])
    return _replaced(found, "") if found and words and not needy else frame


def _language_of(frame: str, deck: Deck) -> str:
    """Return the language of a teacher's sentence. A reply is judged together with its question."""
    return question_language(f"{deck.dialogue.get('ask', '')} {frame}")


def _is_whole(word: str, patterns: Mapping[str, str], deck: Deck) -> bool:
    """Tell whether a word has its article, or is one such as "jeans" to which we gave none."""
    is_ours = deck.is_ready and any(card.face.spoken == word for card in deck.cards)
    return is_ours or bool(_own_article(word, patterns))


def _before_the_gap(frame: str, pattern: str | None) -> re.Match[str] | None:
    """Find one of these words just before the gap, even if it is typed as "un(e)" or "el/la"."""
    if not pattern:
        return None
    one = rf"(?:{pattern})(?:\(\w+\))*"
    return re.search(rf"\b{one}(?: ?/ ?{one})*{_END_OF_A_WORD}(?=…)", frame, re.IGNORECASE)


def _own_article(word: str, patterns: Mapping[str, str]) -> re.Match[str] | None:
    """Find the article of one language that a word starts with, if it has one."""
    return re.match(rf"(?:{patterns['articles']}){_END_OF_A_WORD}(?=\S)", word, re.IGNORECASE)


def _replaced(found: re.Match[str], article: str) -> str:
    """Return the sentence with another article, or none, in place of the one that was found."""
    return found.string[: found.start()] + article + found.string[found.end() :]
