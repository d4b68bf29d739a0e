"""This module finds one clear instance of each thing that can happen in a game."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gofish_print.analysis.doubts import is_doubtful, is_puzzling
from gofish_print.analysis.staging import raid, sensible_guess, stacked_deals
from gofish_print.game.engine import Game
from gofish_print.game.flow import Step, build_flow
from gofish_print.game.log import Moment
from gofish_print.game.replay import check_arises
from gofish_print.game.setup import Setup

_ASKS_TO_CHOOSE_FROM = 600
_ASKS_TO_SEARCH = 15_000
_CLEAREST_HAND = 4


class Clutter(NamedTuple):
    """The distractions from the one thing shown. Moments are compared by them, in this order."""

    is_doubtful: bool
    asks_for_a_puzzling_card: bool
    pond_is_empty: bool
    involves_a_third_player: bool
    other_situations: int
    books_from_drawing_up: int
    makes_book_the_usual_way: bool
    odd_hand_sizes: int


def _asker_tops_up(moment: Moment) -> bool:
    """Tell whether the move's first top-up is by the asker or by the player who was asked."""
    topping_up = moment.move.event(Step.TOP_UP)
    return topping_up is not None and topping_up.player in (moment.move.player, moment.move.target)


def situation_tests(setup: Setup, players: int) -> dict[str, Callable[[Moment], object]]:
    """Return a test for each thing that can happen, in the order in which to teach them."""
    setup = replace(setup, players=range(players, players + 1))
    flow = build_flow(setup)
    tests: dict[str, tuple[bool, Callable[[Moment], object]]] = {
        "catch": (True, lambda m: len(m.move.got) == 1),
        "several": (setup.catches_several, lambda m: len(m.move.got) > 1),
        "miss": (True, lambda m: not (m.move.got or m.move.lucky)),
        "lucky": (Step.SHOW in flow, lambda m: m.move.lucky),
        "book": (True, lambda m: m.move.books),
        "empty_hand": (Step.HAS_HAND in flow, lambda m: m.move.empty_handed),
        "top_up": (Step.TOP_UP in flow, _asker_tops_up),
        "empty_pond": (Step.CAN_DRAW in flow, lambda m: not (m.move.gained or m.before.pond)),
        "last": (True, lambda m: m.after.winners),
    }
    return {name: test for name, (possible, test) in tests.items() if possible}


def find_situations(setup: Setup, players: int, seed: int) -> dict[str, Moment]:
    """Search seeded games for the clearest moment of each situation that comes up."""
    tests = situation_tests(setup, players)
    chance, asks = Random(seed), 0
    best: dict[str, tuple[Clutter, Moment, Game]] = {}
    deals = stacked_deals(setup, players, chance, on_top=len(setup.deck.cards))

    def is_content() -> bool:
        """Tell whether every situation has been found, and none in a doubtful moment."""
        is_sound = not any(clutter.is_doubtful for clutter, *_ in best.values())
        return len(best) == len(tests) and is_sound

    while asks < (_ASKS_TO_CHOOSE_FROM if is_content() else _ASKS_TO_SEARCH):
        game = next(deals)
        raiding = asks > _ASKS_TO_CHOOSE_FROM and "empty_hand" in tests.keys() - best.keys()
        while not game.winners:
            moment = game.watch(*(raid if raiding else sensible_guess)(game, chance))
            shows = [name for name, test in tests.items() if test(moment)]
            for name in shows:
                clutter = _clutter(name, shows, moment, setup)
                if name not in best or clutter < best[name][0]:
                    best[name] = (clutter, moment, game)
        asks += len(game.moves) + 1
    for game in {game for _, _, game in best.values()}:
        check_arises(game, setup)
    return {name: best[name][1] for name in tests if name in best}


def _clutter(name: str, shows: list[str], moment: Moment, setup: Setup) -> Clutter:
    """Measure what in a moment distracts from the named situation, among all that it shows."""
    move, before = moment.move, moment.before
    beside_the_point = set(shows) - {name, "catch", "miss"}
    sizes = (len(before.hands[seat]) for seat in (move.player, move.target))
    return Clutter(
        is_doubtful=is_doubtful(moment, setup),
        asks_for_a_puzzling_card=is_puzzling(moment, setup),
        pond_is_empty=setup.has_pond and not before.pond and name != "last",
        involves_a_third_player=not {move.player, move.target}.issuperset(move.empty_handed),
        other_situations=len(beside_the_point),
        books_from_drawing_up=move.books_from_drawing_up,
        # Where every catch makes a book, a draw is the new way to make one.
        makes_book_the_usual_way=name == "book" and setup.catch_makes_book == bool(move.got),
        odd_hand_sizes=sum(abs(size - _CLEAREST_HAND) for size in sizes),
    )
