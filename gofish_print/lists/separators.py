"""Finds the mark that parts a list's lines into cells, and others that may have been meant to."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from statistics import mode

from gofish_print.limits import FEWEST_SETS
from gofish_print.lists.headings import known_kind
from gofish_print.lists.looks import DRAWN, are_rows_of_words, is_sentence, most
from gofish_print.lists.patterns import listed, pattern
from gofish_print.lists.splitting import QUOTED, parts

_LOOKED_AT = 200  # characters of a line
_LINES_ON_TOP = 3  # among which headings may stand, under a title


def separator_named(text: str) -> str:
    """Return the mark that a user or a file names. "none" gives empty text."""
    mark = text.strip(" ") or text[:2]
    return str(listed("separator_names").get(mark.lower(), mark))


def name_of(separator: str) -> str:
    """Return what to type for a separator: the mark itself if it can be seen, or else its name."""
    names = (name for name, mark in listed("separator_names").items() if mark == separator)
    return separator.strip() or next(names)


def likeliest_separator(lines: Sequence[str], is_csv: bool) -> str:
    """Return the surest mark that parts most lines, or empty text."""
    lines = [re.sub(QUOTED, "x", line).strip()[:_LOOKED_AT] for line in lines]
    word_marks = [] if is_csv else list(map(word_mark_in, lines))

    def having(sign: str) -> list[bool]:
        """Tell for each line whether this regular expression is found in it."""
        return [bool(re.search(sign, line)) for line in lines]

    # With a space after it, or in a number, a comma may be part of a card.
    surest_first = [
        ("\t", having("\t")),
        ("|", having(r"\|")),
        (";", having(r";\S")),
        (",", having(r",\S" if is_csv else r"\D,\S|,[^\s\d]")),
        (mode([mark for mark in word_marks if mark] or [""]), list(map(bool, word_marks))),
        (";", having("; ")),
        ("  ", having(r"[^\s.]  ")),
        (",", having("," if is_csv else r"\d ?[-+×x*÷/].*\d,(?!\d{3}\b)\d")),
    ]
    for mark, found in surest_first:
        under_titles = list(dropwhile(lambda has_it: not has_it, found))
        is_the_list = len(under_titles) >= max(FEWEST_SETS, len(found) / 2)
        if most(under_titles if is_the_list else found):
            return mark
    # The few rows that do have cells are not run together.
    return next((mark for mark, found in surest_first[: 4 if is_csv else 1] if any(found)), "")


def separator_of_headings(lines: Sequence[str], likeliest: str) -> str:
    """Find the mark between a first row of known headings, unless `likeliest` parts more lines."""

    def lines_parted(mark: str, among: Sequence[str]) -> int:
        """Count the lines that contain a mark, which is none if the mark is empty."""
        return sum(mark in line for line in among) if mark else 0

    for n, line in enumerate(lines[:_LINES_ON_TOP]):
        beneath = lines[n + 1 :]
        for mark in listed("heading_separators"):
            names = [name.strip(' "') for name in line.strip().split(mark) if name.strip()]
            are_headings = len(names) > 1 and all(map(known_kind, names))
            parted = lines_parted(mark, beneath)
            if are_headings and parted and parted >= lines_parted(likeliest, beneath):
                return str(mark)
    return ""


def word_mark_in(text: str) -> str:
    """Return the first dash, colon or = between words. "3 - 1", "1:4" and "ice-cream" have none."""
    sides = {mark: parts(text, spelling, 1) for mark, spelling in listed("word_marks").items()}
    found = (mark for mark in sides if len(sides[mark]) > 1 and _are_words(*sides[mark]))
    return min(found, key=lambda mark: len(sides[mark][0]), default="")


def _are_words(before: str, after: str) -> bool:
    """Tell whether the texts on each side of a mark are words, and not the parts of a sum."""
    before, after = before.strip(), after.strip()
    in_a_sum = before[-1:].isdigit() and after[:1].isdigit()
    return bool(before and after and not in_a_sum and re.search(r"[^\W\d_x]", before + after))


def has_sure_mark(card: str) -> bool:
    """Tell whether a card holds a mark that is very likely a separator."""
    card = card[:_LOOKED_AT]
    is_solved = re.match(listed("hints")["="], card)
    return bool(word_mark_in(card) or is_solved or re.search(r"\t|[^\d\s][;,]\S", card))


def stray_separators(cards: Sequence[str]) -> list[str]:
    """Return the marks that these cards keep repeating, which may have been meant to part them."""
    cards = [re.sub(DRAWN, "x", card[:_LOOKED_AT]) for card in cards]
    found = Counter(mark for card in cards for mark in _marks_in(card))
    marks = [m for m, count in found.most_common() if count > len(cards) / (3 if m == "," else 2)]
    now_and_then = Counter(word_mark_in(card) for card in cards if not is_sentence(card))
    marks += [mark for mark, count in now_and_then.items() if mark and count > 1]
    return list(dict.fromkeys(marks)) or [" "] * are_rows_of_words(cards)


def _marks_in(card: str) -> list[str]:
    """List the marks in one card that might be separators."""
    marks = [
        separator_named(sign[0])
        for sign in pattern("sign").finditer(card)
        if sign[0] != "=" and _are_words(card[: sign.start()], card[sign.end() :])
    ]
    marks += [mark for mark, hint in listed("hints").items() if re.match(hint, card)]
    return list(dict.fromkeys(marks))
