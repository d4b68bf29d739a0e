import re
from dataclasses import replace
from itertools import cycle

import pypdfium2
import pytest
from helpers import (
    PRESETS,
    SUIT_LETTERS,
    assert_legible,
    file,
    html,
    laid_out,
    pdf,
    pdf_pages,
    pictured,
    rank_named,
    setup_for,
    text,
    words,
)
from samples import FOLDER, SAMPLES

from gofish_print import Options, render
from gofish_print.analysis.examples import find_example
from gofish_print.game.engine import Game
from gofish_print.sheets.catalog import SHEETS

LONG_NAMES = ["Maximiliana", "Christopher", "Bartholomew", "Alexandria", "Wilhelmina", "Konstantin"]
WORDY = ["deal={2: 9, 3: 8, 4: 6, 5: 4}", "first_player=dealers_left", "next_player=asked"]
WORDIEST = [
    [*WORDY, "book=pair", "ask_for=card", "go_again=no", "refill=deal", "ending=first_out"],
    [*WORDY, "hand_over=one", "lucky_fish=no", "refill=5", "ending=first_out"],
    ["deal=all", "book=pair", "ask_for=card", "go_again=no", "ending=first_out"],
]
GAMES = [{"variants": [name]} for name in PRESETS]
GAMES += [{"rules": rules, "names": LONG_NAMES} for rules in WORDIEST]


# test_languages.py lays out every preset, in languages that take more room.
@pytest.mark.parametrize(
    ("options", "paper"), list(zip(GAMES[-5:], cycle(["letter", "a4"]))), ids=str
)
def test_it_fits_one_page_at_a_readable_size(options, paper):
    (page,) = laid_out(paper=paper, **options)
    assert_legible(page)


def read_ask(question, raised):
    if "the other" in question:
        return raised[:-1] + dict(zip("SCHDRB", "CSDHBR", strict=True))[raised[-1]]
    named = re.fullmatch(r"Do you have (?:any|an?|the) (\w+)(?: of (\w+))?\?", question)
    return rank_named(named[1]) + SUIT_LETTERS.get(named[2], "")


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("options", GAMES, ids=str)
def test_the_example_on_the_page_replays_to_the_cards_that_it_shows(options, seed):
    setup = setup_for(*options.get("rules", ()), variants=options.get("variants", ()))
    # Drawing up comes between the asks, and must not disturb the hand that a row sets out.
    replayed = replace(setup, rules=replace(setup.rules, refill=setup_for().rules.refill))
    card, carried = setup.deck.by_name, {}
    rows = html(seed=seed, **options).select(".ask-row")
    assert len(rows) >= 2
    for row in rows:
        asker, target = map(words, row.select(".who"))
        question, reply = map(words, row.select(".bubble"))
        story = words(row.select_one(".story"))
        before, arrived = (pictured(row.select_one(part)) for part in (".hand", ".arrived"))
        (raised,), new = pictured(row, ".allows"), pictured(row, ".arrived .new")
        hidden = sum(int(words(more)) for more in row.select(".hand .more"))
        assert carried.get(asker, len(before) + hidden) == len(before) + hidden

        # Cards that the page does not show stand in as one card of a rank that is not in play.
        in_play = {card[code].rank for code in before + new}
        spare = next(c for c in setup.deck.cards if c.rank not in in_play)
        caught, arriving = reply == "Yes, here you are.", [card[code] for code in new]
        pond = ([] if caught else arriving) + [spare] * 2 * setup.has_pond
        hands = [[card[code] for code in before], [spare, *arriving * caught], [spare]]
        game, want = Game(replayed, hands, pond), read_ask(question, raised)
        move = game.watch(1, want).move

        assert card[raised].wanted_key == setup.wanted(want).set_key
        assert {c.name for c in move.gained} == set(new)
        assert {c.name for book in move.books for c in book} | set(new) == set(arrived)
        assert ("lays down" in story) == bool(move.books)
        assert ("lucky fish" in story) == move.lucky
        assert (f"{asker} asks again" in story) == (game.player == 0)
        assert bool(re.search(f"{target} (has several, and )?gives", story)) == caught
        drawn = len(pictured(row, ".refilled .card"))
        drawn += sum(int(words(more)) for more in row.select(".refilled .more"))
        carried = {asker: len(before) + hidden + len(new) + drawn - len(sum(move.books, ()))}


@pytest.mark.slow
def test_any_combination_has_an_example_of_each_outcome(combinations):
    for seed, setup in enumerate(list(combinations.values())[::3]):
        players = setup.players[seed % len(setup.players)]
        if setup.rules.ending.books_needed and not setup.has_pond:
            players = setup.players[-1]  # larger hands hold the winning pairs as they are dealt
        example = find_example(setup, players, seed)
        moves = [moment.move for moment in example]
        outcomes = {"catch" if move.got else "lucky" if move.lucky else "miss" for move in moves}
        if setup.rules.hands.are_open:
            assert not any(passes_over_a_match(moment, setup) for moment in example)
        # A player who sees every hand may never miss, if there is no pond or hands are kept full.
        if setup.rules.hands.are_open and (setup.tops_up or not setup.has_pond):
            assert "catch" in outcomes
        else:
            assert outcomes == {"catch", "miss"} | ({"lucky"} if setup.has_lucky_fish else set())


def passes_over_a_match(moment, setup):
    hands, player = moment.before.hands, moment.move.player
    others = [hands[(player + n) % len(hands)] for n in range(1, len(hands))]
    others = [hand for hand in others if hand][: 1 if str(setup.whom) == "left" else None]
    in_sight = [card for hand in others for card in hand]
    by_colour = setup.rules.typed("book") == "color_pair"
    has_a_match = any(
        held.rank == card.rank
        and (not by_colour or (held.name[-1] in "HD") == (card.name[-1] in "HD"))
        for held in hands[player]
        for card in in_sight
    )
    return has_a_match and not moment.move.got


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("hand_over=one", "has several, and gives just"),
        ("next_player=asked", "was asked, and so goes next"),
        ("refill=3", "has no cards, and so draws three cards"),
        ("refill=top_up", "to fill up"),
    ],
)
def test_the_example_shows_the_rule_that_is_changed(rule, told):
    assert told in words(html(rules=[rule]).select_one(".example"))


@pytest.mark.slow
def test_a_game_that_is_won_in_the_deal_is_printed_with_no_example():
    page = html(sheets=SHEETS, rules=["deal=all", "book=pair", "ending=first_to_5"], players=3)
    assert "even from the deal" in words(page.select_one(".rules"))
    assert "Watch" not in words(page.select_one(".rules"))


def test_the_children_sit_clockwise_round_the_table():
    (page,) = laid_out(names=["Ada", "Ben", "Cy", "Di"])
    seats = {b.text[:2]: b.rect for b in page if b.text.endswith("with a hand of cards")}
    assert seats["Ad"].left > seats["Be"].left and seats["Cy"].left < seats["Di"].left
    assert seats["Be"].top == seats["Ad"].top > seats["Cy"].top == seats["Di"].top


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            [],
            ["all their matches", "13 books", "7 each for 2 or 3", "you are out"],
            ["Changed", "pair"],
        ),
        (["book=pair"], ["26 pairs", "three alike", "not sets of four"], ["book", "all their"]),
        (["deal=all"], ["3–6 players", "nothing to draw"], ["pond", "ucky", "Draw"]),
        (
            ["ending=hand_or_pond_empty"],
            ["any hand or the pond"],
            ["you are out", "Before you next ask"],
        ),
        (["lucky_fish=false"], ["even if you drew"], ["lucky fish", "Show the card"]),
        (["ask_for=card"], ["with its suit", "diamonds"], ["all their"]),
        (["hand_over=one"], ["keep any others"], ["all their", "Do you have any"]),
        (["ending=first_out"], ["not a win"], ["the most", "in the deal share"]),
        (["book=pair", "hand_over=one"], ["You collect pairs"], ["You give one card"]),
        (
            ["deal=all", "refill=5", "lucky_fish=no"],
            ["All the cards are dealt"],
            ["An empty hand draws", "still ends your turn"],
        ),
    ],
)
def test_it_says_what_holds_and_nothing_else(rules, said, unsaid):
    page = text(rules=rules)
    assert [phrase for phrase in said if phrase not in page] == []
    assert [phrase for phrase in unsaid if phrase in page] == []


@pytest.mark.parametrize(
    ("options", "title"),
    [
        ({"variants": ["pairs", "no-lucky-fish"]}, "Pairs + No lucky fish"),
        ({"variants": ["pairs"], "rules": ["book=set"]}, "Classic"),
        ({"variants": ["pairs"], "rules": ["refill=2"]}, "House rules"),
        ({"variants": [file("name: Ours"), "classic"]}, "Classic"),
        ({"variants": [file("name: <b>Room 12</b>\nextends: pairs")]}, "<b>Room 12</b>"),
    ],
)
def test_the_title_is_true_to_the_rules(options, title):
    assert words(html(**options).h1) == f"Go Fish {title}"


def test_names_are_text():
    page = html(names=["<i>{x}**a**", "d'Arcy & Co"])
    assert "<i>{x}**a**’s hand" in words(page)
    assert not page.select("i:not([class])")


@pytest.mark.slow
def test_one_command_gives_one_document_and_a_seed_another():
    assert render(Options()).data == render(Options()).data
    assert text(seed=2) != text()


def test_a_long_scenario_runs_on_and_says_so():
    asks = ", ".join(f"{{ask: {name}, for: {rank}}}" for name, rank in ["B2", "A3"] * 6)
    scenario = file(
        f"hands: {{A: [2S, 2H, 2D], B: [3S, 3H, 3D]}}\npond: [4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, 4H, 5H]\nasks: [{asks}]"
    )
    document = render(Options(scenario=scenario))
    assert "".join(pdf_pages(document.data)).count("Do you have") == 12
    assert document.notices == ("The rules sheet runs on to another page.",)


def structure(element):
    element = element.get_object()
    if isinstance(element, list):
        return [found for child in element for found in structure(child)]
    return [element, *structure(element["/K"])] if isinstance(element, dict) else []


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_the_pdf_is_tagged_with_real_text_embedded_fonts_and_alternatives(paper, size):
    document = pdf(variants=["pairs"], paper=paper)
    (page,) = document.pages
    assert tuple(map(round, page.mediabox[2:])) == size
    assert "Collect the most pairs to win!" in page.extract_text()
    assert b"pdfuaid" in document.root_object["/Metadata"].get_data()
    assert document.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    for font in page["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    figures = [
        e for e in structure(document.root_object["/StructTreeRoot"]) if e.get("/S") == "/Figure"
    ]
    assert len(figures) > 20
    assert all(figure["/Alt"] for figure in figures)


@pytest.mark.slow
def test_a_list_that_is_run_together_on_a_crowded_page_is_still_tagged_as_one():
    document = pdf(lang="de", paper="letter", deck="families", notes=["Leise sprechen. " * 12] * 2)
    lists = (e for e in structure(document.root_object["/StructTreeRoot"]) if e.get("/S") == "/L")
    assert {item.get_object()["/S"] for each in lists for item in each["/K"]} == {"/LI"}


def test_low_ink_is_black_line_work():
    image = pypdfium2.PdfDocument(render(Options(ink="low")).data)[0].render().to_pil()
    assert image.convert("HSV").getchannel("S").getextrema() == (0, 0)
    # Type alone would keep under 0.08, but each step has a box and a picture, and each child a face.
    assert sum(image.convert("L").histogram()[:128]) < 0.09 * image.width * image.height


def test_the_html_needs_no_other_file():
    source = render(Options(format="html")).data.decode()
    assert set(re.findall(r'(?:src="|href="|url\()(.{5})', source)) == {"data:"}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_kept_samples_are_current(name):
    fresh = pdf_pages(render(SAMPLES[name]).data)
    assert pdf_pages((FOLDER / name).read_bytes()) == fresh, "run scripts/samples.py"


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_our_own_pages_take_no_letter_from_the_computers_fonts(lang):
    for page in pdf(sheets=["rules", "guide", "lesson"], lang=lang).pages:
        assert all("sheet" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
