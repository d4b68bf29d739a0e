"""The check that every pictured position passes."""

from random import Random

import pytest
from helpers import position, setup_for

from gofish_print.analysis.players import guess
from gofish_print.game.engine import Game
from gofish_print.game.replay import ImpossiblePositionError, check_arises


def under_way(setup):
    game, chance = Game.deal(setup, 3, Random(1)), Random(1)
    for _ in range(12):
        game.ask(*guess(game, chance))
    return game


@pytest.mark.parametrize("rule", ["go_again=no", "ask_whom=left", "deal=5", "deal=all"])
def test_a_game_arises_under_its_own_rules_and_not_under_others(rule):
    setup = setup_for(rule)
    check_arises(under_way(setup), setup)
    with pytest.raises(ImpossiblePositionError):
        check_arises(under_way(setup_for()), setup)


def test_hands_that_no_deal_gives_do_not_arise():
    with pytest.raises(ImpossiblePositionError):
        check_arises(position(hands="3S 3H | 5S | 6S", pond="2S"), setup_for())


def test_a_card_that_was_moved_by_hand_is_noticed():
    game = under_way(setup := setup_for())
    game.hands[0].append(game.pond.pop())
    with pytest.raises(ImpossiblePositionError):
        check_arises(game, setup)
