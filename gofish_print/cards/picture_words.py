"""The drawing for a child's word, from content/picture_words.yaml."""

from collections.abc import Mapping, Sequence
from functools import cache

from gofish_print.built_in import content
from gofish_print.cards.time_words import clock_for

_FILE = "picture_words.yaml"
_ENOUGH_TO_TELL = 3  # words


def languages() -> list[str]:
    return list(content(_FILE)["articles"])


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("’", "'").replace("'", "' ").strip(".!").split())


@cache
def all_words(language: str) -> Mapping[str, str]:
    """In lower case, each with its drawing."""
    listed = content(_FILE)["drawings"].items()
    return {_plain(word): emoji for emoji, words in listed for word in words.get(language, ())}


def words_for(emoji: str, language: str) -> list[str]:
    return list(content(_FILE)["drawings"].get(emoji, {}).get(language, ()))


def without_article(text: str, language: str) -> str:
    word = _plain(text)
    articles = (
        each for each in content(_FILE)["articles"][language] if word.startswith(f"{each} ")
    )
    return word.removeprefix(f"{max(articles, key=len, default='')} ")


def drawing_for(text: str, language: str) -> str:
    """Its emoji, or nothing. Letter case, an article and a plain plural make no difference."""
    if language not in languages():
        return ""
    known, word = all_words(language), without_article(text, language)
    if language == "en" and word.startswith("to "):
        return _drawing_for_a_verb(word.removeprefix("to "))
    spellings = [_plain(text), word]
    if word not in map(_plain, content(_FILE)["not_plurals"][language]):
        plurals = content(_FILE)["plurals"][language].items()
        spellings += [word.removesuffix(end) + new for end, new in plurals if word.endswith(end)]
    return next((known[each] for each in spellings if each in known), "")


def _drawing_for_a_verb(verb: str) -> str:
    """Only one that also stands for its -ing form, since "to watch" is no wristwatch."""
    emoji = all_words("en").get(verb, "")
    forms = (word for word in words_for(emoji, "en") if word != verb and word.endswith("ing"))
    return emoji if any(form.startswith(verb[:2]) for form in forms) else ""


def likelier_language(words: Sequence[str], assumed: str) -> str | None:
    """One that knows far more of these words. Spanish "pan" must not get a frying pan."""
    known = {each: sum(bool(drawing_for(word, each)) for word in words) for each in languages()}
    best = max(known, key=known.__getitem__)
    return best if known[best] >= max(_ENOUGH_TO_TELL, 2 * known.get(assumed, 0)) else None


def drawings_for(words: Sequence[str], language: str) -> list[str]:
    """Of a whole list, since "orange" is a fruit except among colours."""
    found = [clock_for(word) or drawing_for(word, language) for word in words]
    for emoji, rule in content(_FILE)["in_company"].items():
        if len(set(found).intersection(rule["among"])) >= _ENOUGH_TO_TELL:
            found = [rule["becomes"] if each == emoji else each for each in found]
    return found
