import json
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode

import pytest
from helpers import context_for, file, pdf_pages
from playwright.sync_api import expect
from test_limits import cap_memory

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The real command, in a folder that holds files which the form must not reach."""
    folder = tmp_path_factory.mktemp("served")
    (folder / "secret.txt").write_text("alpha\nbravo\ncharlie\ndelta")
    (folder / "secret.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    line = [sys.executable, "-m", "gofish_print", "serve", "--port", "0"]
    with subprocess.Popen(
        line, stdout=subprocess.PIPE, text=True, cwd=folder, preexec_fn=cap_memory
    ) as server:
        yield server.stdout.readline().strip()
        server.terminate()
    assert len(list(folder.iterdir())) == 2


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes()


def post(address, headers=None, **fields):
    data = urlencode({"sheets": "rules", **fields}).encode()
    try:
        reply = urllib.request.urlopen(urllib.request.Request(address, data, headers or {}))
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.read()


@pytest.mark.parametrize("width", [320, 1280])
def test_the_form_is_accessible_with_its_faults_showing(open_page, served, check_page, width):
    page = open_page(served, width)
    for summary in page.locator("summary").all():
        summary.click()
    check_page(page)
    page.get_by_label("Version number").fill("x")
    expect(page.locator("#seed-faults")).to_contain_text("whole number")
    check_page(page)


def test_a_pasted_list_is_previewed_and_downloaded_with_markup_as_text(open_page, served):
    page = open_page(served)
    page.get_by_label("Or paste your own list").fill(
        "<b>x</b>\nno\nBär\n<img src=x onerror=y>\n007"
    )
    page.get_by_text("Worksheets and players").click()
    page.get_by_label("Players’ names").fill("<i>Al</i>, Bo")
    page.get_by_label("The deck, to print and cut").check()
    expect(page.locator("#preview .main", has_text="<img src=x onerror=y>")).to_have_count(2)
    expect(page.locator("#preview")).to_contain_text("<i>Al</i>’s hand")
    expect(page.locator("#notices")).to_contain_text("5 words, 10 cards")
    rules, cards, _ = pdf_pages(downloaded(page, "Download PDF"))
    assert "Play until all 5 pairs" in rules
    assert all(word in cards for word in ("<b>x</b>", "Bär", "007"))


def test_an_upload_is_read_and_its_faults_show_beside_it(open_page, served):
    page = open_page(served)

    def upload(text):
        chosen = {"name": "Tiere.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        page.get_by_label("Or use a spreadsheet").set_input_files(chosen)

    upload("Word;Picture\nKäfer;secret.svg\nb;shape:star\nc;shape:oval\nd;shape:heart")
    expect(page.locator("#upload-faults")).to_contain_text("Row 2: “secret.svg” names a file")
    upload("x" * 2_100_000)
    expect(page.locator("#upload-faults")).to_contain_text("too large")
    upload("Word;Match\nKäfer;beetle\nMöwe;gull\nKuh;cow\nIgel;hedgehog")
    expect(page.locator("#preview h1")).to_have_text("Go Fish Tiere")
    page.get_by_role("button", name="Remove this file").click()
    expect(page.locator("#preview h1")).to_have_text("Go Fish Classic")


def test_a_question_about_a_list_is_answered_in_the_form(open_page, served):
    page = open_page(served)
    page.get_by_label("Or paste your own list").fill("sol, sun\nmar, sea\nrío, river\nojo, eye")
    expect(page.locator("#words-faults")).to_contain_text("set “Mark between cards” to “,”")
    page.get_by_text("More about cards", exact=True).click()
    page.get_by_label("Mark between cards").fill(",")
    expect(page.locator("#notices")).to_contain_text("4 sets of 2")


def test_house_rules_are_saved_as_a_variant_file_that_works(open_page, served):
    page = open_page(served)
    page.get_by_text("Set house rules").click()
    page.get_by_label("A name for your rules").fill('Room "12": ours')
    page.get_by_label("Does a catch earn another ask?").select_option("false")
    page.get_by_label("How many matching cards").select_option("one")
    expect(page.locator("#go_again-faults")).to_contain_text("for ever")
    page.get_by_label("Game", exact=True).select_option("pairs")
    expect(page.locator("#go_again-faults")).to_be_empty()
    context = context_for(variants=[file(downloaded(page, "Save my rules"))])
    assert (context.variant.title, context.variant.changes) == (
        'Room "12": ours',
        ["book", "go_again"],
    )


def test_without_scripts_faults_show_and_what_was_typed_is_kept(open_page, served):
    page = open_page(served, java_script_enabled=False)
    page.get_by_label("Or paste your own list").fill("</textarea>\ntwo")
    page.get_by_label("Language").select_option("fr")
    page.get_by_role("button", name="Download PDF").click()
    expect(page.locator("#words-faults")).to_contain_text("Too few cards")
    expect(page.get_by_label("Or paste your own list")).to_have_value("</textarea>\ntwo")
    expect(page.get_by_label("Language")).to_have_value("fr")


@pytest.mark.parametrize("field", ["deck", "variant", "lang", "sheets", "font", "scenario", "book"])
def test_no_value_is_taken_for_a_path(served, field):
    status, body = post(served, **{field: "secret.txt"})
    assert b"bravo" not in body
    assert status == (200 if field in ("font", "scenario") else 422)


def test_it_answers_only_its_own_host_and_pages_and_only_small_requests(served):
    assert served.startswith("http://127.0.0.1:")
    assert post(served, {"Host": "school.example"})[0] == 400
    assert post(served, {"Origin": "http://school.example"})[0] == 403
    status, body = post(served, words="x" * 3_000_000)
    assert (status, b"too large" in body) == (413, True)


def test_ten_requests_at_once_each_get_their_own_document(served):
    names = [f"Player{letter}" for letter in "ABCDEFGHIJ"]
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(lambda name: post(served, action="pdf", names=name), names))
    for name, (status, body) in zip(names, replies, strict=True):
        (page,) = pdf_pages(body)
        assert (status, [each for each in names if each in page]) == (200, [name])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"words": "\n".join(map(str, range(501)))}, "may have 1,000"),
        ({"words": "a\nb\nc\n" + "x" * 100_000}, "Shorten it to 120"),
        ({"groups": "999999"}, "must be from 1 to 30"),
        ({"sum": "999999"}, "from 2 to 100"),
        ({"names": "a," * 100_000}, "6 can play at most"),
    ],
    ids=["cards", "card text", "groups", "sum", "names"],
)
def test_the_limits_hold_through_the_form(served, fields, message):
    status, body = post(served, action="pdf", **fields)
    assert (status, message in body.decode()) == (422, True)


def test_saved_rules_play_as_the_preview_did_with_a_decks_own_rules(served):
    _, saved = post(served, action="variant", variant="classic", deck="families", refill="3")
    assert context_for(variants=[file(saved)], deck="families").variant.changes == [
        "ask_for",
        "refill",
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"words": "Animal,Baby\na,b"},
        {"words": "a, b\nc, d\ne, f"},
        {"words": "a\nb\nc\nd", "tab": "x"},
        {"words": "a\nb\nc\n" + "m" * 40},
        {"copies": "3"},
        {"groups": "99"},
        {"words": "a\nb\nc\nd"},
    ],
    ids=range(7),
)
def test_the_form_never_speaks_of_command_line_options(served, fields):
    answer = json.loads(post(served, {"Accept": "application/json"}, **fields)[1])
    assert answer["faults"] or answer["notices"]
    assert "--" not in str([answer["faults"], answer["notices"]])
