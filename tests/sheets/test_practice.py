"""Practice pages are done again from what is printed. So are the sets and the recording sheet."""

from random import Random

import pytest
from helpers import assert_legible, file, html, laid_out, lines_of, words
from known_decks import KINDS, PLAYING_CARDS, copies, families, matches, random_deck, sums
from readers import check_practice, check_sets

LEVELS = [1, 2, 3, 4]
WORDS = "said was come here you they with from jump blue little away".split()  # noqa: SIM905
SPANISH = [["luna", "moon"], ["sol", "sun"], ["mar", "sea"], ["ojo", "eye"], ["pan", "bread"]]
VERBS = [
    ["go", "went", "gone"],
    ["see", "saw", "seen"],
    ["do", "did", "done"],
    ["eat", "ate", "eaten"],
]
ANIMALS = {
    "Birds": "owl hen bat",
    "Fish": "cod eel ray",
    "Bugs": "ant bee fly",
    "Mammals": "cat dog bat",
}
# With the tasks that each gets, level by level.
DECKS = {
    "sight words": (copies(WORDS), ["trace", "trace spell", "trace spell", "spell"]),
    "pictured words": (
        copies(["cat", "dog", "cow", "pig", "fox", "bee"], "🐈🐕🐄🐖🦊🐝"),
        ["trace join", "join write", "join write", "join write"],
    ),
    "pictures": (copies(pictures="🐈🐕🐄🐖🍎"), ["odd"] * 4),
    "shared rows": (
        matches(["word", "match"], [["luego", "then"], ["entonces", "then"], *SPANISH[:3]]),
        ["trace join", "join", "write", "write"],
    ),
    "sets of three": (
        matches(["word", "match", "match"], VERBS),
        ["trace join", "odd", "write", "write"],
    ),
    "families that share a card": (
        families(["word"], [(name, each) for name in ANIMALS for each in ANIMALS[name].split()]),
        ["join", "sort", "sort", "sort"],
    ),
    "make ten": (sums(10), ["sums join", "sums sums", "sums join", "sums join"]),
    "playing cards": (PLAYING_CARDS, ["join odd"] * 4),
}  # fmt: skip


def practice(deck, **options):
    return html(sheets=["practice", "practice-answers"], **deck.options, **options).select(
        "article"
    )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", DECKS)
def test_the_tasks_suit_the_deck_and_level_and_each_has_one_right_answer(name, level):
    deck, tasks = DECKS[name]
    for seed in range(4):
        done = check_practice(*practice(deck, level=level, seed=seed), deck)
        assert done == tasks[level - 1].split()


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_is_right_for_any_kind_of_deck_at_every_level(kind):
    deck = random_deck(kind, Random(kind))
    for level in LEVELS:
        assert check_practice(*practice(deck, level=level), deck)


@pytest.mark.parametrize("name", DECKS)
def test_a_seed_gives_another_version_and_says_which(name):
    deck, _ = DECKS[name]
    (first, key), (again, _), (second, _) = (practice(deck, seed=seed) for seed in (1, 1, 2))
    assert first.select(".task") == again.select(".task") != second.select(".task")
    assert "Version 1" in words(key.header) and "Version 2" in words(second.header)


def test_a_spelling_list_is_shared_between_the_tasks_and_gets_harder_with_the_level():
    deck = copies(
        [
            "accident",
            "believe",
            "different",
            "February",
            "island",
            "occasionally",
            "possession",
            "weight",
        ]
    )
    pages = [practice(deck, level=level)[1] for level in (2, 3, 4)]
    gaps = [words(page.select_one(".spell")).count("_") for page in pages]
    assert gaps[0] < gaps[1] < gaps[2]
    assert set(map(words, pages[0].select(".answer"))) == {card.name for card in deck.cards}


def test_missing_addends_have_ten_frames_for_the_young_and_take_aways_for_the_old():
    youngest, oldest = (practice(sums(10), level=level)[0] for level in (1, 4))
    assert len(youngest.select(".ten-frame")) == len(youngest.select(".sum")) > 0
    assert "−" not in words(youngest) and "10 −" in words(oldest)
    assert not oldest.select(".ten-frame")


def test_the_word_in_the_key_stands_on_its_handwriting_lines():
    (page,) = laid_out(["practice-answers"], level=1, **copies(WORDS).options)
    assert_legible(page)
    lines = [box.rect for box in page if box.text == "Lines to write on"]
    answers = lines_of(page, "answer")
    assert sorted(answer.text for answer in answers) == sorted(WORDS)
    for word in (answer.rect for answer in answers):
        middle = (word.top + word.bottom) / 2
        (own,) = (r for r in lines if r.top < middle < r.bottom and r.left < word.left < r.right)
        assert word.right < own.right and own.bottom - own.top >= 9


@pytest.mark.parametrize("name", DECKS)
def test_the_page_of_sets_has_each_set_once(name):
    deck, _ = DECKS[name]
    page = html(sheets=["sets"], **deck.options)
    assert "Tick each one that you know." in words(page.body)
    check_sets(page, deck)


def test_the_sets_of_a_large_deck_go_on_to_more_pages_and_lose_none():
    deck = matches(["word", "match"], [[f"word{n}", f"match{n}"] for n in range(60)])
    pages = laid_out(["sets"], **deck.options)
    assert len(pages) == 2
    printed = [line.text for page in pages for line in lines_of(page, "words")]
    assert printed == [card.name for card in deck.cards]


@pytest.mark.parametrize(
    ("deck", "lined", "signs"),
    [
        (file("\n".join(WORDS), "words.txt"), True, set()),
        ("make-ten", False, {"+", "= 10"}),
        ("times", False, {"="}),
    ],
    ids=["words", "sums", "facts"],
)
def test_the_recording_sheet_has_handwriting_lines_or_the_signs_of_its_deck(deck, lined, signs):
    page = html(sheets=["recording"], deck=deck)
    assert (bool(page.select(".ruled")), bool(page.select(".write-here"))) == (lined, not lined)
    assert set(map(words, page.select(".sign"))) == signs


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    "deck",
    [
        copies(WORDS),
        matches(["word", "match"], [["a", "b"], ["c", "d"], ["e", "f"], ["g", "h"]]),
        matches(["word", "match"], [[f"{n} x 2", f"{n}+{n}"] for n in range(3, 8)]),
        matches(["word", "match", "match"], VERBS),
    ],
    ids=["words", "short pairs", "sums with a letter", "sets of three"],
)
def test_the_recording_sheets_lines_fit_either_paper(deck, paper):
    (page,) = laid_out(["recording"], paper=paper, **deck.options)
    assert_legible(page)
