"""Why the cards of a list match. See content/matches.yaml."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.description import DeckDescription
from gofish_print.cards.equal_sets import (
    Faces,
    are_mostly_equal,
    slips,
    with_times,
    with_values,
)
from gofish_print.cards.faces import Face

SAME = "same"  # copies of one card, for which there is nothing to work out
_LONG = 4  # words


class Listed(NamedTuple):
    """A list's cards row by row, and what its owner said of them."""

    rows: Sequence[Faces]
    description: DeckDescription


def kind_names() -> list[str]:
    return [SAME, *content("matches.yaml")]


def is_set(kind: str, key: str) -> bool:
    return key in content("matches.yaml").get(kind, ())


def fits(kind: str, listed: Listed) -> bool:
    declared = content("matches.yaml")[kind]
    headings = " | ".join(listed.description.headings).casefold()
    is_headed = any(re.search(rf"\b{each}\b", headings) for each in declared.get("headings", ()))
    return is_headed or ("fits" in declared and _TESTS[declared["fits"]](listed))


def first_that_fits(listed: Listed) -> str:
    return next(kind for kind in kind_names()[1:] if fits(kind, listed))


def _capital_and_small(listed: Listed) -> bool:
    def is_both(one: str, other: str) -> bool:
        return len(one) <= 2 and one != other and one.lower() == other.lower()

    return all(len(row) == 2 and is_both(row[0].text, row[1].text) for row in listed.rows)


def _are_equal(rows: Sequence[Faces]) -> bool:
    """With a slip among them, the rules could not say that every set is equal."""
    return are_mostly_equal(rows) and not any(slips(rows))


def _word_and_picture(listed: Listed) -> bool:
    return all(
        len(row) == 2 and sorted(bool(face.text) for face in row) == [False, True]
        for row in listed.rows
    )


def _languages(listed: Listed) -> bool:
    worded = [[face for face in row if re.search(r"[^\W\d]", face.text)] for row in listed.rows]
    if all(len({face.language for face in row} - {""}) > 1 for row in worded):
        return True
    is_one_language = any(row[0].language == row[-1].language != "" for row in worded if row)
    is_a_pair_of_words = all(len(row) == 2 for row in worded) and not is_one_language
    return bool(listed.description.speak) and is_a_pair_of_words


def _is_long(face: Face) -> bool:
    return len(face.text.split()) >= _LONG


def _long_texts_or_ask(listed: Listed) -> bool:
    long = [row for row in listed.rows if any(map(_is_long, row)) and not all(map(_is_long, row))]
    return 2 * len(long) > len(listed.rows) or any(row[0].spoken for row in listed.rows)


_TESTS: dict[str, Callable[[Listed], bool]] = {
    "capital_and_small": _capital_and_small,
    "same_times": lambda listed: _are_equal(with_times(listed.rows)),
    "equal_values": lambda listed: _are_equal(with_values(listed.rows)),
    "word_and_picture": _word_and_picture,
    "languages": _languages,
    "long_texts_or_ask": _long_texts_or_ask,
    "anything": lambda listed: True,
}
