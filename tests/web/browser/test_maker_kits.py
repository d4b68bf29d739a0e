"""The kits that the browser keeps, and the files that Save writes."""

import json

import pytest
from helpers import STORED, file
from making import (
    PAIRS,
    WORDS,
    cell,
    downloaded,
    drop,
    go_to,
    paste,
    photo,
    press,
    preview,
    rows,
    saved,
    settled,
)
from playwright.sync_api import expect

from gofish_print import Options, render

FIRST = STORED / "maker"


def edition(page):
    return preview(settled(page)).locator(".rules .edition")


def kept(page):
    """The names of the kits, in their list."""
    press(page, "My kits")
    expect(page.locator("#kits")).to_be_visible()
    names = page.locator("#kits li b").all_inner_texts()
    page.keyboard.press("Escape")
    return sorted(names)


def test_reload_and_back_bring_back_her_words_and_photos(maker, host):
    drop(maker, {"Week 2.txt": WORDS.encode(), "a.jpg": photo(1)})
    for n, leave_and_return in enumerate(
        (maker.reload, lambda: (maker.goto(host("a.html", "<p>")), maker.go_back()))
    ):
        expect(maker.locator("#grid .thumbnail img")).to_have_count(1)
        cell(maker, "Word, row 6").fill(f"sock {n}")
        settled(maker)
        leave_and_return()
        expect(edition(maker)).to_have_text("Week 2")
        assert rows(maker)[-1] == [f"sock {n}"]


def test_new_open_and_a_link_each_start_a_kit_and_change_none(maker, served):
    first = saved(settled(paste(maker, f"Week 1\n\n{WORDS}")))
    settled(paste(press(maker, "New"), f"Week 2\n\n{PAIRS}"))
    drop(maker, {"kit.json": json.dumps(first | {"name": "From Sam"}).encode()})
    expect(edition(maker)).to_have_text("Week 1")
    maker.goto(f"{served}?lang=en&deck=animals")
    expect(edition(maker)).to_have_text("Animals")
    maker.reload()
    expect(edition(maker)).to_have_text("Animals")
    assert kept(maker) == ["From Sam", "Week 1", "Week 2"]
    assert saved(press(press(maker, "My kits"), "Week 1")) == first


def test_no_file_or_ready_deck_takes_the_place_of_her_cards(maker):
    first = saved(settled(paste(maker, f"Week 1\n\n{WORDS}")))
    for name, data in (
        ("Week 2.txt", PAIRS.encode()),
        ("Ours.yaml", b"extends: top-up"),
        ("a.jpg", photo(1)),
    ):
        with maker.expect_file_chooser() as picking:
            press(maker, "Open a file")
        picking.value.set_files({"name": name, "mimeType": "", "buffer": data})
        expect(
            maker.locator("body:not(.busy)[data-state]:not([data-state=working])")
        ).to_be_visible()
    maker.get_by_role("radio", name="A ready deck").check()
    expect(settled(maker).locator("#told")).to_contain_text("Your own cards are still in this kit")
    settled(press(maker, "Copy this deck"))
    assert kept(maker) == ["Animals", "Animals + My own cards", "Week 1", "Week 2", "Week 2 (copy)"]
    assert saved(press(press(maker, "My kits"), "Week 1")) == first


def test_a_kit_keeps_her_title_beside_a_ready_deck_and_a_saved_one_opens_with_a_word(maker):
    copy = downloaded(settled(paste(maker, f"Week 1\n\n{WORDS}")), "Save a copy")
    maker.get_by_role("radio", name="A ready deck").check()
    drop(settled(maker), {"old.json": copy})
    expect(maker.locator("#told")).to_contain_text("“old.json” is open as another kit")
    assert kept(settled(maker)) == ["Animals + Week 1", "Week 1"]


def test_kits_are_copied_renamed_and_removed(maker, open_page, served):
    settled(paste(maker, f"Week 1\n\n{WORDS}"))
    press(press(maker, "My kits"), "Copy: Week 1")
    expect(maker.locator("#kept")).to_have_text("Kept in this browser as “Week 1 (copy)”")
    press(maker, "My kits")
    maker.once("dialog", lambda dialog: dialog.accept("<i>Ours</i>"))
    press(maker, "Rename: Week 1 (copy)")
    press(maker, "Copy: <i>Ours</i>")
    press(press(maker, "My kits"), "Remove: Week 1")
    maker.locator("#choosing").get_by_role("button", name="Remove").click()
    expect(maker.locator("#kits li b")).to_have_text(["<i>Ours</i> (copy)", "<i>Ours</i>"])
    maker.locator("#kits li b").last.click()
    expect(edition(maker)).to_have_text("Week 1")
    press(press(maker, "My kits"), "Remove all my kits")
    maker.locator("#choosing").get_by_role("button", name="Remove all").click()
    expect(edition(maker)).to_have_text("Classic")
    other = settled(open_page(served, beside=maker))
    expect(edition(other)).to_have_text("Classic")
    assert kept(other) == []


@pytest.mark.parametrize("has_locks", [True, False])
def test_two_tabs_on_one_kit_lose_and_mix_nothing(maker, open_page, served, has_locks):
    if not has_locks:  # as on a site without https
        maker = open_page("about:blank")
        maker.context.add_init_script("delete Navigator.prototype.locks")
        maker.goto(served)
    settled(paste(maker, f"Week 1\n\n{WORDS}"))
    other = settled(open_page(served, beside=maker))
    other.get_by_label("Title on the pages").fill("Week 9")
    expect(edition(other)).to_have_text("Week 9")
    cell(maker, "Word, row 1").fill("jump")
    told = other if has_locks else maker
    expect(told.locator("#told")).to_contain_text("Another tab has that kit too")
    for page, title, word in ((maker, "Week 1", "jump"), (other, "Week 9", "said")):
        settled(page).reload()
        expect(edition(page)).to_have_text(title)
        assert rows(page)[0] == [word]
    assert len(kept(maker)) == 2


def test_two_tabs_on_two_kits_keep_apart(maker, open_page, served):
    settled(paste(maker, f"Week 1\n\n{WORDS}"))
    other = settled(open_page(served, beside=maker))
    settled(paste(press(other, "New"), f"Week 2\n\n{PAIRS}"))
    cell(maker, "Word, row 1").fill("jump")
    for page, word in ((maker, "jump"), (other, "luna")):
        settled(page).reload()
        assert rows(settled(page))[0][0] == word
    assert kept(maker) == ["Week 1", "Week 2"]


def test_she_is_told_if_the_browser_cannot_keep_her_work(maker):
    maker.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    settled(paste(maker, WORDS))
    expect(maker.locator("#kept")).to_have_text("Not kept. Save a copy.")
    assert not maker.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    expect(press(maker, "New").get_by_role("dialog")).to_contain_text("it will be lost")
    maker.keyboard.press("Escape")
    assert saved(maker)["table"]["rows"][0][1] == "said"


def test_a_saved_kit_gives_the_same_pages_when_opened_and_on_the_command_line(
    maker, open_page, served
):
    settled(paste(maker, f"{PAIRS}\npan - bread\nuva - grape")).get_by_label(
        "Title on the pages"
    ).fill("Sala 4")
    drop(maker, {"language.yaml": (STORED / "language.yaml").read_bytes()})
    go_to(settled(maker), "game").get_by_role("radio", name="Language class").check()
    maker.get_by_label("How many cards are dealt?").select_option("3")
    maker.get_by_role("textbox", name="Your own rules").fill("Be kind.\nNo peeking.")
    maker.get_by_label("How to ask").fill("¿Ves ...?")
    go_to(maker, "pages")
    for label, text in {
        "Players’ names": "Al, Bo",
        "Room between cards": "2.5",
        "Groups in": "2",
    }.items():
        maker.get_by_label(label).fill(text)
    go_to(maker, "paper").get_by_label("Players speak").select_option("es")
    html, kit = downloaded(maker, "Download HTML"), downloaded(maker, "Save a copy")
    assert all(text.encode() in html for text in ("Sala 4", "No peeking.", "¿Ves ", "3 cards each"))
    assert render(Options(kit=file(kit, "mine.json"), format="html")).data == html
    other = settled(open_page(served))
    drop(other, {"mine.json": kit})
    assert downloaded(other, "Download HTML") == html
    assert saved(other) == json.loads(kit)


def test_a_kit_with_errors_saves_whole_under_a_name_of_its_own(maker):
    settled(paste(maker, f"La casa\n\n{PAIRS}"))
    cell(maker, "Match, row 2").fill("")
    cell(maker, "Word, row 3").fill("long " * 100)
    go_to(maker, "pages").get_by_label("Groups in").fill("99")
    maker.get_by_label("Version").fill("1.5")
    maker.get_by_label("Players’ names").fill("Al, Al, " + "x" * 50)
    kits, names = [], set()
    for _ in range(2):
        with maker.expect_download() as saving:
            press(settled(maker, "wrong"), "Save a copy")
        names.add(saving.value.suggested_filename)
        kits.append(json.loads(saving.value.path().read_bytes()))
        drop(maker, {"kit.json": saving.value.path().read_bytes()})
    assert kits[0] | {"rules": [], "variants": []} == kits[1]
    assert [name.startswith("go-fish-la-casa-") for name in names] == [True, True]


def test_her_own_rules_stay_in_the_kit_while_another_game_is_picked(maker):
    drop(maker, {"house-rules.yaml": b'name: "Room 12"\nextends: pairs\nrules:\n  refill: 3\n'})
    expect(edition(maker)).to_have_text("Room 12")
    expect(go_to(maker, "game").locator("[name='rule.refill'] :checked")).to_have_text(
        "An empty hand draws three cards (as in the game)"
    )
    for game, title in (("Top up", "Top up"), ("house-rules.yaml", "Room 12")):
        maker.get_by_role("radio", name=game).check()
        expect(edition(maker)).to_have_text(title)


def test_a_kit_written_by_hand_opens_as_the_command_line_reads_it(maker):
    for keys in (
        {"deck": "Fractions", "rules": ["lucky-fish=yes", "Lucky fish=no"], "sheets": ["Rules", "Cards"]},
        {"deck": {"name": "Week 3.txt", "text": WORDS}, "copies": 4, "variants": ["Pairs", "redraw"], "paper": "A4"},
        {"deck": "Make-12", "copies": 2, "lang": "FR", "rules": ["deal=6"]},
    ):  # fmt: skip
        kit = json.dumps({"gofish_kit": 1, **keys}).encode()
        drop(maker, {"kit.json": kit})
        assert (
            downloaded(maker, "Download HTML") == render(Options(kit=file(kit), format="html")).data
        )
    expect(maker.locator("#paper-summary")).to_contain_text("A4")


def test_a_file_that_cannot_be_used_is_named_and_changes_nothing(maker):
    before = saved(settled(paste(maker, WORDS)))
    bad_kit = b'{"gofish_kit": 1, "rules": ["lucky_fish"]}'
    drop(maker, {"IMG_1.heic": b"GPS 51N", "Thumbs.db": b"x", "kit.json": bad_kit, "b.json": b"{}"})
    for text in (
        "cannot open the picture “IMG_1.heic”",
        "“Thumbs.db” cannot be used",
        "NAME=VALUE",
        "not a kit",
    ):
        expect(maker.locator("#told")).to_contain_text(text)
    assert saved(maker) == before


@pytest.mark.parametrize("name", ["photos", "workbook", "unanswered"])
def test_what_the_first_release_remembered_becomes_her_first_kit(maker, name):
    maker.evaluate(
        """async ({localStorage: fields, indexedDB: {name, store, key, value}}) => {
            Object.assign(localStorage, fields);
            const opening = indexedDB.open(name);
            opening.onupgradeneeded = () => opening.result.createObjectStore(store).put(value, key);
            await new Promise((done) => opening.onsuccess = done);
            opening.result.close();
        }""",
        json.loads((FIRST / f"memory-{name}.json").read_bytes()),
    )
    maker.reload()
    if name == "unanswered":
        press(maker, "cards that go together")
    expect(maker.locator("#kept")).to_have_text("Kept in this browser")
    remembered = saved(settled(maker))
    maker.reload()
    assert (len(kept(settled(maker))), maker.evaluate("localStorage.length")) == (1, 0)
    drop(maker, {"kit.json": (FIRST / f"kit-{name}.json").read_bytes()})
    if name == "unanswered":
        press(maker, "cards that go together")
    opened = saved(maker)
    assert remembered["table"]["rows"]
    assert (remembered["table"], remembered["photos"]) == (opened["table"], opened["photos"])
