"""Lists as teachers save them."""

import datetime
import io
import re
import zipfile

import pytest
from helpers import context_for, faults, file, notices
from saved_lists import AWKWARD_PAIRS, edited, table, workbook

from gofish_print.lists.number_formats import shown_number

FACES = [text for pair in AWKWARD_PAIRS for text in pair]
WORDS = "yes\nno\non\noff\nnull\nback\nword\n"


def faces(saved, name="list.csv", **options):
    return [
        card.face.text for card in context_for(deck=file(saved, name), **options).setup.deck.cards
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_separator_and_encoding_gives_the_same_deck(separator, encoding):
    assert faces(table(separator, end="\r\n").encode(encoding)) == FACES


@pytest.mark.parametrize(
    "saved",
    [
        table(header=("WORD", " Match ")),
        table(header=("German", "English")),
        table(header=("Term", "Definition")),
        table(header=("Front", "Back"), end="\r"),
        table(header=("Question", "Answer"), above=[["Name:", "Week 3"], []]),
        table(header=("match", "word"), rows=[pair[::-1] for pair in AWKWARD_PAIRS]),
        table(
            ";",
            above=[["Animals, week 3", ""], ["", ""]],
            rows=[*AWKWARD_PAIRS[:2], ["", ""], *AWKWARD_PAIRS[2:]],
        ),
        table(
            header=("", "word", "match", "Notes"),
            rows=[["", *pair, "hard"] for pair in AWKWARD_PAIRS],
        ),
        table(
            header=("#", "word", "match"),
            rows=[[str(n), *pair] for n, pair in enumerate(AWKWARD_PAIRS)],
        ),
        table(header=None),
        table(header=None, above=[["Our words"]]),
        "sep=;\n" + table(";"),
    ],
)
def test_headers_titles_and_empty_rows_make_no_cards(saved):
    assert faces(saved) == FACES


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("кошка собака лошадь корова", "cp1251"),
        ("猫 犬 קוף قطة", "utf-8"),
    ],
)
def test_other_alphabets_are_read_whole(words, encoding):
    assert faces(words.replace(" ", "\n").encode(encoding), "list.txt")[::2] == words.split()


@pytest.mark.parametrize(
    "saved",
    [
        WORDS,
        f"Week 3 words\n\n{WORDS}",
        f"Word\n{WORDS}yes \n",
        f"Spring words\n{WORDS}",
        "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS.split(), 1)),
        "• " + WORDS.strip().replace("\n", "\n• "),
    ],
)
def test_a_text_list_keeps_its_words_as_typed(saved):
    assert faces(saved, "list.txt", copies=3)[::3] == WORDS.split()


def test_a_text_file_with_tabs_is_a_table():
    assert faces(table("\t").encode("utf-16"), "list.txt") == FACES


def test_yaml_keeps_words_as_typed():
    assert faces("words: [no, on, 0.50, 1:4, 007]", "list.yaml")[::2] == [
        "no",
        "on",
        "0.50",
        "1:4",
        "007",
    ]


def test_the_run_says_what_it_read_and_what_sounds_alike():
    said = notices(deck=file("to\ntwo\ngo\nup", "week.txt"))
    assert said[0] == "Read week.txt: 4 words, 8 cards."
    assert said[1].startswith("“to” and “two” sound alike")


def test_a_doubtful_header_is_settled_by_the_user():
    saved = table(header=("Animal", "Baby"))
    assert "line 1: Is “Animal”, “Baby” a heading" in faults(deck=file(saved, "list.csv"))[0]
    assert faces(saved, header=True) == FACES
    assert faces(saved, header=False) == ["Animal", "Baby", *FACES]


def test_header_words_inside_a_list_lose_no_rows():
    opposites = table(header=None, rows=[*AWKWARD_PAIRS[:2], ["front", "back"], *AWKWARD_PAIRS[2:]])
    assert faces(opposites) == [*FACES[:4], "front", "back", *FACES[4:]]


def test_a_workbook_gives_its_cells_as_they_look():
    rows = [["Week 3"], [], ["Word", "Match"], [7, 7.5], [0.5, 0.25], [8, True], [0.75, "x"]]
    saved = workbook(rows, {"A5": "0.00", "B5": "0%", "A6": "000", "A7": "# ?/?"})
    assert faces(saved, "list.xlsx") == ["7", "7.5", "0.50", "25%", "008", "TRUE", "3/4", "x"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7.0, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (1200, "General", "1200"),
        (-2.5, "0", "-3"),
        (1234.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$1,234.50"),
        (2, "#,##0.00\\ [$€-407]", "2.00 €"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "# ?/4", "1 2/4"),
        (2.5, "0.##", "2.5"),
        (50, '0"%"', "50%"),
        (50, "0\\%", "50%"),
        (-4, "0;(0)", "(4)"),
        (4, "+0;-0;0", "+4"),
        (0, '0;-0;"none"', "none"),
        (-4, "0;[Red]\\-0", "-4"),
        (3, 'General" cm"', "3 cm"),
        (3, '0" m2"', "3 m2"),
        (0.5, "#.00", ".50"),
        (12500, "0.00E+00", "1.25E+04"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$5.00"),
        (3.5 / 24, "h:mm", "3:30"),
        (15 / 24, "[$-409]h:mm\\ AM/PM;@", "3:00 PM"),
    ],
)
def test_number_formats(value, number_format, shown):
    assert shown_number(value, number_format) == shown


@pytest.mark.parametrize(
    ("name", "saved", "fault"),
    [
        (
            "a.xlsx",
            workbook([["a", datetime.date(2026, 1, 2)]]),
            "line 1: B1: The spreadsheet turned this cell into a date",
        ),
        (
            "a.csv",
            table(rows=[*AWKWARD_PAIRS, ["half", "2-Jan"]]),
            "line 8: The spreadsheet turned this cell into a date",
        ),
        (
            "a.xlsx",
            workbook([*AWKWARD_PAIRS, ["twelve", "=3*4"]]),
            "line 7: B7: This formula has no saved result",
        ),
        ("a.xlsx", "word,match", "not an .xlsx workbook"),
        ("a.docx", "x", "Save the list as"),
        ("a.csv", table(rows=[["owl", ""], *AWKWARD_PAIRS]), "line 2: “owl” has no partner"),
        ("a.csv", table(rows=[["", "owl"], *AWKWARD_PAIRS]), "line 2: “owl” has no partner"),
        (
            "a.csv",
            table(rows=[*AWKWARD_PAIRS, ["a", "b", "c"]]),
            "line 8: The rows differ in size: only some have something in column 3, such as “c”",
        ),
        (
            "a.csv",
            table(rows=[*AWKWARD_PAIRS, ["feet", "paws"]]),
            "line 8: Rows 3 and 8 share “feet”",
        ),
        ("a.csv", 'a,1\nb,2\nc,3\nd,4\ne,"5\nf,6\n', 'line 5: The " before “5” is never closed'),
        (
            "a.yaml",
            "sets: [[6, a], [6, b], [6, c], [7, d]]\nrules: {go_again: no, hand_over: one}",
            "can go on for ever",
        ),
        ("a.txt", "a\nb\nc", "Too few cards to play"),
        ("a.txt", "\n\n", "This list is empty"),
        ("a.txt", WORDS + "m" * 30, "line 8: “mmmmmmmmmmmmmmmmmmmmmmmmmmmmmm” is too long to read"),
        ("a.yaml", "words: [a, b, c, d]\nquestion: Got it?", "line 2: “Got it?” needs one “…”"),
        (
            "a.yaml",
            "words: [a, b, c, d]\nrules: {ask_for: card}",
            "line 2: This deck has identical cards",
        ),
        ("a.yaml", "words: [a, b, c, d]\ncopies: 3\nvariant: pairs", "Sets of 3 cannot be split"),
        ("a.yaml", "words: [a, b, c, d]\nvariant: authors", "8 cards are too few for 3 players"),
        ("a.yaml", "title: Nothing", "needs either"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_list_that_cannot_be_played_is_refused_at_its_row(name, saved, fault):
    (found,) = faults(deck=file(saved, name))
    assert fault in found


@pytest.mark.parametrize(
    "words",
    ["French,Spanish,German,Polish", "question,front,back,fact", "good day,thank you,word,art"],
)
def test_a_list_of_words_that_could_be_headings_loses_none(words):
    assert faces(words.replace(",", "\n"), "list.txt")[::2] == words.split(",")


def test_a_workbook_that_defines_xml_entities_is_refused():
    saved = edited(
        workbook(AWKWARD_PAIRS), "<worksheet", '<!DOCTYPE x [<!ENTITY a "b">]><worksheet'
    )
    assert "not an .xlsx workbook that opens" in faults(deck=file(saved, "a.xlsx"))[0]


def test_a_column_headed_by_a_number_is_not_lost():
    assert faces(table(header=("German", "2")), header=True) == FACES


def test_a_formula_gives_its_saved_result_even_if_that_is_empty():
    good = zipfile.ZipFile(io.BytesIO(workbook([*AWKWARD_PAIRS, ["twelve", "=3*4"], ['=""']])))
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
        for name in good.namelist():
            xml = re.sub(rb"(<f>3\*4</f>)<v ?/?>(</v>)?", rb"\1<v>12</v>", good.read(name))
            book.writestr(name, xml.replace(b'<c r="A8"', b'<c r="A8" t="str"'))
    assert faces(saved.getvalue(), "list.xlsx") == [*FACES, "twelve", "12"]
