"""What a program adds to a list and is no part of a card: numbers, bullets and markup."""

import html
import re
from collections.abc import Sequence
from itertools import pairwise

from gofish_print.files.typed_text import lowered, raised
from gofish_print.lists.table import most

_LIST_MARK = re.compile(
    r"""\s*+(?:
        \(?(?P<number>[0-9]{1,4})(?:\.\)|\.-|[.)、．）])(?:\s++(?=\S)|(?=[^\W\d]))
      | (?P<dashed>[0-9]{1,4})\ ?[-–]\ (?=\S.{0,120}?\ [-–=]\ )  # only before a pair: "1 - a - b"
      | \(?(?P<letter>[A-Za-z])[.)]\s++(?=\S)
      | [•·●○◦▪■□☐➢✓\uf0a7\uf0b7\uf0d8\uf0fc]\s*+(?=\S)  # the last four are Word's own
      | (?:[-*–—]\s|o\t)\s*+(?:\[[ x]\]\s++)?(?=\S)
    )""",
    re.VERBOSE,
)
_TAGS = "a|b|br|div|em|font|i|img|li|ol|p|s|small|span|strong|sub|sup|u|ul"
_TAG = re.compile(rf"</?(?:{_TAGS})(?:\s[^<>]*+|/)?>", re.IGNORECASE)
_SURELY_HTML = re.compile(rf"</(?:{_TAGS})>|\S ?<br ?/?>|<img |&#?\w{{2,8}};", re.IGNORECASE)
_LINE_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>", re.IGNORECASE)
_RAISED_OR_LOWERED = re.compile(r"<(su[bp])>([^<]*+)</\1>")
_LONE_PICTURE = re.compile(r"""\s*+<img\s[^<>]{0,200}?src=["']([^<>"']++)["'][^<>]*+>\s*+""")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_])([^*_`]++)(?<=\S)\1(?![\w*])")


def without_list_marks(texts: Sequence[str]) -> list[str]:
    """Drops "1." or "•" where most lines start so, and the numbers count up."""
    marks = [_LIST_MARK.match(text) for text in texts]
    places = [place for mark in marks if mark and (place := _place(mark)) is not None]
    steps = [later - earlier for earlier, later in pairwise(places)]
    counts_up = set(places) <= {1} or most(step in (1, 2) for step in steps)
    if not (counts_up and most(m for m, text in zip(marks, texts, strict=True) if text.strip())):
        return list(texts)
    return [text[mark.end() :] if mark else text for mark, text in zip(marks, texts, strict=True)]


def _place(mark: re.Match[str]) -> int | None:
    if number := mark["number"] or mark["dashed"]:
        return int(number)
    return ord(mark["letter"].lower()) if mark["letter"] else None


def without_sounds(text: str) -> str:
    return _SOUND.sub("", text)


def without_html(text: str) -> str:
    """Anki's formatting goes, and other angle brackets stay. A lone picture gives its name."""
    if not _SURELY_HTML.search(text):
        return text
    if picture := _LONE_PICTURE.fullmatch(text):
        return picture[1]
    text = _RAISED_OR_LOWERED.sub(_shifted, text)
    return html.unescape(_TAG.sub("", _LINE_BREAK.sub("\n", text)))


def _shifted(found: re.Match[str]) -> str:
    if found[1] == "sup":
        return raised(found[2]) or f"^{found[2]}"
    return lowered(found[2]) or f"_{found[2]}"


def without_markdown(text: str) -> str:
    return _EMPHASIS.sub(r"\2", text).replace("\\|", "|").replace("<br>", "\n")
