"""A pack's words suit the class's age and language, and its pictures can be made out."""

import re

import pytest
from helpers import file, html, laid_out, words

from gofish_print.loading.languages import built_in_language


@pytest.mark.parametrize("options", [{}, {"deck": "food", "variants": ["language-class"]}], ids=str)
def test_german_does_not_call_the_oldest_children(options):
    page = html(sheets=["pack", "slides", "slide-notes"], lang="de", level=4, **options)
    assert not re.findall(r"\bKind(?:ern?)?\b", str(page.body))


@pytest.mark.parametrize("code", ["en", "es", "fr", "de"])
def test_the_aims_of_a_lesson_all_begin_alike(code):
    messages = built_in_language(code).messages
    aims = [text for key, text in messages.items() if re.search(r"\.aim$|\.aims?\.", key)]
    assert len({text[0].isupper() for text in aims}) == 1


@pytest.mark.parametrize("deck", ["clocks-hours", "us-coins"])
def test_a_drawn_time_or_amount_has_no_quotation_marks(deck):
    text = words(html(sheets=["lesson", "rules"], deck=deck).body)
    assert re.search(r"the picture of \d", text) and not re.search(r"“\d", text)


def test_the_youngest_are_not_offered_the_open_hands_that_they_already_have():
    young, older = (words(html(sheets=["lesson"], level=level).body) for level in (1, 2))
    assert "Keep hands open" in older and "Keep hands open" not in young


def test_the_smallest_deck_is_not_to_be_made_smaller():
    plan = words(html(sheets=["lesson"], deck=file("sun\nmoon\nstar\nsky", "sky.txt")).body)
    assert "out of the deck" not in plan


def test_long_words_keep_off_the_edges_of_their_set():
    rows = (f"word {n},{'it is a ' * (n + 2)}thing" for n in range(10))
    page, *_ = laid_out(["sets"], deck=file("\n".join(rows), "terms.csv"), header=False)
    edge = max(box.rect.right for box in page if box.attributes.get("class") == "item")
    lines = [box.rect for box in page if box.kind == "text" and "it is" in box.text]
    assert min(edge - line.right for line in lines) > 1.2


def test_the_rest_of_a_wordless_family_is_large_enough_to_name():
    page, *_ = laid_out(["cards"], deck="families", faces="pictures")
    bananas = [box.rect for box in page if box.kind == "picture" and "banana" in box.text]
    assert sum(rect.bottom - rect.top > 14 for rect in bananas) == 4
