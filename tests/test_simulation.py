import json
from fractions import Fraction
from random import Random

import figures
import pytest
from helpers import context_for, file, position, setup_for, text

from gofish_print import Options, simulate
from gofish_print.analysis.chances import at_least_one, dealt_a_book
from gofish_print.analysis.players import STRATEGIES, View, guess
from gofish_print.built_in import content
from gofish_print.game.engine import Game


@pytest.mark.parametrize(
    ("players", "asks", "first_seat", "ties"),
    [(2, 55.5, 0.504, 0), (3, 56.6, 0.341, 0.15), (4, 70.8, 0.26, 0.254), (6, 95.5, 0.188, 0.375)],
)
def test_guessing_players_give_open_spiels_figures(players, asks, first_seat, ties):
    found = simulate(Options(players=players), games=600)
    assert found["mean_asks"] == pytest.approx(asks, abs=2 * found["mean_asks_margin"])
    assert found["win_share"][0] == pytest.approx(first_seat, abs=2 * found["win_share_margin"][0])
    assert found["tie_rate"] == pytest.approx(ties, abs=2 * found["tie_rate_margin"])
    assert sum(found["win_share"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("variant", "players", "asks"),
    [
        ("pairs", 2, 48.4),
        ("pairs", 4, 55.7),
        ("ask-by-suit", 2, 79),
        ("pagat", 4, 47.2),
        ("first-out", 4, 66),
        ("authors", 4, 48.6),
    ],
)
def test_the_presets_run_as_long_as_their_reference_figures(variant, players, asks):
    found = simulate(Options(variants=[variant], players=players), games=200)
    assert found["mean_asks"] == pytest.approx(asks, abs=2 * found["mean_asks_margin"])


def test_the_command_reports_strategies_with_margins(command):
    arguments = ["simulate", "--games", 100, "--players", 4, "--strategy", "memory,random"]
    strategies = json.loads(command(*arguments, "--json").stdout)["strategies"]
    assert (strategies["memory"]["players"], strategies["random"]["players"]) == (1, 3)
    assert strategies["memory"]["win_share"] > 0.6
    assert "memory (1 of 4 players)" in command(*arguments).stdout


@pytest.mark.parametrize("name", STRATEGIES)
def test_no_strategy_sees_hidden_cards(name):
    chance = Random(1)
    game = Game.deal(setup_for(), 4, chance)
    while not game.winners:
        twin = game.fork()
        others = [hand for seat, hand in enumerate(twin.hands) if seat != twin.player]
        hidden = [card for cards in (*others, twin.pond) for card in cards]
        chance.shuffle(hidden)
        for cards in (*others, twin.pond):
            for place in range(len(cards)):
                cards[place] = hidden.pop()
        ask = STRATEGIES[name](View(game), Random(2))
        assert ask == STRATEGIES[name](View(twin), Random(2))
        game.ask(*guess(game, chance))


def test_what_is_remembered_is_true(combinations):
    chance = Random(1)
    for setup in chance.sample(list(combinations.values()), 60):
        game = Game.deal(setup, 4, chance)
        view = View(game)
        while not game.winners:
            game.ask(*STRATEGIES[chance.choice(list(STRATEGIES))](view, chance))
            for seat, hand in enumerate(game.hands):
                assert view.memory.known_to_hold[seat] <= {card.key for card in hand}
                assert view.memory.seen_cards[seat] <= set(hand)
                assert not any(set(setup.askable[w]) & set(hand) for w in view.memory.lacks[seat])


def test_a_listener_asks_whoever_gave_a_rank_away():
    game = position(hands="9S 2S | 9H 3S 4S | 5S", pond="6S 6H")
    game.ask(2, "9")
    assert STRATEGIES["listen"](View(game), Random(1)) == (0, "9")


def test_exact_chances():
    assert dealt_a_book(13, 4, 4, 5) == Fraction(624, 2_598_960)
    assert round(float(1 - dealt_a_book(13, 4, 2, 7)), 6) == 0.210151
    catches = [round(float(at_least_one(4 - held, 45, 7)), 5) for held in (1, 2, 3)]
    assert catches == [0.40550, 0.28990, 0.15556]


def test_the_stored_figures_are_current():
    fresh = {name: figures.fingerprint(setup) for name, setup in figures.setups().items()}
    stored = {name: entry["fingerprint"] for name, entry in content("figures.yaml").items()}
    assert stored == fresh, "run scripts/figures.py"


def test_playing_time_is_stored_for_presets_and_run_for_other_rules():
    assert context_for().minutes == (10, 20)
    assert context_for(rules=["refill=2"]).minutes == (10, 20)
    assert "10–20 min" in text()


def test_the_guide_prints_only_tips_that_helped_under_its_rules():
    classic, first_out = text(sheets=["guide"]), text(sheets=["guide"], variants=["first-out"])
    assert "Listen." in classic
    assert "wins about 6 games in 10 against a player who guesses" in classic
    assert ("Finish." in classic, "Finish." in first_out) == (False, True)


def test_unmeasured_rules_get_tips_without_numbers():
    guide = text(sheets=["guide"], rules=["refill=2"])
    assert "Listen." in guide
    assert "not measured" in guide
    assert "wins about" not in guide


def test_a_table_that_no_trial_had_gets_tips_without_numbers():
    guide = text(sheets=["guide"], variants=[file("players: 5")])
    assert ("Listen." in guide, "wins about" in guide) == (True, False)
