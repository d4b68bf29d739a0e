"""No page says a false thing."""

import re
from fractions import Fraction
from random import Random

import pypdfium2
import pytest
from helpers import assert_legible, context_for, file, html, laid_out, lines_of, text, words
from known_decks import KINDS, copies, matches, random_deck, sums
from readers import (
    Player,
    check_picture_rules,
    check_practice,
    check_rules,
    check_sets,
    check_worksheet,
    drawing,
)

from gofish_print import InputError, Options, render

READ_BACK = [
    "rules",
    "picture-rules",
    "worksheet",
    "answers",
    "practice",
    "practice-answers",
    "sets",
]
LAID_OUT = [
    ["rules", "sets"],
    ["picture-rules", "practice-answers", "recording"],
    ["answers"],
    ["phrases", "practice"],
]
RULES = [
    "ask_for=card", "hand_over=one", "go_again=no", "lucky_fish=no", "next_player=asked", "deal=all",
    "ending=first_out", "ending=hand_or_pond_empty", "refill=top_up", "refill=3", "ask_whom=left", "hands=open",
]  # fmt: skip
NAMES = [[], [], ["Ada", "Ben"], ["דוד", "שרה", "משה"], ["Maximiliana", "Bartholomew"]]


def random_game(kind, seed):
    """A deck, and options that can be played with it."""
    chance = Random(f"{kind} {seed}")
    deck = random_deck(kind, chance)
    for _ in range(30):
        options = deck.options | {
            "rules": chance.sample(RULES, chance.choice([0, 0, 1, 2, 3])),
            "names": chance.choice(NAMES),
            "level": (seed + len(kind)) % 4 + 1,
            "seed": seed,
            "ink": chance.choice(["color", "low"]),
            "paper": chance.choice(["letter", "a4"]),
            "card_size": chance.choice(["poker", "large", "mini"]),
        }
        try:
            return Player(deck, context_for(**options).setup.rules), options
        except InputError as error:
            refusal = error
    raise refusal


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", KINDS)
def test_a_random_decks_pages_say_only_what_is_true(kind, seed):
    player, options = random_game(kind, seed)
    page = html(sheets=READ_BACK, **options)
    rules, pictures, worksheet, answers, practice, key, sets = page.select("article")
    check_rules(rules, player)
    check_picture_rules(pictures, player)
    check_worksheet(worksheet, answers, player)
    check_practice(practice, key, player.deck)
    check_sets(sets, player.deck)


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
def test_a_random_decks_pages_are_not_clipped(kind, seed):
    _, options = random_game(kind, seed)
    for page in laid_out(LAID_OUT[seed % len(LAID_OUT)], **options):
        assert_legible(page)


def player_of(deck, **options):
    return Player(deck, context_for(**deck.options, **options).setup.rules)


ONE_VALUE_TWICE = [
    ["1/4", "0.25"],
    ["2/8", "25%"],
    ["3/12", "0.250"],
    ["1/2", "0.5"],
    ["3/4", "75%"],
]


def with_one_value_in_several_rows(rows):
    values = {cell: Fraction(row[0]) for row in rows for cell in row}
    return matches(["word", "match"], rows, values)


@pytest.mark.parametrize(
    "deck",
    [
        sums(8),
        copies(["cat", "dog", "cow", "pig"]),
        with_one_value_in_several_rows(ONE_VALUE_TWICE),
    ],
    ids=["make-8", "four words", "one value in several rows"],
)
def test_the_miss_in_the_picture_rules_is_a_card_that_does_not_match(deck):
    page = html(sheets=["picture-rules"], **deck.options)
    assert page.select('[alt="does not match"]')
    check_picture_rules(page, player_of(deck))


def test_no_wrong_choice_is_equal_to_the_card_that_is_to_be_matched():
    deck = with_one_value_in_several_rows(ONE_VALUE_TWICE)
    for seed in range(4):
        page = html(sheets=["worksheet", "answers"], level=1, seed=seed, **deck.options)
        check_worksheet(*page.select("article"), player_of(deck))


def test_no_question_hangs_on_a_hand_that_is_emptied():
    rows = [[f"{term} with a long name", "shared"] for term in ("one", "two", "three")]
    deck = matches(["word", "match"], [*rows, ["four with a long name", "its own"], ["five", "5"]])
    for seed in range(6):
        page = html(sheets=["worksheet", "answers"], players=2, seed=seed, **deck.options)
        check_worksheet(*page.select("article"), player_of(deck))
        assert "nobody to ask" not in words(page.body)


def test_hebrew_names_stand_in_the_order_of_play():
    names = ["דוד", "שרה", "גל"]
    data = render(Options(sheets=["worksheet"], names=names)).data
    page = pypdfium2.PdfDocument(data)[0].get_textpage()
    start, _ = page.search("players are").get_next()
    first = {}
    for n in range(start, start + 40):
        left, bottom, *_ = page.get_charbox(n, loose=True)
        first.setdefault(page.get_text_range(n, 1), (-round(bottom / 10), left))
    assert first["ו"] < first["ש"] < first["ג"]


COLOURS = {"red": "🔴", "blue": "🔵", "green": "🟢", "yellow": "🟡"}


@pytest.mark.parametrize(
    "deck",
    [
        matches(["word", "picture"], list(COLOURS.items())),
        copies(pictures=list(COLOURS.values())),
        copies(words=list(COLOURS.values())),
    ],
    ids=["with words", "as pictures", "as words"],
)
def test_in_low_ink_coloured_circles_lose_their_colour_and_still_differ(deck):
    options = {"ink": "low", "level": 1, **deck.options}
    printed = pypdfium2.PdfDocument(render(Options(sheets=["cards"], **options)).data)[0].render()
    assert printed.to_pil().convert("HSV").getchannel("S").getextrema() == (0, 0)
    page = html(sheets=["worksheet", "answers", "sets"], **options)
    circles = {drawing(picture) for picture in page.select(".sets .item img")}
    assert len({re.search(r"pattern .+?pattern>", circle)[0] for circle in circles}) == 4
    check_worksheet(*page.select("article")[:2], player_of(deck))


def test_in_low_ink_no_child_is_asked_to_write_the_word_that_stands_by_the_picture():
    deck = matches(
        ["word", "picture"], [*COLOURS.items(), ("cat", "🐈"), ("dog", "🐕"), ("cow", "🐄")]
    )
    page = html(sheets=["practice", "practice-answers"], ink="low", **deck.options)
    assert "write" in check_practice(*page.select("article"), deck)


def test_a_family_card_is_asked_for_in_the_decks_own_words():
    rows = [
        f"{family},{word},le {word}"
        for family in ("Transports", "Ville", "École", "Jouets")
        for word in ("bus", f"{family.lower()}1", f"{family.lower()}2")
    ]
    deck = file("family,word,ask\n" + "\n".join(rows), "familles.csv")
    page = text(
        sheets=["rules", "examples", "answers"], deck=deck, rules=["ask_for=card"], lang="fr"
    )
    assert "As-tu le bus" in page
    assert not re.search(r"bus \((Transports|Ville|École|Jouets)\)", page)


def test_definitions_that_begin_alike_are_whole_wherever_they_are_shown():
    shapes = {"triangle": "three", "square": "four", "pentagon": "five", "hexagon": "six"}
    rows = [
        [shape, f"a flat shape with straight sides and {n} corners"] for shape, n in shapes.items()
    ]
    deck = matches(["word", "match"], rows)
    page = html(sheets=["rules", "examples", "worksheet"], **deck.options)
    assert {words(card) for card in page.select(".card")} == {cell for row in rows for cell in row}


def test_on_the_recording_sheet_each_sum_ends_within_a_frame_of_its_own():
    (page,) = laid_out(["recording"], deck="make-ten")
    entries = {box.rect for box in page if box.attributes.get("class") == "entry"}
    boxes = [box.rect for box in page if box.attributes.get("class") == "write-here"]
    totals = lines_of(page, "total")
    assert {total.text for total in totals} == {"= 10"}
    for total in totals:
        assert any(entry.holds(total.rect) for entry in entries)
        beside = [
            box for box in boxes if box.top < total.rect.bottom and total.rect.top < box.bottom
        ]
        assert not [box for box in beside if 0 < box.left - total.rect.right < 8]
    assert not re.search(r"\d\.", " ".join(box.text for box in page if box.kind == "text"))
