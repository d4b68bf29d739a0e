"""One game to play in front of a class, in which the first seat meets all that can happen."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, cycle, pairwise
from random import Random
from typing import NamedTuple

from gofish_print.analysis.doubts import doubtful_books, is_doubtful, is_puzzling
from gofish_print.analysis.players import Ask, guess
from gofish_print.analysis.situations import situation_tests
from gofish_print.analysis.staging import Outcome, asks_ending_in, raid, stacked_deals
from gofish_print.cards.deck import Card
from gofish_print.game.engine import Game
from gofish_print.game.log import Moment
from gofish_print.game.replay import check_arises
from gofish_print.game.setup import Setup

_ASKS_TO_SEARCH = 1_000
_DEALS_TO_SEARCH = 150
# Few kinds on top bring an early book, but as pairs they would all go down at once.
_CARDS_ON_TOP = (0, 52)
_ASKS_TRIED = 3  # of each outcome
_CLEAREST_HAND = 4

Tests = Mapping[str, Callable[[Moment], object]]


class Demonstration(NamedTuple):
    game: Game  # played to its end
    shown: dict[int, Moment]  # the first seat's asks that show something new, by their place in it
    unshown: list[str]  # the situations that did not come up
    turns: list[Game]  # the game as it stood whenever the first seat was to ask


class GameFlaws(NamedTuple):
    """The flaws that keep a game from teaching well. Games are compared by them, in this order."""

    has_no_asks: bool
    doubts_shown: int
    unshown: int
    opens_with_a_miss: bool
    opens_with_an_empty_hand: bool
    asks_for_puzzling_cards: int
    books_from_drawing_up: int
    own_books_dealt: int
    asks_shown: int
    books_dealt: int  # they take a slide
    others_run_out: int
    skips: int
    largest_hand: int


def find_demonstration(setup: Setup, players: int, seed: int) -> Demonstration:
    """Search seeded games for the one that is best to play in front of a class.

    It has no asks only at a table where the deal decides every game.
    """
    tests = _to_show(setup, players)
    chance, asks = Random(seed), 0
    ways = cycle(stacked_deals(setup, players, chance, on_top) for on_top in _CARDS_ON_TOP)
    tried: list[Demonstration] = []
    while asks < _ASKS_TO_SEARCH and len(tried) < _DEALS_TO_SEARCH:
        tried.append(_played(next(next(ways)), tests, chance))
        asks += len(tried[-1].game.moves)
    best = min(tried, key=_flaws)
    check_arises(best.game, setup)
    return best


def _to_show(setup: Setup, players: int) -> Tests:
    """Return a test for each situation that a demonstration should show.

    Any catch will do, a miss must draw if there is a pond, and the end needs no ask.
    """
    tests = situation_tests(setup, players)
    is_a_miss = tests["miss"]
    tests["catch"] = lambda moment: moment.move.got
    tests["miss"] = lambda moment: is_a_miss(moment) and bool(moment.move.drew) == setup.has_pond
    del tests["last"]
    return tests


def _played(game: Game, tests: Tests, chance: Random) -> Demonstration:
    """Play the game to its end, steering the first seat into each situation not yet shown."""
    unshown, shown, turns = dict(tests), {}, []
    while not game.winners:
        if game.player:
            game.ask(*guess(game, chance))
            continue
        turns.append(game.fork())
        moment = game.watch(*_most_telling(game, unshown, chance))
        if news := [name for name, test in unshown.items() if test(moment)]:
            shown[len(game.moves) - 1] = moment
            unshown = {name: test for name, test in unshown.items() if name not in news}
    # After the first, an ask is left out if the others show the same. Large hands go first.
    for place in sorted(list(shown)[1:], key=lambda place: -len(shown[place].before.hands[0])):
        own, others = shown[place], [shown[other] for other in shown if other != place]
        if all(any(map(test, others)) for test in tests.values() if test(own)):
            del shown[place]
    return Demonstration(game, shown, list(unshown), turns)


def _most_telling(game: Game, unshown: Tests, chance: Random) -> Ask:
    """Choose the ask that best shows something new: a catch first, then a lucky draw.

    It puts off the end of the game while there is more to show.
    """
    if not unshown:
        return guess(game, chance)

    def appeal(ask: Ask) -> tuple[bool, bool, bool, bool, int]:
        """Score an ask: free of doubt first, then not ending the game, then showing most."""
        moment = game.fork().watch(*ask)
        news = [name for name, test in unshown.items() if test(moment)]
        is_sound = not is_doubtful(moment, game.setup)
        return is_sound, not moment.after.winners, "catch" in news, "lucky" in news, len(news)

    asks = [raid(game, chance) if "empty_hand" in unshown else guess(game, chance)]
    for outcome in Outcome:
        found = asks_ending_in(game, outcome)
        asks += chance.sample(found, min(len(found), _ASKS_TRIED))
    return max(asks, key=appeal)


def _flaws(demonstration: Demonstration) -> GameFlaws:
    """Measure each flaw that keeps a demonstration game from teaching well."""
    game, shown, unshown, turns = demonstration
    moves = [moment.move for moment in shown.values()]
    return GameFlaws(
        has_no_asks=not moves,
        doubts_shown=sum(is_doubtful(moment, game.setup) for moment in shown.values())
        + doubtful_books(chain(*game.dealt_books), game.setup.deck),
        unshown=len(unshown),
        opens_with_a_miss=not (0 in shown and moves[0].got),
        opens_with_an_empty_hand=any(not all(turn.hands) for turn in turns[:2]),
        asks_for_puzzling_cards=sum(is_puzzling(moment, game.setup) for moment in shown.values()),
        books_from_drawing_up=sum(move.books_from_drawing_up for move in moves),
        own_books_dealt=len(game.dealt_books[0]),
        asks_shown=len(moves),
        books_dealt=sum(map(len, game.dealt_books)),
        others_run_out=sum(seat > 0 for move in moves for seat in move.empty_handed),
        skips=sum(later > place + 1 for place, later in pairwise(shown)),
        largest_hand=max((len(moment.before.hands[0]) for moment in shown.values()), default=0),
    )


def open_turn(demonstration: Demonstration) -> Game | None:
    """Pick a turn of the game for the class to play.

    At best the player has a small hand, and choices that turn out differently.
    """

    def merit(game: Game) -> tuple[bool, int, bool, int]:
        """Score a turn: clear cards first, then varied outcomes, a pond, and a handy size."""
        outcomes = sum(bool(asks_ending_in(game, outcome)) for outcome in Outcome)
        sought = len({card.wanted_key for card in game.hands[0]})
        oddness = 2 * abs(sought - _CLEAREST_HAND) + len(game.hands[0]) - sought
        mistakable = game.setup.deck.mistakable
        is_clear = not any(card in mistakable or card.is_of_a_shared_row for card in game.hands[0])
        return is_clear, min(outcomes, 2), bool(game.pond), outcomes - oddness

    unseen = [game for game in demonstration.turns if len(game.moves) not in demonstration.shown]
    return max([*unseen, *demonstration.turns], key=merit, default=None)


def asks_of_card(game: Game, card: Card, target: int) -> Iterator[Moment]:
    """Yield what would happen for each thing that this card lets its holder ask for."""
    for want in game.wants():
        if game.setup.wanted(want).set_key == card.wanted_key and not card.face.is_doubted:
            moment = (played := game.fork()).watch(target, want)
            check_arises(played, game.setup)
            yield moment._replace(move=moment.move._replace(allowing=(card,)))
