"""No page says a false thing."""

import re
from fractions import Fraction
from random import Random

import pypdfium2
import pytest
from combinations import pairwise_covering, samples, some_playable
from helpers import (
    assert_legible,
    context_for,
    file,
    html,
    laid_out,
    lines_of,
    notices,
    text,
    words,
)
from known_decks import KINDS, copies, families, matches, playing_cards, random_deck, sums
from learner import check_practice
from position_readers import check_picture_rules, check_rules, check_scenes, check_worksheet
from printed_rules import Player
from readers import check_sets, drawing

from gofish_print import InputError, Options, render
from gofish_print.cards.deck import RANKS
from gofish_print.game.switches import SWITCHES

READ_BACK = [
    "rules",
    "picture-rules",
    "examples",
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
RULES = [rule for name in SWITCHES for rule in samples(name)[1:]]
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
            context_for(**options)
            return deck, options
        except InputError as error:
            refusal = error
    raise refusal


def check_pages(deck, options):
    page = html(sheets=READ_BACK, **options)
    rules, pictures, examples, worksheet, answers, practice, key, sets = page.select("article")
    player = Player(deck, rules)
    check_rules(rules, player)
    check_picture_rules(pictures, player)
    check_scenes(examples, player)
    check_worksheet(worksheet, answers, player)
    check_practice(practice, key, deck)
    if not deck.has_suits or deck.total:
        check_sets(sets, deck)
    return page


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep(6)
def test_a_random_decks_pages_say_only_what_is_true(kind, seed):
    check_pages(*random_game(kind, seed))


def playing_cards_for(rules):
    return playing_cards(RANKS[:9] if "ranks=A-9" in rules else RANKS, "jokers=true" in rules)


@pytest.mark.slow
@pytest.mark.parametrize(("number", "rules"), list(enumerate(pairwise_covering(some_playable()))))
@pytest.mark.sweep(2)
def test_every_page_is_true_under_rules_in_which_any_two_answers_meet(number, rules):
    deck = playing_cards_for(rules)
    for level in (number % 2 + 1, number % 2 + 3):
        check_pages(deck, {"rules": rules, "level": level, "seed": number + level})


@pytest.mark.parametrize(
    "options",
    [
        {"rules": ["go_again=no", "lucky_fish=no", "refill=5"]},
        {"variants": ["top-up"], "level": 3},
        {"variants": ["top-up"], "deck": "make-ten"},
        {"variants": ["language-class"]},
        {"rules": ["deal=all", "book=pair", "ending=first_to_5"]},
    ],
    ids=str,
)
@pytest.mark.sweep(3)
def test_games_that_are_hard_to_picture_are_pictured_truly(options):
    deck = sums(10) if "deck" in options else playing_cards()
    for seed in range(3):
        page = html(sheets=["rules", "guide", "worksheet", "answers"], seed=seed, **options)
        rules, guide, worksheet, answers = page.select("article")
        player = Player(deck, rules)
        assert rules.select(".ask-row")
        check_rules(rules, player)
        check_worksheet(worksheet, answers, player)
        check_scenes(guide, player)


def test_only_the_tables_at_which_it_is_measured_are_said_to_be_won_in_the_deal():
    rules = html(rules=["deal=all", "book=pair", "ending=first_to_5"], players=3).article
    assert "With 3 players, the deal nearly always decides the game." in words(rules)
    check_rules(rules, Player(playing_cards(), rules))
    assert "nearly always" not in text(variants=["first-to-five"])


def test_a_teachers_own_no_names_what_was_asked_for():
    options = {"deck": "animals", "question": "Do you like …?", "no": "No, I don’t like …"}
    page = " ".join(text(sheets=["answers"], level=level, **options) for level in (2, 3))
    assert "No, I don’t like a " in page and "…" not in page


@pytest.mark.parametrize("rules", [["refill=1"], ["refill=5"]])
def test_the_middle_of_a_turn_is_named_only_where_a_turn_has_one(rules):
    assert "middle of a turn" in text(rules=[*rules, "go_again=no"])
    assert "middle of a turn" not in text(rules=[*rules, "go_again=no", "lucky_fish=no"])


def test_the_sheet_says_whether_someone_who_is_out_can_win_and_when_a_refills_books_go_down():
    assert (
        "Your books still count, so you can win." in text()
        and "Once out, you cannot win." in text(variants=["first-out"])
    )
    assert "Only then lay down" in text(variants=["redraw"]) and "Only then" not in text()
    assert "Only then lay down" in text(variants=["top-up"])


PETS = [("Pets", "🐇🐈🐕"), ("Farm", "🐇🐄🐖"), ("Fruit", "🍅🍌🍇"), ("Vegetables", "🍅🥕🥦")]
SPANISH = [["rojo", "red"], ["alto", "tall"], ["lento", "slow"], ["frío", "cold"]]
ANIMALS = [["cat", "🐈"], ["dog", "🐕"], ["cow", "🐄"], ["pig", "🐖"]]
LOOKALIKES = {
    "a picture in two families": (
        families(["picture"], [(name, each) for name, members in PETS for each in members]),
        "Rows 2 and 5 have the same picture",
        {"🐇", "🍅"},
    ),
    "letter case": (
        matches(["word", "match"], [["grande", "big"], ["enorme", "Big"], *SPANISH]),
        "Rows 2 and 3 have “big” and “Big”",
        {"big", "Big"},
    ),
    "apostrophes": (
        matches(["word", "match"], [["es", "it's"], ["está", "it’s"], *SPANISH]),
        "Rows 2 and 3 have “it's” and “it’s”",
        {"it's", "it’s"},
    ),
    "one picture for two words": (
        copies(*zip(["rabbit", "🐇"], ["bunny", "🐇"], *ANIMALS, strict=True)),
        "Rows 2 and 3 have the same picture",
        {"rabbit", "bunny"},
    ),
    "emoji selectors": (
        copies(*zip(["squirrel", "🐿"], ["chipmunk", "🐿\ufe0f"], *ANIMALS, strict=True)),
        "Rows 2 and 3 have the same picture",
        {"squirrel", "chipmunk"},
    ),
}


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(("deck", "notice", "names"), LOOKALIKES.values(), ids=LOOKALIKES)
@pytest.mark.sweep(7)
def test_lookalikes_are_named_and_no_question_or_task_turns_on_them(deck, notice, names, level):
    assert notice in " ".join(notices(**deck.options))
    for seed in range(2):
        page = html(sheets=["answers", "practice"], level=level, seed=seed, **deck.options)
        assert len(page.select(".puzzle")) == 6 and page.select(".task")
        for part in page.select(".puzzle, .task"):
            shown = [
                each
                for each in part.select(".card, .tile-face")
                if each.img or not deck.has_families
            ]
            found = {card.name for each in shown for card in deck.could_be(each)} & names
            is_harmless = "task" in part["class"] and not deck.has_families
            assert not found or (is_harmless and part["data-task"] not in ("write", "letter_boxes"))
            assert len({deck.read(each) for each in shown} & names) <= 1


def test_a_picture_that_two_words_share_is_never_named_without_a_box_to_choose_from():
    deck = matches(["word", "picture"], [["rabbit", "🐇"], ["bunny", "🐇"], *ANIMALS])
    page = html(sheets=["practice", "practice-answers"], level=4, **deck.options)
    assert "write" in check_practice(*page.select("article"), deck)
    assert not {"rabbit", "bunny"} & set(map(words, page.select(".answer")))


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)))
@pytest.mark.sweep(3)
def test_a_random_decks_pages_are_not_clipped(kind, seed):
    _, options = random_game(kind, seed)
    for page in laid_out(LAID_OUT[seed % len(LAID_OUT)], **options):
        assert_legible(page)


def player_of(deck, **options):
    return Player(deck, html(**deck.options, **options))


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


@pytest.mark.slow
def test_no_question_hangs_on_a_hand_that_is_emptied():
    rows = [[f"{term} with a long name", "shared"] for term in ("one", "two", "three")]
    deck = matches(["word", "match"], [*rows, ["four with a long name", "its own"], ["five", "5"]])
    for seed in range(6):
        page = html(sheets=["worksheet", "answers"], players=2, seed=seed, **deck.options)
        check_worksheet(*page.select("article"), player_of(deck, players=2))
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
        ["word", "picture"],
        [*list(COLOURS.items())[:2], ("cat", "🐈"), ("dog", "🐕"), ("cow", "🐄")],
    )
    page = html(sheets=["practice", "practice-answers"], ink="low", level=3, **deck.options)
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
    assert re.search(r"As-tu le \w+\d", page)
    french = context_for(deck=deck, lang="fr")
    assert "As-tu le bus" in french.speech.question("bus (Ville)", french.deck.by_name["ville1"])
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
