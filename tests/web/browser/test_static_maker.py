"""The maker with no server of its own: Python runs in the browser, from a plain host's sub-folder."""

import io
import json
import shutil
from base64 import b64encode

import openpyxl
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from drawings import DRAWINGS, as_printed
from helpers import file, pdf_pages
from making import downloaded, drop, photo, preview, wait_for
from marionette_driver import By, Wait
from openpyxl.drawing.image import Image
from pictured import check_framed, framed_workbook, profiled_workbook, wrong_colours
from playwright.sync_api import expect
from printouts import printed_by_chromium, printed_by_firefox

from gofish_print import InputError, Options, render
from gofish_print.built_in import content_bytes
from gofish_print.web.site import build_site

PASTED = "luna - moon\nsol - sun\nmar - sea\nrío - river"
PHOTOGRAPHED = ["sock", "soap", "seal", "sand"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, variants=["pairs"], languages=["en", "es"], maker=True)
    return folder


@pytest.fixture
def address(site, host, tmp_path):
    (tmp_path / "school").symlink_to(site)
    return host("school/maker/index.html")


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Word", "Picture"])
    for n, word in enumerate(PHOTOGRAPHED):
        book.active.append([word])
        picture = Image(io.BytesIO(photo(n)))
        picture.width = picture.height = 18
        book.active.add_image(picture, f"B{n + 2}")
    book.save(tmp_path / "S words.xlsx")
    return tmp_path / "S words.xlsx"


def check_pasted(printout):
    rules, _, cards = pdf_pages(printout)
    assert "all 4 pairs" in rules
    assert all(word in cards for word in PASTED.split() if word != "-")


def check_photographed(printout):
    rules, _, cards = pdf_pages(printout)
    assert "S words" in rules
    assert all(word in cards for word in PHOTOGRAPHED)
    page = pypdfium2.PdfDocument(printout)[2].render(1).to_pil().convert("RGB")
    top, middle = page.getpixel((306, 90)), page.getpixel((306, 160))  # of the second card
    assert (top[0] > 240, top[2] < 20, middle[0] < 20, middle[2] > 240) == (True, True, True, True)


def test_chromium_prints_a_list_and_photos_and_asks_no_other_host(
    open_page, address, host, workbook
):
    page = open_page(address)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    expect(preview(page).locator("h1")).to_have_text("Go Fish Classic")
    page.get_by_role("radio", name="My own list").check()
    page.get_by_label("Type or paste your list").fill(PASTED)
    check_pasted(printed_by_chromium(open_page(host("a.html", downloaded(page, "Download HTML")))))
    page.set_input_files("#picker", workbook)
    check_photographed(
        printed_by_chromium(open_page(host("b.html", downloaded(page, "Download HTML"))))
    )

    expect(page.get_by_role("button", name="Download PDF")).to_have_count(0)
    fetched = [request for request in requests if not request.url.startswith(("data:", "blob:"))]
    assert any("pyodide" in request.url for request in fetched)
    for request in fetched:
        assert (
            request.method,
            request.url.startswith(host("school/maker/")),
            "?" in request.url,
        ) == ("GET", True, False)


def test_firefox_prints_a_list_and_photos(firefox, address, workbook):
    def press_print():
        state = firefox.find_element(By.TAG_NAME, "body")
        Wait(firefox, timeout=90).until(lambda _: state.get_attribute("data-state") == "ready")
        firefox.find_element(By.ID, "print").click()

    firefox.navigate(address)
    firefox.find_element(By.CSS_SELECTOR, "[value=own]").click()
    firefox.find_element(By.ID, "list").send_keys(PASTED)
    check_pasted(printed_by_firefox(firefox, start_printing=press_print))
    firefox.find_element(By.ID, "picker").send_keys(str(workbook))
    check_photographed(printed_by_firefox(firefox, start_printing=press_print))


@pytest.fixture(params=["chromium", "firefox"])
def cards_of(request, address, tmp_path):
    """Opens a workbook in the maker, and gives the document that it shows."""

    def in_chromium(path):
        page = request.getfixturevalue("open_page")(address)
        page.set_input_files("#picker", path)
        return downloaded(page, "Download HTML")

    def in_firefox(path):
        firefox = request.getfixturevalue("firefox")
        firefox.navigate(address)
        firefox.find_element(By.ID, "picker").send_keys(str(path))
        shown = "return document.querySelector('#preview iframe:not(.coming)')?.srcdoc ?? ''"
        Wait(firefox, timeout=90).until(lambda _: "word 1" in firefox.execute_script(shown))
        return firefox.execute_script(shown).encode()

    def cards(book):
        (path := tmp_path / "a.xlsx").write_bytes(book)
        return (in_chromium if request.param == "chromium" else in_firefox)(path)

    return cards


def test_a_workbooks_pictures_are_cropped_turned_and_flipped(cards_of):
    check_framed(cards_of(framed_workbook()))


def test_photos_keep_their_colours(cards_of, request):
    # Firefox reads no CMYK profile, wherever it shows a picture.
    beyond_it = {"CMYK"} if request.node.callspec.id == "firefox" else set()
    assert set(wrong_colours(cards_of(profiled_workbook()))) <= beyond_it


def test_an_svg_keeps_only_what_draws(open_page, address):
    page = open_page(address)
    drop(page, {f"{n}.svg": drawing for n, drawing in enumerate(DRAWINGS.values())})
    html = downloaded(page, "Download HTML")
    assert [
        name for name, each in DRAWINGS.items() if b64encode(as_printed(each)) not in html
    ] == []


def test_it_makes_the_same_document_as_the_command_line(open_page, address):
    """With emoji, which are fetched, and a language whose plurals come from the cut-down data."""
    page = open_page(address.replace("maker/index.html", "es/pairs.html"))
    page.get_by_role("link", name="Adáptalo").click()
    expect(preview(wait_for("ready", page)).locator("h1")).to_have_text("Pesca Parejas")
    polish = "extends: en\ncode: pl\nmessages:\n  card.some: {by: count, one: karta, few: karty, other: kart}"
    drop(
        page,
        {
            "pl.yaml": polish.encode(),
            "Owoce.csv": "jabłko,🍎\ngruszka,🍐\nśliwka,🫐\nżółw,🐢".encode("utf-16"),
        },
    )
    page.get_by_role("checkbox", name="A whole lesson").check()
    html, kit = downloaded(page, "Download HTML"), downloaded(page, "Save")
    assert "śliwka".encode() in html
    assert html == render(Options(kit=file(kit, "kit.json"), format="html")).data


def test_it_carries_the_licence_of_all_that_it_hands_on(site):
    page = BeautifulSoup((site / "maker/licences/index.html").read_bytes(), "html.parser")
    wheels = json.loads(content_bytes("maker/downloads.json"))["wheels"]["sha256"]
    headings = {heading.text.lower() for heading in page.select("h2")}
    assert {pin.replace("==", " ") for pin in wheels} <= headings
    texts = "".join(each.text for each in page.select("pre"))
    for words in (
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "SIL OPEN FONT LICENSE",
        "Attribution-ShareAlike 4.0",
        "UNICODE LICENSE",
    ):
        assert words in texts


def test_without_npm_the_build_says_what_it_needs_and_writes_nothing(folder, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(InputError, match="needs npm"):
        build_site(folder, variants=["pairs"], maker=True)
    assert list(folder.iterdir()) == []
