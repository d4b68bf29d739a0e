"""Our games, replayed move for move in an engine that shares no code with ours."""

from random import Random

import pytest
from helpers import setup_for

from gofish_print.analysis.players import guess
from gofish_print.cards.deck import RANKS
from gofish_print.game.engine import Game

pyspiel = pytest.importorskip(
    "pyspiel", reason="OpenSpiel is not installed, so no games were replayed in it"
)


def action(target, rank):
    return target * 13 + RANKS.index(rank)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("variant", ["classic", "first-out"])
def test_open_spiel_allows_the_same_asks_and_names_the_same_winners(variant, players):
    setup, chance, first_out = setup_for(variants=[variant]), Random(players), variant != "classic"
    theirs = pyspiel.load_game(
        "go_fish",
        {
            "players": players,
            "initial_cards": setup.hand_size(players),
            "end_on_first_out": first_out,
            "most_books_wins": not first_out,
        },
    )
    games = [Game.deal(setup, players, chance) for _ in range(40)]
    # OpenSpiel replaces a book made in the deal with extra cards, and we do not.
    for game in [game for game in games if not any(game.dealt_books)]:
        state = theirs.new_initial_state()
        cards = (card for cards in (*game.dealt, game.dealt_pond) for card in cards)
        while True:
            while state.is_chance_node():
                state.apply_action(RANKS.index(next(cards).rank))
            assert state.is_terminal() == bool(game.winners)
            if game.winners:
                break
            legal = sorted(action(t, want) for t in game.targets() for want in game.wants())
            assert (state.current_player(), state.legal_actions()) == (game.player, legal)
            ask = guess(game, chance)
            game.ask(*ask)
            state.apply_action(action(*ask))
        returns = state.returns()
        assert tuple(s for s, won in enumerate(returns) if won == max(returns)) == game.winners
