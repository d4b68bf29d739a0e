from pathlib import Path

from bs4 import BeautifulSoup
from helpers import pdf_pages
from playwright.sync_api import expect

SOME = ["--variant", "classic,pairs", "--deck", "shapes", "--lang", "en,es"]


def test_a_visitor_picks_a_game_reads_it_downloads_it_and_copies_its_snippet(
    command, folder, host, open_page, check_page
):
    assert command("site", "--output", "school/fish", *SOME).stdout == "school/fish/index.html\n"
    for path in (folder / "school").rglob("*.html"):
        for tag in BeautifulSoup(path.read_bytes(), "html.parser").select("[href], [src]"):
            link = tag.get("href") or tag["src"]
            assert link.startswith("data:") or (link[0] != "/" and (path.parent / link).is_file())

    for width in (320, 1280):
        page = open_page(
            host("school/fish/index.html"), width, permissions=["clipboard-read", "clipboard-write"]
        )
        check_page(page)
        page.get_by_role("link", name="Compare the rules").click()
        expect(page.locator(".changed")).to_have_text("Pairs, such as two 9s")
        check_page(page)
        page.get_by_role("link", name="Pairs").click()
        page.locator("iframe").scroll_into_view_if_needed()
        expect(page.frame_locator("iframe").get_by_text("Collect the most pairs")).to_be_visible()
        check_page(page)

    page.get_by_role("button", name="Copy the code").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert host("school/fish/en/pairs-sheet.html") in page.evaluate(
        "navigator.clipboard.readText()"
    )
    page.get_by_role("link", name="Español").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="A4 PDF").click()
    (printed,) = pdf_pages(Path(download.value.path()).read_bytes())
    assert "¡Pesca!" in printed


def test_someone_elses_site_is_not_written_over(command, folder):
    (folder / "index.html").write_text("Our school")
    assert "holds another site" in command("site", "--output", ".", *SOME).stderr
    assert (folder / "index.html").read_text() == "Our school"
