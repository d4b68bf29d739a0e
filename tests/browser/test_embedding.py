import pytest
from bs4 import BeautifulSoup
from helpers import pdf_pages
from playwright.sync_api import expect

from gofish_print import Options, render


def document(file_format="html", **options):
    return render(Options(format=file_format, **options)).data


def host_page(body, css=""):
    head = f'<meta charset="utf-8"><title>School</title><style>{css}</style>'
    return (
        f'<!DOCTYPE html><html lang="en">{head}<body><div id="content">{body}</div></body></html>'
    )


SPILLING = """[...document.querySelectorAll('.box, .bubble, .panel, .seating, .tile > div, th')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.trim())"""


@pytest.mark.parametrize("width", [320, 700, 1280])
@pytest.mark.parametrize(
    "options",
    [
        {"sheets": ["guide", "pack", "cards"]},
        {"sheets": ["pack"], "deck": "families", "lang": "de"},
    ],
    ids=["standard", "families"],
)
def test_every_sheet_reads_at_any_width_and_asks_for_nothing(
    open_page, host, check_page, options, width
):
    address = host("sheet.html", document(**options))
    page = open_page(address, width)
    assert [url for url in page.requested if not url.startswith("data:")] == [address]
    assert page.evaluate(SPILLING) == []
    check_page(page)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"variants": ["pairs"], "paper": "a4"},
        {"variants": ["pairs", "first-out", "ask-by-suit", "fresh-hand"]},
        {"variants": ["pairs"], "lang": "fr", "paper": "letter"},
        {"sheets": ["cards"], "deck": "shapes"},
    ],
    ids=str,
)
def test_the_browser_prints_the_same_pages(open_page, host, options):
    page = open_page(host("sheet.html", document(**options)))
    printed = pdf_pages(page.pdf(prefer_css_page_size=True))
    assert len(printed) == len(pdf_pages(document("pdf", **options)))


def test_the_rules_sheet_is_small():
    assert len(document(variants=["pairs"])) < 150_000


@pytest.fixture
def two_embeds(command, host):
    sheets = {"rules.html": document(), "guide.html": document(sheets=["guide"])}
    addresses = [host(name, data, origin="localhost") for name, data in sheets.items()]
    return host("host.html", host_page("".join(command("embed", url).stdout for url in addresses)))


def settled_heights(page):
    """Each frame's height, once it is that of its content."""
    heights = []
    for frame in page.locator("iframe").all():
        frame.scroll_into_view_if_needed()
        content = frame.content_frame.locator("html")
        expect(content.locator(".gofish")).to_be_visible()
        for _ in range(50):
            wanted = content.evaluate("page => Math.ceil(page.getBoundingClientRect().height)")
            if wanted == frame.bounding_box()["height"]:
                break
            page.wait_for_timeout(100)
        heights.append(frame.bounding_box()["height"])
        assert heights[-1] == wanted
    return heights


def test_frames_follow_their_own_content_as_it_grows_and_shrinks(open_page, two_embeds, check_page):
    page = open_page(two_embeds)
    wide = settled_heights(page)
    assert wide[1] > 2 * wide[0]
    page.set_viewport_size({"width": 320, "height": 900})
    page.wait_for_timeout(300)
    assert settled_heights(page)[0] > wide[0] + 300
    check_page(page)
    page.set_viewport_size({"width": 1280, "height": 900})
    page.wait_for_timeout(300)
    page.evaluate("postMessage({gofishHeight: 5}, '*')")
    assert settled_heights(page) == wide


def test_an_embed_is_usable_without_scripts(open_page, two_embeds):
    frame = open_page(two_embeds, java_script_enabled=False).locator("iframe").first
    assert (frame.get_attribute("title"), frame.get_attribute("loading")) == (
        "How to play Go Fish",
        "lazy",
    )
    assert frame.bounding_box()["height"] > 1000
    expect(frame.content_frame.get_by_text("Who wins?")).to_be_visible()


def test_embed_takes_only_a_web_address_and_keeps_it_text(command):
    assert command("embed", "javascript:alert(1)").returncode == 2
    address = 'https://example.org/"><b>?a&b'
    assert BeautifulSoup(command("embed", address).stdout, "html.parser").iframe["src"] == address


HOST_CSS = """
* { box-sizing: border-box; margin: 0 } body { color: #ccc; background: #222; font: italic 22px/2 serif }
#content p, #content h1, #content h2 { margin: 2em; color: pink; text-transform: uppercase }
#content img { width: 100%; border: 9px solid } .card, .panel, .label, .badge { display: flex; padding: 2em }
.columns > * { float: left } b::before { content: "!" } [hidden] { display: none !important }
"""
LOOKS = """root => [...root.querySelectorAll('.gofish *')].map(element => {
    const {width, height} = element.getBoundingClientRect(), style = getComputedStyle(element);
    return [Math.round(width), Math.round(height), style.color, style.fontSize];
})"""


def test_fragments_neither_leak_nor_collide_nor_break(open_page, host):
    fragments = [
        document("fragment").decode(),
        document("fragment", variants=["pairs"], ink="low").decode(),
    ]
    own = '<h2 class="card">Ours</h2>'

    def opened(name, parts, css=""):
        body = own + "".join(
            f'<div class="slot" style="width: 800px">{part}</div>' for part in parts
        )
        page = open_page(host(name, host_page(body, css)))
        page.evaluate("document.fonts.ready")
        return page

    together = opened("together.html", fragments, HOST_CSS)
    for n, fragment in enumerate(fragments):
        alone = opened(f"alone{n}.html", [fragment]).locator(".slot").evaluate(LOOKS)
        assert together.locator(".slot").nth(n).evaluate(LOOKS) == alone
    style = "e => { const s = getComputedStyle(e); return [...s].map(k => s.getPropertyValue(k)) }"
    without = opened("without.html", [], HOST_CSS)
    assert together.locator("h2.card").evaluate(style) == without.locator("h2.card").evaluate(style)
    assert together.locator(".slot [id]").count() == 0


def test_a_stripped_fragment_still_reads_whole(open_page, host, check_page):
    fragment = BeautifulSoup(document("fragment", variants=["pairs"]), "html.parser")
    for tag in fragment.select("style, script, svg"):
        tag.decompose()
    for tag in fragment.select("[style]"):
        del tag["style"]
    page = open_page(host("stripped.html", host_page(str(fragment))))
    check_page(page)
    chart = " ".join(page.locator(".chart").inner_text().split())
    assert chart.startswith(
        "1 Ask for a rank you have. (Then: Do they have it?) "
        "Do they have it? (If yes: Take it.) (If no: “Go fish!” Draw a card.) "
        "2 Take it. (Then: Ask for a rank you have.)"
    )
    example = " ".join(page.locator(".example").inner_text().split())
    assert all(words in example for words in ("Nora Do you have a", "gives a", "A lucky fish!"))
    expect(page.get_by_text("Play until all 26 pairs are down.")).to_be_visible()
