"""A file of several lists, such as a term's spellings, makes a game of each."""

import io

import openpyxl
import pytest
from bs4 import BeautifulSoup
from helpers import faults, file, words

from gofish_print import InputError, Options, render, render_each

WEEKS = {
    "Week 1": ["because", "friend", "people", "school", "said"],
    "Week 2": ["badge", "edge", "bridge", "dodge"],
    "Week 10": ["race", "ice", "cell", "city", "fancy", "mice"],
}
COLUMNS = [
    list(WEEKS),
    *([each[n] if n < len(each) else "" for each in WEEKS.values()] for n in range(6)),
]


def blocks(heading="{}", item="{}", between="\n\n"):
    return between.join(
        "\n".join([heading.format(name), *map(item.format, each)]) for name, each in WEEKS.items()
    )


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return file(saved.getvalue(), "term.xlsx")


FILES = {
    "blocks": file(blocks(), "term.txt"),
    "no gaps": file(blocks("{}:", between="\r\n"), "term.txt"),
    "markdown": file("# Autumn\n\n" + blocks("## {}", "- {}"), "term.md"),
    "blocks in a spreadsheet": file(blocks("{},,", "{},,", "\n,,\n"), "term.csv"),
    "columns": file("\n".join(map(",".join, COLUMNS)), "term.csv"),
    "titled columns": file("Autumn;;\n" + "\n".join(map(";".join, COLUMNS)), "term.csv"),
    "pasted columns": file("\n".join(map("\t".join, COLUMNS)), "term.txt"),
    "a line each": file("\n".join(f"{name}: {', '.join(each)}" for name, each in WEEKS.items()), "term.txt"),
    "a column of weeks": file("week,word\n" + "\n".join(f"{n},{w}" for n in WEEKS for w in WEEKS[n]), "term.csv"),
    "columns of a workbook": workbook({"Term": COLUMNS}),
    "worksheets": workbook({name: [[word] for word in each] for name, each in WEEKS.items()}),
}  # fmt: skip


def games(deck, **options):
    """The cards of each document, by its title."""
    found = {}
    for made in render_each(
        Options(deck=deck, each_list=True, format="html", sheets=["sets"], **options)
    ):
        page = BeautifulSoup(made.data, "html.parser")
        found[words(page.select_one(".edition"))] = list(map(words, page.select(".words")))
    return found


@pytest.mark.parametrize("name", FILES)
def test_each_list_is_a_game_under_its_heading(name):
    assert games(FILES[name]) == WEEKS


@pytest.mark.parametrize("name", [name for name in FILES if name != "a line each"])
def test_numbered_lists_raise_a_question_that_offers_it(name):
    with pytest.raises(InputError) as error:
        render(Options(deck=FILES[name], format="html"))
    assert "--each-list" in [choice.flag for choice in error.value.faults[0].choices]


def test_the_lists_can_still_be_one_game():
    made = render(Options(deck=FILES["blocks"], each_list=False, format="html"))
    assert "15 words, 30 cards" in made.notices[0]


@pytest.mark.parametrize(
    "typed",
    ["Farm\ncow\npig\nhen\nduck\n\nSea\ncod\neel\nray\ncrab", "Farm,Sea\ncow,cod\npig,eel\nhen,ray\nduck,crab"],
)  # fmt: skip
def test_headings_need_no_numbers(typed):
    assert games(file(typed, "a.txt")) == {
        "Farm": ["cow", "pig", "hen", "duck"],
        "Sea": ["cod", "eel", "ray", "crab"],
    }


@pytest.mark.parametrize(
    "typed",
    ["word,match\nUnit 1\na,b\nc,d\ne,f\ng,h\nUnit 2\ni,j\nk,l\nm,n\no,p", "Unit 1,,Unit 2,\na,b,i,j\nc,d,k,l\ne,f,m,n\ng,h,o,p"],
)  # fmt: skip
def test_lists_of_pairs_keep_their_partners(typed):
    assert games(file(typed, "a.csv")) == {"Unit 1": list("abcdefgh"), "Unit 2": list("ijklmnop")}


def test_each_file_is_named_after_its_heading_and_none_replaces_another():
    deck = file(blocks() + "\n\nWeek 1\na\nb\nc\nd", "term.txt")
    names = [each.name for each in render_each(Options(deck=deck, each_list=True, format="html"))]
    assert len(set(names)) == 4 and names[2].startswith("go-fish-week-10-rules")


def test_a_title_goes_before_each_heading():
    assert list(games(FILES["blocks"], title="Owls")) == [f"Owls: {name}" for name in WEEKS]


def test_every_fault_names_its_list_and_a_wrong_option_is_named_once():
    deck = file(blocks() + "\n\nWeek 11\nonly\ntwo\n\nWeek 12\nand\none", "term.txt")
    with pytest.raises(InputError) as error:
        render_each(Options(deck=deck, each_list=True, format="html", ink="green"))
    ink, *others = map(str, error.value.faults)
    assert ink.startswith("Unknown ink") and [each.split(":")[0] for each in others] == [
        "term.txt, “Week 11”",
        "term.txt, “Week 12”",
    ]


def test_what_is_in_no_list_is_named():
    first, *_ = render_each(Options(deck=FILES["markdown"], each_list=True, format="html"))
    assert "in none of its lists: “Autumn”" in first.notices[0]


def test_one_list_is_one_game_and_says_so():
    (made,) = render_each(
        Options(
            deck=file("Spanish,English\nsol,sun\nmar,sea\nojo,eye\npan,bread", "a.csv"),
            each_list=True,
            format="html",
        )
    )
    assert "4 sets of 2" in made.notices[0] and "Only one list" in made.notices[-1]


def test_render_points_to_render_each():
    assert "render_each" in faults(deck=FILES["blocks"], each_list=True)[0]


def words_of_each(text, **options):
    made = render_each(
        Options(
            deck=file(text, "term.txt"), each_list=True, sheets=["cards"], format="html", **options
        )
    )
    pages = (BeautifulSoup(each.data, "html.parser") for each in made)
    return [list(dict.fromkeys(map(words, page.select(".main")))) for page in pages]


def test_an_answer_about_one_list_takes_no_word_from_another():
    term = "Week 1\ncat\nhat\nmap\nbag\nran\n\nWeek 2\nbed\nred\nhen\npen\nRead these aloud"
    with pytest.raises(InputError, match="that line left out, and 4 words"):
        words_of_each(term)
    assert words_of_each(term, header=True) == [
        ["cat", "hat", "map", "bag", "ran"],
        ["bed", "red", "hen", "pen"],
    ]


@pytest.mark.parametrize("line", ["Challenge word: seven", "seven (challenge)", "STAR WORD: seven"])
@pytest.mark.parametrize("number", ["", "{}. "])
def test_a_challenge_word_is_a_card_without_its_label(line, number):
    week = "".join(
        f"{number.format(n)}{w}\n" for n, w in enumerate(["bed", "red", "hen", "pen"], 1)
    )
    found = words_of_each(f"Week 1\n{week}{line}\n\nWeek 2\n{week}{line}")
    assert found == [["bed", "red", "hen", "pen", "seven"]] * 2
