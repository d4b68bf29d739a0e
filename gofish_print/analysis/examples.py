"""This module finds worked examples by searching seeded games, so that none is stored."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from gofish_print.analysis.doubts import is_doubtful, is_puzzling
from gofish_print.analysis.measuring import is_won_in_the_deal
from gofish_print.analysis.players import Ask
from gofish_print.analysis.staging import (
    Outcome,
    asks_ending_in,
    raid,
    sensible_guess,
    stacked_deals,
)
from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.log import Moment
from gofish_print.game.replay import check_arises
from gofish_print.game.setup import Setup

_POSITIONS_TRIED, _MOST_POSITIONS_TRIED = 300, 1500
_ASKS_INTO_A_GAME = 12
_ASKS_TO_RUN_OUT = 2_000
_CARDS_THAT_FIT = 8
_CARDS_ON_TOP = 36


class ExampleFlaws(NamedTuple):
    """The flaws that keep an example from teaching well. They are compared in this order."""

    doubtful_asks: int
    asks_missing: int
    hands_or_games_ended: int
    books_from_drawing_up: int
    changes_not_shown: int
    asks_for_puzzling_cards: int
    makes_no_book: bool
    repeated_wants: int
    near_misses: int
    books_by_accident: int
    hands_too_wide: int
    is_later_in_the_game: bool  # a reader looks for the hands that were dealt


def _gives_one_of_several(moment: Moment, setup: Setup) -> bool:
    """Tell whether the player who was asked handed over a match and kept another."""
    return any(event.left_over for event in moment.move.events)


def _draws_a_match_in_vain(moment: Moment, setup: Setup) -> bool:
    """Tell whether the card drawn is the one asked for, which is in vain with no lucky fish."""
    return moment.move.drew in setup.askable[moment.move.want]


def _skips_the_left(moment: Moment, setup: Setup) -> bool:
    """Tell whether a miss passes the turn to the player asked, who is not the one on the left."""
    left = (moment.move.player + 1) % len(moment.before.hands)
    return moment.after.player == moment.move.target != left and not moment.move.got


def _refills(moment: Moment, setup: Setup) -> bool:
    """Tell whether anyone refills or tops up a hand during the move."""
    return moment.move.event(Step.REFILL, Step.TOP_UP) is not None


# How to know an ask that shows a changed switch at work. Any ask shows the others, or none can.
_SHOWING: dict[str, Callable[[Moment, Setup], bool]] = {
    "hand_over": _gives_one_of_several,
    "lucky_fish": _draws_a_match_in_vain,
    "next_player": _skips_the_left,
    "refill": _refills,
}


def find_example(
    setup: Setup, players: int, seed: int, changed: Collection[str] = ()
) -> tuple[Moment, ...]:
    """Find a turn that shows each way an ask can turn out, and the changed switches.

    Where a catch ends the turn, the next player's miss follows it. The result is empty only at a
    table where the deal decides every game.
    """
    script, chance = _script(setup), Random(seed)
    positions = _early_positions(setup, players, chance)
    if runs_out := "refill" in changed and not setup.tops_up:
        positions = chain(_about_to_run_out(setup, players, chance), positions)
    tried: list[tuple[ExampleFlaws, tuple[Moment, ...], Game]] = []
    for n, game in enumerate(islice(positions, _MOST_POSITIONS_TRIED)):
        if n % _POSITIONS_TRIED == 0 and n and not _is_long([flaws for flaws, _, _ in tried]):
            break
        if example := _follow(game := game.fork(), script, chance):
            tried.append((flaws := _flaws(example, setup, changed), example, game))
            if not any(flaws._replace(is_later_in_the_game=False) if runs_out else flaws):
                break
    if not tried and is_won_in_the_deal(setup, players):
        return ()
    _, best, game = min(tried, key=lambda each: each[0])
    check_arises(game, setup)
    return best


def _is_long(tried: Sequence[ExampleFlaws]) -> bool:
    """Tell whether, in the best example so far, filling up makes too many books to tell of."""
    return bool(tried) and min(tried).books_from_drawing_up > 1


def is_later_in_the_game(example: Sequence[Moment], setup: Setup) -> bool:
    """Tell whether anyone who asks begins with more or fewer cards than are dealt."""
    hands = example[0].before.hands
    dealt, spare = setup.hand_size(len(hands)), len(setup.deck.cards) % len(hands)
    sizes = (dealt, dealt + 1) if spare and not setup.has_pond else (dealt,)
    return any(len(hands[moment.move.player]) not in sizes for moment in example)


def _script(setup: Setup) -> tuple[Outcome, ...]:
    """Return the outcomes that an example should show, in order."""
    catch, lucky, miss = Outcome
    if setup.rules.go_again:
        return (catch, lucky, miss) if setup.has_lucky_fish else (catch, catch, miss)
    if not setup.has_lucky_fish:
        return catch, miss
    # With open hands, nobody goes fishing before taking a catch that is in sight.
    return (catch, lucky, miss) if setup.rules.hands.are_open else (lucky, catch, miss)


def _early_positions(setup: Setup, players: int, chance: Random) -> Iterator[Game]:
    """Yield the positions, early in endless games, at which the first seat is to ask."""
    for game in stacked_deals(setup, players, chance, _CARDS_ON_TOP):
        yield game
        while not game.winners and len(game.moves) < _ASKS_INTO_A_GAME:
            asker = game.player
            game.ask(*sensible_guess(game, chance))
            # With open hands a turn starts with every catch in sight, so a later part may serve.
            if game.player == 0 and (asker != 0 or setup.rules.hands.are_open):
                yield game


def _about_to_run_out(setup: Setup, players: int, chance: Random) -> Iterator[Game]:
    """Yield positions at which a turn begins and one catch could empty the hand that asks next."""
    deals = stacked_deals(setup, players, chance, on_top=0)
    game = next(deals)
    for _ in range(_ASKS_TO_RUN_OUT):
        if game.winners or not game.pond:
            game = next(deals)
            continue
        asker = game.player
        game.ask(*raid(game, chance))
        asks_next = game.player if setup.rules.go_again else (game.player + 1) % players
        if game.player != asker and len({card.set_key for card in game.hands[asks_next]}) == 1:
            yield game


def _follow(game: Game, script: tuple[Outcome, ...], chance: Random) -> tuple[Moment, ...]:
    """Play as much of the script as this position allows.

    With open hands the cards in sight decide what comes next, so an outcome may have to wait.
    """
    moments, waiting = [], list(script)
    while waiting and not game.winners:
        outcome = waiting[0]
        if game.setup.rules.hands.are_open:
            outcome = next((each for each in waiting if asks_ending_in(game, each)), outcome)
        waiting.remove(outcome)
        if asks := asks_ending_in(game, outcome):
            chance.shuffle(asks)
            moments.append(game.watch(*max(asks, key=lambda ask: _appeal(game, ask))))
    return tuple(moments)


def _appeal(game: Game, ask: Ask) -> tuple[int, int, bool]:
    """Score an ask for use in an example.

    It prefers a new want, then the book that is nearest to done, then a card to work out.
    """
    target, want = ask
    key = game.setup.wanted(want).set_key
    repeats = sum((move.want == want) + (move.target == target) for move in game.moves[-1:])
    held = [card for card in game.hands[game.player] if card.wanted_key == key]
    return -repeats, len(held), held[0].asks_with != held[0].face


def _is_near_miss(moment: Moment, example: tuple[Moment, ...]) -> bool:
    """Tell whether an unlucky draw could be taken for luck, since another ask named that card."""
    drew = moment.move.drew
    others = (other.move.want for other in example if other is not moment)
    return bool(drew and not moment.move.lucky and drew.set_key in others)


def _flaws(example: tuple[Moment, ...], setup: Setup, changed: Collection[str]) -> ExampleFlaws:
    """Measure each flaw that keeps an example from teaching well, given the changed switches."""
    moves = [moment.move for moment in example]
    dealt = setup.hand_size(len(example[0].before.hands))
    widest = _CARDS_THAT_FIT if dealt < _CARDS_THAT_FIT else len(setup.deck.cards)
    hands = [moment.before.hands[moment.move.player] + moment.move.gained for moment in example]
    return ExampleFlaws(
        doubtful_asks=sum(is_doubtful(moment, setup) for moment in example),
        asks_missing=len(_script(setup)) - len(example),
        hands_or_games_ended=sum(
            not all(moment.after.hands) or bool(moment.after.winners) for moment in example
        ),
        books_from_drawing_up=sum(move.books_from_drawing_up for move in moves),
        changes_not_shown=sum(
            not any(shows(moment, setup) for moment in example)
            for switch, shows in _SHOWING.items()
            if switch in changed
        ),
        asks_for_puzzling_cards=sum(is_puzzling(moment, setup) for moment in example),
        makes_no_book=not any(move.books for move in moves),
        repeated_wants=len(moves) - len({move.want for move in moves}),
        near_misses=sum(_is_near_miss(moment, example) for moment in example),
        books_by_accident=sum(
            bool(move.books) and move.gained[0] not in setup.askable[move.want] for move in moves
        ),
        hands_too_wide=sum(len(hand) > widest for hand in hands),
        is_later_in_the_game=is_later_in_the_game(example, setup),
    )
