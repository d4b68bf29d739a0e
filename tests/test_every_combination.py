"""Seeded properties of every playable combination of the switches."""

from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest
from helpers import file, setup_for

from gofish_print.analysis.players import guess, play_out
from gofish_print.game.engine import Game
from gofish_print.game.flow import build_flow


@pytest.mark.parametrize("share", range(2))
def test_no_card_is_lost_every_game_ends_and_books_add_up(combinations, share):
    for seed, setup in list(enumerate(combinations.values()))[share::2]:
        chance = Random(seed)
        game = Game.deal(setup, chance.choice(setup.players), chance)
        while not game.winners:
            game.ask(*guess(game, chance))
            laid = [book for books in game.books for book in books]
            everywhere = [card for cards in (*game.hands, game.pond, *laid) for card in cards]
            assert len(everywhere) == len(set(everywhere)) == len(setup.deck.cards)
            assert len(game.moves) < 5000
        size = setup.deck.book_size
        assert all(len(book) == size and len({card.key for card in book}) == 1 for book in laid)
        assert all(n < size for h in game.hands for n in Counter(c.key for c in h).values())
        if setup.rules.ending.name == "all_books":
            assert len(laid) == setup.deck.book_count


def exits_walked(game):
    events = [*game.opening, *(event for move in game.moves for event in move.events)]
    for event, following in pairwise(events):
        assert game.flow.exits[event.step][event.answer] is following.step
        assert (event.player == following.player) != (event.step in game.flow.turn_ends)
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
