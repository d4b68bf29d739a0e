"""One game to play in front of a class, in which the first seat meets each usual outcome."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, pairwise
from random import Random
from typing import NamedTuple

from gofish_print.analysis.doubts import doubtful_books, is_doubtful, is_puzzling
from gofish_print.analysis.players import Ask
from gofish_print.analysis.staging import (
    Outcome,
    asks_ending_in,
    legal_asks_ending_in,
    sensible_guess,
    stacked_deals,
)
from gofish_print.cards.deck import Card
from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.log import Moment
from gofish_print.game.replay import check_arises
from gofish_print.game.setup import Setup

_DEALS_TO_SEARCH, _ASKS_TO_SEARCH = 400, 2_000
_ASKS_INTO_A_GAME = 25
# Few kinds on top bring an early book, but as pairs they would all go down at once.
_CARDS_ON_TOP = (0, 52, 1_000)
_ASKS_TRIED = 3  # of each outcome
_CLEAREST_HAND = 4
_GAMES_FOR_A_CHOICE, _ENDINGS_TRIED = 20, 8


class Demonstration(NamedTuple):
    game: Game
    shown: dict[int, Moment]  # the first seat's asks that show something new, by their place in it


class GameFlaws(NamedTuple):
    """The flaws that keep a game from teaching well. Games are compared by them, in this order."""

    has_no_asks: bool
    doubts_shown: int
    outcomes_not_shown: int
    rare_cases: int
    skips: int  # cards change hands unseen in them
    opens_with_a_miss: bool
    shows_no_filling_up: bool
    asks_for_puzzling_cards: int
    own_books_dealt: int
    makes_no_book: bool
    books_by_accident: int
    hides_how_many_are_given: bool
    books_dealt: int


def find_demonstration(setup: Setup, players: int, seed: int) -> Demonstration:
    """Search seeded games for the one that is best to show a class, and play it to its end.

    It has no asks only at a table where the deal decides every game.
    """
    chance, asks, most_asks = Random(seed), 0, _ASKS_INTO_A_GAME
    ways = cycle(stacked_deals(setup, players, chance, on_top) for on_top in _CARDS_ON_TOP)
    tried: list[tuple[GameFlaws, Demonstration]] = []
    while asks < _ASKS_TO_SEARCH and len(tried) < _DEALS_TO_SEARCH:
        opening = _opening(next(next(ways)), chance, most_asks)
        tried.append((flaws := _flaws(opening), opening))
        asks += len(opening.game.moves)
        if not any(flaws):
            break
        # Once there is a game to fall back on, only one that shows it all in one turn can beat it.
        is_whole = not (flaws.doubts_shown or flaws.outcomes_not_shown or flaws.rare_cases)
        if is_whole and setup.rules.go_again:
            most_asks = len(_outcomes(setup))
    _, best = min(tried, key=lambda each: each[0])
    for _ in range(_ENDINGS_TRIED):
        game = best.game.fork()
        while not game.winners:
            game.ask(*sensible_guess(game, chance))
        if len(game.winners) == 1:  # a shared win is a rare case
            break
    check_arises(game, setup)
    return best._replace(game=game)


def _outcomes(setup: Setup) -> list[Outcome]:
    """List the ways in which an ask can turn out, in the order in which to teach them."""
    return [each for each in Outcome if each is not Outcome.LUCKY or setup.has_lucky_fish]


def _outcome_of(moment: Moment) -> Outcome:
    if moment.move.got:
        return Outcome.CATCH
    return Outcome.LUCKY if moment.move.lucky else Outcome.MISS


def _opening(game: Game, chance: Random, most_asks: int) -> Demonstration:
    """Play a game until the first seat has met each outcome, or it has gone on too long."""
    unshown, shown = _outcomes(game.setup), {}
    while unshown and not game.winners and len(game.moves) < most_asks:
        ask = None if game.player else _most_telling(game, unshown, chance)
        if ask:
            place, moment = len(game.moves), game.watch(*ask)
            shown[place] = moment
            unshown.remove(_outcome_of(moment))
        else:
            game.ask(*sensible_guess(game, chance))
    return Demonstration(game, shown)


def _most_telling(game: Game, unshown: Sequence[Outcome], chance: Random) -> Ask | None:
    """Choose an ask with the first outcome that is not yet shown, or None if there is none."""

    def appeal(ask: Ask) -> tuple[bool, bool, bool]:
        """Score an ask: free of doubt first, then of rare cases, and then making a book."""
        moment = game.fork().watch(*ask)
        return not is_doubtful(moment, game.setup), not _is_rare(moment), bool(moment.move.books)

    for outcome in unshown:
        if asks := asks_ending_in(game, outcome):
            return max(chance.sample(asks, min(len(asks), _ASKS_TRIED)), key=appeal)
    return None


def _is_rare(moment: Moment) -> bool:
    """Tell whether a hand runs out in a move, or the game ends."""
    is_empty = not all(moment.after.hands) or moment.move.event(Step.REFILL) is not None
    return is_empty or bool(moment.after.winners)


def _flaws(demonstration: Demonstration) -> GameFlaws:
    """Measure each flaw that keeps a demonstration game from teaching well."""
    game, shown = demonstration
    setup, moments = game.setup, shown.values()
    moves = [moment.move for moment in moments]
    fills_up = any(
        event.player == 0 for move in moves for event in move.events if event.step is Step.TOP_UP
    )
    return GameFlaws(
        has_no_asks=not moves,
        doubts_shown=sum(is_doubtful(moment, setup) for moment in moments)
        + doubtful_books(chain(*game.dealt_books), setup.deck),
        outcomes_not_shown=len(_outcomes(setup)) - len(moves),
        rare_cases=sum(
            _is_rare(each) or (setup.has_pond and not each.before.pond) for each in moments
        ),
        skips=sum(later > place + 1 for place, later in pairwise([-1, *shown])),
        opens_with_a_miss=not (moves and moves[0].got),
        shows_no_filling_up=setup.tops_up and not fills_up,
        asks_for_puzzling_cards=sum(is_puzzling(moment, setup) for moment in moments),
        own_books_dealt=len(game.dealt_books[0]),
        makes_no_book=not any(move.books for move in moves),
        books_by_accident=sum(
            move.books_from_drawing_up + bool(move.books and not (move.got or move.lucky))
            for move in moves
        ),
        hides_how_many_are_given=setup.catches_several and all(len(m.got) < 2 for m in moves),
        books_dealt=sum(map(len, game.dealt_books)),
    )


def turn_to_choose(setup: Setup, players: int, seed: int) -> Game | None:
    """Find a turn for the class to play, or None if the first seat never has one.

    One choice in it is a catch and another is not. At best the player has a small hand.
    """

    def merit(game: Game) -> tuple[bool, bool, bool, bool, int]:
        """Score a turn: both answers first, then clear cards, full hands and a handy size."""
        catches, *others = (legal_asks_ending_in(game, outcome) for outcome in Outcome)
        hand, mistakable = game.hands[0], setup.deck.mistakable
        has_both = bool(catches) and any(others)
        is_clear = not any(card in mistakable or card.is_of_a_shared_row for card in hand)
        sought = len({card.wanted_key for card in hand})
        oddness = 2 * abs(sought - _CLEAREST_HAND) + len(hand) - sought
        return has_both, is_clear, all(game.hands), bool(game.pond), -oddness

    chance, turns = Random(seed), []
    for game in islice(stacked_deals(setup, players, chance, on_top=0), _GAMES_FOR_A_CHOICE):
        while not game.winners and len(game.moves) < _ASKS_INTO_A_GAME:
            if not game.player:
                turns.append(game.fork())
            game.ask(*sensible_guess(game, chance))
    return max(turns, key=merit, default=None)


def asks_of_card(game: Game, card: Card, target: int) -> Iterator[Moment]:
    """Yield what would happen for each thing that this card lets its holder ask for."""
    for want in game.wants():
        if game.setup.wanted(want).set_key == card.wanted_key and not card.face.is_doubted:
            moment = (played := game.fork()).watch(target, want)
            check_arises(played, game.setup)
            yield moment._replace(move=moment.move._replace(allowing=(card,)))
