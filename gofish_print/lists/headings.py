"""The words that people put above a list, from `content/headers.yaml`."""

import re
from functools import cache, lru_cache

from gofish_print.built_in import content
from gofish_print.lists.looks import is_picture
from gofish_print.lists.patterns import pattern

_LONGEST = 200  # characters that are looked at


@cache
def _by_name(section: str) -> dict[str, str]:
    """Map each heading to the kind of column, or the language's tag, that it stands for."""
    entries: dict[str, list[str]] = content("headers.yaml")[section]
    return {name.casefold(): key for key, names in entries.items() for name in names}


def _kind(name: str) -> str | None:
    """Look up the kind of column that a name heads. A language or a reading gives "either"."""
    kind = "either" if name in _by_name("languages") else _by_name("columns").get(name)
    return "either" if kind == "reading" else kind


def is_a_reading(heading: str) -> bool:
    """Tell whether a heading is for a column that says how words are read, as "Pinyin" is."""
    plain = plain_heading(heading)
    return any(_by_name("columns").get(each) == "reading" for each in (plain, *plain.split()))


@lru_cache
def language_of(heading: str) -> str:
    """Return the tag of the language that a heading such as "Spanish word" names, or empty text."""
    plain, tags = plain_heading(heading), _by_name("languages")
    return next((tags[words] for words in (plain, *plain.split()) if words in tags), "")


def language_tags() -> list[str]:
    """List the tags of the languages that a column's heading can name."""
    return list(content("headers.yaml")["languages"])


def language_name(tag: str) -> str:
    """Return the first of the names by which a heading can name this language."""
    return str(content("headers.yaml")["languages"][tag][0])


def plain_heading(heading: str) -> str:
    """Return a heading in small letters, without its number, punctuation or remark in brackets."""
    if is_picture(heading):  # "clock:4:30" does not say "clock"
        return ""
    text = re.sub(r"(?<=\S) ?\(.*", "", heading[:_LONGEST].casefold())
    return " ".join(re.sub(r"[\d_:.*/-]", " ", text).split())


def known_kind(heading: str) -> str | None:
    """Return the kind of column that a heading names, if all its words are known.

    "Term" and "Spanish word" are such headings.
    """
    plain = plain_heading(heading)
    kinds = [_kind(word) for word in plain.split()]
    if _kind(plain) or not kinds or not all(kinds):
        return _kind(plain)
    if "extra" in kinds:  # the translation of an example is no card either
        return "extra"
    return "either" if "either" in kinds and kinds[-1] in ("word", "match") else kinds[-1]


def likely_kind(heading: str) -> str | None:
    """Return the kind of column that a heading names, if need be by its last word alone.

    This is for a row that is known to be headings, and reads such names as "hsk_level".
    """
    last = _kind(plain_heading(heading).rpartition(" ")[2])
    return known_kind(heading) or (last if last in ("skip", "picture", "group") else None)


def may_be_heading(text: str) -> bool:
    """Tell whether a text may be a heading.

    "Baby animal" may be one, though it does not say what its column is for.
    """
    words = [word for word in plain_heading(text).split() if word != "no"]
    is_listed = any(_kind(word) or word in _words("things") or is_a_topic(word) for word in words)
    return bool(words and known_kind(text)) or (len(words) < 4 and is_listed)


def is_a_topic(word: str) -> bool:
    """Tell whether a word is a usual subject of a list, such as "animals" or "verbs"."""
    return word.casefold() in _words("topics")


def is_a_label(text: str) -> bool:
    """Tell whether a text is a label or a note, as "Week 9", "Bonus words:" and "Name:" are."""
    is_counted = _has(rf"\b(?:{_any('counted')}) ?#?\d|{pattern('numbered_title').pattern}", text)
    return text.endswith(":") or is_counted or is_a_note(text)


def is_a_numbered_label(text: str) -> bool:
    """Tell whether a text starts with the name of one list among several, as "Week 9" does."""
    return _has(rf"^[\W_]*(?:{_any('counted')})\.? ?#?\d+(?![\d/:.,]*\d)", text)


def names_a_list(text: str) -> bool:
    """Tell whether a text is the name of a list, as "Spring words" is."""
    return _has(rf"\b(?:{_any('lists')})\b|{_any('unspaced')}", text)


def is_a_note(text: str) -> bool:
    """Tell whether a text is a place for a pupil's name, a tag or a footer."""
    return bool(pattern("note").match(text[:_LONGEST].lower()))


def is_about_the_workbook(worksheet: str) -> bool:
    """Tell whether a worksheet's name suggests that it explains the workbook and holds no list."""
    return plain_heading(worksheet) in _words("worksheets")


def hard_words_in(text: str) -> list[str]:
    """Return the words of a line such as "Challenge words: animal, seven", or else nothing."""
    label = rf"(?:{_any('hard_words')})(?: words?)?"
    found = re.fullmatch(rf"{label} ?: *(.+)|(.+?) *\({label}\)", text[:_LONGEST], re.IGNORECASE)
    words = [each.strip() for each in (found[1] or found[2]).split(",")] if found else []
    return words if len(text) <= _LONGEST and all(len(each.split()) == 1 for each in words) else []


@cache
def _words(key: str) -> tuple[str, ...]:
    """Return the words that content/headers.yaml lists under this key."""
    return tuple(content("headers.yaml")[key])


@cache
def _any(key: str) -> str:
    """Return a pattern that matches any of the words listed under a key."""
    return "|".join(_words(key))


def _has(sign: str, text: str) -> bool:
    """Tell whether the start of a text holds a pattern, in any letter case."""
    return bool(re.search(sign, text[:_LONGEST], re.IGNORECASE))
