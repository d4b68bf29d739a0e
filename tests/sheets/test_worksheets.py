"""Each answer is worked out again from the printed question, with no help from the engine."""

import pytest
from helpers import context_for, html, laid_out, words
from known_decks import PLAYING_CARDS
from position_readers import check_worksheet
from printed_rules import Player

from gofish_print.sheets.catalog import SHEETS


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "rules",
    [
        [],
        ["book=pair", "go_again=no", "lucky_fish=no"],
        ["ask_for=card", "deal=all", "next_player=asked"],
        ["hand_over=one", "ending=first_out"],
        ["ask_for=card", "book=pair", "ending=hand_or_pond_empty"],
        ["refill=top_up", "ask_whom=left", "hands=open", "ending=first_to_5"],
    ],
    ids=" ".join,
)
@pytest.mark.sweep(8)
def test_each_question_has_one_right_answer_and_the_key_gives_it(rules, level):
    player = Player(PLAYING_CARDS, html(rules=rules))
    for seed in range(5):
        page = html(sheets=["worksheet", "answers"], rules=rules, level=level, seed=seed)
        sheet, key = page.select("article")
        assert f"Version {seed}" in words(sheet.header) and f"Version {seed}" in words(key.header)
        check_worksheet(sheet, key, player)


def test_no_two_questions_have_the_same_answer_where_the_game_has_others():
    for seed in range(8):
        context = context_for(variants=["pairs"], rules=["lucky_fish=no"], seed=seed)
        questions = SHEETS["worksheet"].build(context).values["questions"]
        answers = [each.question.right.text for each in questions]
        assert len(set(answers)) == 6


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_two_players_get_six_questions_and_no_third_player(level):
    player = Player(PLAYING_CARDS, html(players=2))
    for seed in range(3):
        page = html(sheets=["worksheet", "answers"], players=2, level=level, seed=seed)
        check_worksheet(*page.select("article"), player)
        assert "Zoe" not in words(page.body)


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "level"), [("clocks-quarters", 2), ("clocks-half-hours", 3)])
@pytest.mark.sweep(1)
def test_questions_about_tall_cards_keep_to_one_page_among_numbered_pages(deck, level):
    options = {"deck": deck, "lang": "es", "level": level, "paper": "letter"}
    assert len(laid_out(["worksheet", "answers"], **options)) == 2
