"""A class, its groups, and the plan that says what to copy for them."""

import re

import pytest
from helpers import (
    assert_legible,
    context_for,
    faults,
    file,
    html,
    laid_out,
    pdf_pages,
    text,
    words,
)

from gofish_print import Options, render
from gofish_print.built_in import built_in_names, content
from gofish_print.loading.groups import group_sizes

WORDS = file("because\nfriend\npeople\nschool\nsaid\nwhere\ncould\nwater\nagain\nvery", "Week.txt")
YOUNGEST = [n for n in built_in_names("deck") if int(content(f"decks/{n}.yaml")["age"]) < 5]


@pytest.mark.parametrize(
    ("children", "players", "sizes"),
    [
        (10, range(2, 7), (4, 3, 3)), (25, range(2, 7), (4, 4, 4, 4, 3, 3, 3)), (5, range(2, 7), (3, 2)),
        (2, range(2, 7), (2,)), (5, range(3, 7), (5,)), (8, range(2, 4), (3, 3, 2)),
        (7, range(2, 3), (3, 2, 2)), (12, range(5, 7), (6, 6)),
    ],
)  # fmt: skip
def test_groups_are_of_at_most_four_and_as_few_and_as_even_as_can_be(children, players, sizes):
    assert group_sizes(children, players) == sizes


def test_cards_and_table_cards_follow_the_children():
    page = html(deck=WORDS, children=10, sheets=["table-cards", "cards"])
    assert words(page.select_one(".cards.sheet")).count("Count 20 cards") == 3
    sets = re.findall(r"Set (\d)", words(page.select_one(".table-cards")))
    assert [sets.count(each) for each in "123"] == [4, 3, 3]


def test_groups_can_still_be_set_and_players_point_to_children():
    assert context_for(children=25, groups=5).group_sizes == (5,) * 5
    assert context_for(children=9, players=3).group_sizes == (3, 3, 3)
    assert "Leave out --groups" in faults(children=25, groups=2)[0]
    assert "use --children 25" in faults(players=25)[0]


def test_a_group_that_is_too_large_for_a_small_deck_has_a_team():
    plan = text(deck=file("a\nb\nc\nd", "a.txt"), children=5, sheets=["lesson"])
    assert "1 group of 3 and 1 group of 2" in plan and "two play as a team" in plan


def copy_table(**options):
    """Each row of the plan's table: its title, its pages and its copies."""
    rows = html(sheets=["pack"], **options).select(".to-copy tbody tr")
    return [[words(cell) for cell in row.select("th, td")[:3]] for row in rows]


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "short-a", "difficulty": "all"}, {"level": 3}, {"deck": "animals", "backs": "long-edge"},
        {"level": 1}, {"level": 2}, {"level": 4}, {"deck": "actions", "level": 4}, {"deck": "make-ten-playing-cards"},
    ],
    ids=str,
)  # fmt: skip
@pytest.mark.sweep(3)
def test_the_plan_gives_the_page_of_everything_in_the_pdf(options):
    pages = pdf_pages(render(Options(sheets=["pack"], children=6, **options)).data)
    listed = {1}
    for title, span, _ in copy_table(children=6, **options):
        first, last = (int(span.split("–")[n]) for n in (0, -1))
        listed |= set(range(first, last + 1))
        name, _, dots = title.partition(" •")
        known_by = {"Rules": "On your turn", "Cards": "Set 1", "Table cards": "Set 1"}
        assert known_by.get(name, name) in pages[first - 1]
        assert "•" not in title or pages[first - 1].count("•") == len(dots) + 1
        assert f"{title} {span}" in pages[0]
    blank = {n for n, page in enumerate(pages, 1) if "blank on purpose" in page}
    assert listed | blank == set(range(1, len(pages) + 1)) and (not blank or "backs" in options)


def test_the_plan_counts_a_page_that_runs_on():
    notes = [f"{'This is a long rule of our own. ' * 6}{n}" for n in range(6)]
    options = {"deck": "families", "notes": notes, "rules": ["refill=top_up"], "lang": "de"}
    made = render(Options(sheets=["pack"], paper="letter", **options))
    assert any("rules" in notice for notice in made.notices)
    assert "Spielregeln 2–3" in pdf_pages(made.data)[0]


def test_the_plan_counts_the_copies_for_25_children():
    assert "For 25 children: 4 groups of 4 and 3 groups of 3" in text(
        deck=WORDS, children=25, sheets=["lesson"]
    )
    assert {title: copies for title, _, copies in copy_table(deck=WORDS, children=25, difficulty="all")} == {
        "Rules": "7", "My pairs": "25", "Practice •": "as needed", "Practice ••": "25",
        "Practice •••": "as needed", "All the pairs": "25", "Practice key": "1", "Cards": "1",
    }  # fmt: skip


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "options",
    [{}, {"deck": "actions"}, {"deck": WORDS, "rules": ["hands=open"]}],
    ids=["cards", "deck", "open"],
)
def test_a_pack_has_one_order_and_a_stage_names_each_page(options, level):
    page = html(sheets=["pack"], level=level, **options)
    names = [each["data-sheet"] for each in page.select("article")]
    part = [
        0
        if n == "lesson"
        else 1
        if n == "rules"
        else 3
        if "answers" in n
        else 4
        if "cards" in n
        else 2
        for n in names
    ]
    assert part == sorted(part) and part[:2] == [0, 1] and not page.select(".blank-side")
    assert len({"picture-rules", "flowchart", "examples", "table-cards"} & set(names)) <= 1
    titles = list(map(words, page.select(".to-copy tbody th")))
    assert len(titles) == len(names) - 1
    assert all(f"“{title}”" in words(page.select_one(".stages")) for title in titles)


def test_the_plan_names_the_cards_that_the_easier_page_does_without():
    plan, easier = html(deck=WORDS, sheets=["lesson", "practice"], difficulty="easier").select(
        "article"
    )
    taken_out = re.findall("“(.*?)”", re.search(r"Take out the pairs with (.*?)\.", words(plan))[1])
    assert len(taken_out) == 3 and "because" in taken_out
    assert not set(taken_out) & set(words(easier).split())


@pytest.mark.parametrize("deck", [*YOUNGEST, WORDS], ids=lambda deck: str(deck)[:20])
def test_the_youngest_hold_four_cards_at_most(deck):
    setup = context_for(deck=deck, level=1).setup
    assert max(map(setup.hand_size, setup.players)) <= 4


@pytest.mark.parametrize(
    "chosen", [{"variants": ["classic"]}, {"rules": ["deal=7"]}, {"level": 2}], ids=str
)
def test_a_chosen_game_keeps_its_deal(chosen):
    assert context_for(deck="animals", **chosen).setup.hand_size(2) == 7


def test_the_youngest_see_a_cross_and_no_sign_for_unequal():
    def signs(level):
        page = html(sheets=["picture-rules"], level=level)
        return {
            page.select_one(f'[alt="{alt}"]')["src"]
            for alt in ("does not match", "The sign for no")
        }

    assert (len(signs(1)), len(signs(2))) == (1, 2)


@pytest.mark.parametrize("copies", [3, 4])
def test_a_set_of_the_teachers_own_cards_is_no_book(copies):
    page = text(deck=WORDS, copies=copies, sheets=["pack"])
    assert "book" not in page and "A set is" in page


def test_a_stored_word_for_a_book_still_names_four_of_any_cards():
    language = file("extends: en\nterms: {book: {text: quartet, many: quartets}}")
    assert "A quartet is" in text(deck=WORDS, copies=4, lang=language)


@pytest.mark.parametrize(
    ("deck", "rows"),
    [
        ("short-a", 11),
        ("letters", 26),
        ("families", 8),
        ("make-ten", 5),
        ("clocks-hours", 12),
        (None, 13),
    ],
)
def test_the_progress_sheet_has_a_row_for_each_set_and_a_total(deck, rows):
    page = html(deck=deck, sheets=["progress"])
    assert len(page.select(".record .cells")) == rows
    assert words(page.select(".record tr")[-1]) == f"Right, out of {rows}"
    assert {len(row.select("td")) for row in page.select(".record tr")} == {6}
    assert len(laid_out(["progress"], deck=deck)) == len(page.select(".page"))


@pytest.mark.parametrize(
    "options",
    [{}, {"deck": "families", "lang": "de"}, {"variants": ["top-up"], "lang": "fr", "notes": ["Sois poli."]}, {"deck": "clocks-in-words", "lang": "es"}, {"variants": ["authors"], "players": 6}],
    ids=str,
)  # fmt: skip
@pytest.mark.sweep(2)
def test_large_print_says_all_that_the_rules_say_in_18_pt(options):
    rules, large = (html(sheets=[each], **options).article for each in ("rules", "large-print"))
    assert set(rules.stripped_strings) <= set(large.stripped_strings)
    pages = laid_out(["large-print"], **options)
    assert len(pages) <= (4 if options else 3)
    for page in pages:
        assert_legible(page)
        assert min(box.points for box in page if box.kind == "text") >= 18


def test_bag_labels_that_would_each_need_a_page_share_one():
    nine = file("\n".join(f"word{letter}" for letter in "abcdefghi"), "nine.txt")
    pages = html(sheets=["cards"], deck=nine, groups=7).select(".page")
    assert len(pages) == 7 * 2 + 1
    assert list(map(words, pages[-1].select(".set-name"))) == [f"Set {n}" for n in range(1, 8)]


def test_the_tall_lines_of_the_youngest_keep_their_record_to_one_page():
    assert len(laid_out(["recording"], deck="dolch-first-a", level=1)) == 1
