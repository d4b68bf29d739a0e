"""Finds the drawings for a column of words, each in the sense that its list gives it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gofish_print.words import picture_words
from gofish_print.words.picture_words import drawing_for, known_word, listed, plain
from gofish_print.words.pronouncing import english_share, words_in
from gofish_print.words.time_words import clock_for, with_colons

Senses = Mapping[str, Sequence[str]]  # each drawing, with the topics that speak for it

_NO_DRAWING, _USUAL = "none", "usual"
_OF_THE_USUAL_SENSE, _OF_A_SIGN, _OF_ITS_OWN_ROW = 1.5, 2, 4  # a drawn word of the list counts as 1
_FEW, _MOST = 0.25, 0.6  # shares of a column's words


class Column(NamedTuple):
    """The words in one column of a list, with their language."""

    words: Sequence[str]  # one for each row, which may be empty
    language: str
    is_a_guess: bool = True  # no heading names its language


class Found(NamedTuple):
    """The drawing that was found for a word, or the drawings that it might mean."""

    drawing: str = ""
    choices: tuple[str, ...] = ()  # if it has several senses, and nothing settles which is meant


def find_drawings(
    column: Column, partners: Sequence[Column], any_sense: bool = False
) -> list[Found]:
    """Find a drawing for each word of a column, using the other columns to settle its sense.

    `any_sense` is for a list of sounds, in which a picture need only bring its word to mind.
    """
    topics = _topics_of(column.words, column.language)
    found = []
    for n, text in enumerate(with_colons(column.words)):
        beside = [(each.words[n], each.language) for each in partners if each.words[n]]
        usual = clock_for(text) or (drawing_for(text, column.language) if any_sense else "")
        found.append(Found(usual) if usual else _settled(text, column.language, beside, topics))
    if not any_sense and _may_be_foreign(column, partners):
        found = [
            each if _is_borne_out(each, n, partners) else Found() for n, each in enumerate(found)
        ]
    return _each_for_one_word(found, column)


def senses_of(text: str, language: str) -> Senses:
    """Return the senses of a word that has several, narrowed by its article and its capital."""
    word = known_word(text, language)
    if not word:
        return {}
    text = picture_words.without_remark(text)[0]
    bare = picture_words.without_article(text, language)
    article = plain(text).removesuffix(bare).strip()
    article = listed("same_gender")[language].get(article, article)
    cases = (
        [word.capitalize(), word] if text[-len(bare) :][:1].isupper() else [word, word.capitalize()]
    )
    known = listed("senses")[language]
    return next((known[each] for each in (f"{article} {word}", *cases) if each in known), {})


def choices_for(text: str, language: str) -> tuple[str, ...]:
    """List the drawings of all a word's senses."""
    senses = senses_of(text, language) or [drawing_for(text, language)]
    return tuple(each for each in senses if each not in ("", _NO_DRAWING))


def _settled(
    text: str, language: str, beside: Sequence[tuple[str, str]], of_the_list: Counter[str]
) -> Found:
    """Choose a word's drawing by its translations, or else by the topics of its row and list."""
    senses, choices = senses_of(text, language), choices_for(text, language)
    translations = [
        (word, tag) for word, tag in beside if language != tag in picture_words.languages()
    ]
    theirs = {each for word, tag in translations for each in choices_for(word, tag)}
    if len(shared := theirs.intersection(choices)) == 1:
        return Found(shared.pop())
    if translations and not shared and (senses or theirs):
        is_akin = not senses and choices and _topic(choices[0]) in map(_topic, theirs)
        return Found(choices[0]) if is_akin else Found(choices=choices)
    if not senses:
        return Found(next(iter(choices), ""))
    own_row = " ".join([picture_words.without_remark(text)[1], *(word for word, _ in beside)])
    of_the_row = _topics_of(words_in(own_row), language)
    of_others = of_the_list - _topics_of([text], language)

    def support(topics: Sequence[str]) -> float:
        """Score a sense by its topics' counts in the row and the list, and by being usual."""
        narrow = {
            each for topic in topics for each in (topic, *listed("wider_topics").get(topic, ()))
        }
        counted = sum(of_others[each] + _OF_ITS_OWN_ROW * of_the_row[each] for each in narrow)
        return counted + _OF_THE_USUAL_SENSE * (_USUAL in topics)

    best, *others = sorted(senses, key=lambda each: -support(senses[each]))
    if support(senses[best]) <= max((support(senses[each]) for each in others), default=0):
        return Found(choices=choices)
    return Found() if best == _NO_DRAWING else Found(best)


@cache
def _topic(drawing: str) -> str:
    """Return the first topic under which a drawing is listed, or ""."""
    return next((topic for topic, drawn in listed("drawings").items() if drawing in drawn), "")


@cache
def _signs() -> dict[str, str]:
    """Map each word that is a sign of a topic to that topic."""
    return {word: topic for topic, words in listed("signs").items() for word in words}


def _topics_of(texts: Sequence[str], language: str) -> Counter[str]:
    """Weigh the topics that these words suggest.

    A word with several senses, none of them the usual one, suggests no topic.
    """
    topics: Counter[str] = Counter()
    for text in texts:
        senses = senses_of(text, language)
        usual = [each for each in senses if _USUAL in senses[each]] or [""]
        if sign := next((_signs()[word] for word in words_in(text) if word in _signs()), ""):
            topics[sign] += _OF_A_SIGN
        elif drawing := usual[0] if senses else drawing_for(text, language):
            topics[_topic(drawing)] += 1
    return topics


def _drawn_share(column: Column) -> float:
    """Return the share of a column's words that content/picture_words.yaml knows."""
    words = list(filter(None, column.words))
    return sum(bool(known_word(word, column.language)) for word in words) / max(len(words), 1)


def _may_be_foreign(column: Column, partners: Sequence[Column]) -> bool:
    """Tell whether a column's few known words may be false friends, as Italian "ape" is a bee."""
    if not column.is_a_guess or not 0 < _drawn_share(column) < _MOST:
        return False
    if column.language == "en" and english_share(column.words) < _MOST:
        return True
    return _drawn_share(column) <= _FEW and any(_drawn_share(each) >= _MOST for each in partners)


def _is_borne_out(found: Found, row: int, partners: Sequence[Column]) -> bool:
    """Tell whether a drawing is a clock, or shares its topic with another word of its row."""
    theirs = (each for one in partners for each in choices_for(one.words[row], one.language))
    return found.drawing.startswith("clock:") or _topic(found.drawing) in map(_topic, theirs)


def _each_for_one_word(found: Sequence[Found], column: Column) -> list[Found]:
    """Leave each drawing to the word that it shows best, as 🎂 does "cake" and not "birthday"."""

    def rank(text: str, drawing: str) -> int:
        """Return a word's place among those that a drawing stands for, or last if it is absent."""
        words = list(map(plain, picture_words.words_for(drawing, column.language)))
        word = known_word(text, column.language)
        return words.index(word) if word in words else len(words)

    pairs = list(zip(column.words, found, strict=True))
    best: dict[str, str] = {}
    for text, (drawing, _) in sorted(pairs, key=lambda pair: rank(pair[0], pair[1].drawing)):
        best.setdefault(drawing, text.casefold())
    return [
        each if not each.drawing or best[each.drawing] == text.casefold() else Found()
        for text, each in pairs
    ]
