"""Works out why the cards of a list match. See content/matches.yaml."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.kinds import BY_SOUND, PARTNER, declared, is_named_by, kind_names
from gofish_print.decks.checks import check_rows, mostly_hold
from gofish_print.decks.column_languages import may_be_translations
from gofish_print.decks.description import DeckDescription
from gofish_print.decks.equal_sets import (
    are_mostly_equal,
    mismatches,
    with_amounts,
    with_times,
    with_values,
)
from gofish_print.decks.relations import has_a_clear_word, with_relations
from gofish_print.words import picture_words

_LONG = 4  # words


class Listed(NamedTuple):
    """A list's cards row by row, and what the teacher said of them."""

    rows: Sequence[Faces]
    description: DeckDescription

    def related_by(self, kind: str) -> list[Faces]:
        """Return the rows with each card's relation marked, for this kind of match.

        If most rows surely match by sound across all their columns, the headings are ignored.
        """
        by_heading = with_relations(self.rows, kind)
        if kind in BY_SOUND and by_heading != self.rows:
            whole = with_relations(self.rows, kind, by_heading=False)
            checked = check_rows(whole, kind, self.description.language)
            if 2 * sum(bool(row.sure) for row in checked) > len(checked):
                return whole
        return by_heading


def fits(kind: str, listed: Listed) -> bool:
    """Tell whether a list is of this kind of match, by its headings or by its cards.

    A heading is only a hint, which most rows must bear out.
    """
    is_headed = any(is_named_by(kind, heading) for heading in listed.description.headings)
    test = declared(kind, "fits")
    if not (is_headed or (test and _TESTS[test](listed))):
        return False
    rows = listed.related_by(kind)
    if not declared(kind, "check"):
        return has_a_clear_word(rows)
    is_borne_out = mostly_hold(check_rows(rows, kind, listed.description.language))
    return is_borne_out and has_a_clear_word(rows) and not _are_own_pictures(listed)


def first_that_fits(listed: Listed) -> str:
    """Return the first kind of match that the list fits.

    Sums or times with a mismatch among them are only partners, and not pictures or meanings.
    """
    kind = next(kind for kind in kind_names()[1:] if fits(kind, listed))
    if kind in ("picture", "meaning"):
        read = with_amounts(listed.rows, listed.description.language)
        return PARTNER if any(mismatches(read)) else kind
    return kind


def _capital_and_small(listed: Listed) -> bool:
    """Tell whether every row is one letter, as a capital and as a small letter."""

    def is_both(one: str, other: str) -> bool:
        """Tell whether two texts are the same one or two letters in different case."""
        return len(one) <= 2 and one != other and one.lower() == other.lower()

    return all(len(row) == 2 and is_both(row[0].text, row[1].text) for row in listed.rows)


def _are_equal(rows: Sequence[Faces]) -> bool:
    """Tell whether most rows are equal in amount, and no row has a mismatch.

    With a mismatch among them, the rules could not say that every set is equal.
    """
    return are_mostly_equal(rows) and not any(mismatches(rows))


def _words_with_pictures(listed: Listed) -> list[tuple[Face, Face]]:
    """List each word with its picture, or nothing unless every row is such a pair."""
    pairs = [sorted(row, key=lambda face: not face.text) for row in listed.rows]
    are_all = all(len(row) == 2 and row[0].text and not row[1].text for row in pairs)
    return [(word, picture) for word, picture in pairs] if are_all else []


def _are_own_pictures(listed: Listed) -> bool:
    """Tell whether most rows are a word and a drawing that is known to show it."""
    pairs = _words_with_pictures(listed)
    return 2 * sum(picture_words.shows(picture, word) for word, picture in pairs) > len(pairs)


def _word_and_picture(listed: Listed) -> bool:
    """Tell whether the rows can each be taken for a word and its picture.

    They cannot if half or more are known to show something else, as "monkey" beside a banana does.
    """
    pairs, description = _words_with_pictures(listed), listed.description
    if description.is_ready or description.match_by:
        return bool(pairs)
    others = sum(picture_words.shows_another_thing(picture, word) for word, picture in pairs)
    return 2 * others < len(pairs)


def _languages(listed: Listed) -> bool:
    """Tell whether the rows hold words in different languages, or may do so."""
    worded = [tuple(f for f in row if re.search(r"[^\W\d]", f.text)) for row in listed.rows]
    if all(len({face.language for face in row} - {""}) > 1 for row in worded):
        return True
    is_one_language = any(row[0].language == row[-1].language != "" for row in worded if row)
    is_a_pair_of_words = all(len(row) == 2 for row in worded) and not is_one_language
    lang, speak = listed.description.lang, listed.description.speak
    return bool(speak) and is_a_pair_of_words and may_be_translations(worded, lang, speak)


def _is_long(face: Face) -> bool:
    """Tell whether a face's text has enough words to count as long."""
    return len(face.text.split()) >= _LONG


def _long_texts_or_ask(listed: Listed) -> bool:
    """Tell whether most rows match a long text with a short one, or any row says how to ask."""
    long = [row for row in listed.rows if any(map(_is_long, row)) and not all(map(_is_long, row))]
    return 2 * len(long) > len(listed.rows) or any(row[0].spoken for row in listed.rows)


_TESTS: dict[str, Callable[[Listed], bool]] = {
    "capital_and_small": _capital_and_small,
    "same_times": lambda listed: _are_equal(with_times(listed.rows, listed.description.language)),
    "equal_values": lambda listed: _are_equal(
        with_values(listed.rows, listed.description.language)
    ),
    "word_and_picture": _word_and_picture,
    "languages": _languages,
    "long_texts_or_ask": _long_texts_or_ask,
    "anything": lambda listed: True,
}
