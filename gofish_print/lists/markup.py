"""The HTML and Markdown in flashcards, and what a spreadsheet has done to a cell."""

import re
from dataclasses import replace
from html.parser import HTMLParser

from gofish_print.errors import Message
from gofish_print.files.typed_text import lowered, raised, tidy
from gofish_print.lists.looks import is_picture
from gofish_print.lists.table import Cells

_LONGEST = 5000  # characters of a cell that could still fit on a card once it is plain
_BLOCKS = {"br", "div", "p", "li", "ol", "ul", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_SURELY_HTML = re.compile(r"</\w++>|\S ?<br ?/?>|<img |&#?\w{2,8};", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*])([^*`]++)(?<=\S)\1(?![\w*])")
_UNDERSCORES = re.compile(r"(?<!\w)(_{1,2})(?=\S)([^_]++)(?<=\S)\1(?!\w)")
_LINK = re.compile(r"\[\[([^\[\]]++)\]\]|\[([^\[\]]++)\]\([^()\s]*+\)")
_FOOTNOTE_STAR = re.compile(r"(?<=[^\W\d_]{2}) ?\*++\s*+$|^\*++(?=[^\W\d_]{2})")
_DEBRIS = {
    "lists.cloze": r"\{\{c\d+::",
    "lists.tex": r"\\[(\[]|\[latex\]|\[\$\$?\]|\$\$.|\\[a-z]+\{|\$[^$]*\\[a-z]|^\$[^$]*[\^_].*\$$",
    "lists.picture_in_text": r"<img |!\[.*\]\(",
    "lists.tags": r"</\w+>|\[anki:",
}
_MONTH = (
    "jan|janv|ene|gen|feb|févr|fev|mar|mars|mrz|mär|apr|abr|avr|may|mai|mag|jun|juin|giu|jul|juil|"
    "lug|aug|ago|août|sep|sept|set|oct|okt|ott|out|nov|dec|dez|déc|dic"
)
# A spreadsheet saves the 1/2 that it took for a date as 2-Jan, 01-feb or 02. Jan.
_FORMER_FRACTION = re.compile(
    rf"(?:\d\d?[-/]|0\d\. )(?:{_MONTH})\.?|(?:{_MONTH})\.?-\d\d", re.IGNORECASE
)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!)")


class _PlainText(HTMLParser):
    """Gathers the text that a browser would show, and apart from it the ruby and the pictures."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.html, self.text, self.inside = html.lower(), "", ""
        self.ruby: list[str] = []
        self.pictures: list[str] = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("rt", "rp", "sub", "sup", "style", "script"):
            self.inside = tag
        elif tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag in _BLOCKS:
            self.text += "\n"
        elif f"</{tag}" not in self.html:  # such as <noun>, which is no tag
            self.text += self.get_starttag_text() or ""

    def handle_endtag(self, tag: str) -> None:
        self.inside = "" if tag in (self.inside, "ruby") else self.inside
        self.text += "\n" * (tag in _BLOCKS)

    def handle_data(self, data: str) -> None:
        match self.inside:
            case "":
                self.text += data.replace("\xa0", " ")
            case "rt":
                self.ruby.append(data)
            case "sup":
                self.text += raised(data) or f"^{data}"
            case "sub":
                self.text += lowered(data) or f"_{data}"


def as_plain_text(row: Cells, markup: str) -> Cells:
    plain = [_plain(text, markup) if len(text) < _LONGEST else (text, "") for text in row.texts]
    ruby = {n: reading for n, (_, reading) in enumerate(plain) if reading}
    typed = _EMPHASIS.sub(r"\2", row.typed[:_LONGEST])
    return replace(row, texts=[text for text, _ in plain], ruby=ruby, typed=typed)


def _plain(text: str, markup: str) -> tuple[str, str]:
    """A cell's text and its ruby. A lone picture gives its file's name."""
    text, ruby = _SOUND.sub("", text), ""
    if markup != "none" and _SURELY_HTML.search(text) and "<![" not in text:
        page = _PlainText(text)
        if not page.pictures:
            text, ruby = page.text, tidy(" ".join(page.ruby))
        elif not page.text.strip() and len(page.pictures) == 1 and is_picture(page.pictures[0]):
            return page.pictures[0], ""
    if markup == "markdown" and "![" not in text:
        text = _LINK.sub(r"\1\2", _UNDERSCORES.sub(r"\2", text)).replace("\\|", "|")
    return _FOOTNOTE_STAR.sub("", _EMPHASIS.sub(r"\2", text)), ruby


def debris_in(text: str) -> Message | None:
    """Names what would come out on a card as code."""
    found = (code for code, sign in _DEBRIS.items() if re.search(sign, text[:_LONGEST]))
    return next(map(Message, found), None)


def with_spreadsheet_slips(row: Cells) -> Cells:
    problems = dict(row.problems)
    for column, text in enumerate(row.texts):
        if _FORMER_FRACTION.fullmatch(text):
            problems[column] = Message("lists.became_a_date", shown=text)
        elif _SPREADSHEET_ERROR.fullmatch(text):
            problems[column] = Message("lists.error_cell", value=text)
    return replace(row, problems=problems)
