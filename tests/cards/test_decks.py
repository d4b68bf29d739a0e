"""Every kind of deck plays on the one engine, and every sheet follows it."""

import re
from random import Random

import pytest
from helpers import (
    assert_legible,
    context_for,
    file,
    html,
    laid_out,
    notices,
    setup_for,
    text,
    words,
)

from gofish_print import InputError, Options, play
from gofish_print.analysis.players import play_out
from gofish_print.built_in import built_in_names
from gofish_print.game.engine import Game
from gofish_print.sheets.catalog import SHEETS

# The lists of sight words are alike, so the one with the longest words stands for them.
READY = [name for name in built_in_names("deck") if "dolch" not in name] + ["dolch-third-b"]
TINY = file("a\nb\nc\nd", "tiny.txt")
SIXES = file("family,word\n" + "".join(f"F{n // 6},w{n}\n" for n in range(42)), "sixes.csv")
KINDS = ["dolch-primer-a", "letters", "make-ten", "times", "fractions", "families", TINY, SIXES]
# A deck brings its own deal, and the rest are for playing cards.
NOT_FOR_A_DECK = {"deal={2: 7, 4: 5}", "book=color_pair", "ranks=A-9", "ranks=A-K", "jokers=true"}
QUICK = [name for name in SHEETS if name != "guide"]  # which times a game of every variation


def outcome(deck, scenario):
    (game,) = play(Options(deck=deck, scenario=file(scenario)))
    return game.record()["end"]


@pytest.mark.slow
@pytest.mark.parametrize("deck", KINDS, ids=lambda deck: getattr(deck, "name", deck))
@pytest.mark.sweep(1)
def test_games_end_with_whole_books_and_every_sheet_can_be_made(deck, combinations):
    chance, played = Random(1), 0
    for drawn in chance.sample(list(combinations), 30):
        rules = [rule for rule in drawn if rule not in NOT_FOR_A_DECK]
        try:
            setup = setup_for(*rules, deck=deck)
        except InputError:
            continue
        game = play_out(Game.deal(setup, chance.choice(setup.players), chance), chance)
        books = [book for books in game.books for book in books]
        assert all(
            sorted(card.recipe_part for card in book) == sorted(book[0].recipe) for book in books
        )
        if setup.rules.ending.name == "all_books":
            assert len(books) == setup.deck.book_count
        if (played := played + 1) <= 4:
            sheets = SHEETS if played == 1 else QUICK
            page = html(deck=deck, rules=rules, sheets=sheets, level=played)
            assert not re.search(r"\b(ranks?|suits?|jokers?)\b", words(page.body), re.IGNORECASE)
            assert len(page.select(".worksheet .puzzle")) == 6
    assert played > 3


def test_you_ask_for_the_partner_of_a_number_and_lay_only_whole_sums():
    end = outcome("make-ten", "hands: {A: [8, 1], B: [2, 2, 4]}\nasks: [{ask: B, for: 2}]")
    assert (end["hands"]["A"], end["books"]["A"]) == (["1", "2"], 1)


def test_a_number_with_no_partner_is_left_out():
    deck = file("sum: 10\nnumbers: [1, 2, 5, 8, 9, 10]\ncopies: 3")
    context = context_for(deck=deck)
    assert {rank: len(cards) for rank, cards in context.deck.by_key.items()} == {
        "1": 3,
        "2": 3,
        "5": 4,
        "8": 3,
        "9": 3,
    }
    assert "Left out, having no partner: 10." in notices(deck=deck)


def test_any_sum_is_a_deck():
    assert "Go Fish Make 18" in text(deck="make-18")
    context = context_for(deck="make-18")
    assert context.speech.question("11", context.deck.by_name["7"]) == "Do you have an 11?"


def test_a_small_deck_prints_the_deal_that_it_really_uses():
    deck = file("\n".join("abcdefgh"), "small.txt")
    page = text(deck=deck)
    assert "2 or 3 players" in page
    assert "5 each for 2 players and 3 each for 3 players" in page
    assert "Changed" not in page
    (game,) = play(Options(deck=deck, players=3))
    assert [len(hand) for hand in game.record()["hands"].values()] == [3, 3, 3]


def test_a_deck_brings_its_own_question():
    deck = "question: Have you got ...?\nsets: [{word: egg, ask: an <egg>}, b, c, d]"
    context = context_for(deck=file(deck))
    assert [context.speech.question(word, context.deck.by_name[word]) for word in ("egg", "b")] == [
        "Have you got an &lt;egg&gt;?",
        "Have you got b?",
    ]


def test_the_lesson_names_only_standards_that_apply():
    def standards(**options):
        return [words(code) for code in html(sheets=["lesson"], **options).select(".standards b")]

    assert standards(deck="make-ten") == ["K.OA.A.4", "1.OA.C.6", "SL.K.1a"]
    assert standards() == ["SL.K.1a"]
    assert standards(deck="times") == ["3.OA.C.7"]
    assert standards(level=4) == ["7.SP.C.6", "7.SP.C.7"]
    assert standards(deck=TINY) == standards(level=3) == []


@pytest.mark.parametrize("deck", READY)
@pytest.mark.sweep(5)
def test_every_ready_deck_has_a_one_page_rules_sheet(deck):
    (page,) = laid_out(deck=deck)
    assert_legible(page)


@pytest.mark.slow
def test_emoji_are_credited_wherever_they_are_printed():
    for sheet in html(deck="animals", sheets=SHEETS).select(".sheet"):
        shows_them = sheet.select(".pictured, .tile-picture, .art, .emoji")
        assert not shows_them or "OpenMoji" in words(sheet)
    assert "OpenMoji" not in text(deck="shapes", sheets=SHEETS)


SENTENCE = (
    "When a seed begins to grow and puts out a root and a shoot after it gets water and warmth"
)
LONGEST = {
    "definitions.csv": "term,definition\n"
    + "".join(f"photosynthesis{n},{SENTENCE} {n}\n" for n in range(8)),
    "sentences.txt": "".join(f"{n * 3} {SENTENCE}\n" for n in range(8)),
    "sixes.csv": "family,word\n"
    + "".join(f"Extraordinary {n // 6},Hippopotamus{n}\n" for n in range(30)),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "sheets"),
    [
        ("definitions.csv", ["rules", "sets", "practice-answers", "cards", "lesson"]),
        ("sentences.txt", ["picture-rules", "answers", "phrases", "recording", "flowchart"]),
        ("sixes.csv", ["examples", "scores", "table-cards", "practice"]),
    ],
)
@pytest.mark.sweep(1)
def test_the_longest_texts_may_run_on_but_are_never_clipped(name, sheets):
    names = [f"{letter}olfeschlegelsteinha" for letter in "WMNBHK"][: 3 + 3 * (name == "sixes.csv")]
    title = file("name: " + "Wonderful " * 6)
    assert laid_out(sheets, deck=file(LONGEST[name], name), names=names, variants=[title], level=3)
