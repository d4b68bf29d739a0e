"""Parts lines into cells, at a separator that has been settled."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gofish_print.errors import Message
from gofish_print.limits import LIST_ROWS
from gofish_print.lists.table import Cells

DELIMITERS = ("\t", ";", "|", ",")
_NAMES = {
    "tab": "\t",
    "\\t": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "dash": "-",
    "space": " ",
    "spaces": "  ",
    "none": "",
}
# How each mark that stands between words is typed, the surest way first.
_SPELLINGS = {
    "-": (r"\s[-–—]{1,3}\s", r"\s[-–—]{1,3}(?!>)|[-–—]\s|[–—]", "-"),
    ":": (r":\s|：", ":"),
    "=": (r"(?<![<>=])=(?![>=])",),
    " ": (r"\s++",),
    "  ": (r"\s{2,}+",),
}


def separator_named(text: str) -> str:
    """The mark that a user or a file names. "none" gives empty text."""
    mark = text.strip(" ") or text[:2]
    return "-" if mark in ("–", "—") else _NAMES.get(mark.lower(), mark)


def name_of(separator: str) -> str:
    """What to type for it: the mark itself, if it can be seen."""
    return separator.strip() or next(name for name in _NAMES if _NAMES[name] == separator)


def delimited(
    text: str, delimiter: str, *, quotes: bool = True, tight: bool = False
) -> list[Cells]:
    """With `tight`, a delimiter that a space follows is part of its cell."""
    between = re.escape(delimiter) + ("(?! )" if tight else "") if delimiter else "(?!)"
    if delimiter == "|":
        between = rf"(?<!\\){between}"
    # The csv module would drop the quotation marks of: "Hi," she said
    in_quotes = r' *+"(?P<quoted>(?:[^"]++|"")*+)" *+' if quotes else "(?P<quoted>(?!))"
    cell = re.compile(rf"(?:{in_quotes}|(?P<plain>.*?))(?P<end>{between}|\n)")
    return list(islice(_rows(cell, f"{text}\n", quotes), LIST_ROWS + 1))


def _rows(cell: re.Pattern[str], text: str, quotes: bool) -> Iterator[Cells]:
    line = 1
    texts: list[str] = []
    problems: dict[int, Message] = {}
    for found in cell.finditer(text):
        plain = found["plain"]
        if quotes and plain and plain.lstrip().startswith('"') and plain.count('"') == 1:
            problems[len(texts)] = Message("lists.open_quote", text=plain.lstrip(' "'))
        texts.append(found["quoted"].replace('""', '"') if plain is None else plain)
        if found["end"] == "\n":
            if any(map(str.strip, texts)):
                yield Cells(line, texts, problems=problems)
            line, texts, problems = line + 1, [], {}


def parts(text: str, mark: str, limit: int = 0) -> list[str]:
    """The text on each side of the mark. With a `limit`, the later marks stay in the last part."""
    text = text.strip()
    for spelling in _SPELLINGS.get(mark, (re.escape(mark),)):
        found = re.split(spelling, text, maxsplit=limit)
        if len(found) > 1 and found[0].strip():
            if mark == "(":
                found[-1] = found[-1].removesuffix(")")
            return [part.strip() for part in found]
    return [text]


def is_between_words(text: str, mark: str) -> bool:
    """As in "luna - moon" and "7 = seven", but not in "3 - 1" or "ice-cream"."""
    sure = _SPELLINGS[mark][:-1] if mark in ("-", ":") else _SPELLINGS.get(mark, (re.escape(mark),))
    sides = re.split("|".join(sure), text.strip(), maxsplit=1)
    if len(sides) < 2 or not all(side.strip() for side in sides):
        return False
    between_digits = sides[0].strip()[-1].isdigit() and sides[1].strip()[0].isdigit()
    return not between_digits and bool(re.search(r"[^\W\d_x]", text))


def split_row(row: Cells, mark: str, limit: int) -> Cells:
    return replace(row, texts=parts(row.whole, mark, limit), typed=row.whole)
