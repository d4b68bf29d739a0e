from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from helpers import pdf_pages
from playwright.sync_api import expect
from printouts import printed_by_chromium, printed_by_firefox

from gofish_print.built_in import built_in_names, content
from gofish_print.site.building import build_site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, variants=["classic", "pairs"], decks=["shapes"], languages=["en", "es"])
    return folder


@pytest.fixture
def address(site, host, tmp_path):
    (tmp_path / "school").symlink_to(site)
    return lambda path: host(f"school/{path}")


def pages(site):
    paths = (path for path in site.rglob("*.html") if not path.stem.endswith(("-sheet", "-slides")))
    return {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in paths}


def test_links_are_relative_lead_somewhere_and_keep_the_language(site):
    found = pages(site)
    assert len(found) == 12
    for path, page in found.items():
        for tag in page.select("[href], [src]"):
            link = tag.get("href") or tag["src"]
            if link.startswith("#"):
                assert page.select_one(link)
                continue
            target = (path.parent / link[:200]).resolve()
            assert link.startswith("data:") or (link[0] != "/" and target.is_file())
            if target in found:
                assert found[target].html["lang"] == tag.get(
                    "lang", tag.get("hreflang", page.html["lang"])
                )


def test_a_spanish_page_has_none_of_the_english_words(site):
    words = content("site.yaml")
    assert all(words[code].keys() == words["en"].keys() for code in built_in_names("language"))
    spanish = " ".join(
        page.get_text() for page in pages(site).values() if page.html["lang"] == "es"
    )
    assert [text for text in words["en"].values() if str(text) in spanish] == []


@pytest.mark.parametrize("width", [320, 1280])
@pytest.mark.sweep(1)
def test_a_visitor_compares_picks_downloads_and_copies_the_snippet(
    address, open_page, check_page, width
):
    page = open_page(
        address("index.html"), width, permissions=["clipboard-read", "clipboard-write"]
    )
    check_page(page)
    page.get_by_role("link", name="Compare the games").click()
    row = page.locator("tr", has_text="Pairs")
    for fact in ("Young children", "You collect pairs", "Ages 4+"):
        expect(row).to_contain_text(fact)
    check_page(page)
    page.get_by_role("link", name="Pairs").click()
    expect(page.frame_locator("iframe").get_by_text("Collect the most pairs")).to_be_visible()
    check_page(page)
    page.get_by_role("button", name="Copy the code").first.click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert address("en/pairs-sheet.html") in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("button", name="Copy the code").last.click()
    assert address("en/pairs-slides.html") in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="Español").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Reglas: PDF, tamaño A4").click()
    (printed,) = pdf_pages(Path(download.value.path()).read_bytes())
    assert ("¡Pesca!" in printed, download.value.suggested_filename) == (
        True,
        "go-fish-pairs-rules-es-a4.pdf",
    )


def test_the_comparison_runs_by_age_and_the_gallery_by_subject_then_age(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "gofish_print.site.building.ProcessPoolExecutor.map", lambda *_: []
    )  # no PDFs
    variants, decks = ["ask-by-suit", "classic", "first-game"], ["times", "shapes", "rhymes"]
    build_site(tmp_path, variants=variants, decks=decks, languages=["fr"])
    found = pages(tmp_path)
    compared = [link["href"] for link in found[tmp_path / "compare.html"].select("tbody a")]
    assert compared == ["fr/first-game.html", "fr/classic.html", "fr/ask-by-suit.html"]
    shown = found[tmp_path / "index.html"].select("h2, .shelf a b, .facts :nth-child(2)")
    assert [" ".join(each.text.split()) for each in shown[7:]] == [
        *("Des cartes pour la lecture", "Anglais, rimes", "Dès 5 ans"),
        *("Des cartes pour les maths", "Les formes", "Dès 4 ans"),
        *("Les multiplications", "Dès 8 ans"),
    ]


def test_every_page_leads_to_the_licences(site, address, open_page, check_page):
    assert all(page.select_one("footer a[href*=licences]") for page in pages(site).values())
    page = open_page(address("es/pairs.html"), 320)
    page.get_by_role("link", name="Licencias").click()
    check_page(page)
    texts = {"Open Font": "Reserved Font Name “", "CC BY-SA": "Attribution-ShareAlike 4.0"}
    for link, words in texts.items():
        page.get_by_role("link", name=link).click()
        expect(page.locator("body")).to_contain_text(words)
        page.go_back()


def test_the_front_page_is_in_the_visitors_language_until_another_is_chosen(address, open_page):
    page = open_page(address("index.html"), locale="es-MX")
    expect(page.locator("h1")).to_contain_text("Reglas")
    page.get_by_role("link", name="English").click()
    page.reload()
    expect(page.locator("h1")).to_contain_text("rules")


def test_a_games_page_leads_to_its_slides(address, open_page):
    page = open_page(address("es/shapes.html"))
    page.get_by_role("link", name="Ver las diapositivas").click()
    expect(page.locator(".slides > .current")).to_contain_text("Figuras")


def test_a_decks_page_shows_its_cards(address, open_page, check_page):
    page = open_page(address("es/shapes.html"), 360)
    expect(page.locator(".deck .sample", has_text="triángulo").locator("img")).to_be_visible()
    check_page(page)


@pytest.mark.parametrize(("game", "paper"), [("en/shapes", "letter"), ("es/pairs", "a4")])
def test_a_games_page_prints_as_its_sheet(site, address, open_page, firefox, game, paper):
    (sheet,) = pdf_pages((site / f"{game}-rules-{paper}.pdf").read_bytes())
    page = open_page(address(f"{game}.html"))
    expect(page.frame_locator("iframe").locator("h1")).to_be_attached()
    firefox.navigate(address(f"{game}.html"))
    for printout in (printed_by_chromium(page), printed_by_firefox(firefox, paper)):
        (printed,) = pdf_pages(printout)
        assert sorted(filter(str.isalnum, printed)) == sorted(filter(str.isalnum, sheet))


def test_the_comparison_prints_whole_on_one_page(address, open_page):
    (printed,) = pdf_pages(printed_by_chromium(open_page(address("compare.html"))))
    assert all(text in printed for text in ("Whom it suits", "not sets of four", "Ages 4+"))


def test_someone_elses_site_is_not_written_over(command, folder):
    (folder / "index.html").write_text("Our school")
    assert "holds another site" in command("site", "--output", ".", "--variant", "pairs").stderr
    assert (folder / "index.html").read_text() == "Our school"
