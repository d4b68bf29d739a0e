"""A workbook's cards show what its cells show."""

import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from helpers import context_for, faults, file, notices
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Drawn
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from PIL import Image
from saved_lists import PAIRS, edited, question, sets, workbook

from gofish_print.lists.reader import read_list
from gofish_print.lists.settings import ListSettings

COLOURS = ["red", "green", "blue", "black", "white"]


def book_with(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def shifted(text, height):
    return TextBlock(InlineFont(vertAlign=height), text)


def png(colour):
    Image.new("RGB", (9, 9), colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


def with_pictures(rows, anchors):
    book = book_with(One=rows)
    for colour, anchor in zip(COLOURS, anchors, strict=False):
        book.active.add_image(Drawn(io.BytesIO(png(colour))), anchor)
    return file(saved(book), "a.xlsx")


def test_raised_and_lowered_text_stays_so_or_is_refused():
    row = [
        CellRichText("2", shifted("3", "superscript")),
        CellRichText("H", shifted("2", "subscript"), "O"),
    ]
    assert sets(workbook([*PAIRS, row]), "a.xlsx")[-1] == ("2³", "H₂O")
    row = [CellRichText("x", shifted("Q", "subscript")), "y"]
    assert "A6: “Q” cannot be printed" in faults(deck=file(workbook([*PAIRS, row]), "a.xlsx"))[0]


def test_hidden_rows_columns_and_worksheets_are_not_read():
    book = book_with(Old=PAIRS[::-1], New=[["old", "x", "y"], *([a, "z", b] for a, b in PAIRS)])
    book.active = 1
    book["Old"].sheet_state = "hidden"
    book["New"].row_dimensions[1].hidden = book["New"].column_dimensions["B"].hidden = True
    assert sets(saved(book), "a.xlsx") == PAIRS


def test_a_merged_family_shows_though_its_first_row_is_hidden():
    rows = [[name if n == 0 else None, f"{name}{n}"] for name in "wxyz" for n in range(3)]
    book = book_with(One=[["family", "word"], *rows])
    for first in range(2, 14, 3):
        book.active.merge_cells(f"A{first}:A{first + 2}")
        book.active.row_dimensions[first].hidden = True
    cards = context_for(deck=file(saved(book), "a.xlsx")).deck.cards
    assert [(c.set_name, c.name) for c in cards] == [(f, f + n) for f in "wxyz" for n in "12"]


def test_a_built_in_currency_format_and_an_empty_style_are_read():
    data = workbook([*PAIRS, ["cost", 1.5]], {"B6": "0.00"})
    data = edited(edited(data, 'numFmtId="2"', 'numFmtId="7"'), '<c r="A1"', '<c r="A1" s=""')
    assert sets(data, "a.xlsx") == [*PAIRS, ("cost", "$1.50")]


def test_the_summary_that_numbers_adds_is_no_list():
    book = book_with(**{"Export Summary": PAIRS[::-1], "Sheet 1": [["Table 1"], *PAIRS]})
    assert sets(saved(book), "a.xlsx") == PAIRS
    assert context_for(deck=file(saved(book), "Food.xlsx")).deck.title == "Food"


def test_a_line_break_from_windows_is_a_line_break():
    assert sets(workbook([*PAIRS, ["go", "a_x000D_\nb"]]), "a.xlsx")[-1] == ("go", "a\nb")


def test_a_date_that_is_never_printed_does_no_harm():
    day = datetime.date(2026, 3, 4)
    rows = [["Week 3", None, day], ["word", "match", "notes"], *([*pair, day] for pair in PAIRS)]
    reading = read_list(file(workbook(rows), "a.xlsx"), ListSettings())
    assert (reading.title, len(reading.rows)) == ("Week 3", len(PAIRS))


def test_a_column_of_dates_may_be_left_out_and_a_date_is_no_title():
    day = datetime.date(2026, 3, 4)
    asked = question(workbook([[*pair, day] for pair in PAIRS]), "a.xlsx")
    assert asked.choices[0].flag == "--columns word,match,skip"
    dated = file(workbook([[day], ["word", "match"], *PAIRS]), "Food.xlsx")
    assert context_for(deck=dated).deck.title == "Food"


def test_a_formula_that_was_never_calculated_is_refused():
    uncalculated = workbook([*PAIRS, ["twelve", "=3*4"]])
    for empty in ("<v />", "<v/>", "<v></v>"):
        uncalculated = edited(uncalculated, empty, "<v>0</v>")
    assert "B6: This formula has no saved" in faults(deck=file(uncalculated, "a.xlsx"))[0]
    assert sets(edited(uncalculated, 'fullCalcOnLoad="1"', ""), "a.xlsx")[-1] == ("twelve", "0")


def test_a_strict_workbook_is_read():
    strict = workbook(PAIRS)
    for usual, other in (
        ("spreadsheetml/2006", "spreadsheetml"),
        ("officeDocument/2006", "officeDocument"),
    ):
        strict = edited(
            strict, f"schemas.openxmlformats.org/{usual}", f"purl.oclc.org/ooxml/{other}"
        )
    assert sets(strict, "a.xlsx") == PAIRS


@pytest.mark.parametrize("number_format", ["[>5]0;0.0", "000-00", "#,##0,"])
def test_a_format_that_cannot_be_copied_is_refused_by_cell(number_format):
    deck = file(workbook([*PAIRS, ["x", 7]], {"B6": number_format}), "a.xlsx")
    assert "B6: This number’s format" in faults(deck=deck)[0]


def test_the_one_worksheet_with_a_list_is_read_and_two_are_a_question():
    cover = saved(book_with(Start=[["Our class"]], Food=PAIRS))
    assert sets(cover, "a.xlsx") == PAIRS
    assert "Only the worksheet “Food”" in notices(deck=file(cover, "a.xlsx"))[2]
    two = saved(book_with(One=PAIRS[::-1], Two=PAIRS))
    flags = [choice.flag for choice in question(two, "a.xlsx").choices]
    assert flags == ["--tab One", "--tab Two", "--each-list"]
    assert str(question(two, "a.xlsx").choices[1].label).startswith("“Two”")
    assert sets(two, "a.xlsx", tab="two") == PAIRS
    assert "Did you mean “Two”" in faults(deck=file(two, "a.xlsx"), tab="Twoo")[0]


def test_a_worksheet_that_makes_no_deck_is_named_and_not_offered():
    book = saved(book_with(One=PAIRS, Two=[*PAIRS, ["sol"]]))
    asked, unusable = faults(deck=file(book, "a.xlsx"))
    assert ("--tab One" in asked, "--tab Two" in asked) == (True, False)
    assert "No deck can be made from “Two”" in unusable


def test_too_few_cards_are_put_down_to_the_worksheet():
    found = faults(deck=file(saved(book_with(A=PAIRS[:2], B=PAIRS[2:])), "a.xlsx"))
    assert "Only the worksheet “A” was read. For “B”" in found[1]


def poking_up(line):
    """From the foot of the row above."""
    start = AnchorMarker(col=1, row=line - 2, rowOff=170_000)
    return TwoCellAnchor(_from=start, to=AnchorMarker(col=2, row=line - 1, rowOff=150_000))


@pytest.mark.parametrize("header", [["word", "picture"], ["word"]])
@pytest.mark.parametrize("anchor", ["B{}".format, poking_up])
def test_a_floating_picture_goes_with_the_row_under_it(header, anchor):
    deck = with_pictures([header, *([c] for c in COLOURS)], map(anchor, range(2, 7)))
    read = read_list(deck, ListSettings())
    assert [read.pictures[row.picture].data for row in read.rows] == [
        png(r.word) for r in read.rows
    ]
    assert sum(bool(card.face.picture) for card in context_for(deck=deck).deck.cards) == 5


def test_a_logo_is_left_out_and_two_pictures_on_a_row_are_refused():
    assert "Pictures left out" in notices(deck=with_pictures(PAIRS, ["D1"]))[0]
    crowded = with_pictures([[c] for c in COLOURS], ["B1", "B2", "B2", "B4", "B5"])
    assert "Two pictures lie on the row of “green”" in faults(deck=crowded)[0]


def test_a_workbook_is_read_with_no_pillow(folder):
    (folder / "a.xlsx").write_bytes(workbook(PAIRS))
    program = (
        "import sys; sys.modules['PIL'] = None; from gofish_print import *\n"
        "print(render(Options(deck='a.xlsx', format='html')).notices[0])"
    )
    assert b"5 sets of 2" in subprocess.check_output([sys.executable, "-c", program])


def test_text_is_read_from_the_table_of_strings_that_excel_writes():
    strings = (
        "<si><t>cube</t></si>"
        '<si><r><t>2</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></si>'
        '<si><t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh></si>'
    )
    row = "<row>" + "".join(f'<c t="s"><v>{n}</v></c>' for n in (2, 0, 1)) + "</row>"
    data = edited(workbook([["a", "b", "c"]]), "</sheetData>", f"{row}</sheetData>")
    link = '<Relationship Id="s" Type="x/sharedStrings" Target="/xl/strings.xml"/>'
    with zipfile.ZipFile(
        book := io.BytesIO(edited(data, "</Relationships>", f"{link}</Relationships>")), "a"
    ) as parts:
        parts.writestr("xl/strings.xml", f'<sst xmlns="x">{strings}</sst>')
    assert sets(book.getvalue(), "a.xlsx") == [("a", "b", "c"), ("猫", "cube", "2³")]


def test_the_question_about_a_worksheet_is_followed_by_the_one_about_its_list():
    book = saved(book_with(One=PAIRS, Two=[["Animal", "Baby"], *PAIRS]))
    assert [choice.flag for choice in question(book, "a.xlsx").choices] == [
        "--tab One",
        "--tab Two",
        "--each-list",
    ]
    assert question(book, "a.xlsx", tab="Two").choices[0].flag == "--header"


def test_many_worksheets_in_doubt_are_all_offered_and_the_question_stays_short():
    book = saved(book_with(**{f"S{n}": [["Animal", "Baby"], *PAIRS] for n in range(9)}))
    offers = question(book, "a.xlsx").choices
    assert {choice.flag for choice in offers} == {*(f"--tab S{n}" for n in range(9)), "--each-list"}
    assert len(offers) < 25


@pytest.mark.parametrize(
    ("options", "headings", "shown"),
    [
        ({}, ("word", "match"), ["1.50 €", "1,250", "FALSE", "3:00:00 PM"]),
        ({"lang": "de"}, ("word", "match"), ["1,50 €", "1.250", "FALSCH", "15:00:00"]),
        ({"speak": "de"}, ("word", "match"), ["1,50 €", "1.250", "FALSCH", "15:00:00"]),
        ({}, ("English", "Deutsch"), ["1,50 €", "1.250", "FALSCH", "15:00:00"]),
    ],
)
def test_cells_are_shown_in_the_language_of_their_heading_or_else_of_the_game(
    options, headings, shown
):
    book = book_with(
        Sheet=[headings, ["price", 1.5], ["many", 1250], ["no", False], ["tea", 0.625]]
    )
    formats = {"B2": '#,##0.00\\ "€"', "B3": "#,##0", "B5": "[$-F400]h:mm:ss\\ AM/PM"}
    for cell, number_format in formats.items():
        book["Sheet"][cell].number_format = number_format
    cards = context_for(deck=file(saved(book), "a.xlsx"), **options).deck.cards
    assert [card.face.text for card in cards[1::2]] == shown
