"""Every option that is declared has an effect, and gives its document another name."""

import io
import subprocess

import openpyxl
import pytest
from helpers import file

import gofish_print
from gofish_print import Options, render, render_each
from gofish_print.options import DECLARATIONS, RANGES, flag_of

WORDS = {"deck": file("cat\ndog\npig\nhen\nfox", "a.txt"), "sheets": ["rules", "cards"]}
PAIRS = {**WORDS, "deck": file("word,match\ncat,hat\ndog,log\npig,wig\nhen,pen\nfox,box", "a.csv")}
TWO_WEEKS = "Week 1\ncat\ndog\npig\nhen\n\nWeek 2\nsun\nmoon\nstar\nsky"
FONT = subprocess.check_output(["fc-match", "--format=%{file}", "serif"], text=True)
SCENARIO = file("hands: {A: [3S, 6H], B: [3C]}\nasks: [{ask: B, for: 3}]")


def two_worksheets():
    book = openpyxl.Workbook()
    for name, letters in (("A", "bcdef"), ("B", "vwxyz")):
        sheet = book.create_sheet(name)
        for letter in letters:
            sheet.append([letter])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


# For each option: other options under which it applies, and a value that should change the pages.
TRIALS = {
    "variants": ({}, ["pairs"]),
    "rules": ({}, ["refill=5"]),
    "deck": ({}, "animals"),
    "each_list": ({**WORDS, "deck": file(TWO_WEEKS, "a.txt"), "each_list": False}, True),
    "children": (WORDS, 9),
    "lang": ({}, "fr"),
    "sheets": ({}, ["scores"]),
    "format": ({}, "fragment"),
    "kit": ({}, file('{"gofish_kit": 1, "ink": "low"}', "kit.json")),
    "paper": ({}, "a4"),
    "ink": ({}, "low"),
    "players": ({}, 4),
    "names": ({}, ["Ana", "Bo"]),
    "seed": ({}, 2),
    "scenario": ({}, SCENARIO),
    "level": ({"sheets": ["worksheet"]}, 4),
    "difficulty": ({**WORDS, "sheets": ["practice"]}, "harder"),
    "copies": (WORDS, 4),
    "faces": ({**WORDS, "deck": "animals"}, "apart"),
    "find_pictures": (WORDS, True),
    "match_by": (PAIRS, "rhyme"),
    "match_text": (PAIRS, "two friends"),
    "font": (WORDS, FONT),
    "card_size": (WORDS, "mini"),
    "backs": (WORDS, "long-edge"),
    "groups": (WORDS, 2),
    "gap": (WORDS, 4),
    "header": (WORDS, True),
    "columns": (PAIRS, ["word", "skip"]),
    "separator": ({**WORDS, "deck": file("a - b\nc - d\ne - f\ng - h", "a.txt")}, "none"),
    "encoding": (
        {**WORDS, "deck": file("é\nè\nà\nù".encode("cp1252"), "a.txt"), "encoding": "cp1252"},
        "cp1251",
    ),
    "tab": ({**WORDS, "deck": file(two_worksheets(), "a.xlsx"), "tab": "A"}, "B"),
    "as_typed": ({**WORDS, "deck": file("1. cat\n2. dog\n3. pig\n4. hen", "a.txt")}, True),
    "title": ({}, "Ours"),
    "notes": ({}, ["Be kind."]),
    "speak": ({}, "es"),
    "question": (WORDS, "Can you see …?"),
    "yes": ({}, "Of course."),
    "no": ({}, "Sorry."),
}


@pytest.mark.parametrize("option", DECLARATIONS)
def test_an_option_changes_the_document_and_its_name(option):
    assert option in TRIALS, f"Give {flag_of(option)} a trial in TRIALS."
    usual, value = TRIALS[option]
    without = render(Options(**{"format": "html", **usual}))
    with_it = render_each(Options(**{"format": "html", **usual, option: value}))[0]
    assert with_it.data != without.data, f"{flag_of(option)} has no effect on the pages."
    assert with_it.name != without.name, f"{flag_of(option)} does not change the file's name."


@pytest.mark.parametrize("option", RANGES)
def test_an_error_spells_an_option_as_it_is_typed(option):
    with pytest.raises(gofish_print.InputError, match=f"{flag_of(option)} must be from"):
        render(Options(format="html", deck="animals", **{option: RANGES[option][1] + 1}))
    assert "_" not in flag_of(option)
