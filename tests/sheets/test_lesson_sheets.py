import io
from dataclasses import replace

import pytest
from helpers import assert_legible, html, laid_out, pdf, pdf_pages, text, words
from PIL import Image
from pypdf import PdfReader

from gofish_print import Options, render


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "paper", "ink", "level", "count"),
    [("pairs", "a4", "color", 1, 9), ("ask-by-suit", "letter", "low", 3, 10)],
)
@pytest.mark.sweep(1)
def test_the_pack_and_the_guide_keep_to_their_pages(variant, paper, ink, level, count):
    pages = laid_out(["guide", "pack"], variants=[variant], paper=paper, ink=ink, level=level)
    assert len(pages) == count
    for page in pages:
        assert_legible(page)


ALWAYS = ["A catch", "A miss", "The last move"]


@pytest.mark.parametrize(
    ("options", "others"),
    [
        (
            {},
            [
                "Several cards at once",
                "A lucky fish",
                "Making a book",
                "An empty hand",
                "An empty pond",
            ],
        ),
        ({"variants": ["pairs"], "players": 2}, ["A lucky fish", "Making a pair", "An empty hand"]),
        ({"variants": ["pagat", "no-lucky-fish"]}, ["Several cards at once", "Making a book"]),
        ({"variants": ["happy-families"]}, ["Making a book", "An empty hand"]),
        (
            {"variants": ["first-out", "ask-by-suit"]},
            ["A lucky fish", "Making a book", "An empty hand", "An empty pond"],
        ),
    ],
)
def test_there_is_an_example_of_all_that_can_happen_and_of_nothing_else(options, others):
    titles = [words(title) for title in html(sheets=["examples"], **options).select(".scene h2")]
    assert sorted(titles) == sorted(ALWAYS + others)


def test_no_sheet_speaks_of_a_pond_that_is_not_there():
    page = html(sheets=["pack"], variants=["authors"])
    alternatives = " ".join(picture["alt"] for picture in page.select("img"))
    assert "pond" not in words(page.body) + alternatives


def test_every_sheet_uses_the_same_step_numbers():
    sheets = ["rules", "picture-rules", "flowchart", "table-cards"]
    page = html(sheets=sheets, variants=["no-lucky-fish"])
    for sheet in sheets:
        assert {words(badge) for badge in page.select(f".{sheet} .badge")} == set("1234")


@pytest.mark.slow
def test_the_pack_has_bookmarks_and_page_numbers():
    data = render(Options(sheets=["pack"])).data
    pack, pages = PdfReader(io.BytesIO(data)), pdf_pages(data)
    starts = {mark.title: pack.get_destination_page_number(mark) + 1 for mark in pack.outline}
    assert list(starts.values()) == list(range(1, len(pages) + 1))
    named = [starts[f"{sheet} Classic"] for sheet in ("Lesson plan", "Worksheet", "Answers")]
    assert named == [1, 5, 6]
    assert all(f"{n} / 6" in page for n, page in enumerate(pages, 1))


def test_printed_on_both_sides_a_sheet_after_the_answers_is_not_on_their_back():
    pages = pdf(sheets=["answers", "scores"], backs="long-edge").pages
    assert ["blank on purpose" in page.extract_text() for page in pages] == [False, True, False]


def test_scores_and_table_cards_are_for_the_names_given_or_blank():
    named = html(sheets=["scores", "table-cards"], names=["Ada", "Ben"])
    assert [words(cell) for cell in named.select(".player, .reminder h2")] == ["Ada", "Ben"] * 2
    assert "Nora" not in text(sheets=["scores", "table-cards"])


def test_every_table_card_holds_the_whole_turn():
    pages = pdf_pages(render(Options(sheets=["table-cards"], groups=2, players=4)).data)
    assert [page.count("Draw a card.") for page in pages] == [6, 2]
    assert len(html(sheets=["table-cards"], players=4).select(".reminder")) == 4


@pytest.mark.slow
def test_png_is_a_numbered_picture_for_each_page(folder):
    paths = render(Options(sheets=["examples"], format="png")).save("slides/turn.png")
    assert [path.as_posix() for path in paths] == ["slides/turn-1.png", "slides/turn-2.png"]
    assert Image.open(paths[1]).size == (1700, 2200)


def test_table_cards_have_pictures_come_for_every_group_and_fit_a_sandwich_bag():
    options = {"deck": "make-ten", "players": 4, "groups": 3}
    cards = html(sheets=["table-cards"], **options).select(".reminder")
    assert [words(card.select_one(".key")) for card in cards] == [
        f"Set {group}" for group in (1, 2, 3) for _ in range(4)
    ]
    assert all(step.select(".emblem img, .emblem .card") for step in cards[0].select(".reminding"))
    page = laid_out(["table-cards"], players=2)[0]
    rects = [box.rect for box in page if box.attributes.get("class") == "reminder"]
    assert rects and all(r.right - r.left < 120 and r.bottom - r.top < 120 for r in rects)


def test_the_poster_leads_with_the_ask():
    assert words(html(sheets=["flowchart"]).select_one(".box")).startswith("1 Ask any one player.")


def test_a_first_games_table_cards_give_the_goal_and_its_plan_the_cards_to_take_out():
    plan, cards = html(variants=["first-game"], sheets=["lesson", "table-cards"]).select("article")
    assert "take out the 7s, 8s, 9s, 10s, Jacks, Queens, Kings and jokers." in words(plan)
    for card in cards.select(".reminder"):
        assert "Lay down each pair that you make. Collect the most pairs to win!" in words(card)


def test_the_plan_fits_memory_to_the_sets_and_deals_again_only_after_a_deal():
    assert "From each family, lay two cards" in text(deck="families", sheets=["lesson"])
    assert "Lay some whole pairs face down" in text(deck="animals", sheets=["lesson"])
    assert "again and play" in text(sheets=["lesson"], level=2)
    assert "again and play" not in text(sheets=["lesson"], level=3)


@pytest.mark.slow
def test_the_guide_and_the_examples_keep_to_their_pages_with_tall_cards():
    options = Options(deck="clocks-in-words", lang="de", paper="letter", level=1)
    document = render(replace(options, sheets=["guide", "examples"]))
    assert [each for each in document.messages if each.code == "pages.runs_on"] == []
