import io
import re
import subprocess
from collections import Counter

import pytest
from bootstrap import find_firefox
from bs4 import BeautifulSoup
from helpers import pdf_pages
from marionette_driver import Wait
from PIL import Image, ImageChops
from playwright.sync_api import expect
from printouts import cut_lines, printed_by_chromium, printed_by_firefox

from gofish_print import Options, render
from gofish_print.game.switches import PLAYERS
from gofish_print.loading.languages import built_in_language
from gofish_print.sheets.catalog import SHEETS
from gofish_print.site.embed import snippet

SHEET_WIDTH = 220 / 25.4 * 96


def document(file_format="html", **options):
    return render(Options(format=file_format, **options)).data


@pytest.fixture(scope="module")
def fragment():
    return document("fragment", variants=["pairs"]).decode()


def host_page(body, css=""):
    head = f'<meta charset="utf-8"><title>School</title><style>{css}</style>'
    return (
        f'<!DOCTYPE html><html lang="en">{head}<body><div id="content">{body}</div></body></html>'
    )


@pytest.fixture
def open_host(open_page, host):
    def open_with(body, css="", width=1280):
        page = open_page(host(f"{hash((body, css))}.html", host_page(body, css)), width)
        page.evaluate("document.fonts.ready")
        return page

    return open_with


SPILLING = """[...document.querySelectorAll('.box, .bubble, .panel, .seating, .tile > div, th')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.trim())"""


@pytest.mark.parametrize(
    "options",
    [
        {"sheets": ["guide", "pack", "cards"]},
        {"sheets": ["pack"], "deck": "families", "lang": "de"},
    ],
    ids=["standard", "families"],
)
@pytest.mark.release
def test_every_sheet_reads_at_any_width_and_asks_for_nothing(open_page, host, check_page, options):
    address = host("sheet.html", document(**options))
    page = open_page(address)
    for width in (1280, 700, 560, 320):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(SPILLING) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    check_page(page)
    assert [url for url in page.requested if not url.startswith("data:")] == [address]


def test_the_rules_sheet_is_small():
    assert len(document(variants=["pairs"])) < 150_000


@pytest.fixture
def snippets(host):
    sheets = {"rules.html": document(), "guide.html": document(sheets=["guide"])}
    addresses = [host(name, data, origin="localhost") for name, data in sheets.items()]
    return "".join(str(snippet(url, built_in_language("en"))) for url in addresses)


def settled_heights(page):
    """Each frame's height, once it is that of its content."""
    heights = []
    for frame in page.locator("iframe").all():
        frame.scroll_into_view_if_needed()
        content = frame.content_frame.locator("html")
        expect(content.locator(".gofish")).to_be_visible()
        for _ in range(100):
            width, wanted = content.evaluate(
                "page => [innerWidth, Math.ceil(page.getBoundingClientRect().height)]"
            )
            box = frame.bounding_box()
            if (width, wanted) == (box["width"], box["height"]):
                break
            page.wait_for_timeout(100)
        assert box["height"] == wanted
        heights.append(wanted)
    return heights


def test_frames_follow_their_own_content_as_it_grows_and_shrinks(open_host, snippets, check_page):
    page = open_host(snippets)
    wide = settled_heights(page)
    assert wide[1] > 2 * wide[0]
    page.set_viewport_size({"width": 320, "height": 900})
    assert settled_heights(page)[0] > wide[0] + 300
    check_page(page)
    page.set_viewport_size({"width": 1280, "height": 900})
    assert settled_heights(page) == wide
    page.evaluate("""new Promise(heard => {
        addEventListener('message', event => event.source === window && heard());
        postMessage({gofishHeight: 5}, '*');
    })""")
    assert settled_heights(page) == wide


EDITS = {
    "wraps the frame": {"<iframe": "<figure><div><iframe", "</iframe>": "</iframe></div></figure>"},
    "makes paragraphs": {"<iframe": "<p><iframe", "</iframe>": "</iframe></p><p></p>"},
    "breaks every line": {"\n": "<br>\n", "&": "&#038;"},
}


@pytest.mark.parametrize("edit", EDITS)
def test_frames_still_resize_when_an_editor(open_host, snippets, edit):
    for written, saved in EDITS[edit].items():
        snippets = snippets.replace(written, saved)
    rules, guide = settled_heights(open_host(snippets))
    assert guide > 2 * rules


def test_a_script_that_is_put_off_until_the_frame_has_loaded_still_sizes_it(open_host, snippets):
    page = open_host(snippets.replace("<script>", '<script type="text/later">'))
    expect(page.locator("iframe").first.content_frame.locator(".gofish")).to_be_visible()
    page.add_script_tag(content=page.locator("script").first.text_content())
    rules, guide = settled_heights(page)
    assert guide > 2 * rules


@pytest.mark.parametrize("sizing", ["border-box", "content-box"])
def test_a_frame_with_padding_and_a_border_holds_its_sheet(open_host, snippets, sizing):
    css = f"iframe {{ border: 3px solid !important; box-sizing: {sizing}; padding: 20px }}"
    frame = open_host(snippets, css).locator("iframe").first
    expect(frame).to_have_attribute("style", re.compile("height"))
    frame.element_handle().content_frame().wait_for_function(
        "innerHeight === Math.ceil(document.documentElement.getBoundingClientRect().height)"
    )


def test_slides_in_a_frame_go_full_screen(open_host, host):
    address = host("slides.html", document(sheets=["slides"]), origin="localhost")
    frame = open_host(snippet(address, built_in_language("en"))).frame_locator("iframe")
    frame.locator(".slides.showing").press("f")
    expect(frame.locator(".slides:fullscreen")).to_be_visible()


COLUMN = "#content { margin: auto; width: 650px }"


@pytest.fixture
def print_host(open_host, firefox):
    """What Chromium and Firefox print of a page with a column, which nobody has scrolled."""

    def printouts(body):
        page = open_host(body, COLUMN)
        ready = "[...document.querySelectorAll('iframe')].every(frame => frame.gofishOnPaper)"
        page.wait_for_function(ready)
        firefox.navigate(page.url)
        Wait(firefox, timeout=60).until(
            lambda _: firefox.execute_script(f"return {ready}", sandbox=None)
        )
        return printed_by_chromium(page), printed_by_firefox(firefox)

    return printouts


FAR_DOWN = '<p style="margin-bottom: 2400px">Top</p><style>@media print { p { margin: 0 !important } }</style>'


def framed(host, name, **options):
    address = host(f"{name}.html", document(**options), origin="localhost")
    return str(snippet(address, built_in_language("en")))


def letters(text):
    return Counter(filter(str.isalnum, text))


@pytest.mark.parametrize(
    "options",
    [{}, {"paper": "a4", "variants": ["top-up"]}, {"sheets": ["guide", "scores"]}],
    ids=["rules", "A4", "several pages"],
)
@pytest.mark.sweep(1)
def test_a_frame_that_was_never_in_sight_prints_whole_with_no_blank_page(print_host, host, options):
    sheets = pdf_pages(document("pdf", **options))
    for printout in print_host(FAR_DOWN + framed(host, "far-down", **options)):
        pages = pdf_pages(printout)
        assert all(page.strip() for page in pages) and len(pages) <= len(sheets) + 1
        assert "on a page of its own" not in " ".join(pages)
        for sheet in sheets:  # each is whole on one page, though it has no number there
            wanted = letters(re.sub(r"\d+ / \d+", "", sheet))
            assert any(wanted <= letters(page) for page in pages)


@pytest.mark.release
def test_frames_of_slides_and_cards_print_a_line_that_says_how_to_print_them(print_host, host):
    frames = framed(host, "slides", sheets=["slides"]) + framed(host, "cards", sheets=["cards"])
    for printout in print_host(frames):
        (page,) = pdf_pages(printout)
        assert page.count("To print this") == page.count("Open this on a page of its own") == 2


@pytest.mark.release
def test_a_fragments_slides_print_whole(print_host):
    for printout in print_host(document("fragment", sheets=["slides"]).decode()):
        printed = " ".join(pdf_pages(printout))
        assert [n for n in range(1, 13) if f"{n} / 12" not in printed] == []
        assert "For the teacher" not in printed


@pytest.mark.release
def test_a_fragments_cards_print_at_true_size_under_the_line_that_shows_it(print_host):
    cards = document("fragment", deck="colors", sheets=["cards"], backs="long-edge").decode()
    for printout in print_host(cards):
        pages = pdf_pages(printout)
        assert ("This is 5 cm" in pages[0], "Flip" in pages[0]) == (True, False)
        assert " ".join(pages).count("purple") == 2
        across, _ = cut_lines(printout, 1)
        assert across[-1] - across[0] == pytest.approx(2 * 63.5, abs=0.4)


@pytest.mark.parametrize(("column", "has_arrows"), [(560, True), (480, False)])
def test_the_chart_has_arrows_in_a_blogs_column_and_words_in_less(
    open_host, fragment, column, has_arrows
):
    page = open_host(fragment, f"#content {{ width: {column}px }}")
    expect(page.locator(".wire.across").first).to_be_visible(visible=has_arrows)
    assert (page.locator(".box > .spoken").first.bounding_box()["width"] <= 1) == has_arrows


def test_an_embed_is_usable_without_scripts(open_page, host, snippets):
    page = open_page(host("host.html", host_page(snippets)), java_script_enabled=False)
    frame = page.locator("iframe").first
    assert frame.get_attribute("title") == "How to play Go Fish"
    assert frame.bounding_box()["height"] > 1000
    expect(frame.content_frame.get_by_text("Who wins?")).to_be_visible()


HEAVY_THEME = """
* { box-sizing: border-box; margin: 0 } body { color: #ccc; background: #222; font: italic 22px/2 serif }
#content p, #content h1, #content h2 { margin: 2em; color: pink; text-transform: uppercase }
#content img { width: 100%; border: 9px solid } .card, .panel, .label, .badge { display: flex; padding: 2em }
.columns > * { float: left } b::before { content: "!" } [hidden] { display: none !important }
"""
TAILWIND = """@layer base {
*, ::before, ::after { box-sizing: border-box; border: 0 solid; margin: 0; padding: 0 }
html { line-height: 1.5 } h1, h2, h3 { font-size: inherit; font-weight: inherit } ol, ul { list-style: none }
img { display: block; vertical-align: middle; max-width: 100%; height: auto } [hidden] { display: none !important }
}"""
DROP_CAPS = """
#content::first-letter, #content :is(p, div, li, h1, h2)::first-letter { float: left; font-size: 3em; color: red }
#content::first-line, #content :is(p, div, li, h1, h2)::first-line { font-variant: small-caps; color: green }
"""
AT_THE_CORNER = "body { margin: 0 } #content { width: 800px }"


def differing_pixels(*pictures):
    first, second = (Image.open(io.BytesIO(each)).convert("L") for each in pictures)
    assert first.size == second.size
    return sum(ImageChops.difference(first, second).histogram()[64:])


@pytest.mark.parametrize(
    "css", [HEAVY_THEME, TAILWIND, DROP_CAPS], ids=["heavy theme", "Tailwind", "drop caps"]
)
@pytest.mark.sweep(1)
def test_a_fragment_looks_as_the_page_does_whatever_the_host(
    open_page, open_host, host, fragment, css
):
    own_page = open_page(host("own.html", document(variants=["pairs"])), 800)
    hosted = open_host(fragment, css + AT_THE_CORNER)
    expect(hosted.locator(".wire.across").first).to_be_visible()
    pictures = [page.locator(".gofish").screenshot() for page in (own_page, hosted)]
    assert differing_pixels(*pictures) < 50


def test_undoing_drop_caps_moves_nothing_in_firefox(host, fragment, tmp_path):
    """Two frames, one above the other: as it is, and with those rules spoiled."""
    host("a.html", host_page(fragment))
    host("b.html", host_page(fragment.replace("::first-l", ".never-")))
    frames = "".join(f'<iframe src="{name}.html"></iframe>' for name in "ab")
    css = "body { margin: 0 } iframe { border: 0; display: block; height: 1100px; width: 900px }"
    picture = tmp_path / "both.png"
    flags = ["--headless", "--no-remote", "--profile", tmp_path, "--window-size", "900,2200"]
    address = host("both.html", host_page(frames, css))
    command = [find_firefox(), *flags, "--screenshot", picture, address]
    subprocess.run(command, check=True, timeout=120)
    both = Image.open(picture).convert("L")
    upper, lower = both.crop((0, 0, 900, 1100)), both.crop((0, 1100, 900, 2200))
    assert upper.getextrema()[0] < 64
    assert sum(ImageChops.difference(upper, lower).histogram()[64:]) < 50


LAYOUTS = {
    "flex row": "#content { display: flex }",
    "centred flex column": "#content { display: flex; flex-direction: column; align-items: center }",
    "grid cell": "#content { display: grid; grid-template-columns: auto 1fr }",
    "centred grid cell": "#content { display: grid; place-items: center }",
    "float": "#content { float: left }",
    "inline block": "#content { display: inline-block }",
    "table": "#content { display: table }",
}


@pytest.mark.parametrize("wrapper", ["{}", "<div>{}</div>"], ids=["bare", "wrapped"])
def test_a_fragment_has_a_width_of_its_own_and_gives_way(open_host, fragment, wrapper):
    page = open_host(wrapper.replace("{}", fragment))
    for screen, wanted in ((1280, SHEET_WIDTH), (320, 304)):
        page.set_viewport_size({"width": screen, "height": 900})
        widths = {}
        for name, css in LAYOUTS.items():
            page.evaluate("css => document.querySelector('style').textContent = css", css)
            widths[name] = page.locator(".gofish").bounding_box()["width"]
        assert widths == dict.fromkeys(LAYOUTS, pytest.approx(wanted, abs=1))


def test_a_fragment_reads_on_a_phone(open_host, fragment, check_page):
    page = open_host(fragment, TAILWIND + "#content { display: flex; padding: 16px }", 320)
    assert page.evaluate(SPILLING) == []
    check_page(page)


# Brings each part of the sheets under the menu, and names those that are then on top of it.
COVERING = """menu => [...document.querySelectorAll('.gofish, .gofish *')].filter(element => {
    if (!element.checkVisibility()) return false;
    scrollBy(0, element.getBoundingClientRect().top - 10);
    const {left, width, height} = element.getBoundingClientRect();
    return document.elementFromPoint(left + width / 2, 10 + Math.min(height / 2, 70)) !== menu;
}).map(element => element.className)"""
# A pseudo-element or a thin line can slip between those points.
LIFTED = """[...document.querySelectorAll('.gofish, .gofish *')].filter(element =>
    element.checkVisibility() && [null, '::before', '::after'].some(part => {
        const style = getComputedStyle(element, part);
        const flat = {
            position: 'static', zIndex: 'auto', transform: 'none', opacity: '1',
            clipPath: 'none', isolation: 'auto',
        };
        return Object.entries(flat).some(([name, value]) => style[name] !== value);
    })).map(element => element.className)"""
UNDER_A_MENU = {
    "every sheet": {"sheets": list(SHEETS)},
    "families": {"sheets": ["rules", "cards", "practice-answers"], "deck": "families"},
    "class sets": {"sheets": ["rules", "cards"], "deck": "fractions", "groups": 2},
    "two languages": {"sheets": ["cards"], "deck": "animals", "speak": "es"},
}


@pytest.mark.parametrize("case", UNDER_A_MENU)
@pytest.mark.sweep(1)
def test_a_fragment_scrolls_beneath_a_sticky_menu_that_has_no_z_index(open_host, case):
    sheets = document("fragment", **UNDER_A_MENU[case]).decode()
    css = "nav { height: 90px; position: sticky; top: 0 } footer { height: 100vh }"
    page = open_host(f"<nav>Menu</nav>{sheets}<footer></footer>", css)
    for width in (1280, 320):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(LIFTED) == []
        assert page.locator("nav").evaluate(COVERING) == []


def test_a_fragment_in_a_scrolling_pane_does_not_stretch_the_page(open_host, fragment):
    page = open_host(fragment, "#content { height: 200px; overflow: auto; width: 200px }", 320)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [320, 900]


ARROWS = """arrows => arrows.map(arrow => {
    const own = arrow.getBoundingClientRect(), track = arrow.parentNode.getBoundingClientRect();
    return [100 * (own.left + own.width / 2 - track.left) / track.width, parseFloat(arrow.style.left)];
})"""


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.sweep(2)
def test_the_arrows_between_the_seats_are_where_they_are_on_paper(open_host, players):
    page = open_host(document("fragment", players=players).decode())
    on_screen, on_paper = zip(*page.locator(".onward").evaluate_all(ARROWS), strict=True)
    assert on_screen == pytest.approx(on_paper, abs=1)


LOOKS = """root => [...root.querySelectorAll('.gofish *')].map(element => {
    const {width, height} = element.getBoundingClientRect(), style = getComputedStyle(element);
    return [Math.round(width), Math.round(height), style.color, style.fontSize];
})"""


def test_fragments_neither_leak_nor_collide(open_host, fragment):
    fragments = [fragment, document("fragment", ink="low").decode()]

    def opened(parts, css=""):
        slots = (f'<div class="slot" style="width: 800px">{part}</div>' for part in parts)
        return open_host('<h2 class="card">Ours</h2>' + "".join(slots), css)

    together = opened(fragments, HEAVY_THEME)
    for n, each in enumerate(fragments):
        alone = opened([each]).locator(".slot").evaluate(LOOKS)
        assert together.locator(".slot").nth(n).evaluate(LOOKS) == alone
    style = "e => { const s = getComputedStyle(e); return [...s].map(k => s.getPropertyValue(k)) }"
    without = opened([], HEAVY_THEME)
    assert together.locator("h2.card").evaluate(style) == without.locator("h2.card").evaluate(style)
    assert together.locator(".slot [id], .slot script").count() == 0


def test_a_fragment_hides_with_its_part_of_the_page(open_host, fragment):
    page = open_host(fragment, "#content { visibility: hidden }")
    expect(page.locator("h1")).to_be_hidden()


def test_a_stripped_fragment_still_reads_whole(open_host, fragment, check_page):
    stripped = BeautifulSoup(fragment, "html.parser")
    for tag in stripped.select("style, script, svg"):
        tag.decompose()
    for tag in stripped.find_all():
        del tag["style"]
    page = open_host(str(stripped), "img { height: 1em }", 320)
    check_page(page)
    ask, catch, *_ = (" ".join(box.split()) for box in page.locator(".box").all_inner_texts())
    assert ask.startswith("1 Ask")
    assert ask.endswith("(If yes: 2 A catch!) (If no: 3 “Go fish!”)")
    assert catch.startswith("2 A catch!")
    assert "(Then: 1 Ask" in catch
    assert "Nora Do you have" in " ".join(page.locator("#content").inner_text().split())
    expect(page.get_by_text("26 pairs")).to_be_visible()
