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
    edition,
    go_to,
    kept,
    paste,
    photo,
    pictures,
    press,
    preview,
    rows,
    saved,
    settled,
)
from playwright.sync_api import expect

from gofish_print import Options, render

FIRST = STORED / "maker"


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
    expect(maker.locator("#listed b")).to_have_text(["<i>Ours</i> (copy)", "<i>Ours</i>"])
    expect(maker.locator("#listed .words").first).to_have_text("said, look, come, here, …")
    maker.locator("#listed b").last.click()
    expect(edition(maker)).to_have_text("Week 1")
    press(press(maker, "My kits"), "Remove all my kits")
    maker.locator("#choosing").get_by_role("button", name="Remove all").click()
    expect(edition(maker)).to_have_text("Classic")
    other = settled(open_page(served, beside=maker))
    expect(edition(other)).to_have_text("Classic")
    assert kept(other) == []
    expect(other.locator("#removed")).to_have_attribute("hidden", "")
    expect(maker.locator("#undo")).to_have_attribute("aria-disabled", "true")


@pytest.mark.parametrize("has_locks", [True, False])
@pytest.mark.sweep(1)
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


@pytest.mark.release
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
        "Groups, if": "2",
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
    go_to(maker, "pages").get_by_label("Groups, if").fill("99")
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


def remember(page, stored):
    """Puts into the browser what release 2.0.0 kept there."""
    page.evaluate(
        """async ({localStorage: fields, indexedDB: {name, store, key, value}}) => {
            Object.assign(localStorage, fields);
            const opening = indexedDB.open(name);
            opening.onupgradeneeded = () => opening.result.createObjectStore(store).put(value, key);
            await new Promise((done) => opening.onsuccess = done);
            opening.result.close();
        }""",
        stored,
    )
    page.reload()


def memory_of(text, pictures=(), **fields):
    stored = json.loads((FIRST / "memory-photos.json").read_bytes())
    ((key, typed),) = stored["localStorage"].items()
    typed = [[name, {"list": text, **fields}.get(name, value)] for name, value in json.loads(typed)]
    stored["localStorage"][key], stored["indexedDB"]["value"] = (
        json.dumps(typed),
        {"pictures": pictures},
    )
    return stored


def is_remembered(page):
    return page.evaluate("'gofish-print /' in localStorage")


@pytest.mark.parametrize("name", ["photos", "workbook", "unanswered"])
@pytest.mark.sweep(2)
def test_what_the_first_release_remembered_becomes_her_first_kit(maker, name):
    remember(maker, json.loads((FIRST / f"memory-{name}.json").read_bytes()))
    if name == "unanswered":
        press(maker, "cards that go together")
    expect(maker.locator("#told")).to_contain_text("Your earlier work is now this kit.")
    remembered = saved(settled(maker))
    maker.reload()
    # Part of the workbook is left out of the table, so the browser goes on holding all of it.
    assert (len(kept(settled(maker))), is_remembered(maker)) == (1, name == "workbook")
    drop(maker, {"kit.json": (FIRST / f"kit-{name}.json").read_bytes()})
    if name == "unanswered":
        press(maker, "cards that go together")
    opened = saved(maker)
    assert remembered["table"]["rows"]
    assert (remembered["table"], remembered["photos"]) == (opened["table"], opened["photos"])


def test_a_list_with_some_photos_comes_whole_from_a_kit_and_from_the_browser(maker):
    data = (FIRST / "kit-part-photos.json").read_bytes()
    deck = json.loads(data)["deck"]
    for bring in (
        lambda: remember(maker, memory_of(deck["text"], deck["pictures"], copies="2")),
        lambda: drop(press(maker, "New"), {"kit.json": data}),
    ):
        bring()
        expect(preview(maker).locator(".full")).to_have_count(12)
        assert rows(maker) == [
            [word] for word in ["apple", "banana", "cherry", "grape", "lemon", "mango"]
        ]
        assert pictures(maker)[:3] == ["apple.jpg", "banana.png", ""]


def test_earlier_work_that_cannot_be_read_is_not_deleted(maker):
    stored = memory_of("")
    stored["indexedDB"]["value"] = {"deck": {"name": "Ours.xlsx", "base64": "AAAA"}}
    remember(maker, stored)
    expect(maker.locator("#told")).to_contain_text("“Ours.xlsx” could not be read")
    maker.reload()
    assert (len(kept(settled(maker, "wrong"))), is_remembered(maker)) == (1, True)


def test_the_kits_that_release_3_kept_open_whole_and_behave_as_new_ones(maker):
    maker.evaluate(
        """async ([name, stores]) => {
            const opening = indexedDB.open(name);
            await new Promise((done) => opening.onsuccess = done);
            const writing = opening.result.transaction(Object.keys(stores), "readwrite");
            for (const [store, records] of Object.entries(stores))
                for (const [key, value] of records) writing.objectStore(store).put(value, key);
            await new Promise((done) => writing.oncomplete = done);
            opening.result.close();
        }""",
        *json.loads((STORED.parent / "2/memory.json").read_bytes()).items(),
    )
    assert kept(maker) == ["Actions", "Clocks, to the hour", "Numbers to ten", "Week 3"]
    expect(edition(press(press(maker, "My kits"), "Week 3"))).to_have_text("Week 3")
    cell(maker, "Word, row 1").fill("cow")
    assert pictures(maker)[:5] == ["🐄", "🐕", "☀️", "", "photo"]
    expect(edition(press(press(maker, "My kits"), "Actions"))).to_have_text("Actions")
    maker.get_by_role("radio", name="A ready deck").check()
    maker.get_by_role("radio", name="Animals").first.check()
    expect(edition(maker)).to_have_text("Animals")
    expect(preview(maker).locator(".rules")).not_to_contain_text("Can you")


def test_a_double_click_removes_one_kit_which_can_be_brought_back_even_later(maker):
    for week in (1, 2):
        settled(paste(press(maker, "New"), f"Week {week}\n\n{WORDS}"))
    press(maker, "My kits").get_by_role("button", name="Remove: Week 2").dblclick(delay=120)
    expect(maker.locator("#removed b")).to_have_text(["Week 2"])
    settled(maker).keyboard.press("Escape")
    expect(edition(press(maker, "Undo"))).to_have_text("Week 2")
    press(press(maker, "My kits"), "Remove: Week 1")
    settled(maker).reload()
    press(settled(maker), "My kits").get_by_text("Removed kits", exact=True).click()
    press(maker, "Bring back: Week 1")
    expect(maker.locator("#listed b")).to_have_text(["Week 2", "Week 1"])


def test_undo_takes_back_choices_a_pasted_list_and_the_kit_that_it_started(maker):
    first = saved(settled(paste(maker, f"Week 1\n\n{WORDS}")))
    maker.get_by_label("Title on the pages").press_sequentially("Ours")
    go_to(maker, "game").get_by_role("radio", name="Top up").check()
    go_to(maker, "paper").get_by_label("Ink", exact=True).select_option("low")
    press(paste(maker, f"Week 2\n\n{PAIRS}"), "Start a new kit")
    expect(edition(maker)).to_have_text("Week 2")
    expect(edition(press(maker, "Undo"))).to_have_text("Ours")
    assert kept(maker) == ["Ours"]
    for _ in range(3):
        maker.keyboard.press("Control+z")
    assert saved(settled(maker)) | {"pasted": ""} == first | {"pasted": ""}
    press(maker, "Undo")
    assert rows(settled(maker, "wrong")) == []
    for _ in range(5):
        press(maker, "Redo")
    expect(edition(maker)).to_have_text("Week 2")
    assert kept(maker) == ["Ours", "Week 2"]


@pytest.mark.parametrize("was_left_open", [False, True])
def test_on_a_later_day_the_last_kit_is_offered_and_never_written_over(
    open_page, served, was_left_open
):
    page = open_page("about:blank")
    page.clock.set_system_time("2031-03-03T10:00")
    page.goto(served)
    first = saved(settled(paste(page, f"Week 1\n\n{WORDS}")))

    def come_back(day):
        page.clock.set_system_time(f"2031-03-{day}T10:00")
        page.mouse.move(day, day) if was_left_open else page.reload()
        expect(page.get_by_role("dialog")).to_contain_text("Go on with my last kit")

    come_back(10)
    assert saved(settled(press(page, "Go on with my last kit, “Week 1”"))) == first
    come_back(17)
    press(page, "Start a new kit").get_by_role("radio", name="A ready deck").check()
    page.get_by_label("Title on the pages").fill("Week 2")
    assert kept(settled(page)) == ["Week 1", "Week 2"]


def test_a_copy_follows_its_new_title(maker):
    press(press(settled(paste(maker, f"Week 1\n\n{WORDS}")), "My kits"), "Copy: Week 1")
    settled(maker).get_by_label("Title on the pages").fill("Week 2")
    assert kept(settled(maker)) == ["Week 1", "Week 2"]


@pytest.mark.parametrize("is_promised", [True, False])
def test_the_browser_is_asked_to_keep_the_kits_and_a_refusal_is_told(maker, is_promised):
    maker.evaluate("answer => { navigator.storage.persist = async () => answer }", is_promised)
    expect(paste(maker, WORDS).locator("#kept")).to_have_text("Kept in this browser")
    expect(settled(maker).locator("#not_promised")).to_be_visible(visible=not is_promised)


def test_one_file_carries_all_the_kits_to_another_address_and_replaces_none(
    maker, open_page, served
):
    drop(maker, {"Week 1.txt": WORDS.encode(), "a.jpg": photo(1)})
    first = saved(settled(maker))
    settled(paste(press(maker, "New"), f"Week 2\n\n{PAIRS}"))
    everything = downloaded(press(maker, "My kits"), "Save all my kits")
    other = settled(
        paste(open_page(served.replace("127.0.0.1", "localhost")), f"Week 3\n\n{WORDS}")
    )
    for told in ("2 kits were added", "2 kits of this file are here already"):
        drop(other, {"all.json": everything})
        expect(other.locator("#told")).to_contain_text(told)
    assert kept(other) == ["Week 1", "Week 2", "Week 3"]
    assert saved(press(press(other, "My kits"), "Week 1")) == first | {"rules": [], "variants": []}
    drop(other, {"all.json": everything[:-9]})
    expect(other.locator("#told")).to_contain_text("“all.json” is damaged")
