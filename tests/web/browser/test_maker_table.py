"""The maker's table of cards, as `serve` gives it."""

import io
import json
import re
import zipfile
from base64 import b64decode

import openpyxl
import pytest
from making import (
    PAIRS,
    WORDS,
    cell,
    downloaded,
    drop,
    drop_on,
    edition,
    go_to,
    paste,
    paste_into,
    photo,
    pictures,
    press,
    preview,
    rows,
    saved,
    settled,
)
from pictured import check_framed, framed_workbook
from playwright.sync_api import expect

from gofish_print import Options, render


def printed(page):
    """The words on the cards, each once."""
    texts = preview(settled(page)).locator(".full .main").all_inner_texts()
    return list(dict.fromkeys(texts))


def test_a_pasted_list_fills_the_table_and_markup_stays_text(maker):
    words = ["<b>x</b>", "no", "Bär", "<img src=x onerror=y>", "007"]
    press(paste(maker, "\n".join(words)), "5 words or phrases")
    assert rows(settled(maker)) == [[word] for word in words]
    expect(preview(maker).locator(".main", has_text="<img src=x onerror=y>")).to_have_count(2)


def test_a_question_is_asked_once_and_its_answer_holds_for_no_other_list(maker):
    press(
        paste(maker, "1 sol, sun\n2 mar, sea\n3 río, river\n4 ojo, eye"),
        "go together, such as “mar” and “sea”",
    )
    assert rows(settled(maker))[0][:2] == ["sol", "sun"]
    cell(maker, "Match, row 1").fill("sun, the star")
    assert printed(maker)[:2] == ["sol", "sun, the star"]
    paste(maker, "yes, please\nno, thanks\nhello, Sam\nwell, well")
    press(press(maker, "4 words or phrases"), "Start a new kit")
    assert rows(settled(maker))[0] == ["yes, please"]


def test_a_list_whose_question_is_closed_is_kept_as_pasted(maker):
    text = "sol, sun\nmar, sea\nrío, river\nojo, eye"
    paste(maker, text).get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(maker.get_by_role("textbox", name="Paste a list")).to_have_value(text)
    maker.keyboard.press("Escape")
    assert (rows(maker), saved(maker)["pasted"]) == ([], text)


def test_a_deck_is_typed_reordered_cut_and_undone_by_keyboard(maker):
    maker.get_by_role("radio", name="My own cards").check()
    cell(maker, "Word, row 1").focus()
    for letter in "abcdef":
        for key in (letter, "Tab", letter.upper(), "Enter"):
            maker.keyboard.press(key)
    assert printed(maker) == list("aAbBcCdDeEfF")
    expect(maker.locator("[name='table.match_by'] :checked")).to_contain_text("a capital and its")
    maker.get_by_role("button", name="Row 1.").focus()
    for key in ("ArrowDown", "ArrowDown"):
        maker.keyboard.press(key)
    maker.get_by_role("button", name="Remove row 1").press("Enter")
    assert printed(maker)[::2] == list("cadef")
    for _ in range(4):
        maker.keyboard.press("Control+z")
    assert rows(maker) == [*([letter, letter.upper()] for letter in "abcde"), ["f"]]
    maker.keyboard.press("Control+y")
    assert printed(maker) == list("aAbBcCdDeEfF")


def test_a_row_is_dragged_and_a_column_is_changed(maker):
    settled(paste(maker, PAIRS))
    maker.get_by_role("button", name="Row 1.").drag_to(maker.get_by_role("button", name="Row 3."))
    cell(maker, "What column 3 is").select_option("Small line under the word")
    assert printed(maker) == ["sol", "mar", "luna", "río"]
    expect(preview(maker).locator(".full .caption").first).to_have_text("sun")
    cell(maker, "What column 3 is").select_option("Remove this column")
    assert rows(maker)[0] == ["sol"]
    press(press(press(maker, "Undo"), "Undo"), "Add a column")
    cell(maker, "Language of column 2").select_option("Spanish")
    cell(maker, "Language of column 3").select_option("English")
    expect(preview(maker).locator(".rules")).to_contain_text("Spanish")
    assert rows(maker)[0] == ["sol", "sun"]


def test_lines_pasted_into_a_cell_fill_rows(maker):
    maker.get_by_role("radio", name="My own cards").check()
    paste_into(cell(maker, "Word, row 1"), "1. uno\n2. dos\n3. tres\n4. cuatro\n")
    assert printed(maker) == ["uno", "dos", "tres", "cuatro"]
    paste_into(cell(maker, "Match, row 1"), "one\r\ntwo\r\nthree\r\nfour\r\n")
    paste_into(cell(maker, "Word, row 5"), "cinco - five\nseis - six")
    expect(cell(maker, "Match, row 6")).to_have_value("six")
    assert [row[1] for row in rows(maker)] == ["one", "two", "three", "four", "five", "six"]


def test_a_list_that_is_pasted_over_her_words_does_not_replace_them(maker):
    paste_into(cell(settled(paste(maker, WORDS)), "Word, row 1"), "1. dog\n2. sun\n3. bed\n4. pig")
    press(maker, "Add the new ones")
    assert printed(maker) == [*WORDS.split(), "dog", "sun", "bed", "pig"]


def test_added_rows_go_under_their_own_language(maker):
    settled(paste(maker, "French\tEnglish\nle chat\tcat\nle chien\tdog\nle lit\tbed\nle sac\tbag"))
    press(paste(maker, "English\tFrench\ncow\tla vache\nduck\tle canard"), "Add the new ones")
    expect(cell(maker, "Word, row 6")).to_have_value("le canard")
    assert rows(maker)[4] == ["la vache", "cow"]


def test_an_error_stands_at_its_cell_and_nothing_moves_while_she_types(maker):
    drop(maker, {"Tiere.csv": "Word;Match\nKäfer;beetle\nMöwe\nKuh;cow\nIgel;hedgehog".encode()})
    press(maker, "Put it all in the table")  # and do not take “Möwe” for a heading
    missing = cell(settled(maker, "wrong"), "Match, row 2")
    expect(missing).to_have_accessible_description(
        "“Möwe” has no match. Type one, or remove the row."
    )
    expect(missing).to_have_attribute("aria-invalid", "true")
    maker.get_by_role("button", name="Print", exact=True).click(force=True)
    expect(missing).to_be_focused()
    last = cell(maker, "Word, row 4")
    top = last.bounding_box()["y"]
    for text in ("", "Kuh"):  # the second takes away an error above her
        maker.evaluate(
            """text => { const cell = document.querySelector("[aria-label='Match, row 2']");
                cell.value = text; cell.dispatchEvent(new Event("input", {bubbles: true})); }""",
            text and "gull",
        )
        last.fill(f"Igel{text}")
        settled(maker, "ready" if text else "wrong")
        assert last.bounding_box()["y"] == top
    expect(preview(maker).locator(".rules .edition")).to_have_text("Tiere")


def test_a_wrong_sum_is_named_at_its_row(maker):
    paste(maker, "Sixes\n2 x 6\t12\n3 x 6\t18\n4 x 6\t24\n5 x 6\t30\n7 x 6\t44")
    expect(maker.locator("#row-4-notes .warning")).to_contain_text("“44”")
    expect(maker.locator("#status")).to_contain_text("with a note")


def test_pictures_are_found_searched_for_and_drawn(maker):
    settled(paste(maker, "cat\ndog\nzib\nsun\ntime"))
    expect(press(maker, "Find pictures").locator("#told")).to_contain_text(
        "None was found for “zib”"
    )
    cell(maker, "Picture, row 3").click()
    maker.get_by_label("Search by word").fill("Pferd")
    press(maker, "horse")
    expect(maker.locator("#told")).to_be_hidden()
    cell(maker, "Picture, row 5").click()
    maker.get_by_text("A clock, coins, dice").click()
    maker.get_by_label("What it shows").fill("25:00")
    expect(maker.locator("#drawn")).to_contain_text("A clock shows a time from")
    maker.get_by_label("What it shows").fill("clock:4:30")  # as that message spells it
    maker.keyboard.press("Enter")
    expect(maker.locator("#grid .thumbnail img")).to_have_count(5)
    assert [row[0] for row in saved(maker)["table"]["rows"]] == [
        "🐈",
        "🐕",
        "🐎",
        "☀️",
        "clock:4:30",
    ]
    expect(preview(settled(maker)).locator(".full")).to_have_count(10)
    maker.locator("[name='table.faces']").select_option("Pictures only")
    assert printed(maker) == []


def test_each_photo_is_a_row_even_under_one_name_and_nothing_of_its_file_is_kept(maker):
    for number in range(5):
        drop(maker, {"Liam Jones.jpg": photo(number)})
    expect(maker.locator("#grid .thumbnail img")).to_have_count(5)
    press(maker, "Remove row 2")
    for number, word in enumerate(["sock", "soap", "seal", "sand"], 1):
        cell(maker, f"Word, row {number}").fill(word)
    assert printed(maker) == ["sock", "soap", "seal", "sand"]
    kit = saved(maker)
    photos = {b64decode(each["base64"]) for each in kit["photos"]}
    assert (len(photos), "Liam" in json.dumps(kit), b"Exif" in b"".join(photos)) == (
        4,
        False,
        False,
    )
    cell(maker, "Picture, row 1").click()
    maker.set_input_files(
        "#photo-picker", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo(6)}
    )
    expect(maker.get_by_role("dialog")).to_be_hidden()
    assert len({b64decode(each["base64"]) for each in saved(maker)["photos"]} - photos) == 1


def test_photos_join_the_list_that_names_them(maker):
    names = "word\tpicture\n" + "".join(f"{word}{word}\tC:\\Pics\\{word}.JPG\n" for word in "abcde")
    drop(
        maker,
        {f"{word}.jpg": photo(n) for n, word in enumerate("abcd")} | {"a.tsv": names.encode()},
    )
    expect(cell(maker, "Picture, row 5")).to_have_attribute("aria-invalid", "true")
    drop(maker, {"e.jpg": photo(5)})
    assert printed(maker) == ["aa", "bb", "cc", "dd", "ee"]
    expect(maker.locator("#grid .thumbnail img")).to_have_count(5)


def test_a_kit_holds_the_cards_of_a_workbook_and_not_the_workbook(maker):
    book = openpyxl.Workbook()
    book.properties.creator = "Ms Author"
    for word in ["Word", *WORDS.split(), "confidential"]:
        book.active.append([word])
    book.active.row_dimensions[7].hidden = True
    book.save(file := io.BytesIO())
    assert b"Ms Author" in zipfile.ZipFile(file).read("docProps/core.xml")
    drop(maker, {"Week 2.xlsx": file.getvalue()})
    kit = downloaded(maker, "Save a copy").decode()
    assert [row[1] for row in json.loads(kit)["table"]["rows"]] == WORDS.split()
    assert [word for word in ("base64", "Author", "confidential") if word in kit] == []


def test_a_workbooks_pictures_are_cropped_turned_and_flipped(maker):
    drop(maker, {"a.xlsx": framed_workbook()})
    check_framed(downloaded(maker, "Download HTML"))


def test_a_ready_deck_is_copied_changed_and_added_to(maker):
    maker.get_by_role("radio", name="A ready deck").check()
    maker.get_by_role("radio", name="Clocks, to the hour").check()
    press(maker, "Copy this deck")
    expect(maker.locator("#grid .thumbnail img")).to_have_count(12)
    ready = render(Options(deck="clocks-hours", sheets=["rules", "cards"], format="html"))
    assert downloaded(maker, "Download HTML") == ready.data
    press(maker, "Remove row 1")
    drop(maker, {"more.csv": b"word,picture\n1:30,clock:1:30\n2:30,clock:2:30"})
    press(maker, "Add the new ones")
    assert (printed(maker)[0], printed(maker)[-1]) == ("2:00", "2:30")


def test_a_setting_that_does_not_apply_is_hidden_and_does_nothing(maker):
    settled(paste(maker, WORDS)).locator("[name='table.copies']").select_option("4")
    expect(preview(maker).locator(".full")).to_have_count(20)
    paste_into(cell(maker, "Match, row 1"), "a\nb\nc\nd\ne")
    expect(preview(maker).locator(".full")).to_have_count(10)
    expect(maker.locator("[name='table.copies']")).to_be_hidden()
    go_to(maker, "pages").get_by_label("Card backs").select_option("long-edge")
    go_to(maker, "cards").get_by_role("radio", name="Playing cards", exact=True).check()
    assert downloaded(maker, "Download HTML") == render(Options(format="html")).data
    expect(go_to(maker, "pages").get_by_label("Card backs")).to_be_hidden()
    go_to(maker, "cards").get_by_role("radio", name="My own cards").check()
    assert rows(maker)[0] == ["said", "a"]


def test_a_word_that_is_changed_is_not_asked_for_as_the_old_one(maker):
    maker.get_by_role("radio", name="A ready deck").check()
    cell(press(maker, "Copy this deck"), "Word, row 1").fill("goat")
    cell(maker, "Word, row 2").fill("the dog")
    assert rows(maker)[:2] == [["goat"], ["the dog", "a dog"]]
    assert pictures(maker)[:2] == ["🐐", "🐕"]
    cell(maker, "Word, row 1").fill("Cat")
    cell(maker, "Asked for as, row 2").fill("my dog")
    cell(maker, "Word, row 2").fill("puppy")
    assert rows(maker)[:2] == [["Cat", "a cat"], ["puppy", "my dog"]]
    expect(preview(settled(maker)).locator("body")).not_to_contain_text("a dog")
    expect(maker.locator("[id='table.deck-notes']")).to_contain_text("“puppy” is asked for as")


def test_times_get_their_clocks_on_cards_of_their_own(maker):
    press(settled(paste(maker, "4:30\n7:15\n9:00\n12:45")), "Find pictures")
    expect(maker.locator("[name='table.match_by'] :checked")).to_contain_text("the same time")
    expect(maker.locator("[id='table.deck-notes']")).to_contain_text(
        "One deck is enough for 2 players."
    )
    cell(maker, "Word, row 5").fill("noon")
    expect(settled(maker, "wrong").locator("#cards-summary")).to_have_text("1 to fix")
    cell(maker, "Picture, row 5").click()
    maker.get_by_label("Search by word").fill("12:00")
    settled(press(maker, "12:00"))


def test_a_found_picture_follows_its_word_and_one_that_was_chosen_or_removed_stays(maker):
    press(settled(paste(maker, "cat\ndog\nsun\npig\n4:30")), "Find pictures")
    cell(settled(maker), "Picture, row 2").click()
    maker.locator("#found button").first.click()
    cell(maker, "Picture, row 3").click()
    press(maker, "No picture").get_by_role("button", name="Row 1.").press("ArrowDown")
    for row, word in enumerate(["Rex", "cap", "bus", "zib", "5:30"], 1):
        cell(maker, f"Word, row {row}").fill(word)
    assert pictures(press(maker, "Find pictures"))[:5] == ["🐕", "🧢", "", "", "clock:5:30"]
    cell(maker, "Word, row 4").fill("pig")
    assert pictures(maker)[3] == "🐖"
    assert pictures(press(maker, "Undo"))[3] == ""


def test_a_decks_question_and_rules_stay_with_its_cards(maker):
    rules = preview(maker).locator(".rules")
    for deck, own in (("Actions", "Can you"), ("Numbers to ten", "4 cards each")):
        press(maker, "New").get_by_role("radio", name="A ready deck").check()
        maker.get_by_role("radio", name=re.compile(f"^{deck}")).check()
        settled(press(maker, "Copy this deck")).get_by_role("radio", name="A ready deck").check()
        maker.get_by_role("radio", name="Animals").first.check()
        animals = render(Options(deck="animals", sheets=["rules", "cards"], format="html"))
        assert downloaded(maker, "Download HTML") == animals.data
        maker.get_by_role("radio", name="My own cards").check()
        expect(edition(maker)).to_have_text(deck)
        expect(rules).to_contain_text(own)


@pytest.mark.parametrize(
    "text", ["cat, dog, pig, hen, cow, fox", "1. cat\t2. dog\n3. pig\t4. hen\n5. cow\t6. fox"]
)
def test_several_words_on_a_line_all_arrive_wherever_they_are_pasted_or_dropped(maker, text):
    for bring in (
        lambda: paste(maker, text),
        lambda: paste_into(cell(maker, "Word, row 1"), text),
        lambda: paste_into(maker.locator("#find"), text),
        lambda: drop_on(maker.locator("footer"), text),
    ):
        settled(press(maker, "New")).get_by_role("radio", name="My own cards").check()
        bring()
        expect(cell(maker, "Word, row 6")).to_have_value("fox")
        assert printed(maker) == ["cat", "dog", "pig", "hen", "cow", "fox"]


def test_one_phrase_that_is_pasted_into_a_cell_stays_one_card(maker):
    settled(paste(maker, WORDS))
    for row, text in ((6, "Yes, please"), (7, "Stop: think")):
        paste_into(cell(maker, f"Word, row {row}"), text)
    maker.wait_for_timeout(100)
    assert printed(maker)[5:] == ["Yes, please", "Stop: think"]


def test_a_spreadsheets_cells_keep_their_line_breaks_and_their_gaps(maker):
    settled(paste(maker, WORDS))
    paste_into(cell(maker, "Match, row 1"), 'a\r\n"b\nc"\r\n\r\nd, e\r\nf\r\n')
    expect(cell(maker, "Match, row 5")).to_have_value("f")
    assert rows(maker) == [
        ["said", "a"],
        ["look", "b\nc"],
        ["come"],
        ["here", "d, e"],
        ["play", "f"],
    ]


def test_a_word_processors_table_keeps_its_shape(maker):
    cells = [
        ("go", "<p>went</p>\n<p>gone</p>"),
        ("see", "saw,\n seen"),
        ("x<sup>2</sup>", '"square"'),
        ("do", "did"),
    ]
    html = "<h1>Week 4</h1><table>" + "".join(
        f"<tr><td><p>{a}</p></td>\n<td>{b}</td></tr>" for a, b in cells
    )
    plain = "Week 4\ngo\nwent\ngone\nsee\nsaw, seen\nx2\nsquare\ndo\ndid"
    maker.get_by_role("radio", name="My own cards").check()
    paste_into(press(maker, "Paste a list").locator("#list"), plain, f"{html}</table>")
    expect(edition(press(maker, "Use this list"))).to_have_text("Week 4")
    assert rows(maker) == [
        ["go", "went\ngone"],
        ["see", "saw, seen"],
        ["x²", '"square"'],
        ["do", "did"],
    ]


def test_a_numbered_list_goes_beside_photos_and_a_photo_goes_to_its_row(maker):
    drop(maker, {f"{n}.jpg": photo(n) for n in range(4)})
    paste_into(
        cell(settled(maker), "Word, row 1"), "1. door\n2. roof\n3. wall\n4. gate\n5. step\n6. path"
    )
    assert printed(maker) == ["door", "roof", "wall", "gate", "step", "path"]
    drop_on(cell(maker, "Word, row 6"), files={"IMG_7.jpg": photo(5)})
    assert pictures(maker)[3:7] == ["photo", "", "photo", ""]
    drop(maker, {"Step.jpg": photo(6)})
    assert pictures(maker)[3:7] == ["photo", "photo", "photo", ""]


def test_one_row_that_is_pasted_passes_over_the_picture_columns(maker):
    drop(maker, {"a.csv": "word,picture,match,picture\ncat,🐈,hat,🎩\ndog,🐕,log,🪵".encode()})
    paste_into(cell(settled(maker, "wrong"), "Word, row 3"), "fox\tbox\r\n")
    expect(cell(maker, "Match, row 3")).to_have_value("box")
    assert saved(maker)["table"]["rows"][2] == ["", "fox", "", "box"]


def test_a_double_click_removes_one_row(maker):
    settled(paste(maker, WORDS)).get_by_role("button", name="Remove row 2").dblclick()
    assert printed(maker) == ["said", "come", "here", "play"]


def test_a_question_shows_its_rows_and_the_columns_can_be_named_in_the_table(maker):
    paste(maker, "Red, Green, Gold\nan, be, do\ngo, he, if\nme, no, of\nso, to, up")
    expect(maker.locator(".excerpt th")).to_have_text(["1", "2", "3"])
    expect(maker.locator(".excerpt tr").nth(2).locator("td")).to_have_text(["an", "be", "do"])
    assert maker.locator(".choices button").count() <= 4
    settled(press(maker, "Put it all in the table"))
    cell(maker, "What column 4 is").select_option("Not printed")
    cell(maker, "What column 3 is").select_option("More words: move them under")
    assert printed(maker) == ["Red", "an", "go", "me", "so", "Green", "be", "he", "no", "to"]


def test_a_photo_that_is_dropped_on_a_match_goes_on_the_card_of_that_match(maker):
    settled(paste(maker, "hot\tcold\nbig\tsmall\nup\tdown\nwet\tdry"))
    drop_on(cell(maker, "Match, row 1"), files={"IMG_1.jpg": photo(1)})
    assert pictures(maker)[:2] == ["", "photo"]
    pictured = preview(settled(maker)).locator(".full:has(img[alt*='cold'])")
    expect(pictured).to_have_text(["cold"])


def test_photos_go_to_the_words_that_they_name_or_on_from_the_row_that_they_are_dropped_on(maker):
    press(settled(paste(maker, "cat\ndog\nsun\npig\nduck")), "Find pictures")
    files = {"IMG_1.jpg": photo(1), "duck.jpg": photo(2), "IMG_3.jpg": photo(3)}
    drop_on(cell(settled(maker), "Word, row 2"), files=files)
    expect(maker.locator("#grid .thumbnail[data-cell^=photo]")).to_have_count(3)
    assert pictures(maker)[:6] == ["🐈", "photo", "photo", "🐖", "photo", ""]


@pytest.mark.parametrize(
    ("answer", "left"), [("old pictures away", ""), ("same pictures", "photo")]
)
@pytest.mark.sweep(1)
def test_words_that_are_pasted_over_others_keep_their_photos_only_if_asked(maker, answer, left):
    drop_on(
        cell(settled(paste(maker, "cat\ndog\nsun\npig")), "Word, row 2"), files={"a.jpg": photo(1)}
    )
    paste_into(cell(settled(maker), "Word, row 1"), "fox\nowl")
    assert rows(settled(press(maker, answer)))[:3] == [["fox"], ["owl"], ["sun"]]
    assert pictures(maker)[1] == left


def test_a_pair_that_is_pasted_under_others_is_no_heading(maker):
    settled(paste(maker, "hot\tcold\nbig\tsmall\nup\tdown\nwet\tdry"))
    paste_into(cell(maker, "Word, row 5"), "question\tanswer\nbuy\tsell")
    expect(cell(maker, "Word, row 6")).to_have_value("buy")
    assert rows(maker)[4] == ["question", "answer"]


def test_a_few_words_on_a_line_become_rows_and_never_cover_the_rows_below(maker):
    paste_into(
        cell(settled(paste(maker, "cat\ndog\nsun\npig")), "Word, row 5"), "could, would, should"
    )
    expect(cell(maker, "Word, row 7")).to_have_value("should")
    cell(maker, "Word, row 2").fill("")
    paste_into(cell(maker, "Word, row 2"), "red, blue, pink")
    maker.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(cell(maker, "Word, row 10")).to_have_value("pink")
    assert [word for row in rows(maker) for word in row] == (
        ["cat", "sun", "pig", "could", "would", "should", "red", "blue", "pink"]
    )
