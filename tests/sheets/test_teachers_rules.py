"""Published lessons, a teacher's own words, and the facts at the top of the page."""

import re

import pytest
from helpers import assert_legible, context_for, faults, file, html, laid_out, text, words

from gofish_print import Options, simulate
from gofish_print.analysis import measuring
from gofish_print.loading.layers import preset_variants
from gofish_print.sheets.catalog import SHEETS

PLAYING_CARDS = "make-ten-playing-cards"
LESSONS = {
    "make ten, A": (
        {"deck": PLAYING_CARDS, "variants": ["top-up"], "rules": ["deal=5", "hand_over=one", "lucky_fish=no"]},
        ["take out the 10s", "Deal 5 cards each", "until you hold five cards", "give you one", "Ask again", "You do not ask again"],
    ),
    "make ten, B": (
        {"deck": "make-ten", "variants": ["top-up"], "rules": ["deal=5"]},
        ["two numbers that make 10", "Deal 5 cards each", "until you hold five cards"],
    ),
    "make ten, C": (
        {"deck": PLAYING_CARDS, "rules": ["deal=4", "refill=4"]},
        ["take out the 10s", "Deal 4 cards each", "draw four cards"],
    ),
    "make ten, D": (
        {"deck": PLAYING_CARDS, "rules": ["deal=all"]},
        ["take out the 10s", "Deal out all the cards"],
    ),
    "language class": (
        {"deck": "animals", "variants": ["language-class"]},
        ["until you hold four cards", "Ask the player on your left", "A catch ends your turn", "You do not ask again"],
    ),
    "phonics": (
        {"deck": "dolch-primer-a", "variants": ["first-to-five"]},
        ["two cards with the same word", "Be the first to make 5 pairs"],
    ),
    "a first game": (
        {"variants": ["first-game"]},
        ["A pair is two cards", "use only Ace to 6", "Deal 4 each", "Keep it face up"],
    ),
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.sweep(3)
def test_a_published_lesson_is_printed_on_one_page(lesson):
    options, rules = LESSONS[lesson]
    printed = text(**options)
    assert [rule for rule in rules if rule not in printed] == []
    (page,) = laid_out(**options)
    assert_legible(page)


@pytest.mark.slow
def test_a_title_names_the_game_on_every_sheet():
    sheets = [name for name in SHEETS if name != "cards"]
    page = html(title="Room <4> & friends", deck="animals", variants=["redraw"], sheets=sheets)
    headings = [words(heading) for heading in page.select("h1")]
    assert len(headings) >= len(sheets)
    assert [each for each in headings if "Room <4> & friends" not in each] == []


def test_a_title_that_says_go_fish_does_not_say_it_twice():
    assert words(html(title="Go Fish for Tens").h1) == "Go Fish for Tens"


@pytest.mark.parametrize("sheet", ["rules", "guide"])
def test_notes_stand_apart_as_the_teachers_and_as_typed(sheet):
    page = html(notes=["A 10 goes down **alone**.", "<b>Be {kind}</b>."], sheets=[sheet])
    (notes,) = page.select(".notes")
    assert words(notes) == "From your teacher: • A 10 goes down **alone**. • <b>Be {kind}</b>."


def test_notes_change_no_rule():
    context = context_for(notes=["Jokers are wild."])
    assert (context.setup, context.edition) == (context_for().setup, "Classic")
    assert html().select(".notes") == []


def test_notes_come_from_the_deck_then_the_variants_then_the_options(folder):
    (folder / "base.yaml").write_text("notes: Base.")
    (folder / "mine.yaml").write_text("extends: base.yaml\nnotes: [One., Two.]")
    deck = file("words: [a, b, c, d]\nnotes: [Deck.]")
    context = context_for(deck=deck, variants=["mine.yaml"], notes=["Typed."])
    assert context.notes == ("Deck.", "Base.", "One.", "Two.", "Typed.")


def test_the_command_takes_a_title_and_notes(command):
    run = command("--title", "Tens", "--note", "One, two.", "--note", "Three.", "--format", "html", "-o", "-")  # fmt: skip
    assert "<title>Go Fish: Tens" in run.stdout
    assert "One, two. <b>•</b>&nbsp;Three." in run.stdout


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"title": "x" * 61}, "too long"),
        ({"notes": ["x" * 201]}, "too long"),
        ({"notes": list("abcdefg")}, "6 notes at most"),
        ({"variants": [file(f"notes: [{'x' * 201}]")]}, "mine.yaml, line 1"),
    ],
)
def test_a_title_or_notes_that_are_too_long_are_refused(options, reason):
    (fault,) = faults(**options)
    assert reason in fault


@pytest.mark.parametrize(
    ("rules", "age"),
    [
        ("book=pair hands=open", 3),
        ("hands=open", 4),
        ("book=pair", 4),
        ("book=color_pair", 5),
        ("refill=top_up", 5),
        ("deal=8", 6),
        ("deal=all", 6),
        ("book=pair ask_for=card", 6),
        ("ask_for=card", 8),
    ],
)
def test_the_age_follows_from_the_rules(rules, age):
    assert measuring.youngest_age(context_for(rules=rules.split()).setup) == age


def test_the_rules_and_the_guide_give_the_same_age():
    page = text(variants=["happy-families"], sheets=["rules", "guide"])
    assert set(re.findall(r"Ages (\d+)\+|about (\d+) and up", page)) == {("8", ""), ("", "8")}


def test_a_ready_deck_gives_its_own_age_and_a_list_gives_none():
    assert "Ages 9+" in text(deck="fractions")
    assert "Ages" not in text(deck=file("cat\ndog\ncow\npig", "Farm.txt"))


def test_playing_time_is_stored_for_presets_and_run_for_other_rules():
    assert context_for().minutes == (15, 15)
    assert context_for(rules=["refill=2"]).minutes == (15, 15)
    assert "Ages 4+ 15 min" in text()


def test_playing_time_is_that_of_players_who_remember_a_little():
    ends = [simulate(Options(variants=["authors"], players=n), 60, ["child"]) for n in (3, 6)]
    minutes = tuple(measuring.minutes(found["mean_asks"]) for found in ends)
    assert context_for(variants=["authors"]).minutes == minutes


def test_the_guide_states_the_method():
    assert "remember only the last few asks, as children do, at 15 seconds" in text(
        sheets=["guide"]
    )


def test_a_small_decks_changes_quote_no_deal_but_its_own():
    page = html(deck="shapes", rules=["deal=3"])
    assert words(page.select_one(".changes")) == "Changed from classic Go Fish: Deal 3 cards each."
    assert html(deck="shapes").select(".changes") == []


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["families", "make-ten"])
def test_the_guide_times_each_variation_as_its_own_sheet_does(deck):
    context = context_for(deck=deck)
    rows = [row.select("th, td") for row in html(deck=deck, sheets=["guide"]).select("tbody tr")]
    names = preset_variants(context.variant.classic.deck, context.variant.decks_own)
    assert "authors" in names
    own_times = [context_for(deck=deck, variants=[name]).minutes for name in names]
    assert [words(row[-1]) for row in rows] == [context.voice.minutes(*each) for each in own_times]
