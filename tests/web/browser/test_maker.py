"""The maker's page, as `serve` gives it."""

import json
import re
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from urllib.error import HTTPError

import pytest
from helpers import STORED, cap_memory, file, pdf_pages
from making import downloaded, drop, photo, preview, wait_for
from pictured import check_framed, framed_workbook
from playwright.sync_api import expect
from printouts import printed_by_chromium
from serving import serving

from gofish_print import Options, render
from gofish_print.built_in import built_in_names
from gofish_print.game.switches import SWITCHES
from gofish_print.sheets.catalog import SHEET_NAMES

WORDS = "said\nlook\ncome\nhere\nplay"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The real command, in a folder that holds a file which the maker must not reach."""
    folder = tmp_path_factory.mktemp("served")
    (folder / "secret.txt").write_text("alpha\nbravo\ncharlie\ndelta")
    with serving(cwd=folder, preexec_fn=cap_memory) as address:
        yield address
    assert len(list(folder.iterdir())) == 1


@pytest.fixture
def page(open_page, served):
    return wait_for("ready", open_page(served))


def paste(page, text, state="ready"):
    page.get_by_role("radio", name="My own list").check()
    page.get_by_label("Type or paste your list").fill(text)
    wait_for(state, page)


def open_all(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")


def sets_read(page):
    return [each.split() for each in page.locator("#sets li").all_inner_texts()]


def test_no_option_switch_sheet_game_or_deck_is_missing(page):
    def values(name):
        return set(
            page.eval_on_selector_all(f"[name={name}]", "all => all.map(each => each.value)")
        )

    names = set(
        page.eval_on_selector_all(
            "[name], [data-held]", "all => all.map(e => e.name ?? e.dataset.held)"
        )
    )
    by_buttons, by_switches = {"format", "kit", "overriding"}, {"rules"}
    assert {field.name for field in fields(Options)} - by_buttons - by_switches <= names
    assert set(SWITCHES) <= names
    assert values("sheets") == set(SHEET_NAMES)
    assert values("variants") - {"", "file"} == set(built_in_names("variant")) - {"classic"}
    assert values("deck") - {"sum"} == set(built_in_names("deck"))
    assert "built-in method" not in page.content()


@pytest.mark.parametrize("width", [360, 1280])
def test_it_is_accessible_and_no_control_is_behind_the_bar(open_page, served, check_page, width):
    page = wait_for("ready", open_page(served, width))
    open_all(page)
    page.get_by_role("radio", name="A ready deck").check()
    check_page(wait_for("ready", page))
    paste(page, "sol, sun\nmar, sea\nrío, river\nojo, eye", "wrong")
    check_page(page)
    page.get_by_role("button", name="Open").focus()
    bar, reached = page.locator(".bar").bounding_box(), []
    while not reached or reached[-1] != "ink":
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        assert focused.bounding_box()["y"] + 15 < bar["y"]
        reached.append(focused.get_attribute("name"))
    assert {"source", "list", "variants", "sheets", "refill", "names"} <= set(reached)


def test_a_pasted_list_is_shown_as_read_and_markup_stays_text(page):
    paste(page, "<b>x</b>\nno\nBär\n<img src=x onerror=y>\n007")
    assert page.locator("#sets li").all_inner_texts() == [
        "<b>x</b>",
        "no",
        "Bär",
        "<img src=x onerror=y>",
        "007",
    ]
    expect(page.locator("#deck-messages")).to_have_text("5 words make 10 cards.")
    expect(preview(page).locator(".main", has_text="<img src=x onerror=y>")).to_have_count(2)


def test_the_preview_the_html_and_the_pdf_are_the_same_pages(page, open_page, host):
    paste(page, WORDS)
    shown = [
        " ".join(text.split())
        for text in preview(page).locator(".page, .blank-side").all_inner_texts()
    ]
    pdf = pdf_pages(downloaded(page, "Download PDF"))
    printout = pdf_pages(
        printed_by_chromium(open_page(host("a.html", downloaded(page, "Download HTML"))))
    )
    expect(page.locator("#status")).to_have_text("4 pages")
    for pages in (shown, pdf, printout):
        for text, word in zip(pages, ("all5pairs", "blank", "said", "play"), strict=True):
            assert word in text.replace(" ", "")


def test_print_prints_the_preview_once_it_matches_and_never_a_wrong_one(page):
    page.evaluate("""document.addEventListener("load", ({target: frame}) => {
        frame.contentWindow.print = () => window.printed = frame.contentDocument.querySelector("h1").innerText
    }, true)""")
    paste(page, "a\nb", "wrong")
    page.get_by_role("button", name="Print", exact=True).click(force=True)
    page.get_by_label("Type or paste your list").fill(f"Week 4\n\n{WORDS}")
    assert page.evaluate("window.printed") is None
    page.keyboard.press("Control+p")
    wait_for("ready", page)
    assert page.evaluate("window.printed") == "Go Fish Week 4"


def test_one_choice_decides_the_deck_and_ticks_its_cards(page):
    cards = page.get_by_role("checkbox", name="Cards The deck")
    paste(page, WORDS)
    for choice, title, ticked in (
        ("A ready deck", "Animals", True),
        ("Make ten, with playing cards", "Make ten", False),
        ("Another sum", "Make 20", True),
        ("Playing cards", "Classic", False),
        ("My own list", "Our words", True),
    ):
        page.get_by_role("radio", name=choice, exact=True).check()
        expect(preview(wait_for("ready", page)).locator(".rules .edition")).to_have_text(title)
        expect(cards).to_be_checked(checked=ticked)


def test_a_question_is_answered_with_a_button_and_a_column_can_be_changed(page):
    paste(page, "sol, sun\nmar, sea\nrío, river\nojo, eye", "wrong")
    page.get_by_role("button", name="cards that go together").click()
    assert sets_read(wait_for("ready", page))[0] == ["sol", "sun"]
    page.get_by_label("2: sun, sea, river").select_option("skip")
    assert sets_read(wait_for("ready", page)) == [["sol"], ["mar"], ["río"], ["ojo"]]
    paste(page, "", "wrong")
    paste(page, "a - b\nc - d\ne - f\ng - h")
    assert sets_read(page)[0] == ["a", "b"]


def test_one_button_gives_all_the_answers_that_a_list_needs(page):
    paste(page, "1 sol, sun\n2 mar, sea\n3 río, river\n4 ojo, eye", "wrong")
    page.get_by_role("button", name="go together, such as “mar” and “sea”").click()
    assert sets_read(wait_for("ready", page))[0] == ["sol", "sun"]


def test_markup_is_printed_once_that_is_asked_for_and_the_kit_says_so(page):
    paste(page, "".join(f"{{{{c1::{word}}}}}\n" for word in ("an", "be", "do", "go")), "wrong")
    page.get_by_role("button", name="4 words or phrases").click()
    assert sets_read(wait_for("ready", page))[0] == ["{{c1::an}}"]
    assert json.loads(downloaded(page, "Save"))["as_typed"] is True


def test_an_answer_does_not_hold_for_a_list_that_is_typed_over_its_own(page):
    paste(page, "sol, sun\nmar, sea\nrío, river\nojo, eye", "wrong")
    page.get_by_role("button", name="cards that go together").click()
    wait_for("ready", page).get_by_label("Type or paste your list").select_text()
    page.keyboard.type("a - b\nc - d\ne - f\ng - h")
    assert sets_read(wait_for("ready", page))[0] == ["a", "b"]


def test_a_whole_lesson_starts_with_its_plan_and_a_wrong_sum_stands_out(page):
    paste(page, "Sixes\n2 x 6\t12\n3 x 6\t18\n4 x 6\t24\n5 x 6\t30\n7 x 6\t44")
    page.get_by_role("checkbox", name="A whole lesson").check()
    expect(preview(wait_for("ready", page)).locator("h1").first).to_have_text("Lesson plan Sixes")
    expect(page.locator(".warning")).to_contain_text("“44”")
    expect(page.locator("#status")).to_contain_text("See the note")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save").click()
    assert saving.value.suggested_filename == "go-fish-sixes.json"


def test_a_mended_file_is_read_when_it_is_picked_again(page, tmp_path):
    path = tmp_path / "Tiere.csv"
    path.write_text("Word;Match\nKäfer;beetle\nMöwe\nKuh;cow\nIgel;hedgehog", "utf-8")
    page.set_input_files("#picker", path)
    expect(page.locator("#deck-messages")).to_contain_text("Row 3: “Möwe” has no partner")
    path.write_text(path.read_text("utf-8").replace("Möwe", "Möwe;gull"), "utf-8")
    page.set_input_files("#picker", path)
    expect(preview(page).locator(".rules .edition")).to_have_text("Tiere")
    expect(page.get_by_label("Type or paste your list")).to_be_hidden()


def test_photos_make_a_deck_or_join_the_list_that_names_them(page):
    drop(page, {f"{word}.jpg": photo(n) for n, word in enumerate("abcd")})
    expect(page.locator("#deck-messages")).to_have_text("4 pictures make 8 cards.")
    paste(page, WORDS)
    expect(page.locator("#deck-messages")).to_contain_text("The pictures are not used")
    paste(
        page,
        "word\tpicture\n" + "".join(f"{word}{word}\t{word}.jpg\n" for word in "abcde"),
        "wrong",
    )
    expect(page.locator("#deck-messages")).to_contain_text(
        "names the file “e.jpg”. Drop that here too."
    )
    drop(page, {"e.jpg": photo(5)})
    expect(page.locator("#sets img")).to_have_count(5)
    assert b"Exif" not in downloaded(page, "Save")


def test_an_error_is_beside_its_field_opened_and_in_view(page):
    page.get_by_text("House rules", exact=True).click()
    page.get_by_label("Are the jokers used?").select_option("true")
    page.get_by_text("House rules", exact=False).first.click()
    page.get_by_label("Ink", exact=True).select_option("low")
    error = wait_for("wrong", page).locator("#jokers-messages")
    expect(error).to_have_text(
        "The two jokers can only make a pair. Collect pairs, or leave the jokers out."
    )
    page.get_by_role("button", name="Download HTML").click(force=True)
    expect(error).to_be_in_viewport()
    expect(page.get_by_label("Are the jokers used?")).to_have_attribute("aria-invalid", "true")


def test_a_page_that_this_browser_would_clip_is_not_offered(page):
    wide = "extends: en\nmessages:\n  fact.minutes: " + "very " * 60
    drop(page, {"wide.yaml": wide.encode()})
    expect(wait_for("wrong", page).locator("#sheets-messages")).to_contain_text(
        "does not fit on the page “Rules”"
    )
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_disabled()


def test_reload_and_back_bring_back_fields_and_files_until_she_starts_again(page, host):
    drop(page, {"Week 2.txt": WORDS.encode()})
    expect(preview(page).locator(".rules .edition")).to_have_text("Week 2")
    page.get_by_label("Language", exact=True).select_option("fr")
    for leave_and_return in (
        page.reload,
        lambda: (page.goto(host("a.html", "<p>")), page.go_back()),
    ):
        leave_and_return()
        expect(preview(wait_for("ready", page)).locator(".rules h1")).to_have_text(
            "La pêche Week 2"
        )
        expect(page.get_by_label("Language", exact=True)).to_have_value("fr")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").click()
    expect(preview(page).locator(".rules h1")).to_have_text("Go Fish Classic")
    page.reload()
    expect(preview(wait_for("ready", page)).locator(".rules h1")).to_have_text("Go Fish Classic")


def test_a_saved_kit_gives_the_same_pages_when_opened_and_on_the_command_line(
    page, open_page, served
):
    paste(page, "luna: moon\nsol: sun\nmar: sea\nojo: eye\npan: bread\nuva: grape")
    drop(page, {"language.yaml": (STORED / "language.yaml").read_bytes()})
    open_all(page)
    page.get_by_role("radio", name="Language class").check()
    page.get_by_label("How many cards are dealt?").select_option("3")
    page.get_by_label("Players speak").select_option("es")
    for label, text in {"Title": "Sala 4", "Your own rules": "Be kind.\nNo peeking.", "Players’ names": "Al, Bo",
                        "How to ask": "¿Ves ...?", "Room between cards": "2.5", "Sets of cards": "2"}.items():  # fmt: skip
        page.get_by_label(label).last.fill(text)
    html, kit = downloaded(page, "Download HTML"), downloaded(page, "Save")
    assert all(text.encode() in html for text in ("Sala 4", "No peeking.", "¿Ves ", "3 cards each"))
    assert render(Options(kit=file(kit, "mine.json"), format="html")).data == html
    other = open_page(served)
    drop(other, {"mine.json": kit})
    assert downloaded(other, "Download HTML") == html
    assert json.loads(downloaded(other, "Save")) == json.loads(kit)


def test_open_reads_the_rules_that_the_first_form_saved(page):
    drop(page, {"house-rules.yaml": b'name: "Room 12"\nextends: pairs\nrules:\n  refill: 3\n'})
    expect(preview(page).locator(".edition")).to_have_text("Room 12")
    expect(page.get_by_role("radio", name="house-rules.yaml")).to_be_checked()
    expect(page.locator("#refill option").first).to_have_text(
        "An empty hand draws three cards (as in the game)"
    )
    drop(page, {"other.json": b"{}"})
    expect(page.locator("#open-messages")).to_have_text(
        "This file is not a kit that this page saved."
    )


def test_a_kit_written_by_hand_opens_as_the_command_line_reads_it(page):
    for keys in (
        {
            "deck": "Fractions",
            "rules": ["lucky-fish=yes", "Lucky fish=no"],
            "sheets": ["Rules", "Cards"],
        },
        {
            "deck": {"name": "Week 3.txt", "text": WORDS},
            "copies": 4,
            "variants": ["Pairs", "redraw"],
            "paper": "A4",
        },
        {"deck": "Make-12", "copies": 2, "lang": "FR"},
    ):
        kit = json.dumps({"gofish_kit": 1, **keys}).encode()
        drop(page, {"kit.json": kit})
        assert (
            downloaded(page, "Download HTML") == render(Options(kit=file(kit), format="html")).data
        )


def test_a_file_that_cannot_be_used_is_named_and_changes_nothing(page):
    paste(page, "a\nb", "wrong")
    bad_kit = b'{"gofish_kit": 1, "rules": ["lucky_fish"]}'
    drop(page, {"IMG_1.heic": b"GPS 51N", "Thumbs.db": b"x", "kit.json": bad_kit})
    for text in (
        "cannot open the picture “IMG_1.heic”",
        "“Thumbs.db” cannot be used",
        "NAME=VALUE",
    ):
        expect(page.locator("#open-messages")).to_contain_text(text)
    expect(page.locator("#deck-messages")).to_contain_text("So far there are 2")
    assert json.loads(downloaded(page, "Save"))["deck"] == {"name": "Our words.txt", "text": "a\nb"}


def test_changing_one_column_leaves_the_others_as_they_were(page):
    rows = "".join(f"{word},,{word.upper()},about {word}\n" for word in WORDS.split())
    drop(page, {"a.csv": f"word,,match,example\n{rows}x,,X,about x".encode()})
    page.locator("#role-menus select").last.select_option("caption")
    assert sets_read(wait_for("ready", page))[0] == ["said", "SAID"]
    expect(preview(page).locator(".full .caption").first).to_have_text("about said")


def post(address, headers=None, **kit):
    data = json.dumps({"gofish_kit": 1, **kit}).encode()
    try:
        reply = urllib.request.urlopen(urllib.request.Request(address, data, headers or {}))
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.read()


@pytest.mark.parametrize(
    "key", ["deck", "variants", "lang", "speak", "sheets", "font", "scenario", "kit"]
)
def test_the_server_takes_no_value_for_a_path(served, key):
    value = ["secret.txt"] if key in ("variants", "sheets") else "secret.txt"
    assert json.loads(post(f"{served}preview", **{key: value})[1])["errors"]


def test_it_answers_only_its_own_host_and_pages_and_only_requests_within_the_limit(served):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", served)
    assert post(f"{served}preview", {"Host": "school.example"})[0] == 400
    assert post(f"{served}preview", {"Origin": "http://school.example"})[0] == 403
    assert b"20 MB at most" in post(f"{served}pdf", title="x" * 20_000_000)[1]


def test_requests_at_once_each_get_their_own_document(served):
    names = [f"Player{letter}" for letter in "ABCDEF"]
    with ThreadPoolExecutor(len(names)) as pool:
        replies = list(pool.map(lambda name: post(f"{served}pdf", names=[name]), names))
    for name, (status, body) in zip(names, replies, strict=True):
        (page,) = pdf_pages(body)
        assert (status, [each for each in names if each in page]) == (200, [name])


def test_a_workbooks_pictures_are_cropped_turned_and_flipped(page):
    drop(page, {"a.xlsx": framed_workbook()})
    check_framed(downloaded(page, "Download HTML"))
