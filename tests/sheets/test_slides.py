"""The slides tell every rule, show only what can happen, and can be read from the back."""

from itertools import combinations, pairwise
from random import Random

import pytest
from combinations import pairwise_covering, some_playable
from helpers import file, html, laid_out, overlap, pdf, words
from known_decks import playing_cards, random_deck
from printed_rules import Player
from slide_readers import check_slides, rules_and_slides

from gofish_print import Options, render
from gofish_print.analysis import demonstration
from gofish_print.cards.deck import RANKS
from gofish_print.game.replay import ImpossiblePositionError

WON_IN_THE_DEAL = {"rules": ["deal=all", "book=pair", "ending=first_to_5"], "players": 3}
DEFINITIONS = "\n".join(
    f"photosynthesis {n},the way in which plant {n} uses sunlight to make food from air and water"
    for n in range(10)
)
LONG_NAMES = [f"Maximiliana {letter}" for letter in "ABCDEFGH"]


def check(deck, **options):
    rules, slides = rules_and_slides(**deck.options | options)
    check_slides(slides, Player(deck, rules))
    for outcome in slides.select("aside, details"):
        outcome.decompose()
    told = [words(slide) for slide in slides.select(".page")]
    for rule in rules.select(".aim, .setting-up li, .closing p"):
        assert words(rule) in " ".join(told) or _is_told_under_its_heading(rule, told)
    for step in rules.select(".rule"):
        assert _is_told_under_its_heading(step, told)


def _is_told_under_its_heading(rule, told):
    heading = words(rule.b)
    text = words(rule).removeprefix(heading).strip()
    return any(heading in slide and text in slide for slide in told)


@pytest.mark.parametrize(
    ("seed", "rules"), list(enumerate(pairwise_covering(some_playable())))[::4]
)
def test_the_slides_give_every_rule_and_a_game_that_keeps_them(seed, rules):
    deck = playing_cards(RANKS[:9] if "ranks=A-9" in rules else RANKS, "jokers=true" in rules)
    check(deck, rules=rules, seed=seed)


@pytest.mark.parametrize(
    "options",
    [{"players": 2, "variants": ["language-class"]}, {"players": 8}, WON_IN_THE_DEAL],
    ids=str,
)
def test_the_slides_are_true_at_any_table(options):
    check(playing_cards(RANKS, False), **options)


@pytest.mark.parametrize("kind", ["pairs", "word and picture", "families", "sums"])
def test_the_slides_are_true_of_any_deck(kind):
    check(random_deck(kind, Random(kind)))


def test_the_class_is_asked_before_each_outcome_and_told_of_each_skip():
    slides = html(sheets=["slides"]).select(".page")
    titles = [words(slide.header.find(["h1", "h2"])) for slide in slides]
    outcomes = ["2 A catch!", "3 “Go fish!”", "4 A lucky fish!", "5 Your turn ends."]
    outcomes += ["What if… I have no cards?", "What if… The pond is empty?"]
    for place in map(titles.index, outcomes):
        assert "What happens next?" in titles[place - 1] or slides[place - 1].select(".prompt")
    assert "Later in the game… What happens next?" in titles
    assert titles[-1] == "On your turn" and len(titles) <= 16


def test_a_card_that_is_kept_stays_in_sight_in_a_hand_too_wide_to_show():
    slides = html(sheets=["slides"], deck="animals", players=2).select(".page")
    drawing, keeping = next(two for two in pairwise(slides) if "Nora keeps it." in words(two[1]))
    assert keeping.select(".more")
    assert words(drawing.select_one(".own-hand .new")) in map(words, keeping.select(".card"))


def test_a_child_may_name_any_card_that_she_lacks():
    _, slides = rules_and_slides(rules=["ask_for=card"])
    hand = slides.select("[data-kind=choose] > .tabletop .own-hand .piece")
    assert len(set(map(words, hand))) >= 3
    for card in hand:
        held = sum(words(other) == words(card) for other in hand)
        assert len(slides.select(f'[data-choice="{card["data-card"]} 1"]')) == 4 - held


def test_an_open_hand_with_no_room_is_told_when_the_class_is_asked_about_it():
    slides = html(sheets=["slides"], variants=["pairs"], rules=["hands=open"], players=6)
    slide = slides.select_one(".asks").find_parent(class_="page")
    wanted = words(slide.select_one(".bubble")).removeprefix("Do you have ").rstrip("?")
    name, held = words(slide.select_one(".told")).split(" holds ")
    assert name == words(slide.select_one(".asked bdi")) and wanted in held
    assert slide.select_one(".asked .fan")["alt"].startswith(f"{held.count(',') + 2} cards")


def test_eight_long_names_stay_whole():
    lines = [box.text for box in laid_out(["slides"], names=LONG_NAMES)[1] if box.kind == "text"]
    assert set(LONG_NAMES[1:]) <= set(lines)


def test_a_game_that_could_not_arise_is_not_shown(monkeypatch):
    deals = demonstration.stacked_deals

    def with_a_pond_turned_over(*arguments):
        for game in deals(*arguments):
            game.pond.reverse()
            yield game

    monkeypatch.setattr(demonstration, "stacked_deals", with_a_pond_turned_over)
    with pytest.raises(ImpossiblePositionError):
        html(sheets=["slides"])


@pytest.mark.parametrize(
    "options",
    [
        {"deck": file(DEFINITIONS, "terms.csv"), "lang": "fr", "notes": ["No peeking. " * 16] * 4},
        {"names": LONG_NAMES, "lang": "de", "rules": ["refill=top_up", "ending=first_out"]},
        {"deck": "clocks-hours", "rules": ["hands=open"], "ink": "low", "speak": "es"},
    ],
    ids=["definitions", "long names", "clocks"],
)
@pytest.mark.sweep(1)
def test_no_type_is_under_24_points_or_over_other_type(options):
    pages = laid_out(["slides"], **options)
    for number, page in enumerate(pages, 1):
        lines = [box for box in page if box.kind == "text"]
        assert f"{number} / {len(pages)}" in [line.text for line in lines]
        assert min(line.points for line in lines) >= 24
        assert not [(a.text, b.text) for a, b in combinations(lines, 2) if overlap(a.rect, b.rect)]


def test_slides_keep_their_page_among_other_sheets_and_the_notes_have_one_of_their_own():
    *slides, notes = pdf(sheets=["slides", "slide-notes"], **WON_IN_THE_DEAL).pages
    assert {(page.mediabox.width, page.mediabox.height) for page in slides} == {(960, 540)}
    assert (notes.mediabox.width, notes.mediabox.height) == (612, 792)
    line = "Leave this on the board"
    assert line in notes.extract_text() and line not in slides[-1].extract_text()


def test_only_the_young_are_to_chant():
    young, old = (words(html(sheets=["slide-notes"], level=level).body) for level in (2, 4))
    assert "all together" in young and "all together" not in old


def test_the_teachers_words_are_on_the_slides_and_stay_text():
    page = html(
        sheets=["slides"],
        deck="animals",
        names=["<i>A</i>", "Bo"],
        question="Got <u>…</u>?",
        notes=["</script><s>Whisper."],
    )
    assert "Got <u>" in words(page.select_one(".asks")) and "<s>Whisper." in words(page.article)
    assert not page.select("i, u, s")


def test_the_rules_sheet_carries_nothing_of_the_slides():
    assert b"slides" not in render(Options(format="html")).data
