"""The maker with no server of its own: Python runs in the browser, from a plain host's sub-folder."""

import io
import json
import re
import shutil
from base64 import b64decode, b64encode

import openpyxl
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from drawings import DRAWINGS, as_printed
from helpers import file, pdf_pages
from making import PAIRS, cell, downloaded, drop, go_to, paste, photo, press, preview, settled
from marionette_driver import By, Wait
from openpyxl.drawing.image import Image
from pictured import check_framed, framed_workbook, profiled_workbook, wrong_colours
from PIL import Image as Picture
from playwright.sync_api import expect
from printouts import printed_by_chromium, printed_by_firefox

from gofish_print import InputError, Options, render
from gofish_print.built_in import content_bytes
from gofish_print.maker.packing.build_name import build_name
from gofish_print.site.building import build_site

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


def workbook_of(pictures):
    book = openpyxl.Workbook()
    book.active.append(["Word", "Picture"])
    for row, (word, data) in enumerate(zip(PHOTOGRAPHED, pictures, strict=True), 2):
        book.active.append([word])
        picture = Image(io.BytesIO(data))
        picture.width = picture.height = 18
        book.active.add_image(picture, f"B{row}")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.fixture
def workbook(tmp_path):
    (path := tmp_path / "S words.xlsx").write_bytes(workbook_of(map(photo, range(4))))
    return path


def check_pasted(printout):
    rules, cards = pdf_pages(printout)
    assert "all 4 pairs" in rules
    assert all(word in cards for word in PAIRS.split() if word != "-")


def check_photographed(printout):
    rules, cards = pdf_pages(printout)
    assert "S words" in rules
    assert all(word in cards for word in PHOTOGRAPHED)
    page = pypdfium2.PdfDocument(printout)[1].render(1).to_pil().convert("RGB")
    top, middle = page.getpixel((306, 90)), page.getpixel((306, 160))  # of the second card
    assert (top[0] > 240, top[2] < 20, middle[0] < 20, middle[2] > 240) == (True, True, True, True)


def test_chromium_prints_a_list_photos_and_clean_svgs_and_asks_no_other_host(
    open_page, address, host, workbook
):
    page = open_page(address)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    expect(preview(page).locator("h1")).to_have_text("Go Fish Classic")
    paste(page, PAIRS)
    check_pasted(printed_by_chromium(open_page(host("a.html", downloaded(page, "Download HTML")))))
    press(page, "New").set_input_files("#picker", workbook)
    check_photographed(
        printed_by_chromium(open_page(host("b.html", downloaded(page, "Download HTML"))))
    )

    drop(press(page, "New"), {f"{n}.svg": drawing for n, drawing in enumerate(DRAWINGS.values())})
    html = downloaded(page, "Download HTML")
    assert [
        name for name, each in DRAWINGS.items() if b64encode(as_printed(each)) not in html
    ] == []

    expect(page.get_by_role("button", name="Download PDF")).to_have_count(0)
    fetched = [request for request in requests if not request.url.startswith(("data:", "blob:"))]
    assert any("pyodide" in request.url for request in fetched)
    assert not any("picture_words" in request.url for request in fetched)
    for request in fetched:
        assert (
            request.method,
            request.url.startswith(host("school/maker/")),
            "?" in request.url,
        ) == ("GET", True, False)


def when_there(firefox, selector):
    return Wait(firefox, timeout=90).until(
        lambda _: firefox.find_elements(By.CSS_SELECTOR, selector)
    )[0]


@pytest.mark.release
def test_firefox_prints_a_list_and_photos(firefox, address, workbook):
    def press_print():
        when_there(firefox, "[data-state=ready]:not(.busy)")
        firefox.find_element(By.ID, "print").click()

    firefox.navigate(f"{address}?lang=en")
    for selector in ("[value=own]", "#paste"):
        when_there(firefox, f"body:not(:has(#opening)) {selector}").click()
    firefox.find_element(By.ID, "list").send_keys(PAIRS)
    firefox.find_element(By.ID, "use_list").click()
    check_pasted(printed_by_firefox(firefox, start_printing=press_print))
    firefox.find_element(By.ID, "new").click()
    firefox.find_element(By.ID, "picker").send_keys(str(workbook))
    check_photographed(printed_by_firefox(firefox, start_printing=press_print))


@pytest.fixture(params=["chromium", "firefox"])
def cards_of(request, address, tmp_path):
    """Opens a workbook in a new kit, and gives the document that the maker shows."""
    if request.param == "chromium":
        page = request.getfixturevalue("open_page")(address)
    else:
        firefox = request.getfixturevalue("firefox")
        firefox.navigate(f"{address}?lang=en")

    def cards(book):
        (path := tmp_path / "a.xlsx").write_bytes(book)
        if request.param == "chromium":
            press(settled(page), "New").set_input_files("#picker", path)
            return downloaded(page, "Download HTML")
        when_there(firefox, "[data-state=ready] #new").click()
        firefox.find_element(By.ID, "picker").send_keys(str(path))
        when_there(firefox, "[data-state=ready]:not(.busy) #grid img")
        return firefox.execute_script(
            "return document.querySelector('#preview iframe').srcdoc"
        ).encode()

    return cards


@pytest.mark.release
def test_a_workbooks_pictures_are_framed_smooth_and_in_their_colours(cards_of, request):
    check_framed(cards_of(framed_workbook()))
    # Firefox reads no CMYK profile, wherever it shows a picture.
    beyond_it = {"CMYK"} if request.node.callspec.id == "firefox" else set()
    assert set(wrong_colours(cards_of(profiled_workbook()))) <= beyond_it

    # Lines far finer than a pixel of the card must blend to an even grey.
    lines = Picture.frombytes("L", (5003, 200), bytes(255 * (x % 3 > 0) for x in range(5003)) * 200)
    lines.save(saved := io.BytesIO(), "png")
    html = cards_of(workbook_of([saved.getvalue(), *map(photo, range(3))]))
    scaled = [
        Picture.open(io.BytesIO(b64decode(each)))
        for each in re.findall(rb"image/png;base64,([\w+/=]+)", html)
    ]
    darkest, lightest = scaled[0].convert("L").getextrema()
    assert lightest - darkest < 70


def test_it_makes_the_same_document_as_the_command_line(open_page, address):
    """With emoji and their words, which are fetched, and a language whose plurals come from the cut-down data."""
    page = open_page(address.replace("maker/index.html", "es/pairs.html"))
    page.get_by_role("link", name="Adáptalo").click()
    expect(preview(settled(page)).locator("h1")).to_have_text("Pesca Parejas")
    polish = "extends: en\ncode: pl\nmessages:\n  card.some: {by: count, one: karta, few: karty, other: kart}"
    drop(
        page,
        {
            "pl.yaml": polish.encode(),
            "Owoce.csv": "jabłko,🍎\ngruszka,🍐\nśliwka,🫐\nżółw,🐢".encode("utf-16"),
        },
    )
    cell(settled(page), "Imagen, fila 1").click()
    page.get_by_label("Buscar por palabra").fill("el gato")
    page.keyboard.press("Enter")
    expect(page.locator("#grid img")).to_have_count(1)
    go_to(page, "pages").get_by_role("checkbox", name="Una clase completa").check()
    html, kit = downloaded(page, "Descargar HTML"), downloaded(page, "Guardar una copia")
    expect(page.get_by_role("link", name="Juegos ya")).to_have_attribute("href", "../index-es.html")
    assert "śliwka".encode() in html
    assert html == render(Options(kit=file(kit, "kit.json"), format="html")).data


def test_a_list_in_a_windows_encoding_is_read_with_data_that_is_fetched_for_it(open_page, address):
    page, words = settled(open_page(address)), ["собака", "кошка", "корова", "лошадь", "курица"]
    drop(page, {"a.txt": "\n".join(words).encode("cp1251")})
    expect(preview(page).locator("article.cards")).to_contain_text(words[0])


@pytest.mark.parametrize(
    "part",
    ["en.html", "table.js", "worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "libraries.data"],
)
@pytest.mark.sweep(2)
def test_a_part_that_fails_to_load_is_told_and_can_be_tried_again(browser, address, part):
    with browser.new_context() as context:
        context.route(f"**/{part}", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(address)
        expect(page.get_by_text("did not load").filter(visible=True)).to_have_count(1)
        context.unroute(f"**/{part}")
        press(page, "Try again")
        if part == "pyodide.asm.wasm":
            settled(page)
        expect(page.get_by_role("radio", name="My own cards")).to_be_visible()
        expect(page.get_by_text("did not load").filter(visible=True)).to_have_count(0)


def test_all_but_its_first_page_lies_in_a_folder_that_is_named_for_the_build(site):
    assert {path.name for path in (site / "maker").iterdir()} == {
        "index.html",
        "licences",
        build_name(),
    }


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
