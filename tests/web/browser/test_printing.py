"""A browser prints the HTML as the PDF shows it."""

import pytest
from helpers import file, pdf_pages
from printouts import cut_lines, picture_of, printed_by_chromium, printed_by_firefox

from gofish_print import Options, play, render


@pytest.fixture(params=["chromium", "firefox"])
def print_both(request, host):
    """Gives the PDF, and what the browser prints of the same options."""

    def both(**options):
        address = host("sheets.html", render(Options(format="html", **options)).data)
        if request.param == "chromium":
            printout = printed_by_chromium(request.getfixturevalue("open_page")(address))
        else:
            firefox = request.getfixturevalue("firefox")
            firefox.navigate(address)
            printout = printed_by_firefox(firefox, options.get("paper", "letter"))
        return render(Options(**options)).data, printout

    return both


def letters(pdf):
    """Of each page, in any order: lines break differently."""
    return [sorted(filter(str.isalnum, page)) for page in pdf_pages(pdf)]


@pytest.mark.parametrize(
    "options",
    [
        {"sheets": ["pack", "guide"], "paper": "a4"},
        {"sheets": ["pack"], "deck": "animals", "backs": "long-edge", "level": 1, "speak": "es"},
        {
            "lang": "de",
            "paper": "letter",
            "deck": "animals",
            "variants": ["pagat", "redraw", "no-lucky-fish"],
        },
    ],
    ids=["playing cards", "a deck", "a crowded page"],
)
@pytest.mark.sweep(2)
def test_each_page_holds_what_the_pdfs_does(print_both, options):
    """So backs and answers are on the same side of the paper, and the pictures' credit is there."""
    pdf, printout = print_both(**options)
    assert letters(printout) == letters(pdf)


@pytest.mark.parametrize(
    ("options", "size"),
    [({"paper": "letter"}, (63.5, 88.9)), ({"paper": "a4", "card_size": "mini"}, (47, 65.8))],
)
@pytest.mark.sweep(1)
def test_cards_are_cut_where_the_pdfs_are(print_both, options, size):
    pdf, printout = print_both(deck="letters", sheets=["cards"], **options)
    for printed, drawn, side in zip(cut_lines(printout, 0), cut_lines(pdf, 0), size, strict=True):
        assert printed == pytest.approx(drawn, abs=0.2)
        assert len(printed) > 3
        assert printed[-1] - printed[0] == pytest.approx(side * (len(printed) - 1), abs=0.2)


def test_a_new_card_is_shaded_with_backgrounds_left_off(print_both):
    def shaded(pdf):
        example = picture_of(pdf, 0).crop((2150, 1900, 2500, 2700))
        return sum(count for count, colour in example.getcolors(10**6) if colour == (255, 243, 205))

    pdf, printout = print_both()
    assert shaded(printout) > 0.7 * shaded(pdf) > 5000


@pytest.mark.sweep(1)
def test_a_sheet_that_runs_on_loses_no_row_and_keeps_the_answers_off_its_back(print_both):
    game = next(play(Options(players=2))).record()
    asks = "".join(f"\n- {{ask: {ask['ask']}, for: {ask['for']}}}" for ask in game["asks"][:14])
    scenario = file(f"hands: {game['hands']}\npond: {game['pond']}\nasks:{asks}")
    _, printout = print_both(scenario=scenario, sheets=["rules", "answers"])
    first, second, answers = pdf_pages(printout)
    assert (first + second).count("Do you have") == 14
    assert ("Who wins?" in second, "Answers" in answers, "3 / 3" in answers) == (True, True, True)
