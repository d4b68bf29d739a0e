"""The marks that may part a line into cells: which is likeliest, and how it parts them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, islice
from statistics import mode

from gofish_print.errors import Message
from gofish_print.limits import FEWEST_SETS, LIST_ROWS
from gofish_print.lists.looks import DRAWN, are_rows_of_words, is_sentence, word_count
from gofish_print.lists.table import Cells, most

QUOTED = r'(?<![^\n\t,;|]) *+"(?:[^"]++|"")*+" *+(?![^\n\t,;|])'  # as a spreadsheet saves a cell
LINES = "\n"
_CLOZE = r"\{\{c[^{}]*+\}\}"
_DELIMITERS = ("\t", "|", ";", ",")
_NAMES = {
    "tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":",
    "dash": "-", "–": "-", "—": "-", "space": " ", "spaces": "  ", "lines": LINES, "none": "",
}  # fmt: skip
_WORD_MARKS = {
    "-": r"\s[-–—]{1,3}\s|(?<=\w\w)(?:\s[-–—]{1,3}(?![>\d])|[-–—]\s(?![-–—=:]))|[–—]",
    ":": r"\s?::++|:\s|：",
    "=": r"(?<![<>=])=(?![>=])",
}
# How each mark may be typed. A list may have a dash here and a colon there.
_SPELLINGS = {
    **{mark: [first, *_WORD_MARKS.values(), mark, r"\t"] for mark, first in _WORD_MARKS.items()},
    ",": [",(?! |$)", ","], ";": [";(?! |$)", ";"], "|": [r"(?<!\\)\|"], "": [], LINES: [],
    " ": [r"\s++"], "  ": [r"\s{2,}+"], "(": [r"\(|\)$"], "...": [r"[.…]{2,}+|…"], ".": [r"\.\s"],
}  # fmt: skip
_ANY_MARK = re.compile(
    r"[-/\\:;=<>~*+#@|·–—•\u2190-\u21ff\u2794-\u27bf，、；＝－،]++|\(|\.{3}|\.(?= )|,(?!\d{3}\b)"
)
_OTHER_SCRIPT = "[\u0370-\u1dff\u3040-\ud7ff]"
_CHANGE_OF_SCRIPT = re.compile(f"{_OTHER_SCRIPT} [A-Za-z]|[a-z] {_OTHER_SCRIPT}")
_LOOKED_AT = 1000  # characters of a line


def separator_named(text: str) -> str:
    """The mark that a user or a file names. "none" gives empty text."""
    mark = text.strip(" ") or text[:2]
    return _NAMES.get(mark.lower(), mark)


def name_of(separator: str) -> str:
    """What to type for it: the mark itself, if it can be seen."""
    return separator.strip() or next(name for name in _NAMES if _NAMES[name] == separator)


def likeliest_separator(lines: Sequence[str], is_csv: bool) -> str:
    """The surest mark that parts most lines, or empty text."""
    lines = [re.sub(QUOTED, "x", line).strip()[:_LOOKED_AT] for line in lines]
    word_marks = [] if is_csv else list(map(word_mark_in, lines))

    def having(pattern: str) -> list[bool]:
        return [bool(re.search(pattern, line)) for line in lines]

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


def word_mark_in(text: str) -> str:
    """The first dash, colon or = between words. "3 - 1", "1:4" and "ice-cream" have none."""
    sides = {mark: parts(text, pattern, 1) for mark, pattern in _WORD_MARKS.items()}
    found = (mark for mark in sides if sides[mark][1:] and _are_words(*sides[mark]))
    return min(found, key=lambda mark: len(sides[mark][0]), default="")


def has_sure_mark(text: str) -> bool:
    return bool(word_mark_in(text) or re.search(r"\t|[^\d\s][;,]\S|^[^_?□☐]+=[^_?□☐]+$", text))


def _are_words(before: str, after: str) -> bool:
    before, after = before.strip(), after.strip()
    in_a_sum = before[-1:].isdigit() and after[:1].isdigit()
    return bool(before and after and not in_a_sum and re.search(r"[^\W\d_x]", before + after))


def stray_separators(cards: Sequence[str]) -> list[str]:
    """The marks that these cards keep repeating, and that may have been meant to part them."""
    cards = [re.sub(DRAWN, "x", card[:_LOOKED_AT]) for card in cards]
    found = Counter(mark for card in cards for mark in dict.fromkeys(_marks_in(card)))
    marks = [m for m, count in found.most_common() if count > len(cards) / (3 if m == "," else 2)]
    now_and_then = Counter(word_mark_in(card) for card in cards if not is_sentence(card))
    marks += [mark for mark in _WORD_MARKS if now_and_then[mark] > 1 and mark not in marks]
    return marks or [" "] * are_rows_of_words(cards)


def _marks_in(card: str) -> Iterator[str]:
    for found in _ANY_MARK.finditer(card):
        mark, before, after = found[0], card[: found.start()], card[found.end() :]
        exceptions = {
            ",": not is_sentence(card) or card.count(",") >= word_count(card) / 2 > 1,
            ".": before.isalpha() and len(before) > 3,  # "shell. I found a shell."
            "=": after and not re.search("[_?□☐]", card),  # not in "3 + __ = 10"
        }
        follows_a_sum = re.search(r"\d ?[+×x*÷] ?\d+ ?$", before) and mark in ("-", "–", ":")
        if exceptions.get(mark, follows_a_sum or _are_words(before, after)):
            yield separator_named(mark)
    if _CHANGE_OF_SCRIPT.search(card) and not word_mark_in(card):
        yield " "


def parts(text: str, pattern: str, limit: int = LIST_ROWS) -> list[str]:
    """The text on each side of a pattern, which parts no quoted cell, drawn picture or cloze."""
    found = re.finditer(f"{QUOTED}|{DRAWN}|{_CLOZE}|(?P<mark>{pattern})", text)
    marks = list(islice((each.span() for each in found if each["mark"]), limit))
    starts, ends = [0, *(end for _, end in marks)], [*(start for start, _ in marks), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def split_lines(lines: list[Cells], mark: str, columns: int, is_csv: bool) -> list[Cells]:
    patterns = _SPELLINGS.get(mark, [re.escape(mark)])
    if mark in _DELIMITERS:
        is_quoted = is_csv or most(line.whole.startswith('"') for line in lines)
        is_tight = not is_csv and most(re.search(patterns[0], line.whole) for line in lines)
        rows = _at_delimiter(lines, patterns if is_tight else patterns[::-1])
        rows = [_unquoted(row, is_quoted) for row in rows]
        return _without_lining_up(rows) if mark == "\t" and not is_csv else rows
    lines = [replace(line, texts=[line.whole.strip()]) for line in lines]
    lines = [_unquoted(line, is_csv) for line in lines] if is_csv else lines
    # No more cells than nearly every line has, or than there are named columns.
    widths = sorted(
        width for line in lines if (width := len(_between_words(line, patterns).filled)) > 1
    )
    width = columns if columns > 1 else widths[len(widths) // 5] if widths else 2
    return [_between_words(line, patterns, width if mark == "(" else width - 1) for line in lines]


def _at_delimiter(lines: list[Cells], patterns: list[str]) -> list[Cells]:
    """Each at the first pattern that makes it as wide as most, so a cell may keep ", "."""
    ways = [
        [
            texts
            for pattern in patterns
            if (texts := parts(line.whole, pattern))[1:] and not line.is_heading
        ]
        for line in lines
    ]
    usual = mode([len(found[0]) for found in ways if found] or [0])
    return [
        replace(line, texts=min(found, key=lambda texts: len(texts) != usual)) if found else line
        for line, found in zip(lines, ways, strict=True)
    ]


def _between_words(line: Cells, patterns: list[str], limit: int = LIST_ROWS) -> Cells:
    for pattern in () if line.is_heading else patterns:
        texts = parts(line.whole, pattern, limit)
        if texts[0] and texts[1:]:
            return replace(line, texts=texts, typed=line.whole)
    return line


def _unquoted(row: Cells, is_quoted: bool) -> Cells:
    """Unless the file `is_quoted`, quotation marks that a cell does not need are the writer's."""
    texts, problems = list(row.texts), dict(row.problems)
    for n, text in enumerate(row.texts):
        inner = text.strip(" ")[1:-1]
        if re.fullmatch(QUOTED, text) and (is_quoted or re.search('[\n\t,;|"]', inner)):
            texts[n] = inner.replace('""', '"')
        elif is_quoted and text.lstrip().startswith('"') and text.count('"') == 1:
            problems[n] = Message("lists.open_quote", text=text.lstrip(' "'))
    return replace(row, texts=texts, problems=problems)


def _without_lining_up(rows: list[Cells]) -> list[Cells]:
    """People press Tab twice after a short word, which makes no empty cell."""
    full = [row for row in rows if row.filled[1:]]
    places = {tuple(n for n, text in enumerate(row.texts) if text.strip()) for row in full}
    is_lined_up = len(places) > len(set(map(len, places))) == 1
    return [replace(row, texts=row.filled) for row in rows] if is_lined_up else rows
