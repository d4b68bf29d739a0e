"""The slides, as a teacher and her class drive them."""

from itertools import product

import pypdfium2
import pytest
from helpers import pdf_pages
from marionette_driver.keys import Keys
from playwright.sync_api import expect
from printouts import printed_by_chromium, printed_by_firefox

from gofish_print import Options, render
from gofish_print.loading.languages import built_in_language
from gofish_print.site.embed import snippet

MOVING = "document.getAnimations().some(each => each.effect.target.matches('[data-from]'))"
HOST = '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>School</title>'


@pytest.fixture(scope="module")
def slides():
    return render(Options(sheets=["slides"], format="html")).data


def place(page):
    return int(page.locator(".folio:visible").inner_text().split("/")[0])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_keys_taps_and_swipes_step_through_one_file(open_page, host, slides, check_page):
    page = open_page(address := host("slides.html", slides), has_touch=True)
    for key, reached in [
        ("PageUp", 1),
        ("PageDown", 2),
        ("ArrowRight", 3),
        (" ", 4),
        ("PageUp", 3),
    ]:
        press(page, key)
        assert place(page) == reached
    page.touchscreen.tap(900, 300)
    assert place(page) == 4
    page.touchscreen.tap(50, 300)
    assert place(page) == 3
    page.mouse.move(500, 300)
    page.mouse.down()
    page.mouse.move(100, 300)
    page.mouse.up()
    assert place(page) == 4

    note = page.get_by_text("The rule:").first
    expect(note).to_be_hidden()
    press(page, "PageUp", "n", "PageDown")
    expect(note).to_be_visible()
    check_page(page)
    press(page, "f")
    expect(page.locator(".slides:fullscreen")).to_be_visible()
    assert [url for url in page.requested if not url.startswith("data:")] == [address]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_less_motion_is_asked_for(open_page, host, slides, motion, moves):
    page = open_page(host("slides.html", slides), reduced_motion=motion)
    press(page, "PageDown", "PageDown")
    page.evaluate("Promise.all(document.getAnimations().map(each => each.finished))")
    assert page.evaluate(f"document.querySelector('[data-action=next]').click(), {MOVING}") == moves


def test_a_child_picks_a_card_and_a_player_and_every_slide_prints(
    open_page, host, slides, check_page
):
    page = open_page(host("slides.html", slides), reduced_motion="reduce")
    press(page, "End", "PageUp")
    check_page(page)
    slide = page.locator(".current")
    replies, cards = set(), slide.locator(".own-hand .piece")
    hand = [(card.get_attribute("data-card"), card.inner_text().strip()) for card in cards.all()]
    for (number, rank), (seat, name) in product(hand, enumerate(["Eli", "Zoe"], 1)):
        slide.locator(f'.own-hand [data-card="{number}"]').click()
        slide.locator(f'[data-place="seat-{seat}"] .player').click()
        expect(slide.locator(".asks")).to_contain_text(f"{name}, do you have any {rank[0]}")
        replies.add(slide.locator(".replies").inner_text().strip())
        page.get_by_role("button", name="Try another").click()
    assert replies == {"Yes, here you are.", "Go fish!"}
    cards.first.press("Enter")
    slide.get_by_role("button", name="Eli").press("Enter")
    check_page(page)

    printout, count = printed_by_chromium(page), page.locator(".page").count()
    assert [each.get_size() for each in pypdfium2.PdfDocument(printout)] == [(960, 540)] * count
    assert "Choose a card and a player" in pdf_pages(printout)[-2]
    assert "For the teacher" not in " ".join(pdf_pages(printout))


def test_another_card_tries_again_and_a_slipping_finger_is_no_swipe(open_page, host, slides):
    page = open_page(host("slides.html", slides), reduced_motion="reduce")
    press(page, "End", "PageUp")
    slide, choosing = page.locator(".current"), place(page)
    box = slide.locator(".own-hand .piece").first.bounding_box()
    page.mouse.move(box["x"] + 30, box["y"] + 40)
    page.mouse.down()
    page.mouse.move(box["x"] - 40, box["y"] + 50)
    page.mouse.up()
    slide.locator('[data-place="seat-1"] .player').click()
    first = slide.locator(".asks").inner_text()
    slide.locator(".own-hand .piece:not([data-from])").last.click()
    expect(slide.locator(".asks")).to_have_count(0)
    slide.locator('[data-place="seat-1"] .player').click()
    assert slide.locator(".asks").inner_text() != first
    assert place(page) == choosing


def test_a_clicker_works_after_any_click_and_a_reload_keeps_the_slide(open_page, host, slides):
    page = open_page(host("slides.html", slides), reduced_motion="reduce")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(".slides:fullscreen")).to_be_visible()
    press(page, " ")
    assert place(page) == 2 and page.evaluate("Boolean(document.fullscreenElement)")
    press(page, "f")
    expect(page.locator(".slides:fullscreen")).to_have_count(0)
    page.locator("summary:visible").click()
    press(page, " ")
    page.mouse.click(2, 895)
    press(page, "PageDown")
    assert place(page) == 4
    for key in ("b", "."):
        press(page, key)
        expect(page.locator(".current")).to_be_hidden()
        press(page, "PageDown")
        assert place(page) == 4
    press(page, "F5")
    expect(page.locator(".slides:fullscreen")).to_be_visible()
    page.reload()
    assert place(page) == 4


def test_where_only_one_player_may_be_asked_a_child_only_picks_a_card(open_page, host):
    slides = render(Options(sheets=["slides"], format="html", rules=["ask_whom=left"])).data
    page = open_page(host("slides.html", slides), reduced_motion="reduce")
    press(page, "End", "PageUp")
    slide = page.locator(".current")
    assert "Tap a card." in slide.inner_text()
    slide.locator(".own-hand").get_by_role("button").last.click()
    assert "Eli, do you have" in slide.inner_text()


def test_a_child_picks_which_card_to_name(open_page, host, check_page):
    slides = render(Options(sheets=["slides"], format="html", rules=["ask_for=card"])).data
    page = open_page(host("slides.html", slides), reduced_motion="reduce")
    press(page, "End", "PageUp")
    slide, asked = page.locator(".current"), set()
    for number in (0, -1):
        slide.locator(".own-hand").get_by_role("button").last.click()
        slide.get_by_role("button", name="Eli").click()
        check_page(page)
        button = slide.get_by_role("button", name="do you have").nth(number)
        asked.add(question := button.inner_text())
        button.press("Enter")
        expect(slide.locator(".asks .bubble")).to_have_text(question)
        page.get_by_role("button", name="Try another").click()
    assert len(asked) == 2


@pytest.mark.release
def test_firefox_steps_chooses_and_prints(firefox, host, slides):
    def find(selector):
        return firefox.find_element("css selector", selector)

    firefox.navigate(host("slides.html", slides))
    find(".slides").send_keys(Keys.END, Keys.PAGE_UP)
    find(".current .own-hand [role=button]").click()
    find(".current [data-target]").click()
    assert "Eli, do you have" in find(".current .asks").text
    count = len(firefox.find_elements("css selector", ".page"))
    pages = pdf_pages(printout := printed_by_firefox(firefox))
    assert all(page.get_width() > page.get_height() for page in pypdfium2.PdfDocument(printout))
    assert [f"{n} / {count}" in page for n, page in enumerate(pages, 1)] == [True] * count


def test_with_scripts_off_the_slides_are_a_list(open_page, host, slides):
    page = open_page(host("slides.html", slides), java_script_enabled=False)
    assert page.locator(".page:visible").count() == page.locator(".page").count() == 12
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_text("For the teacher").last.click()
    expect(page.get_by_text("Leave this on the board")).to_be_visible()


def test_the_slides_work_in_a_sandboxed_frame(open_page, host, slides):
    frame = snippet(host("slides.html", slides, "localhost"), built_in_language("en"))
    sandboxed = str(frame).replace("<iframe", '<iframe sandbox="allow-scripts"')
    page = open_page(host("school.html", HOST + sandboxed))
    inside = page.frame_locator("iframe")
    inside.get_by_role("button", name="Next").click()
    press(page, "PageDown")
    assert place(inside) == 3
    page.wait_for_function("document.querySelector('iframe').offsetHeight < 800")


def test_fragments_take_the_keys_only_when_they_have_the_focus(open_page, host, check_page):
    fragment = render(Options(sheets=["slides"], format="fragment", deck="animals")).data.decode()
    page = open_page(host("school.html", HOST + fragment * 2), 320)
    first, second = page.locator(".slides").all()
    press(page, "PageDown")
    second.press("PageDown")
    assert (place(first), place(second)) == (1, 2)
    expect(page.get_by_role("button", name="Try another")).to_have_count(0)
    check_page(page)
