"""A level is an age, and the plan, the lines and the pack follow it."""

import re
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest
from helpers import assert_legible, context_for, file, html, laid_out, lines_of, text, words

from gofish_print.built_in import built_in_names
from gofish_print.sheets.catalog import blank_sides
from gofish_print.sheets.pack import sheets_named

WORDS = file("said\ncome\nhere\nlook\nwith\nthey\nfrom", "Words.txt")


def pack(**options):
    return [sheet["data-sheet"] for sheet in html(sheets=["pack"], **options).select("article")]


@pytest.mark.parametrize(("level", "ages"), [(1, "3–5"), (2, "5–7"), (3, "8–11"), (4, "12+")])
def test_the_plan_says_the_age(level, ages):
    assert f"Ages {ages}" in words(html(sheets=["lesson"], level=level).header)


@pytest.mark.parametrize(
    ("deck", "level"), [("letters", 1), ("rhymes", 2), ("fractions", 3), (WORDS, 2), (None, 2)]
)
def test_a_ready_decks_age_sets_the_level_unless_one_is_given(deck, level):
    assert (context_for(deck=deck).level, context_for(deck=deck, level=4).level) == (level, 4)


def test_the_youngest_get_no_scores_and_the_oldest_no_chant_or_tracing():
    assert "scores" not in pack(level=1) and "scores" in pack(level=2)
    for deck in (None, WORDS):
        young, old = (text(sheets=["pack"], deck=deck, level=level) for level in (2, 4))
        assert "have the class say “Go fish!” together" in young
        assert not re.search("class say|Say it together|Trace it|[Cc]hild", old)
    assert "Trace it" in text(sheets=["pack"], deck=WORDS, level=1)


@pytest.mark.parametrize(
    ("words_", "level", "look"),
    [
        ("said come here look", 2, "guided"), ("дом кот сад мир", 1, "guided"), ("said come here look", 3, "plain"),
        ("房子 苹果 学校 朋友", 2, "boxes"), ("房子 苹果 学校 朋友", 4, "plain"), ("كتاب قلم بيت باب", 2, "plain"),
    ],
)  # fmt: skip
def test_the_lines_suit_the_age_and_the_script(words_, level, look):
    deck = file("\n".join(words_.split()), "Words.txt")
    ruled = html(sheets=["practice", "recording"], deck=deck, level=level).select(".ruled")
    assert {each["class"][-1] for each in ruled} == {look}


def test_the_plan_has_a_short_way_in():
    plan = html(sheets=["lesson"], deck="rhymes", groups=6)
    assert "Only ten minutes? Show the slides" in words(plan.body)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize("deck", [None, WORDS, "animals", "families", "make-ten-playing-cards"])
def test_no_order_of_a_pack_needs_fewer_blank_pages(deck, level):
    context = context_for(deck=deck, level=level)
    sheets = sheets_named(["pack"], context)
    pages = {sheet: sheet.build(context).pages for sheet in sheets}

    def blanks(order):
        return sum(blank_sides(order, [pages[sheet] for sheet in order], context))

    assert not blanks(sheets) or blanks(sheets) == min(map(blanks, permutations(sheets)))


def test_large_playing_cards_have_numerals_for_low_vision():
    pages = laid_out(["cards"], card_size="large")
    indexes = [line for page in pages for line in lines_of(page, "index")]
    assert len(indexes) == 104 and min(line.points for line in indexes) >= 72


def test_the_oldest_get_a_lesson_on_chance_with_playing_cards():
    assert {"experiment", "experiment-answers", "worksheet"} <= set(pack(level=4))
    plan = text(sheets=["lesson"], level=4)
    assert "7.SP.C.6" in plan and "7.SP.C.7" in plan and "exact chance" in plan


@pytest.mark.parametrize(
    "options",
    [{}, {"variants": ["color-pairs"]}, {"variants": ["authors"]}, {"variants": ["first-game"], "players": 2}, {"deck": "make-ten"}, {"deck": "fractions"}],
    ids=str,
)  # fmt: skip
def test_the_experiments_key_follows_from_its_page_and_the_computer_comes_near(options):
    page, key = html(sheets=["experiment", "experiment-answers"], **options).select("article")
    others, hand = map(int, re.search(r"other (\d+), and deal (\d+)", words(page)).groups())
    matches = len(page.select(".trial .group")[1].select(".card"))
    chance = 100 * (1 - Fraction(comb(others - matches, hand), comb(others, hand)))
    *_, thousands, exact = (int(bar["style"][7:-1]) for bar in key.select(".bar"))
    assert abs(exact - chance) <= 0.5 and abs(thousands - chance) < 3
    product = 100
    for over, under in (
        each.find_all("span", recursive=False) for each in key.select(".over-under")
    ):
        product *= Fraction(int(words(over)), int(words(under)))
    assert product == 100 - chance
    assert len(page.select(".bar")) == 3 and not page.select(".answer")


def test_the_worksheet_on_chance_runs_from_easy_to_hard_with_room_to_work():
    puzzles = html(sheets=["worksheet"], level=4).select(".puzzle")
    assert [each["class"][-1] for each in puzzles] == [
        "draw_chance", "draw_chance", "miss_chance", "how_often", "deal_chance", "either_chance",
    ]  # fmt: skip
    assert all(each.select(".working") for each in puzzles)


@pytest.mark.slow
@pytest.mark.parametrize("lang", built_in_names("language"))
@pytest.mark.sweep(1)
def test_the_lesson_on_chance_keeps_to_its_pages(lang):
    pages = laid_out(["pack"], level=4, lang=lang, paper="letter", groups=12)
    assert len(pages) == 8
    for page in pages:
        assert_legible(page)
