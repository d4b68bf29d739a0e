"""The slides tell every rule, show only what can happen, and can be read from the back."""

from itertools import combinations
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
    lines = [words(each.p) for each in slides.select(".for-teacher")]
    assert len(lines) == len(slides.select(".page"))
    assert all(lines) and "()" not in "".join(lines)
    for outcome in slides.select("aside"):
        outcome.decompose()
    for rule in rules.select(".aim, .setting-up li, .closing p, .rule"):
        heading = words(rule.b) if rule.b and words(rule).startswith(words(rule.b)) else ""
        assert words(rule).removeprefix(heading).strip() in words(slides)


@pytest.mark.parametrize(
    ("seed", "rules"), list(enumerate(pairwise_covering(some_playable())))[::4]
)
def test_the_slides_give_every_rule_and_a_game_that_keeps_them(seed, rules):
    deck = playing_cards(RANKS[:9] if "ranks=A-9" in rules else RANKS, "jokers=true" in rules)
    check(deck, rules=rules, seed=seed)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "variants": ["language-class"]},
        {"players": 8},
        {"players": 5, "seed": 3},
        {"rules": ["hands=open"]},
        WON_IN_THE_DEAL,
    ],
    ids=str,
)
def test_the_slides_are_true_at_any_table(options):
    check(playing_cards(RANKS, False), **options)


@pytest.mark.parametrize("kind", ["pairs", "word and picture", "families", "sums"])
def test_the_slides_are_true_of_any_deck(kind):
    check(random_deck(kind, Random(kind)))


def titles(slides):
    return [words(slide.header.find(["h1", "h2"])) for slide in slides]


def test_the_show_is_one_turn_and_only_older_classes_get_slides_of_rare_cases():
    young, old = (titles(html(sheets=["slides"], level=level).select(".page")) for level in (2, 3))
    assert young == [
        "Go Fish: Classic",
        "Get ready",
        "1 Ask for a number or letter that you have.",
        "2 A catch! You get all of them.",
        "1 Nora asks again.",
        "3 What does Nora do now?",
        "4 A lucky fish!",
        "1 Nora asks again.",
        "5 Your turn ends.",
        "Skip to the end. Who wins?",
        "Your turn! What will you ask for?",
        "On your turn",
    ]
    assert old == [*young[:-1], "What if…", "What if…", young[-1]]


@pytest.mark.parametrize(
    "options",
    [{"variants": ["first-game"]}, {"rules": ["hands=open"]}, {"deck": "animals"}],
    ids=str,
)
def test_no_move_of_the_turn_is_skipped(options):
    for seed in range(1, 4):
        shown = titles(html(sheets=["slides"], seed=seed, **options).select(".page"))
        assert [title for title in shown if "Later" in title] == []


YOUNG = [
    {},
    {"deck": "animals"},
    {"deck": "make-ten", "variants": ["top-up"]},
    {"rules": ["ask_for=card", "hands=open"]},
    {"deck": "families", "variants": ["language-class"]},
    {"rules": ["deal=all", "go_again=no"], "players": 6},
]


@pytest.mark.parametrize("lang", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("options", YOUNG, ids=str)
@pytest.mark.sweep(8)
def test_the_young_get_twelve_slides_of_one_idea_and_twenty_words(options, lang):
    slides = html(sheets=["slides"], level=2, lang=lang, **options).select(".page")
    assert len(slides) <= 12
    slides[0].h1.decompose()  # the game's name
    for slide in slides:
        for aside in slide.select(
            "template, .card, .called, .score, .folio, .badge, .spoken, .on-tap"
        ):
            aside.decompose()
        assert len(slide.select(".speaking, .told")) <= 1
        assert sum(any(map(str.isalnum, word)) for word in slide.get_text(" ").split()) <= 20


def test_a_hand_is_whole_unless_it_could_not_be_read_and_then_the_same_cards_stay_down():
    animals = html(sheets=["slides"], deck="animals", players=2, rules=["deal=7"])
    assert not animals.select(".face-down")
    rows = "\n".join(
        f"term {n},{'the way in which a plant makes its food ' * 2}{n}" for n in range(30)
    )
    terms = html(sheets=["slides"], deck=file(rows, "terms.csv"), players=2, rules=["deal=12"])
    pieces = terms.select("[data-kind=table] .own-hand .piece")
    down = {piece["data-card"] for piece in pieces if piece.select(".face-down")}
    assert down and not down & {piece["data-card"] for piece in pieces if piece.select(".card")}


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
    name, wanted = words(slide.select_one(".bubble")).rstrip("?").split(", do you have ")
    held = words(slide.find_next_sibling()).split(f"{name} holds ")[1]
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
def test_only_cards_have_type_under_24_points_and_none_is_over_other_type(options):
    pages = laid_out(["slides"], **options)
    on_cards = " ".join(map(words, html(sheets=["slides"], **options).select(".card")))
    for number, page in enumerate(pages, 1):
        lines = [box for box in page if box.kind == "text"]
        assert f"{number} / {len(pages)}" in [line.text for line in lines]
        small = [line for line in lines if line.points < 24]
        assert all(line.points >= 14 and line.text.strip() in on_cards for line in small)
        assert not [(a.text, b.text) for a, b in combinations(lines, 2) if overlap(a.rect, b.rect)]


def test_slides_keep_their_page_among_other_sheets_and_the_notes_have_one_of_their_own():
    *slides, notes = pdf(sheets=["slides", "slide-notes"], **WON_IN_THE_DEAL).pages
    assert {(page.mediabox.width, page.mediabox.height) for page in slides} == {(960, 540)}
    assert (notes.mediabox.width, notes.mediabox.height) == (612, 792)
    assert "arrow keys" not in notes.extract_text()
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
