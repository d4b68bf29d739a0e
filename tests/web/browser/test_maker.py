"""The maker's choices, its outputs and its languages, as `serve` gives it."""

import json
from dataclasses import fields

import pytest
from helpers import file, pdf_pages
from making import (
    PAIRS,
    WORDS,
    cell,
    downloaded,
    drop,
    edition,
    go_to,
    kept,
    paste,
    press,
    preview,
    rows,
    settled,
)
from playwright.sync_api import expect
from printouts import printed_by_chromium
from serving import serving

from gofish_print import Options, render
from gofish_print.built_in import built_in_names, content
from gofish_print.drawing.diagrams.kinds import KINDS
from gofish_print.game.switches import SWITCHES
from gofish_print.lists.settings import ListSettings
from gofish_print.sheets.catalog import SHEET_NAMES

NOTE_PRINTING = """document.addEventListener("load", ({target: frame}) => {
    if (frame.contentWindow) frame.contentWindow.print = () => {
        window.printed = [frame.contentDocument.querySelector("h1").innerText, document.title];
    };
}, true)"""


def test_no_option_switch_sheet_game_deck_or_drawing_is_missing(maker):
    def values(selector):
        return set(maker.eval_on_selector_all(selector, "all => all.map(each => each.value)"))

    names = maker.eval_on_selector_all(
        "[name], [data-held]", "all => all.map(e => e.name ?? e.dataset.held)"
    )
    names = {name.removeprefix("table.") for name in names}
    by_buttons = {"format", "kit", "overriding", "find_pictures", *ListSettings._fields}
    assert {field.name for field in fields(Options)} - by_buttons - {"rules"} <= names
    assert {f"rule.{name}" for name in SWITCHES} <= names
    assert values("[name=sheets]") == set(SHEET_NAMES)
    assert values("[name=variants]") - {"", "file"} == set(built_in_names("variant")) - {"classic"}
    assert values("[name=deck]") - {"file", "make-20", "times-6-7"} == set(built_in_names("deck"))
    assert (
        values("#drawing option")
        == set(json.loads(maker.text_content("#settings"))["drawings"])
        == set(KINDS)
    )
    assert "built-in method" not in maker.content()


@pytest.mark.parametrize(("width", "locale"), [(360, "de-DE"), (1280, "en-US")])
@pytest.mark.sweep(1)
def test_it_is_accessible_and_no_control_is_behind_the_bar(
    open_page, served, check_page, width, locale
):
    page = settled(open_page(served, width, locale=locale))
    page.check("[name=cards][value=ready]")
    check_page(settled(page))
    drop(page, {"a.csv": "Word,Match,Picture\nsol,sun,🌞\nmar,,\nrío,river,\nojo,eye,".encode()})
    settled(page, "wrong")
    reached = set()
    for step in ("cards", "game", "pages", "paper"):
        check_page(go_to(page, step))
        while (
            name := page.evaluate("document.activeElement.name || document.activeElement.id")
        ) != "print":
            reached.add(name)
            page.keyboard.press("Tab")
            assert page.evaluate("""() => {
                const {top, left} = document.activeElement.getBoundingClientRect();
                const bar = document.querySelector(".bar");
                return bar.contains(document.activeElement) || (left >= 0 && top + 15 < bar.getBoundingClientRect().top);
            }""")
    assert {
        "cards",
        "paste",
        "table.faces",
        "variants",
        "rule.refill",
        "sheets",
        "names",
        "ink",
    } <= reached
    go_to(page, "cards")
    for opener in ("#paste", "#grid .thumbnail", "#my_kits"):
        page.locator(opener).first.press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        check_page(page)
        page.get_by_role("dialog").locator(".close").press("Enter")
        expect(page.locator(opener).first).to_be_focused()


def test_the_preview_the_html_and_the_pdf_are_the_same_pages(maker, open_page, host):
    settled(paste(maker, WORDS))
    shown = [
        " ".join(text.split())
        for text in preview(maker).locator(".page, .blank-side").all_inner_texts()
    ]
    with maker.expect_download() as saving:
        press(maker, "Download PDF")
    assert saving.value.suggested_filename.startswith("go-fish-said-look-come-rules-cards")
    pdf = pdf_pages(saving.value.path().read_bytes())
    printout = pdf_pages(
        printed_by_chromium(open_page(host("a.html", downloaded(maker, "Download HTML"))))
    )
    expect(maker.locator("#status")).to_have_text("3 pages")
    for pages in (shown, pdf, printout):
        for text, word in zip(pages, ("all5pairs", "said", "play"), strict=True):
            assert word in text.replace(" ", "")


def test_print_prints_the_preview_once_it_matches_and_never_a_wrong_one(maker):
    maker.evaluate(NOTE_PRINTING)
    settled(paste(maker, "Week 4\n\na\nb\nc"), "wrong")
    maker.get_by_role("button", name="Print", exact=True).click(force=True)
    assert settled(maker, "wrong").evaluate("window.printed") is None
    cell(maker, "Word, row 4").fill("d")
    maker.keyboard.press("Control+p")
    heading, title = settled(maker).evaluate("window.printed")
    assert (heading, title.startswith("go-fish-week-4-rules-cards")) == ("Go Fish Week 4", True)


def test_a_drop_and_ctrl_p_work_on_the_preview(maker):
    maker.evaluate(NOTE_PRINTING)
    preview(maker).locator("body").evaluate(
        """(body, text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "Week 5.txt"));
            body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        WORDS,
    )
    preview(settled(maker)).locator(".full").first.click()
    maker.keyboard.press("Control+p")
    assert settled(maker).evaluate("window.printed")[0] == "Go Fish Week 5"


def test_a_safari_that_ignores_the_paper_is_told_what_to_set(open_page, served):
    agent = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/{} Safari/605.1.15"
    for version in ("17.6", "18.2"):
        page = open_page(served, user_agent=agent.format(version), locale="en-GB")
        settled(page).evaluate(NOTE_PRINTING)
        go_to(page, "paper").get_by_label("Ink", exact=True).select_option("low")
        page.click("#print")
        if version == "17.6":
            expect(page.get_by_role("dialog")).to_contain_text("choose A4 paper and 100%")
            page.get_by_role("dialog").get_by_role("button", name="Print").click()
        assert settled(page).evaluate("window.printed")[0] == "Go Fish Classic"


def test_one_button_shows_her_slides_on_the_board(maker):
    press(settled(paste(maker, f"Week 4\n\n{PAIRS}")), "Show on the board")
    slides = maker.locator("#screen iframe").content_frame
    expect(slides.locator(".current")).to_contain_text("Week 4")
    assert maker.evaluate("document.fullscreenElement.id") == "screen"
    maker.keyboard.press("ArrowRight")
    expect(slides.locator(".slides > .page").nth(1)).to_be_in_viewport(ratio=0.99)
    maker.locator("#screen").get_by_role("button", name="Close").click()
    expect(maker.get_by_role("dialog")).to_be_hidden()
    expect(maker.locator("#pages-summary")).to_have_text("Rules, Cards")


def test_a_clicker_works_after_a_click_beside_the_slides_and_back_closes_the_board(maker):
    address = press(settled(maker), "Show on the board").url
    slides = maker.locator("#screen iframe").content_frame
    expect(slides.locator(".current")).to_contain_text("1 / 12")
    maker.locator("#screen").click(position={"x": 1, "y": 1})
    maker.keyboard.press("PageDown")
    expect(slides.locator(".current")).to_contain_text("2 / 12")
    maker.go_back()
    expect(maker.get_by_role("dialog")).to_be_hidden()
    assert maker.url == address


def test_a_term_of_lists_becomes_a_kit_each_and_prints_at_once_for_the_class(maker):
    maker.evaluate(NOTE_PRINTING)
    weeks = [f"Week {n}\n" + WORDS.replace("\n", f"{'xyz'[n - 1]}\n") for n in (1, 2, 3)]
    paste(maker, "\n\n".join(weeks)).locator(".choices button").first.click()
    expect(edition(maker)).to_have_text("Week 1")
    assert [name for name in kept(maker) if "Week" in name] == ["Week 1", "Week 2", "Week 3"]
    go_to(maker, "pages").get_by_label("A whole lesson").check()
    maker.get_by_label("Children in the class").fill("10")
    maker.get_by_label("Three practice pages").check()
    press(settled(maker), "Print all 3")
    maker.wait_for_function("() => window.printed", timeout=60_000)
    plans = preview(maker).locator(".sheet.lesson")
    expect(plans.locator(".edition")).to_have_text(["Week 1", "Week 2", "Week 3"])
    expect(plans.last).to_contain_text("10 children")
    expect(preview(maker).locator(".sheet.practice > .page")).to_have_count(9)
    expect(edition(press(press(maker, "My kits"), "Week 3"))).to_have_text("Week 3")
    expect(go_to(maker, "pages").get_by_label("Children in the class")).to_have_value("10")
    assert maker.locator("[placeholder=None]").count() == 0


def test_times_tables_can_run_to_twelve(maker):
    go_to(maker, "cards").get_by_role("radio", name="A ready deck").check()
    maker.locator("[name=deck][value=times-6-7]").check()
    maker.get_by_label("Up to × 12").check()
    expect(preview(settled(maker)).locator("article.cards")).to_contain_text("× 12")


def test_one_choice_decides_the_deck_and_ticks_its_cards(maker):
    settled(paste(maker, WORDS))
    for choice, title, ticked in (
        ("A ready deck", "Animals", True),
        ("Make ten, with playing cards", "Make ten, with playing cards", False),
        ("Any other sum", "Make 20", True),
        ("Times tables that you pick", "Times facts (6, 7)", True),
        ("Playing cards", "Classic", False),
        ("My own cards", "Our words", True),
    ):
        maker.get_by_role("radio", name=choice, exact=choice == "Playing cards").check()
        expect(preview(settled(maker)).locator(".rules .edition")).to_have_text(title)
        expect(maker.locator("[name=sheets][value=cards]")).to_be_checked(checked=ticked)


def test_a_whole_lesson_keeps_its_order_and_slides_go_alone(maker):
    go_to(settled(paste(maker, f"Week 4\n\n{WORDS}")), "pages").get_by_role(
        "checkbox", name="A whole lesson"
    ).check()
    pack = render(Options(deck=file(WORDS, "Week 4.txt"), sheets=["pack"], format="html"))
    assert downloaded(maker, "Download HTML") == pack.data
    maker.get_by_role("checkbox", name="Slides A real game").check()
    expect(settled(maker).locator("#pages-summary")).to_have_text("Slides")


def test_picking_a_game_says_which_house_rules_still_change_it(maker):
    go_to(maker, "game").get_by_label("What do you collect?").select_option("pair")
    maker.get_by_label("Are the jokers used?").select_option("true")
    maker.get_by_role("radio", name="First to five").check()
    expect(maker.locator("#changing li")).to_have_text(
        ["Are the jokers used? Yes, as one more pair"]
    )
    expect(maker.locator("#game-summary")).to_have_text("First to five, 1 house rule")
    press(maker, "Play without them")
    expect(preview(settled(maker)).locator(".edition")).to_have_text("First to five")


def test_a_first_game_goes_on_with_a_deck_and_what_needs_playing_cards_is_named(maker):
    go_to(maker, "game").get_by_role("radio", name="First game").check()
    maker.get_by_label("Are the jokers used?").select_option("true")
    go_to(settled(paste(maker, WORDS)), "game")
    expect(preview(maker).locator(".rules .edition")).to_have_text("Our words · A first game")
    expect(maker.locator("#status")).to_contain_text("with a note")
    expect(maker.locator("#variants-notes")).to_contain_text("Jokers need playing cards")
    expect(maker.get_by_role("radio", name="Color pairs")).to_be_hidden()
    maker.get_by_label("Are the jokers used?").select_option("")
    expect(maker.get_by_label("Are the jokers used?")).to_be_hidden()


@pytest.mark.parametrize("lang", ["fr", "es", "de"])
def test_every_button_of_the_bars_is_on_a_narrow_screen(open_page, served, lang):
    page = settled(open_page(f"{served}?lang={lang}", 360))
    edges = "all => all.filter(each => each.getBoundingClientRect().right > 360 || each.scrollWidth > each.clientWidth).map(each => each.id)"
    assert page.eval_on_selector_all(".bar button, .top button", edges) == []


def test_an_error_is_beside_its_field_and_print_leads_there(maker):
    go_to(maker, "game").get_by_label("Are the jokers used?").select_option("true")
    go_to(settled(maker, "wrong"), "paper").click("#html", force=True)
    jokers = maker.get_by_label("Are the jokers used?")
    expect(jokers).to_be_focused()
    expect(jokers).to_have_attribute("aria-invalid", "true")
    expect(jokers).to_have_accessible_description(
        "The two jokers can only make a pair. Collect pairs, or leave the jokers out."
    )


def test_a_page_that_this_browser_would_clip_is_not_offered(maker):
    wide = "extends: en\nmessages:\n  fact.minutes: " + "very " * 60
    drop(maker, {"wide.yaml": wide.encode()})
    expect(settled(maker, "wrong").locator("#status")).to_contain_text(
        "does not fit on the page “Rules”"
    )
    expect(maker.get_by_role("button", name="Print", exact=True)).to_be_disabled()


@pytest.mark.parametrize(
    ("locale", "link", "paper", "heading", "error"),
    [
        ("en-GB", "", "A4", "Go Fish", "has no match"),
        ("es-MX", "", "Carta", "Pesca", "no tiene pareja"),
        ("nl-NL", "?lang=de", "A4", "Geh fischen", "hat keinen Partner"),
        ("fr-CA", "", "Lettre US", "La pêche", "Aucune carte ne va avec"),
    ],
)
@pytest.mark.sweep(1)
def test_it_speaks_her_language_and_names_the_paper_of_her_region(
    open_page, served, locale, link, paper, heading, error
):
    page = settled(open_page(served + link, locale=locale))
    page.reload()
    expect(preview(settled(page)).locator("h1")).to_contain_text(heading)
    expect(page.locator("#paper-summary")).to_contain_text(paper)
    drop(page, {"a.csv": b"word,match\na,b\nc,\ne,f\ng,h"})
    expect(page.locator("#row-1-notes")).to_contain_text(error)


def test_changing_the_language_of_the_page_keeps_her_kit(maker, open_page, served):
    settled(paste(maker, WORDS)).get_by_label("Language of this page").select_option("Deutsch")
    expect(maker.locator("#status")).to_have_text("3 Seiten")
    assert rows(maker)[0] == ["said"]
    expect(open_page(served, beside=maker).locator("#print")).to_have_text("Drucken")


def test_a_browser_that_names_no_language_gets_english(open_page, served):
    page = open_page("about:blank")
    page.add_init_script(
        "Object.defineProperties(navigator, {language: {value: 'C'}, languages: {value: ['C']}})"
    )
    page.goto(served)
    expect(settled(page).locator("#paper-summary")).to_have_text("Letter, Color, English")


def test_an_older_browser_is_told_so(open_page, served):
    page = open_page("about:blank", locale="es")
    page.add_init_script("delete String.prototype.toWellFormed")
    page.goto(served)
    expect(page.get_by_role("paragraph")).to_contain_text(["Actualiza este navegador"])


def test_when_serve_has_stopped_it_says_so_and_goes_on_once_it_is_back(open_page):
    with serving() as address:
        page = settled(open_page(address))
    page.check("[name=cards][value=ready]")
    expect(settled(page, "broken").locator("#status")).to_contain_text(
        "has stopped. Start it again"
    )
    with serving(port=int(address.strip("/").rpartition(":")[2])):
        expect(preview(press(page, "Try again")).locator(".rules .edition")).to_have_text("Animals")


def test_a_french_teacher_finds_pictures_and_shapes_by_their_french_names(open_page, served):
    page = settled(open_page(served, locale="fr-FR"))
    go_to(page, "cards").locator("[name=cards][value=own]").check()
    cell(page, "Image, ligne 1").click()
    page.locator("#search").fill("chat")
    expect(page.locator("#found button").first).to_have_text("chat")
    assert "cat" not in page.locator("#found").inner_text().split()
    page.locator("#drawings summary").click()
    page.locator("#drawing").select_option("shape")
    expect(page.locator("#drawn")).to_contain_text("losange")
    page.locator("#subject").fill("Carre")
    expect(page.locator("#drawn button")).to_have_count(1)


def test_the_tab_has_its_title_in_the_teachers_language_while_the_maker_loads(browser, served):
    page = browser.new_page(locale="de-DE")
    page.route("**/de.html", lambda route: None)
    page.goto(served, wait_until="domcontentloaded")
    assert page.title() == content("maker/words/de.yaml")["title"]
    page.close()
