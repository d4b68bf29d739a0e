"""Seeded games, under rules drawn from all the switches and at tables of 2 to 8."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count, pairwise
from random import Random

import pytest
from combinations import playable, samples
from helpers import context_for, file, setup_for

from gofish_print import InputError
from gofish_print.analysis.players import (
    ASKS_A_CHILD_REMEMBERS,
    STRATEGIES,
    PlayerView,
    guess,
    play_out,
)
from gofish_print.cards.deck import STANDARD, books_in
from gofish_print.files.inputs import Inputs
from gofish_print.game.engine import Game
from gofish_print.game.flow import build_flow
from gofish_print.game.switches import PLAYERS, SWITCHES
from gofish_print.loading.layers import combine
from gofish_print.loading.variants import read_layers

DECKS = ("make-ten", "make-ten-playing-cards", "families", "fractions", "times", "animals")


def drawn_games(deck, chance):
    """Endless deals. Rules for just one table have the smallest flow, so they are drawn too."""
    while True:
        players = chance.choice(PLAYERS)
        rules = [chance.choice(samples(name)) for name in SWITCHES if chance.random() < 0.7]
        variants = [file(f"players: {players}")] if chance.random() < 0.5 else []
        with suppress(InputError):
            setup = combine(read_layers(variants, rules, Inputs()), deck, table=players).setup
            if players in setup.players:
                yield Game.deal(setup, players, chance)


def assert_no_card_is_lost(game):
    laid = [book for books in game.books for book in books]
    everywhere = [card for cards in (*game.hands, game.pond, *laid) for card in cards]
    assert len(everywhere) == len(game.setup.deck.cards)
    assert set(everywhere) == set(game.setup.deck.cards)


def assert_books_add_up(game):
    laid = [book for books in game.books for book in books]
    assert all(
        Counter(card.recipe_part for card in book) == Counter(book[0].recipe) for book in laid
    )
    assert not any(books_in(hand) for hand in game.hands)
    if game.rules.ending.name == "all_books":
        assert len(laid) == game.setup.deck.book_count


def assert_true(memory, game):
    for seat, hand in enumerate(game.hands):
        assert memory.known_to_hold[seat] <= {card.set_key for card in hand}
        assert memory.seen_cards[seat] <= set(hand)
        assert memory.lacks[seat].isdisjoint(map(game.setup.ask.want_for, hand))


@pytest.mark.slow
@pytest.mark.release
def test_13024_combinations_are_playable():
    assert len(playable()) == 13_024


@pytest.mark.slow
def test_no_card_is_lost_every_game_ends_and_books_add_up():
    chance, tables, rules_met = Random(1), set(), set()
    games = drawn_games(STANDARD, chance)
    for _ in range(700):
        game = next(games)
        while not game.winners:
            game.ask(*guess(game, chance))
            assert_no_card_is_lost(game)
            assert len(game.moves) < 5000
        assert_books_add_up(game)
        tables.add(len(game.hands))
        rules_met |= {f"{name}={game.rules.typed(name)}" for name in SWITCHES}
    assert tables == set(PLAYERS)
    assert rules_met >= {rule for name in SWITCHES for rule in samples(name)}


@pytest.mark.parametrize(("name", "how_many"), [(None, 120), *((name, 12) for name in DECKS)])
def test_no_computer_player_believes_anything_false_and_their_games_end(name, how_many):
    """A child has only the last few asks to go on. Every other player has them all."""
    chance = Random(1)
    games = drawn_games(context_for(deck=name).deck, chance)
    for _ in range(how_many):
        game = next(games)
        view, seats = PlayerView(game), chance.choices(list(STRATEGIES.values()), k=len(game.hands))
        while not game.winners:
            game.ask(*seats[game.player](view, chance))
            assert_true(view.memory, game)
            assert_true(view.remembering(ASKS_A_CHILD_REMEMBERS).memory, game)
        assert_no_card_is_lost(game)
        assert_books_add_up(game)


def exits_walked(game):
    events = [*game.opening, *(event for move in game.moves for event in move.events)]
    for event, following in pairwise(events):
        assert game.flow.exits[event.step][event.answer] is following.step
        assert (event.player == following.player) != (event.step in game.flow.turn_ends)
    return {(event.step, event.answer) for event in events}


@pytest.mark.slow
def test_games_keep_to_the_flow_and_walk_all_of_it(combinations):
    """A flow holds nothing that cannot happen."""
    for_two = [setup_for(rule, variants=[file("players: 2")]) for rule in samples("refill")]
    by_flow = {}
    for setup in (*combinations.values(), *for_two):
        by_flow.setdefault(str(build_flow(setup)), []).append(setup)
    chance = Random(1)
    for setups in by_flow.values():
        flow = build_flow(setups[0])
        unwalked = {(step, answer) for step, exits in flow.exits.items() for answer in exits}
        for games in count():
            setup = chance.choice(setups)
            if setup.tops_up and games % 2:  # only small hands can all be empty at once
                setup = replace(setup, rules=replace(setup.rules, deal=((2, 1),)))
            game = play_out(Game.deal(setup, chance.choice(setup.players), chance), chance)
            if not (unwalked := unwalked - exits_walked(game)):
                break
            assert games < 3000, unwalked
