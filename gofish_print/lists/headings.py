"""The words that people put above a list, from `content/headers.yaml`."""

import re
from functools import cache, lru_cache

from gofish_print.built_in import content
from gofish_print.lists.looks import is_picture
from gofish_print.lists.patterns import pattern

_LONGEST = 200  # characters that are looked at


@cache
def _by_name(section: str) -> dict[str, str]:
    """The kind of column, or the language's tag, that each heading stands for."""
    entries: dict[str, list[str]] = content("headers.yaml")[section]
    return {name.casefold(): key for key, names in entries.items() for name in names}


def _kind(name: str) -> str | None:
    kind = "either" if name in _by_name("languages") else _by_name("columns").get(name)
    return "either" if kind == "reading" else kind


def is_a_reading(heading: str) -> bool:
    """Tell whether it heads a column that says how words are read, as "Pinyin" does."""
    return any(
        _by_name("columns").get(word) == "reading" for word in plain_heading(heading).split()
    )


@lru_cache
def language_of(heading: str) -> str:
    """The tag of the language that a heading names, as "Spanish word" does, or else nothing."""
    plain, tags = plain_heading(heading), _by_name("languages")
    return next((tags[words] for words in (plain, *plain.split()) if words in tags), "")


def language_tags() -> list[str]:
    return list(content("headers.yaml")["languages"])


def language_name(tag: str) -> str:
    return str(content("headers.yaml")["languages"][tag][0])


def plain_heading(heading: str) -> str:
    """Less its number, its punctuation and any remark in brackets."""
    if is_picture(heading):  # "clock:4:30" does not say "clock"
        return ""
    text = re.sub(r"(?<=\S) ?\(.*", "", heading[:_LONGEST].casefold())
    return " ".join(re.sub(r"[\d_:.*/-]", " ", text).split())


def known_kind(heading: str) -> str | None:
    """What a heading is for, if all its words are known: "Term", "Spanish word"."""
    plain = plain_heading(heading)
    kinds = [_kind(word) for word in plain.split()]
    if _kind(plain) or not kinds or not all(kinds):
        return _kind(plain)
    if "extra" in kinds:  # the translation of an example is no card either
        return "extra"
    return "either" if "either" in kinds and kinds[-1] in ("word", "match") else kinds[-1]


def likely_kind(heading: str) -> str | None:
    """Also by its last word alone, as for "hsk_level", once the row is known to be headings."""
    last = _kind(plain_heading(heading).rpartition(" ")[2])
    return known_kind(heading) or (last if last in ("skip", "picture", "group") else None)


def may_be_heading(text: str) -> bool:
    """As "Baby animal" may, though it does not say what its column is for."""
    words = [word for word in plain_heading(text).split() if word != "no"]
    is_listed = any(_kind(word) or word in _words("things") or is_a_topic(word) for word in words)
    return bool(words and known_kind(text)) or (len(words) < 4 and is_listed)


def is_a_topic(word: str) -> bool:
    return word.casefold() in _words("topics")


def is_a_label(text: str) -> bool:
    """As "Week 9", "Unit 3: Animals" and "Challenge words:" are."""
    is_counted = _has(rf"\b(?:{_any('counted')}) ?#?\d|{pattern('numbered_title').pattern}", text)
    return text.endswith(":") or is_counted or is_a_note(text)


def names_a_list(text: str) -> bool:
    """As "Spring words" does."""
    return _has(rf"\b(?:{_any('lists')})\b|{_any('unspaced')}", text)


def is_a_note(text: str) -> bool:
    """A place for a pupil's name, a tag or a footer."""
    return bool(pattern("note").match(text[:_LONGEST].lower()))


def is_about_the_workbook(worksheet: str) -> bool:
    return plain_heading(worksheet) in _words("worksheets")


@cache
def _words(key: str) -> tuple[str, ...]:
    return tuple(content("headers.yaml")[key])


@cache
def _any(key: str) -> str:
    return "|".join(_words(key))


def _has(sign: str, text: str) -> bool:
    return bool(re.search(sign, text[:_LONGEST], re.IGNORECASE))
