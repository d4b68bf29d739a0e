"""The kit teaches the teacher's content: her pictures, her dialogue, her language, her lesson."""

import io
import re
from itertools import cycle

import pytest
from bs4 import BeautifulSoup
from helpers import faults, file, html, pdf_pages, text, words
from PIL import Image

from gofish_print import Options, render
from gofish_print.built_in import built_in_names
from gofish_print.sheets.catalog import SHEETS

FOUR = file("cat\ndog\ncow\npig", "Farm.txt")
WORDLESS = file("picture\n🍎\n🍌\n🥕\n🌽\n🍐", "Food.csv")
SPEAKING = ["rules", "examples", "guide", "worksheet", "answers", "phrases"]


def test_a_picture_column_alone_makes_cards_with_no_words():
    cards = html(sheets=["cards"], deck=WORDLESS).select(".full")
    assert [words(card) for card in cards] == [""] * 10
    assert len({card.select_one(".art")["data-picture"] for card in cards}) == 5


def test_two_picture_columns_pair_two_different_pictures():
    deck = file("picture,picture\n🐄,🥛\n🐝,🍯\n🐔,🥚\n🐑,🧶", "Gifts.csv")
    page = html(sheets=["rules", "sets"], deck=deck)
    assert "A pair is two pictures that go together" in words(page.body)
    assert len({picture["src"] for picture in page.select(".one-set img")}) == 8


def test_a_folder_is_a_deck_whose_file_names_are_never_printed(folder):
    (folder / "Snacks").mkdir()
    for n, colour in enumerate(["red", "green", "blue", "black"]):
        Image.new("RGB", (40, 40), colour).save(folder / "Snacks" / f"IMG_{n}.png")
    page = html(sheets=SHEETS, deck="Snacks", level=4)
    assert len(page.select(".art")) == 8
    assert "Go Fish Snacks" in words(page.body) and "IMG" not in words(page.body)


def test_every_sheet_of_a_wordless_deck_speaks_of_pictures():
    page = words(html(sheets=SHEETS, deck=WORDLESS).body)
    assert "A pair is two cards with the same picture." in page
    assert re.findall(r".{0,30}\b(?:words?|read|spell)\b.{0,30}", page, re.IGNORECASE) == []


DIALOGUE = """
question: Do you like …?
"yes": Yes, I love …!
"no": No, I don't.
sets: [{word: egg, ask: eggs}, {word: pea, ask: peas}, {word: fig, ask: figs}, {word: nut, ask: nuts}]
"""


def test_a_decks_dialogue_is_on_every_sheet_and_the_usual_one_on_none():
    page = html(sheets=SHEETS, deck=file(DIALOGUE))
    for usual in ("Do you have", "here you are", "Go fish!"):
        assert usual not in words(page.body)
    for name in [*SPEAKING, "flowchart", "picture-rules", "table-cards", "lesson"]:
        assert "No, I don't" in words(page.select_one(f"article.{name}")), name
    for talk in page.select(".talk"):
        question, reply = map(words, talk.select(".bubble"))
        liked = re.fullmatch(r"Do you like (eggs|peas|figs|nuts)\?", question)[1]
        assert reply in (f"Yes, I love {liked}!", "No, I don't.")


def test_a_wordless_decks_question_has_the_picture_in_it():
    bubble = html(deck=WORDLESS, question="Do you like …?").select_one(".asks .bubble")
    assert words(bubble) == "Do you like ?" and len(bubble.select("img")) == 1


def test_a_question_with_no_place_for_the_word_is_refused():
    (fault,) = faults(deck=FOUR, question="Any cards?")
    assert "Any cards?" in fault and "…" in fault


@pytest.mark.parametrize("lang", built_in_names("language"))
def test_a_changed_go_fish_shows_everywhere(lang):
    usual = words(html(sheets=["phrases"], lang=lang).select(".said-words")[2])
    ours = file(f"extends: {lang}\nmessages:\n  talk.go_fish: Splash!")
    page = text(sheets=SHEETS, lang=ours)
    assert page.count("Splash!") > 10
    assert usual not in page


def test_the_board_shows_asking_yes_and_no_as_pictures_and_every_card():
    page = html(sheets=["phrases"], deck=WORDLESS)
    sayings = [saying.img for saying in page.select(".main .saying")]
    assert [img["alt"] for img in sayings] == ["To ask", "If you have it", "If you do not"]
    assert len({img["src"] for img in sayings}) == 3
    assert len({img["src"] for img in page.select(".board img")}) == 5


def test_speech_and_cards_are_in_the_spoken_language_and_tagged_with_it():
    page = html(sheets=["rules", "phrases", "cards", "worksheet"], deck="animals", speak="es")
    assert page.html["lang"] == "en" and "On your turn" in words(page.body)
    for said in page.select(".bubble, .said-words"):
        assert words(said.select_one('[lang="es"]')) == words(said)
    for question in page.select(".asks .bubble"):
        assert re.fullmatch(r"¿Tienes una? \w+\?", words(question))
    mains = page.select(".full .main")
    assert {main["lang"] for main in mains} == {"es"} and words(mains[0]) == "gato"
    # The story is English, so it quotes a Spanish word and leaves out its article.
    assert not re.search(r"(gives|draws) una? ", words(page.body))


def test_playing_cards_are_asked_for_in_one_language_and_told_of_in_the_other():
    row = html(lang="de", speak="fr").select_one(".ask-row")
    assert [bubble.span["lang"] for bubble in row.select(".bubble")] == ["fr", "fr"]
    assert " gibt " in words(row.select_one(".story"))


def test_cards_from_columns_headed_by_languages_say_which_they_are():
    deck = file("Spanish,English\nluna,moon\nsol,sun\nmar,sea\npie,foot", "Words.csv")
    cards = html(sheets=["cards"], deck=deck).select(".full")[:2]
    assert [
        (c.select_one(".main")["lang"], words(c.select_one(".language-name"))) for c in cards
    ] == [
        ("es", "Español"),
        ("en", "English"),
    ]


def lesson(part, **options):
    return words(html(sheets=["lesson"], **options).select_one(part))


@pytest.mark.parametrize(
    ("deck", "content"),
    [
        (FOUR, "cat; dog; cow; pig"),
        ("make-ten", "1 + 9 = 10; 2 + 8 = 10; 3 + 7 = 10; 4 + 6 = 10; 5 + 5 = 10"),
        ("families", "Fruit (apple, banana, pear, lemon); "),
        ("times", "A pair is two cards that are worth the same. 12 = 3×4; 12 = 2×6; "),
    ],
    ids=["words", "sums", "families", "facts"],
)
def test_the_lesson_plan_lists_the_content(deck, content):
    paragraphs = html(sheets=["lesson"], deck=deck).select(".content p")
    assert " ".join(map(words, paragraphs)).startswith(content)


def test_the_lesson_plan_counts_what_it_has_no_room_to_list():
    content = lesson(".content p", deck=file("\n".join(f"fish{n}" for n in range(150)), "a.txt"))
    assert content.count("fish") + int(re.search(r"\((\d+) more", content)[1]) == 150


def test_the_lesson_plan_warns_of_words_that_sound_alike():
    deck = file("to\ntwo\nsee\nrun", "Week.txt")
    assert lesson(".warning", deck=deck).startswith(
        "“to” and “two” sound alike. Have players spell"
    )
    assert "sound alike" not in lesson(".page", deck=FOUR)


def test_the_lesson_plan_takes_the_teachers_own_standards_and_adds_none():
    deck = file("standards: ['TEKS 112.42 <b> cells', 3.OA.C.7]\nsets: [a, b, c, d]")
    assert lesson(".standards", deck=deck) == (
        "Standards TEKS 112.42 <b> cells3.OA.C.7 Multiplying and dividing fluently within 100."
    )


def test_the_lesson_plan_follows_the_level_and_tells_of_memory_and_sorting():
    young, old = (lesson(".page", deck=FOUR, level=level) for level in (1, 4))
    assert "Play with help." in young and "Play with help." not in old
    assert "Open hands." in lesson(".page", deck=FOUR, level=2) and "Open hands." not in old
    assert "nobody else sees them" in young and "nobody else sees them" not in old
    assert all(game in plan for game in ("Memory.", "Sorting alone.") for plan in (young, old))


@pytest.mark.parametrize(
    ("options", "after_the_plan"),
    [
        # Copying words needs no key, and the youngest do not write down their books.
        ({"deck": FOUR}, "rules recording practice sets cards"),
        ({"deck": FOUR, "level": 1}, "rules picture-rules practice sets cards"),
        ({"deck": "make-ten-playing-cards"}, "rules recording practice sets practice-answers"),
        ({"deck": WORDLESS}, "rules phrases practice sets cards"),
        ({"deck": file(DIALOGUE)}, "rules phrases recording practice sets practice-answers cards"),
        (
            {"deck": FOUR, "speak": "es"},
            "rules phrases recording practice sets cards",
        ),
    ],
    ids=["words", "level 1", "an ordinary pack", "pictures", "dialogue", "spoken"],
)
def test_a_decks_pack_holds_what_its_lesson_needs_in_order(options, after_the_plan):
    sheets = [sheet["class"][1] for sheet in html(sheets=["pack"], **options).select("article")]
    assert sheets == ["lesson", *after_the_plan.split()]


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "pages"), [("families", 10), ("make-ten-playing-cards", 6)])
@pytest.mark.sweep(1)
def test_a_decks_pack_wastes_no_paper(deck, pages):
    printed = pdf_pages(render(Options(sheets=["pack"], deck=deck)).data)
    assert len(printed) == pages
    assert not any("blank on purpose" in page for page in printed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "deck", "file_format"),
    [
        ("en", "families", "fragment"),
        ("es", "animals", "html"),
        ("fr", "make-ten", "fragment"),
        ("de", "times", "html"),
    ],
)
@pytest.mark.sweep(1)
def test_every_sheet_is_made_for_the_web_in_every_language(lang, deck, file_format):
    source = render(Options(sheets=SHEETS, lang=lang, deck=deck, format=file_format)).data
    sheets = BeautifulSoup(source, "html.parser").select("article")
    assert [sheet["class"][1] for sheet in sheets] == list(SHEETS)
    for sheet in sheets:
        assert sheet.find_parent(lang=True)["lang"] == lang
        assert sheet.h1 and not re.search(r"[{}]|\*\*", words(sheet))


@pytest.mark.parametrize(("sheet", "lang"), list(zip(SHEETS, cycle(built_in_names("language")))))
@pytest.mark.sweep(2)
def test_every_sheet_is_made_as_a_pdf_and_from_that_as_pictures(sheet, lang):
    document = render(Options(sheets=[sheet], lang=lang, deck=WORDLESS, format="png"))
    assert not [notice for notice in document.notices if "runs on" in notice]
    slides = [Image.open(io.BytesIO(slide)) for slide in document.files]
    assert {slide.format for slide in slides} == {"PNG"}
    assert all(slide.convert("L").getextrema()[0] < 100 for slide in slides)
