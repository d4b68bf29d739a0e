"""Removes the HTML and Markdown of flashcards, and finds what a spreadsheet has done to a cell."""

import re
from html.parser import HTMLParser

from gofish_print.errors import Message
from gofish_print.files.typed_text import lowered, raised, tidy
from gofish_print.lists.grid import Cells, Grid
from gofish_print.lists.looks import is_picture
from gofish_print.lists.patterns import listed, pattern

_LONGEST = 5000  # characters of a cell that could still fit on a card once it is plain
_MAY_BE_MARKUP = re.compile(r"[<&\[*`_\\]")


class _PlainText(HTMLParser):
    """Gathers the text that a browser would show, and apart from it the ruby and the pictures."""

    def __init__(self, html: str) -> None:
        """Parse the HTML at once, into its plain text, ruby readings and pictures' addresses."""
        super().__init__()
        self.html, self.text, self.inside = html.lower(), "", ""
        self.ruby: list[str] = []
        self.pictures: list[str] = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Note a special element or a picture, break the line at a block, or keep a false tag."""
        if tag in ("rt", "rp", "sub", "sup", "style", "script"):
            self.inside = tag
        elif tag == "img":
            self.pictures.append(dict(attrs).get("src") or "")
        elif tag in listed("html_blocks"):
            self.text += "\n"
        elif f"</{tag}" not in self.html:  # such as <noun>, which is no tag
            self.text += self.get_starttag_text() or ""

    def handle_endtag(self, tag: str) -> None:
        """Leave the special element that the tag closes, and break the line after a block."""
        self.inside = "" if tag in (self.inside, "ruby") else self.inside
        self.text += "\n" * (tag in listed("html_blocks"))

    def handle_data(self, data: str) -> None:
        """Add text, raised or lowered as marked; keep ruby apart, and drop styles and scripts."""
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
    """Remove the markup from a row's cells, and keep their ruby apart."""
    texts, ruby = list(row.texts), {}
    for n, text in enumerate(row.texts):
        if len(text) < _LONGEST and _MAY_BE_MARKUP.search(text):
            texts[n], ruby[n] = _plain(text, markup)
    return row._replace(texts=texts, ruby=ruby, typed=_without("decoration", row.typed[:_LONGEST]))


def _plain(text: str, markup: str) -> tuple[str, str]:
    """Return a cell's plain text and its ruby. A lone picture gives its file's name."""
    text, ruby = _without("sound", text), ""
    if markup != "none" and pattern("html").search(text) and "<![" not in text:
        page = _PlainText(text)
        if not page.pictures:
            text, ruby = page.text, tidy(" ".join(page.ruby))
        elif not page.text.strip() and len(page.pictures) == 1 and is_picture(page.pictures[0]):
            return page.pictures[0], ""
    if markup == "markdown":
        text = _without("markdown", text)
    return _without("decoration", text), ruby


def _without(kind: str, text: str) -> str:
    """Remove one kind of markup from a text, and keep the words inside it."""
    return pattern(kind).sub(lambda found: "".join(found.groups("")), text)


def debris_in(text: str) -> Message | None:
    """Name what in a text would come out on a card as code, if anything would."""
    names = (name for name, sign in listed("debris").items() if re.search(sign, text[:_LONGEST]))
    return next((Message(f"lists.{name}") for name in names), None)


def problem_with(text: str, grid: Grid) -> Message | None:
    """Return why a cell could not be printed as a card, or None if it could."""
    is_csv = grid.origin == "csv" or grid.separator == ","
    if is_csv and text.startswith('"') and text.count('"') == 1:
        return Message("lists.open_quote", text=text[1:])
    if grid.origin == "csv" or grid.separator == "\t":
        date = pattern("date").fullmatch(text)
        if date and "".join(date.groups("")).lower() in listed("months"):
            return Message("lists.became_a_date", shown=text)
        if pattern("error_cell").fullmatch(text):
            return Message("lists.error_cell", value=text)
    return grid.problems.get(text)
