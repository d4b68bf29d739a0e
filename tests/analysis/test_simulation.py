import json
from fractions import Fraction
from random import Random

import figures
import pytest
from helpers import file, position, setup_for, text

from gofish_print import Options, simulate
from gofish_print.analysis.chances import at_least_one, dealt_a_book
from gofish_print.analysis.players import ASKS_A_CHILD_REMEMBERS, STRATEGIES, PlayerView, guess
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


@pytest.mark.parametrize(
    ("rules", "for_two", "for_four"),
    [
        ("book=pair deal=5 refill=top_up", 25.3, 39.6),
        ("ask_whom=left", 55.4, 75.1),
        ("book=pair ending=first_to_5", 11.2, 22.0),
        ("book=color_pair", 50.2, 70.8),
        ("book=pair jokers=true", 51.1, 58.9),
        ("book=pair ranks=A-6 deal=4", 18.6, 17.7),
    ],
)
def test_classroom_rules_run_as_long_as_their_reference_figures(rules, for_two, for_four):
    for players, asks in ((2, for_two), (4, for_four)):
        found = simulate(Options(rules=rules.split(), players=players), games=200)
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
        ask = STRATEGIES[name](PlayerView(game), Random(2))
        assert ask == STRATEGIES[name](PlayerView(twin), Random(2))
        game.ask(*guess(game, chance))


def test_a_listener_asks_whoever_gave_a_rank_away():
    game = position(hands="9S 2S | 9H 3S 4S | 5S", pond="6S 6H")
    game.ask(2, "9")
    assert STRATEGIES["listen"](PlayerView(game), Random(1)) == (0, "9")


def test_a_child_forgets_all_but_the_last_four_asks():
    game = position(hands="9S 2S | 9H 3S | 5S", pond="6S 6H 6D 7S 7H 7D 8S")
    recalled = []
    for target, want in ((2, "9"), (2, "3"), (0, "5"), (2, "2"), (2, "3")):
        game.ask(target, want)
        memory = PlayerView(game).remembering(ASKS_A_CHILD_REMEMBERS).memory
        recalled.append("9" in memory.known_to_hold[0])
    assert recalled == [True, True, True, True, False]
    assert "9" in PlayerView(game).memory.known_to_hold[0]


def test_exact_chances():
    assert dealt_a_book(13, 4, 4, 5) == Fraction(624, 2_598_960)
    assert round(float(1 - dealt_a_book(13, 4, 2, 7)), 6) == 0.210151
    catches = [round(float(at_least_one(4 - held, 45, 7)), 5) for held in (1, 2, 3)]
    assert catches == [0.40550, 0.28990, 0.15556]


@pytest.mark.slow
def test_the_stored_figures_are_current():
    fresh = {name: figures.fingerprint(setup) for name, setup in figures.setups().items()}
    stored = {name: entry["fingerprint"] for name, entry in content("figures.yaml").items()}
    assert stored == fresh, "run scripts/figures.py"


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
