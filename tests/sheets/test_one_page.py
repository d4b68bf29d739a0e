"""The rules stay on one page, and fill most of it."""

from itertools import cycle, product

import pytest
from combinations import pairwise_covering
from helpers import assert_legible, context_for, file, laid_out, lines_of, split_words

from gofish_print.built_in import built_in_names
from gofish_print.rendering import layout, typesetter
from gofish_print.rendering.filling import fill_all
from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.paper import PAPERS

LANGUAGES = built_in_names("language")
RULES = SHEETS["rules"]


TALLEST = [
    {"variants": ["language-class"]},
    {"deck": "clocks-five-minutes"},
    {"deck": "clocks-in-words", "variants": ["fresh-hand"]},
    {"deck": "clocks-in-words", "sheets": ["worksheet"], "level": 4},
    {"deck": "families", "variants": ["top-up"]},
    {"deck": "make-ten-playing-cards", "variants": ["language-class"]},
]


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.release
def test_the_tallest_pages_fit(lang):
    for game in TALLEST:
        (page,) = laid_out(lang=lang, paper="letter", **game)
        assert_legible(page)
        assert not split_words(page, lang=lang, paper="letter", **game)


@pytest.mark.slow
def test_an_example_in_which_filling_up_makes_pair_after_pair_is_passed_over():
    rules = """first_player=dealers_left book=color_pair jokers=true hands=open ask_whom=left
        hand_over=one go_again=false next_player=asked refill=top_up"""
    assert len(laid_out(rules=rules.split(), paper="a4")) == 1


@pytest.mark.slow
def test_large_families_with_long_names_get_an_example_that_fits():
    homes = ["sea", "forest", "desert", "Arctic", "meadow", "river"]
    rows = "".join(
        f"Animals that live in the {home},{home}{n}\n" for home in homes for n in range(6)
    )
    options = {
        "deck": file("family,word\n" + rows, "habitats.csv"),
        "lang": "fr",
        "paper": "letter",
    }
    (page,) = laid_out(**options)
    assert_legible(page)
    assert not split_words(page, **options)


@pytest.mark.slow
def test_a_wide_book_on_the_table_does_not_crowd_the_whole_page():
    filled = fill_all([RULES], context_for(deck="fractions", lang="es"), for_browser=False)
    with typesetter.typesetter_for(filled) as setter:
        (page,) = setter.whole().pages
    assert max(box.rect.bottom for box in layout.boxes(page) if box.kind == "text") > 260


@pytest.mark.parametrize("deck", ["la cocina - kitchen\nla mesa - table\nel sol - sun\nel mar - sea", "🍎\n🍌\n🍇\n🥕"])  # fmt: skip
def test_a_short_question_keeps_to_one_line_of_its_bubble(deck):
    (page,) = laid_out(deck=file(deck, "list.txt"))
    lines = lines_of(page, "bubble")
    asks = [line.rect.top for line in lines if line.text.startswith("Do you")]
    ends = [line.rect.top for line in lines if line.text.endswith("?")]
    assert asks == pytest.approx(ends, abs=0.1) and asks


@pytest.mark.slow
def test_any_two_values_of_switches_fit_one_page_together(combinations, sample_size):
    printings = cycle(product(["letter", "a4"], LANGUAGES))
    games = list(pairwise_covering(combinations))
    for rules, (paper, lang) in zip(games[: sample_size(len(games))], printings, strict=False):
        (page,) = laid_out(rules=rules, lang=lang, paper=paper)
        assert_legible(page)


@pytest.mark.parametrize(
    ("variant", "paper"), [("authors", "a4"), ("classic", "a4"), ("pairs", "letter")]
)
def test_a_short_sheet_is_spread_over_its_page(variant, paper):
    (page,) = laid_out(variants=[variant], paper=paper)
    foot = max(box.rect.bottom for box in page if box.kind == "text")
    assert PAPERS[paper].height - foot < 38


@pytest.mark.slow
def test_examples_with_tall_cards_take_the_pages_that_they_are_meant_to():
    options = {"deck": "clocks-hours", "lang": "fr", "paper": "letter"}
    assert len(laid_out(["examples"], **options)) == 2


def test_a_short_word_stands_in_the_middle_of_its_small_card():
    (page,) = laid_out(deck=file("it\nis\nin\nif\n", "list.txt"))
    words = [box for box in page if box.kind == "text" and box.text == "it"]
    on_cards = [box for box in words if box.attributes.get("class") == "face"]
    for word in on_cards:
        *_, card, _wrapper, _table, _rows, _row, _cell = word.frames
        assert word.rect.left - card.left == pytest.approx(card.right - word.rect.right, abs=0.2)
    assert on_cards
