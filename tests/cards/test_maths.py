"""A slip in a deck of equal things is named, and no page prints a sign that is not true."""

import re

import pytest
from helpers import faults, file, html, notices, text, words
from readers import drawing

from gofish_print.drawing.svg import PALETTES
from gofish_print.sheets.catalog import SHEETS

EQUAL = "1/2,0.5,50%\n1/4,0.25,25%\n1/5,0.2,20%\n1/10,0.1,10%\n"


def with_row(row):
    return file(f"word,match,match\n{EQUAL}{row}", "equal.csv")


@pytest.mark.parametrize(
    ("row", "slip"),
    [
        ("3/4,0.34,75%", "0.34"),
        ("3/8,0.3,37.5%", "0.3"),
        ("2/3,0.67,66%", "66%"),
        ("-1/8,0.125,-12.5%", "0.125"),
        ("20,(2 + 3) × 4,2 + 3 × 4", "2 + 3 × 4"),
        ("$1.50,150¢,$15", "$15"),
        ("3/5,0.6,6%", "6%"),
        ("1/3,0.35,33%", "0.35"),
        ("12,3 × 4,2 + 9", "2 + 9"),
        ("1 1/2,3/2,1.2", "1.2"),
    ],
)
def test_an_unequal_card_is_named_with_its_row(row, slip):
    (notice,) = notices(deck=with_row(row))[2:]
    assert "row 6" in notice
    assert re.search("“(.+?)”", notice)[1] == slip


@pytest.mark.parametrize(
    "row",
    [
        "1/3,0.33,33%",
        "2/3,0.67,67%",
        "5/4,1.25,1.3",
        "9.96,10.0,10",
        "−3/4,-0.75,–75%",
        "-2,3 - 5,(1 − 2) × 2",
        "£1.20,120p,£1 + 20p",
        "8,2³,1/2 ÷ 1/16",
        "1/8,0.125,12.5%",
        '3/4,"0,75",¾',
        "1 1/2,3/2,150%",
        "12,3 × 4,24 ÷ 2",
        "7,10 − 3,3+4",
        "3/4,three quarters,0.75",
    ],
)
def test_rounding_other_ways_of_writing_and_words_get_no_notice(row):
    assert notices(deck=with_row(row))[2:] == []


def test_a_deck_of_numbers_that_are_not_meant_to_be_equal_gets_no_notice_and_no_signs():
    doubles = file("word,match\n1,2\n3,6\n4,8\n5,10", "doubles.csv")
    assert notices(deck=doubles)[2:] == []
    assert "=" not in text(sheets=["sets", "lesson", "recording", "practice-answers"], deck=doubles)


@pytest.mark.parametrize(
    ("row", "in_the_sets", "in_the_plan"),
    [
        ("3/4,0.75,75%", ["=", "="], "3/4 = 0.75 = 75%"),
        ("1/3,0.33,33%", ["≈", "="], "1/3 ≈ 0.33 = 33%"),
        ("3/4,0.34,75%", ["", ""], "Check before you play: 3/4 – 0.34 – 75%."),
    ],
)
def test_the_sign_between_two_numbers_is_true(row, in_the_sets, in_the_plan):
    page = html(sheets=["sets", "lesson"], deck=with_row(row))
    assert list(map(words, page.select(".one-set")[-1].select(".sign"))) == in_the_sets
    assert words(page.select_one(".content")).endswith(in_the_plan)


def test_a_slip_is_an_error_where_cards_must_match_by_value():
    (fault,) = faults(deck=with_row("3/8,0.3,37.5%"), match_by="value")
    assert "line 6: “0.3” is not equal to “3/8”" in fault


@pytest.mark.slow
def test_no_page_calls_the_cards_of_a_slip_equal_or_near():
    page = text(sheets=list(SHEETS), deck=with_row("3/8,0.3,37.5%"))
    assert "worth the same" not in page and not re.search(r"[=≈] 0\.3\b|0\.3 [=≈]", page)


@pytest.mark.parametrize(
    ("rows", "slips"),
    [("1/2;0,5\n5/4;1,250\n1000;1.000", 0), ("1/2;0.5\n1250;1,250\n5/4;1,251", 1)],
)
def test_a_comma_is_decimal_in_a_list_that_uses_one(rows, slips):
    deck = file(f"word;match\n{rows}\n1/4;25%\n1/5;20%", "equal.csv")
    assert len(notices(deck=deck)[2:]) == slips


def test_a_set_with_a_slip_is_never_practised():
    for seed in range(5):
        key = text(sheets=["practice-answers"], deck=with_row("3/4,0.34,75%"), seed=seed)
        assert "0.34" not in key and "75%" not in key


def test_the_key_of_a_sums_worksheet_shows_the_sums():
    assert re.search(r"\d \+ \d = 10", text(sheets=["answers"], deck="make-ten"))


def pictured(cell):
    return file(f"word,picture\nit,{cell}\nb,shape:star\nc,shape:oval\nd,shape:heart", "drawn.csv")


def drawn(cell, ink):
    page = html(sheets=["sets"], deck=pictured(cell), ink=ink)
    return drawing(page.select_one(".one-set img"))


@pytest.mark.parametrize(
    ("cell", "shaded", "blank"),
    [
        ("fraction:3/4", 3, 1),
        ("fraction:5/4", 5, 3),
        ("fraction-bar:2/5", 2, 3),
        ("fraction-bar:7/3", 7, 2),
        ("hundred-grid:37", 37, 63),
        ("hundred-grid:100", 100, 0),
    ],
)
def test_a_diagram_shades_as_many_parts_as_it_says_in_either_ink(cell, shaded, blank):
    paths = re.findall(r'<path d="(.+?)" fill="(.+?)"', drawn(cell, "color"))

    def parts(colour):
        return sum(path.count("Z") for path, fill in paths if fill == colour)

    assert (parts(PALETTES["color"].sun), parts("#fff")) == (shaded, blank)
    line_work = drawn(cell, "low")
    assert line_work.count("<circle") + line_work.count("h.01") == shaded


@pytest.mark.parametrize("cell", ["fraction-bar:1/0", "hundred-grid:101", "fraction:900/2"])
def test_a_diagram_that_cannot_be_drawn_is_refused_at_its_row(cell):
    (fault,) = faults(deck=pictured(cell))
    assert fault.startswith("drawn.csv, line 2: ")


def test_a_diagram_is_checked_like_any_other_card():
    rows = "1/2,fraction-bar:1/2\n0.25,hundred-grid:25\n5/4,fraction:5/4\n30%,hundred-grid:3"
    (notice,) = notices(deck=file(f"word,picture\n{rows}", "drawn.csv"))[2:]
    assert "30%" in notice
