"""What a cell looks like, which is all that tells a card from a heading or a list number."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean

from gofish_print.cards.pictures import PICTURE_SUFFIXES
from gofish_print.drawing.diagrams.kinds import KINDS
from gofish_print.drawing.shapes import SHAPES
from gofish_print.limits import CARD_TEXT, FEWEST_SETS

_DRAWN_KINDS = "|".join(KINDS)
# "shape:star" and "fraction: 3/4", but not "fraction: a part of a whole".
DRAWN = rf"(?i:\b(?:{_DRAWN_KINDS}):(?: (?=\d|(?:{'|'.join(SHAPES)})\b))?[\w/+:×]++)"


def most(answers: Iterable[object]) -> bool:
    """Tell whether more than half of the answers are true."""
    found = [bool(answer) for answer in answers]
    return found.count(True) > found.count(False)


def nearly_all(answers: Iterable[object]) -> bool:
    """Tell whether most answers are true, and at most one is false, or a fifth of a long list."""
    found = [bool(answer) for answer in answers]
    return most(found) and found.count(False) <= max(1, len(found) // 5)


def is_picture(text: str) -> bool:
    """Tell whether a text names a picture file or a diagram to draw."""
    return text.lower().endswith(PICTURE_SUFFIXES) or bool(re.fullmatch(DRAWN, text))


def word_count(text: str) -> int:
    """Count the words in a text. An emoji does not count as one."""
    return sum(word.isascii() or any(map(str.isalnum, word)) for word in text.split())


def is_capitalised(text: str) -> bool:
    """Tell whether a text starts with a capital, other than a lone letter or the word "I"."""
    return text[:1].isupper() and len(text) > 1 and not text.startswith(("I'", "I’", "I "))


def is_sentence(text: str) -> bool:
    """Tell whether a text ends as a sentence does, with any closing quotation mark ignored."""
    return text.rstrip('"”»').endswith((".", "!", "?", "。"))


def is_long(text: str) -> bool:
    """Tell whether a text has more than three words, or is a sentence of at least two."""
    return word_count(text) > 3 or (is_sentence(text) and word_count(text) > 1)


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def _has_no_latin_word(text: str) -> bool:
    """Tell whether a text nowhere has two Latin letters in a row."""
    return not re.search("[A-Za-zÀ-ÖØ-öø-ž]{2}", text)


# What the cells of a column may all be, and its heading is not.
_BODY_TRAITS = (has_digit, _has_no_latin_word, is_long, is_picture)
_ENDS_ASKING, _HAS_SPACE = re.compile(r"\?$").search, re.compile(" ").search
_HAS_LATIN_LETTER = re.compile("[A-Za-zÀ-ÖØ-öø-ž]").search
_TRAITS = (
    *_BODY_TRAITS, str.isdigit, str.isupper, is_capitalised, _ENDS_ASKING, _HAS_SPACE,
    _HAS_LATIN_LETTER,
)  # fmt: skip


def is_unlike(text: str, column: Sequence[str]) -> bool:
    """Tell whether a text is a word or two that differs from the whole column beneath it.

    Such a column holds numbers, pictures, sentences, single letters or another script.
    """
    is_a_name = len(column) > 2 and bool(re.match(r"[^\W\d_]{2}", text)) and word_count(text) < 3
    return is_a_name and any(not has(text) and all(map(has, column)) for has in _BODY_TRAITS)


def differ_in_kind(these: Sequence[str], those: Sequence[str]) -> bool:
    """Tell whether two groups of cells are of different kinds.

    They are if nearly all on one side have a trait, or a first word such as "el", that the others
    lack.
    """
    shares = ([fmean(bool(has(t)) for t in side) for side in (these, those)] for has in _TRAITS)
    one, other = ({text.split()[0] for text in side} for side in (these, those))
    has_own_articles = len(one | other) <= len(these) and one.isdisjoint(other)
    return bool(these and those) and (
        has_own_articles or any(abs(a - b) >= 0.75 for a, b in shares)
    )


def are_rows_of_words(lines: Sequence[str]) -> bool:
    """Tell whether each line may hold several cards. Phrases would share words such as "the"."""
    counts = [word_count(line) for line in lines if not is_sentence(line)]
    if len(lines) < FEWEST_SETS or most(len(line) > CARD_TEXT for line in lines):
        return max(counts, default=0) >= FEWEST_SETS
    words = [word for line in lines for word in set(line.split())]
    is_grid = len(counts) == len(lines) and nearly_all(n > 1 for n in counts)
    are_small = most(line[0].isalpha() and not is_capitalised(line.split()[0]) for line in lines)
    return is_grid and are_small and len(set(words)) == len(words)


def counts_up(texts: Sequence[str]) -> bool:
    """Tell whether the texts count up as 1, 2, 3 do, even with a number missed or a fresh start."""
    numbers = [int(text) for text in texts if re.fullmatch("\\d{1,6}", text)]
    steps = (later - earlier for earlier, later in pairwise(numbers))
    return len(numbers) > max(1, len(texts) / 2) and most(step == 1 for step in steps)


def is_numbering(texts: Sequence[str]) -> bool:
    """Tell whether a column holds only the numbers or dashes of a list."""
    return counts_up(texts) or most(re.fullmatch(r"\d+[.)]|-", text) for text in texts)
