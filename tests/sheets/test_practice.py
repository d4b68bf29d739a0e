"""Practice pages are done again from what is printed. So are the sets and the recording sheet."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from helpers import assert_legible, context_for, file, html, laid_out, lines_of, text, words
from known_decks import KINDS, PLAYING_CARDS, copies, families, matches, random_deck, sums
from learner import check_practice
from readers import check_sets

from gofish_print.built_in import built_in_names, content
from gofish_print.sheets.tasks.catalog import TASKS
from gofish_print.words.misspelling import near_misses
from gofish_print.words.pronouncing import pronunciations

LEVELS = [1, 2, 3, 4]
DIFFICULTIES = ["easier", "usual", "harder"]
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
PETS = copies(["cat", "dog", "cow", "pig", "fox", "bee", "hen", "rat", "owl"], "🐈🐕🐄🐖🦊🐝🐔🐀🦉")
RHYMES = [
    ("cat", "hat"),
    ("fox", "box"),
    ("bee", "tree"),
    ("star", "car"),
    ("moon", "spoon"),
    ("goat", "boat"),
]
TIMES = ["1:15", "2:30", "3:45", "4:00", "5:15", "6:30", "7:45", "8:00", "9:15"]
TENS = [12, 21, 15, 34, 43, 40, 26, 62, 70]
FACTS = [(6, 7), (3, 4), (8, 9), (5, 5), (7, 8), (2, 9), (4, 4), (6, 6), (9, 3), (7, 7)]


def with_options(deck, **options):
    return replace(deck, options=deck.options | options)


# Each with tasks that its three pages must have between them, at level 2.
DECKS = {
    "pictured words": (PETS, "missing_letter letter_boxes read_and_draw write"),
    "sight words": (copies(WORDS), "look_cover_write spot_the_spelling use_in_a_sentence"),
    "rhymes": (with_options(matches(["word", "match"], RHYMES), match_by="rhyme"), "sort add_one_more"),
    "clocks": (
        matches(
            ["word", "picture"],
            [[time, f"clock:{time}"] for time in TIMES],
            {each: Fraction(n) for n, time in enumerate(TIMES) for each in (time, f"clock:{time}")},
        ),
        "draw_the_hands write_the_time draw_a_later_time",
    ),
    "make ten": (sums(10), "fill_the_frames find_the_missing_number work_backwards"),
    "facts": (
        matches(
            ["word", "match"],
            [[str(a * b), f"{a} × {b}"] for a, b in FACTS],
            {each: Fraction(a * b) for a, b in FACTS for each in (str(a * b), f"{a} × {b}")},
        ),
        "count_and_answer answer_the_facts find_the_missing_number",
    ),
    "place value": (
        matches(
            ["word", "picture"],
            [[str(n), f"base-ten:{n}"] for n in TENS],
            {each: Fraction(n) for n in TENS for each in (str(n), f"base-ten:{n}")},
        ),
        "write_the_amount draw_the_amount find_how_many_more",
    ),
    "shared rows": (
        matches(["word", "match"], [["luego", "then"], ["entonces", "then"], *SPANISH]),
        "write_from_a_box write",
    ),
    "verb forms": (matches(["word", "match", "match"], VERBS), "write_every_form"),
    "own question": (
        with_options(PETS, question="Can you see the …?", yes="Yes, I can.", no="No, I can’t."),
        "ask_and_answer",
    ),
    "families that share a card": (
        families(["word"], [(name, each) for name in ANIMALS for each in ANIMALS[name].split()]),
        "sort",
    ),
    "pictures": (copies(pictures="🐈🐕🐄🐖🍎"), "name_the_pictures"),
    "playing cards": (PLAYING_CARDS, "join odd_one_out"),
}  # fmt: skip


def practice(deck, **options):
    page = html(sheets=["practice", "practice-answers"], **deck.options | options)
    return page.select("article")


def tasks_done(deck, level, seed=1):
    return [
        check_practice(*practice(deck, level=level, difficulty=each, seed=seed), deck)
        for each in DIFFICULTIES
    ]


@pytest.mark.parametrize("name", DECKS)
def test_the_tasks_are_those_of_the_decks_skill(name):
    deck, tasks = DECKS[name]
    assert set(tasks.split()) <= {task for page in tasks_done(deck, level=2) for task in page}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", DECKS)
def test_every_item_has_one_right_answer_and_the_three_pages_differ(name, level):
    deck, _ = DECKS[name]
    assert all(tasks_done(deck, level, seed=level + 1))
    pages = html(sheets=["practice"], level=level, difficulty="all", **deck.options).select(".page")
    assert len({str(page.select(".task")) for page in pages}) == 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep(15)
def test_any_kind_of_deck_gets_three_true_pages_that_fit(kind, level):
    deck = random_deck(kind, Random(f"{kind} {level}"))
    assert all(tasks_done(deck, level))
    pages = laid_out(["practice"], level=level, difficulty="all", **deck.options)
    assert len(pages) == 3
    for page in pages:
        assert_legible(page)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("deck", built_in_names("deck"))
@pytest.mark.sweep(6)
def test_each_key_of_a_ready_deck_keeps_to_one_side(deck, level):
    options = {"deck": deck, "level": level, "lang": ["en", "de", "fr", "es"][len(deck) % 4]}
    assert len(laid_out(["practice-answers"], difficulty="all", paper="letter", **options)) == 3


def test_a_deck_for_speech_has_its_words_said_and_never_spelled():
    page = html(deck="starts-with-s", sheets=["practice"], level=2, difficulty="all")
    assert "Say each word clearly." in words(page) and not page.select(".letter-box")


def test_a_small_deck_keeps_its_main_task():
    deck = copies(["said", "was", "come", "here"])
    assert check_practice(*practice(deck, level=3), deck)[0] == "look_cover_write"


@pytest.mark.parametrize(("word", "slip"), [("wrong", "rong"), ("gnaw", "naw"), ("thumb", "thum")])
def test_the_likeliest_slip_drops_a_silent_letter(word, slip):
    assert near_misses(word)[0] == slip


def test_a_verbs_form_is_never_told_by_its_first_letter_and_each_page_shows_what_is_wanted():
    present = "think write swim take drink run see buy".split()  # noqa: SIM905
    past = "thought wrote swam took drank ran saw bought".split()  # noqa: SIM905
    deck = matches(["word", "match"], list(zip(present, past, strict=True)))
    assert tasks_done(deck, level=3) == [
        ["spot_the_form", "write"],
        ["write", "spot_the_form"],
        ["write", "use_in_a_sentence"],
    ]
    _, usual, harder = practice(deck, level=3, difficulty="all")[0].select(".page")
    assert usual.select(".done") and harder.select(".done")


def test_a_harder_spelling_page_has_no_box_to_copy_from():
    for level in (2, 3):
        page, _ = practice(copies(WORDS), level=level, difficulty="harder")
        assert not page.select(".word-box")


def test_no_child_is_asked_for_one_more_rhyme_where_there_are_few():
    rows = [("mouse", "house"), ("kitten", "mitten"), ("table", "cable"), *RHYMES[2:]]
    deck = with_options(matches(["word", "match"], rows), match_by="rhyme")
    for seed in (1, 2, 3):
        _, usual, harder = practice(deck, level=2, difficulty="all", seed=seed)[0].select(".page")
        asked = [
            usual.select_one("[data-task=add_one_more]"),
            harder.select_one("[data-task=sort]"),
        ]
        assert "of your own" in words(asked[1])
        assert not any(word in words(task) for task in asked for word, _ in rows[:3])


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_key_names_the_pictures_of_its_page_in_their_order(difficulty):
    key = html(deck="rhymes", sheets=["practice-answers"], level=2, difficulty=difficulty, seed=5)
    shown = dict.fromkeys(each["alt"].split()[-1] for each in key.select(".tile-face img"))
    assert words(key.select_one(".name-and-dots .label")) == f"Say: {', '.join(shown)}."


def test_the_youngest_are_told_to_count_and_get_no_tally():
    page = html(deck="numbers-to-ten", sheets=["practice"], difficulty="all")
    assert [words(each).split()[0] for each in page.select(".task h2")] == ["Count."] * 3
    assert not any("tally" in each["alt"].lower() for each in page.select(".task img"))


def test_in_a_deck_of_whole_hours_an_easier_page_has_the_hour_read():
    page = html(deck="clocks-hours", sheets=["practice"], level=2, difficulty="easier")
    assert all(":00" in each["alt"] for each in page.select(".option img"))
    assert page.select(".option img") and "Draw the hands." in words(page)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_in_a_deck_of_digraphs_a_child_supplies_the_digraphs(seed):
    key = html(deck="digraphs", sheets=["practice-answers"], difficulty="easier", seed=seed)
    supplied = ["".join(map(words, each.select(".answer"))) for each in key.select(".letters")]
    assert supplied and set(supplied) <= {"sh", "ch", "th", "wh"}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_wrong_letter_starts_another_name_for_the_picture(seed):
    deck = copies(["rabbit", "bee", "cow", "fox", "pig", "monkey"], "🐇🐝🐄🦊🐖🐒")
    page, _ = practice(deck, level=1, difficulty="harder", seed=seed)
    items = page.select("[data-task=circle_the_letter] .item")
    offered = [(each.img["alt"], words(each).split()) for each in items]
    assert offered and not any("rabbit" in alt and "b" in letters for alt, letters in offered)


def test_a_deck_of_numbers_to_twenty_gets_no_sum_beyond_them():
    page = html(deck="numbers-to-twenty", sheets=["practice"], level=2, difficulty="harder", seed=3)
    assert {words(each).split()[-1] for each in page.select(".sum")} == {"10", "20"}


def test_an_easier_page_of_fractions_says_what_to_write_and_has_equal_ones():
    page = html(deck="fractions", sheets=["practice"], level=3, difficulty="easier")
    assert "Write the fraction that is shaded." in words(page)
    assert page.select("[data-task=complete_the_equal]")


def test_the_key_to_drawn_coins_allows_other_ways():
    page, key = html(deck="us-coins", sheets=["practice", "practice-answers"]).select("article")
    assert "Other drawings" in words(key) and "Other drawings" not in words(page)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_rhyme_is_circled_or_joined_by_its_spelling(level):
    page = html(deck="rhymes", sheets=["practice"], level=level, difficulty="easier")
    tiles = page.select("[data-task=choose] .tile-face, [data-task=join] .tile-face")
    assert tiles and not any(map(words, tiles))


@pytest.mark.parametrize("seed", [1, 7])
def test_the_wrong_answer_to_a_fact_is_near_the_right_one(seed):
    page = html(deck="doubles", sheets=["practice"], level=2, difficulty="easier", seed=seed)
    offered = [
        [int(words(each)) for each in options.select(".option")]
        for options in page.select("[data-task=choose] .options")
    ]
    assert offered and all(abs(one - other) <= 4 for one, other in offered)


@pytest.mark.parametrize(
    ("headings", "told"), [("Singular,Plural", "Singular – Plural. "), ("Word,Match", "")]
)
def test_a_task_on_partners_has_the_teachers_headings_if_they_say_anything(headings, told):
    rows = f"{headings}\nfoot,feet\nmouse,mice\nleaf,leaves\nbox,boxes\nwolf,wolves\nman,men"
    page = html(deck=file(rows, "list.csv"), sheets=["practice"], level=3)
    assert words(page.select_one(".task h2")) == f"{told}Write the match."


def test_scissors_are_not_put_in_a_question_about_one_thing():
    own = {"question": "Is this your ...?", "level": 3, "difficulty": "all", "seed": 11}
    key = html(deck="school", sheets=["practice-answers"], **own)
    asked = " ".join(map(words, key.select("[data-task=ask_and_answer]")))
    assert "Is this your" in asked and "scissors" not in asked


def test_no_odd_one_out_is_set_among_two_prices_and_some_coins():
    page = html(deck="uk-coins", sheets=["practice"], level=3, difficulty="harder")
    assert [each["data-task"] for each in page.select(".task")][1:] == ["draw_the_amount"]


def test_a_plural_is_never_asked_for_by_a_picture_of_one():
    deck = copies(["apples", "bananas", "eggs", "carrots", "lemons", "pears"], "🍎🍌🥚🥕🍋🍐")
    for level in (2, 3, 4):
        done = {task for page in tasks_done(deck, level) for task in page}
        assert "write_from_a_box" in done and not done & {"write", "letter_boxes"}


def test_a_question_and_its_answers_are_not_cut_short():
    insects = copies(["ant", "bee", "fly", "worm"], "🐜🐝🪰🪱")
    deck = with_options(insects, question="Do you want the …?", yes="Yes, Mr. Fox, I do.", no="No.")
    page, key = practice(deck, difficulty="easier")
    assert check_practice(page, key, deck)[0] == "ask_and_answer"
    assert set(map(words, page.select(".given"))) == {"Do you want the"}


def test_no_division_has_the_tables_own_number_for_its_answer_each_time():
    key = html(deck="times-6-7", sheets=["practice-answers"], level=3, difficulty="harder")
    answers = set(map(words, key.select("[data-task=work_backwards] .answer")))
    assert len(answers - {"6", "7"}) >= 3


def test_every_task_is_set_for_some_skill():
    levels = (level for skill in content("practice.yaml").values() for level in skill.values())
    places = (place for level in levels for page in level.values() for place in page)
    assert {name for place in places for name in place} == set(TASKS)


@pytest.mark.parametrize("name", DECKS)
def test_the_youngest_only_circle_and_join_and_trace_at_most_four_words(name):
    page = html(sheets=["practice"], level=1, difficulty="all", **DECKS[name][0].options)
    assert not page.select(".letter-box, .number-box")
    for each in page.select(".page"):
        assert len(each.select(".ruled")) == len(each.select(".traced")) <= 4


def test_only_dots_tell_the_three_pages_apart():
    sheet, key = practice(PETS, difficulty="all")
    pages = sheet.select(".page")
    assert len({words(page.header) for page in pages}) == 1
    assert [words(page).count("•") for page in pages] == [1, 2, 3]
    assert not {"Level", "Easier", "Usual", "Harder"} & set(words(sheet).split())
    assert [words(each) for each in key.select(".fact")[1::2]] == ["Easier", "Usual", "Harder"]
    assert all("OpenMoji" in words(page) for page in pages[:2])
    assert "Level" not in text(sheets=["worksheet"]) and "Level 2" in text(sheets=["answers"])


def test_a_seed_gives_another_version_and_says_which():
    (first, key), (again, _), (second, _) = (practice(PETS, seed=seed) for seed in (1, 1, 2))
    assert first.select(".task") == again.select(".task") != second.select(".task")
    assert "Version 1" in words(key) and "Version 2" in words(second)


def test_times_tables_get_harder_from_level_3_to_level_4():
    third, fourth = (text(deck="times-6-7", sheets=["practice"], level=n) for n in (3, 4))
    assert "÷" not in third and "÷" in fourth


def test_times_tables_can_run_to_twelve():
    names = {card.face.text for card in context_for(deck="times-6-7-up-to-12").deck.cards}
    assert {"6 × 12", "7 × 11", "84"} <= names and "6 × 13" not in names


@pytest.mark.parametrize(
    ("deck", "alt", "least"), [("clocks-quarters", "A clock", 38), ("place-value", "Base-ten", 30)]
)
def test_a_child_can_read_every_clock_and_count_every_cube(deck, alt, least):
    """A rod of ten cubes is the height of its picture."""
    pages = laid_out(["practice"], deck=deck, difficulty="all")
    pictures = [box.rect for page in pages for box in page if box.text.startswith(alt)]
    assert len(pictures) >= 6 and min(each.bottom - each.top for each in pictures) >= least


def test_the_word_in_the_key_stands_on_its_lines_with_room_to_spare():
    (page,) = laid_out(["practice-answers"], difficulty="harder", **copies(WORDS).options)
    lines = [box.rect for box in page if box.text == "Lines to write on"]
    answers = lines_of(page, "answer")
    assert len(answers) >= 4
    for word in (answer.rect for answer in answers):
        middle = (word.top + word.bottom) / 2
        (own,) = (r for r in lines if r.top < middle < r.bottom and r.left < word.left < r.right)
        assert own.right - own.left > 1.15 * (word.right - word.left) and own.bottom - own.top >= 9


def test_a_right_to_left_script_runs_from_the_right():
    arabic = copies(["كتاب", "مدرسة", "قلم", "بيت", "شمس", "قمر", "باب", "ماء"])
    (page,) = laid_out(["practice-answers"], **arabic.options)
    model, answer = lines_of(page, "words")[0], lines_of(page, "answer")[0]
    lines = next(box.rect for box in page if box.text == "Lines to write on")
    assert model.rect.left > lines.right and lines.right - answer.rect.right < 3


def test_times_in_words_make_a_pack():
    times = "quarter to nine\nhalf past two\nquarter past six\nquarter to twelve\nhalf past ten"
    options = {"deck": file(times, "times.txt"), "find_pictures": True, "faces": "apart"}
    assert laid_out(["pack"], **options)
    assert "Write the time in words." in text(sheets=["practice"], **options)


def test_the_oldest_get_no_cartoons():
    def pictures(level):
        page = html(sheets=["rules", "practice"], deck="times", level=level)
        return {each["src"] for each in page.select(".logo img, img.child")}

    assert pictures(3) and not pictures(3) & pictures(4)


@pytest.mark.parametrize("word", ["shirt", "count", "as", "shot", "duck", "from", "pots", "parn"])
def test_a_near_miss_is_neither_a_word_nor_rude(word):
    rude = content("letters.yaml")["never_printed"]
    for miss in near_misses(word):
        assert not pronunciations(miss) and not any(each in miss for each in rude)
    assert near_misses("said") and "puts" not in near_misses("pots")


@pytest.mark.parametrize("name", DECKS)
def test_the_page_of_sets_has_each_set_once(name):
    deck, _ = DECKS[name]
    page = html(sheets=["sets"], **deck.options)
    assert "Mark each one that you know." in words(page.body)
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


@pytest.mark.parametrize(
    ("word", "rude"), [("fox", "fux"), ("six", "sux"), ("box", "cox"), ("duck", "dik")]
)
def test_no_near_miss_sounds_like_a_rude_word(word, rude):
    assert near_misses(word) and rude not in near_misses(word)
