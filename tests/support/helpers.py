"""Short ways to make a game or a page, and to read one back."""

import io
import re
import sys
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from gofish_print import InputError, Options, Source, render
from gofish_print.cards.deck import STANDARD
from gofish_print.files.inputs import Inputs
from gofish_print.game.engine import Game
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.variants import preset_names
from gofish_print.rendering import layout
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.typesetter import typesetter_for
from gofish_print.sheets.pack import sheets_named

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests" / "stored" / "1"
PRESETS = preset_names()
SUIT_LETTERS = {
    "spades": "S",
    "hearts": "H",
    "diamonds": "D",
    "clubs": "C",
    "red joker": "R",
    "black joker": "B",
}


def context_for(**options):
    return read_options(Options(**options), Inputs())


def notices(**options):
    return [str(notice) for notice in context_for(**options).notices]


def setup_for(*rules, **options):
    return context_for(rules=rules, **options).setup


def position(*rules, hands, pond=""):
    """A game with only these cards in it. Hands are parted by |."""
    setup = setup_for(*rules)

    def cards(text):
        return [setup.deck.by_name[code] for code in text.split()]

    return Game(setup, map(cards, hands.split("|")), cards(pond))


def codes(cards):
    return " ".join(card.name for card in cards)


def file(text, name="mine.yaml"):
    return Source(name, text.encode() if isinstance(text, str) else text)


def faults(**options):
    with pytest.raises(InputError) as error:
        render(Options(**{"format": "html", **options}))
    return [str(fault) for fault in error.value.faults]


def html(**options):
    return BeautifulSoup(render(Options(format="html", **options)).data, "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def text(**options):
    return words(html(**options).body)


def pdf(**options):
    return PdfReader(io.BytesIO(render(Options(**options)).data))


def pdf_pages(data):
    return [
        " ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(data)
    ]


def laid_out(sheets=("rules",), **options):
    """The boxes of each page, as they go into the PDF."""
    context = context_for(**options)
    filled = fill_all(sheets_named(sheets, context), context, for_browser=False)
    with typesetter_for(filled) as typesetter:
        document = typesetter.whole()
        assert [layout.overflow(page) for page in document.pages] == [None] * len(document.pages)
        return [list(layout.boxes(page)) for page in document.pages]


def lines_of(page, look):
    """The laid-out lines of the elements that have this class."""
    lines = (box for box in page if box.kind == "text")
    return [line for line in lines if look in line.attributes.get("class", "").split()]


def pictured(element, cards=".card"):
    """The codes of the playing cards that an element shows."""
    found = [words(card) + SUIT_LETTERS[card.img["alt"]] for card in element.select(cards)]
    assert set(found) <= set(STANDARD.by_name)
    return found


def rank_named(word):
    """The rank in "Queens", "8s" or "10"."""
    return word.rstrip("s") if word[0].isdigit() else word[0]


def overlap(a, b, slack=0.25):
    across = min(a.right, b.right) - max(a.left, b.left)
    return across > slack and min(a.bottom, b.bottom) - max(a.top, b.top) > slack


def split_words(page, **options):
    """What stands on a line as a word, and is only a part of one."""
    body = html(**options).body
    labels = (arrow["data-label"] for arrow in body.select("[data-label]"))
    whole = set(re.findall(r"\w+", " ".join([body.get_text(" "), *labels])))
    lines = (box.text for box in page if box.kind == "text")
    return {word for line in lines for word in re.findall(r"[^\W\d]{2,}", line)} - whole


def assert_legible(page):
    """No small type, no line over another, and nothing near the paper's edge."""
    lines = [box for box in page if box.kind == "text"]
    assert min(line.points for line in lines) >= 8
    assert not [(a.text, b.text) for a, b in combinations(lines, 2) if overlap(a.rect, b.rect)]
    assert min(min(line.rect.left, line.rect.top) for line in lines) >= 10


def cap_memory():
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (700_000_000, 700_000_000))
