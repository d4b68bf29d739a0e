"""The words that people put above a list, from `content/headers.yaml`."""

import re
from functools import cache

from gofish_print.built_in import content

_LONGEST = 200  # characters that are looked at


@cache
def _kinds() -> dict[str, str]:
    columns: dict[str, list[str]] = content("headers.yaml")["columns"]
    kinds = {name.casefold(): kind for kind, names in columns.items() for name in names}
    return kinds | dict.fromkeys(_language_tags(), "either")


@cache
def _language_tags() -> dict[str, str]:
    languages: dict[str, list[str]] = content("headers.yaml")["languages"]
    return {name.casefold(): tag for tag, names in languages.items() for name in names}


def language_of(heading: str) -> str:
    """The tag of the language that a heading names, as "Spanish word" does, or else nothing."""
    plain, tags = plain_heading(heading), _language_tags()
    return next((tags[words] for words in (plain, *plain.split()) if words in tags), "")


def language_name(tag: str) -> str:
    return str(content("headers.yaml")["languages"][tag][0])


def plain_heading(heading: str) -> str:
    """Less its number, its punctuation and any remark in brackets."""
    text = re.sub(r"(?<=\S) ?\(.*", "", heading[:_LONGEST].casefold())
    return " ".join(re.sub(r"[\d_:.*/-]", " ", text).split())


def known_kind(heading: str) -> str | None:
    """What a heading is for, if all its words are known: "Term", "Spanish word"."""
    plain = plain_heading(heading)
    kinds = [_kinds().get(word) for word in plain.split()]
    if plain in _kinds():
        return _kinds()[plain]
    if not kinds or not all(kinds):
        return None
    return "either" if "either" in kinds and kinds[-1] in ("word", "match") else kinds[-1]


def likely_kind(heading: str) -> str | None:
    """Also by its last word alone, as for "hsk_level", once the row is known to be headings."""
    last = _kinds().get(plain_heading(heading).rpartition(" ")[2])
    return known_kind(heading) or (last if last in ("skip", "picture", "group") else None)


def is_numbered_title(text: str) -> bool:
    """As "Week 9" and "Unit 3: Animals" are."""
    return bool(_title_patterns()[0].search(text[:_LONGEST]))


def names_a_list(text: str) -> bool:
    """As "Spring words" does."""
    return bool(_title_patterns()[1].search(text[:_LONGEST]))


@cache
def _title_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = content("headers.yaml")
    counted, lists, unspaced = ("|".join(words[key]) for key in ("counted", "lists", "unspaced"))
    numbered = (
        rf"\b(?:{counted}) ?#?\d|\d(?:st|nd|rd|th|\.)? (?:grade|klasse)\b|第.{{1,3}}[课課周単单]"
    )
    return (
        re.compile(numbered, re.IGNORECASE),
        re.compile(rf"\b(?:{lists})\b|{unspaced}", re.IGNORECASE),
    )


def is_about_the_workbook(worksheet: str) -> bool:
    return plain_heading(worksheet) in content("headers.yaml")["worksheets"]
