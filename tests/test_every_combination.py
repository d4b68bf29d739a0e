"""Seeded properties of all 780 playable combinations."""

from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest
from helpers import file, setup_for

from gofish_print.game.engine import Game
from gofish_print.game.flow import TURN_ENDS, build_flow
from gofish_print.game.players import guess, play_out


def test_780_of_the_1152_combinations_are_playable(combinations):
    assert len(combinations) == 780


@pytest.mark.parametrize("share", range(2))
def test_no_card_is_lost_every_game_ends_and_books_add_up(combinations, share):
    for seed, setup in list(enumerate(combinations.values()))[share::2]:
        chance = Random(seed)
        game = Game.deal(setup, chance.choice(setup.players), chance)
        while not game.winners:
            game.ask(*guess(game, chance))
            laid = [book for books in game.books for book in books]
            everywhere = [card for cards in (*game.hands, game.pond, *laid) for card in cards]
            assert len(everywhere) == len(set(everywhere)) == 52
            assert len(game.moves) < 5000
        size = setup.deck.book_size
        assert all(len(book) == size and len({card.rank for card in book}) == 1 for book in laid)
        assert all(n < size for h in game.hands for n in Counter(c.rank for c in h).values())
        if setup.rules.ending == "all_books":
            assert len(laid) == 52 // size


def exits_walked(game):
    events = [*game.opening, *(event for move in game.moves for event in move.events)]
    for event, following in pairwise(events):
        assert game.flow.exits[event.step][event.answer] is following.step
        assert (event.player == following.player) != (event.step in TURN_ENDS)
    return {(event.step, event.answer) for event in events}


def test_games_keep_to_the_flow_and_walk_all_of_it(combinations):
    """A flow holds nothing that cannot happen."""
    for_two = setup_for(variants=[file("players: 2")])
    by_flow = {}
    for setup in (*combinations.values(), for_two):
        by_flow.setdefault(str(build_flow(setup)), []).append(setup)
    chance = Random(1)
    for setups in by_flow.values():
        flow = build_flow(setups[0])
        unwalked = {(step, answer) for step, exits in flow.exits.items() for answer in exits}
        for games in count():
            setup = chance.choice(setups)
            game = play_out(Game.deal(setup, chance.choice(setup.players), chance), chance)
            if not (unwalked := unwalked - exits_walked(game)):
                break
            assert games < 3000, unwalked
