"""One test for each ruling in docs/rulings.md, but those in test_classroom_rulings.py."""

from random import Random

import pytest
from helpers import codes, position, setup_for

from gofish_print.game.engine import Foul, Game, IllegalAskError


class Unshuffled(Random):
    def shuffle(self, cards):
        pass


def test_the_deal_goes_round_one_card_at_a_time():
    game = Game.deal(setup_for("deal=2"), 3, Unshuffled())
    assert [codes(hand) for hand in game.dealt] == ["AS AC", "AH 2S", "AD 2H"]
    assert codes(game.dealt_pond[:2]) == "2D 2C"


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_classic_hand_sizes(players, cards):
    assert {len(hand) for hand in Game.deal(setup_for(), players, Random(1)).dealt} == {cards}


def test_dealing_all_leaves_no_pond():
    game = Game.deal(setup_for("deal=all"), 5, Random(1))
    assert ([len(hand) for hand in game.dealt], game.dealt_pond) == ([11, 11, 10, 10, 10], ())


def test_a_dealt_book_goes_down_before_the_first_ask():
    game = position(hands="9S 9H 2S 9D 9C | 2H", pond="2D 2C")
    assert (codes(game.hands[0]), codes(game.books[0][0])) == ("2S", "9S 9H 9D 9C")


def test_of_three_alike_the_two_held_longest_go_down():
    game = position("book=pair", hands="9D 9S 9H | 9C")
    assert (codes(game.books[0][0]), codes(game.hands[0])) == ("9D 9S", "9H")


def test_four_alike_are_two_pairs():
    assert len(position("book=pair", hands="9D 9S 9H 9C 2S | 2H").books[0]) == 2


def test_an_empty_hand_refills_at_the_start_of_a_turn():
    game = position("refill=2", hands=" | 2H", pond="3S 4S 5S")
    assert (codes(game.hands[0]), game.player) == ("3S 4S", 0)


def test_an_empty_hand_refills_for_an_earned_ask_and_is_not_lucky():
    game = position("book=pair", hands="9S | 9H 2H", pond="9D 2S 9C")
    move = game.ask(1, "9")
    assert (codes(game.hands[0]), game.player, move.lucky, move.drew) == ("9D", 0, False, None)


def test_a_refill_takes_what_is_left_of_the_pond():
    assert codes(position("refill=5", hands=" | 2H", pond="3S 4S").hands[0]) == "3S 4S"


def test_a_fresh_hand_is_as_large_as_the_deal():
    game = position("refill=deal", "deal=3", hands=" | 2H", pond="3S 4S 5S 6S")
    assert len(game.hands[0]) == 3


def test_a_refill_that_is_all_books_is_drawn_again():
    game = position("book=pair", "refill=2", hands=" | 2H", pond="3S 3H 4S 5S 6S")
    assert (codes(game.hands[0]), len(game.books[0])) == ("4S 5S", 1)


def test_with_no_hand_and_no_pond_you_sit_out():
    assert position(hands=" | 2H 2S | 2D 2C").player == 1


def test_with_nobody_to_ask_the_turn_passes_without_a_draw():
    game = position(hands="3S 6H | 3C", pond="6D 7D")
    game.ask(1, "3")
    assert ([codes(hand) for hand in game.hands], game.player) == (["3S 6H 3C", "6D"], 1)


@pytest.mark.parametrize(
    ("rules", "target", "want", "foul"),
    [
        ((), 1, "K", Foul.NOT_BEGUN),
        ((), 0, "3", Foul.ASKED_SELF),
        ((), 2, "3", Foul.ASKED_EMPTY_HAND),
        (("ask_for=card",), 1, "KC", Foul.NOT_BEGUN),
        (("ask_for=card",), 1, "3S", Foul.ALREADY_HELD),
        (("ask_for=card", "book=pair"), 1, "9S", Foul.ALREADY_LAID),
    ],
)
def test_an_illegal_ask_is_refused_and_changes_nothing(rules, target, want, foul):
    game = position(*rules, hands="3S 9S 9H 9D | KC 3H | ", pond="2S")
    before = game.table()
    with pytest.raises(IllegalAskError) as error:
        game.ask(target, want)
    assert (error.value.foul, game.table(), game.moves) == (foul, before, [])


def test_a_catch_brings_every_match_and_another_ask():
    game = position(hands="3S | 3H 5S 3D", pond="2S")
    assert (codes(game.ask(1, "3").got), game.player) == ("3H 3D", 0)


def test_handing_over_one_gives_the_card_held_longest():
    assert codes(position("hand_over=one", hands="3S | 3D 3H", pond="2S").ask(1, "3").got) == "3D"


def test_without_go_again_a_catch_passes_play_left_whoever_was_asked():
    game = position("go_again=false", "next_player=asked", hands="3S | 5S | 3H 6S", pond="2S")
    game.ask(2, "3")
    assert game.player == 1


@pytest.mark.parametrize(("rule", "player"), [("lucky_fish=true", 0), ("lucky_fish=false", 1)])
def test_a_lucky_fish_earns_another_ask(rule, player):
    game = position(rule, hands="3S | 5S", pond="3H 2S")
    assert (game.ask(1, "3").drew.name, game.player) == ("3H", player)


def test_an_exact_ask_is_lucky_only_with_that_very_card():
    assert not position("ask_for=card", hands="3S | 5S", pond="3H 2S").ask(1, "3D").lucky


def test_a_draw_that_makes_another_book_still_ends_the_turn():
    game = position("book=pair", hands="3S 4S | 5S", pond="4H 2S")
    assert (len(game.ask(1, "3").books), game.player) == (1, 1)


def test_a_miss_with_an_empty_pond_draws_nothing():
    game = position(hands="3S | 5S | 3H")
    assert (game.ask(1, "3").drew, game.player) == (None, 1)


def test_the_player_asked_may_go_next():
    game = position("next_player=asked", hands="3S | 5S | 6S", pond="2S 2H")
    game.ask(2, "3")
    assert game.player == 2


def test_the_last_book_ends_the_game_and_most_books_wins():
    game = position("book=pair", hands="3S | 3H 5S 5H 6S 6H")
    game.ask(1, "3")
    assert game.winners == (1,)


@pytest.mark.parametrize(("hands", "pond"), [("3S | 3H", "2S 2H"), ("3S | 5H", "2S")])
def test_an_empty_hand_or_pond_can_end_the_game_in_a_shared_win(hands, pond):
    game = position("ending=hand_or_pond_empty", hands=hands, pond=pond)
    game.ask(1, "3")
    assert game.winners == (0, 1)


def test_first_out_wins_whatever_the_books():
    game = position("ending=first_out", "book=pair", hands="3S | 3H 5S 5H 6S 6H 7S", pond="7H")
    game.ask(1, "3")
    assert game.winners == (0,)


def test_handing_over_your_last_card_is_not_going_out():
    game = position("ending=first_out", hands="3S | 3H", pond="7H 8H")
    game.ask(1, "3")
    assert (game.winners, codes(game.hands[1])) == ((), "7H")


def test_players_who_go_out_in_the_deal_share_the_win():
    game = position("ending=first_out", "book=pair", hands="3S 3H | 4S 5S | 6S 6H", pond="7H")
    assert game.winners == (0, 2)
