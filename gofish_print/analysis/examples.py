"""Finds worked examples by searching seeded games, so that none is stored."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from gofish_print.analysis.players import Ask, guess
from gofish_print.cards.deck import books_in
from gofish_print.game.engine import Game
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup

_ASKS_IN_AN_EXAMPLE = 3
_POSITIONS_TRIED = 300
_ASKS_INTO_A_GAME = 12
_CARDS_THAT_FIT = 8
_CARDS_ON_TOP = 36


class Outcome(StrEnum):
    CATCH = auto()
    LUCKY = auto()
    MISS = auto()


class Flaws(NamedTuple):
    """What keeps an example from teaching well. Examples are compared by these, in this order."""

    asks_missing: int
    hands_or_games_ended: int
    makes_no_book: bool
    repeated_wants: int
    near_misses: int
    books_by_accident: int
    hands_too_wide: int
    hand_is_not_as_dealt: bool  # a reader looks for the hand that was dealt


def find_example(setup: Setup, players: int, seed: int) -> tuple[Moment, ...]:
    """Three asks in a row, from the first seat, that show each way an ask can turn out."""
    if setup.has_lucky_fish:
        script = (Outcome.CATCH, Outcome.LUCKY, Outcome.MISS)
    elif setup.rules.go_again:
        script = (Outcome.CATCH, Outcome.CATCH, Outcome.MISS)
    else:
        script = (Outcome.CATCH, Outcome.MISS, Outcome.CATCH)
    chance = Random(seed)
    best: tuple[Moment, ...] = ()
    for game in islice(_early_positions(setup, players, chance), _POSITIONS_TRIED):
        example = _follow(game.fork(), script, chance)
        best = min(best, example, key=lambda tried: _flaws(tried, setup))
        if not any(_flaws(best, setup)):
            break
    return best


def _early_positions(setup: Setup, players: int, chance: Random) -> Iterator[Game]:
    books = books_in(setup.deck.cards)
    while True:
        # In a large deck few cards would match, so those of a few books are put on top.
        cards = [card for book in chance.sample(books, len(books)) for card in book]
        on_top = max(_CARDS_ON_TOP, players * setup.hand_size(players) + 12)
        cards[:on_top] = chance.sample(cards[:on_top], len(cards[:on_top]))
        game = Game.deal_from(setup, players, cards)
        yield game
        while not game.winners and len(game.moves) < _ASKS_INTO_A_GAME:
            asker = game.player
            game.ask(*guess(game, chance))
            if asker != 0 and game.player == 0:
                yield game


def _follow(game: Game, script: tuple[Outcome, ...], chance: Random) -> tuple[Moment, ...]:
    """Plays as much of the script as this position allows."""
    moments = []
    for outcome in script:
        asks = [] if game.winners else asks_ending_in(game, outcome)
        if not asks:
            break
        chance.shuffle(asks)
        moments.append(game.watch(*max(asks, key=lambda ask: _appeal(game, ask))))
    return tuple(moments)


def asks_ending_in(game: Game, outcome: Outcome) -> list[Ask]:
    """The author of an example may look at every card, as no player can."""

    def result(target: int, want: str) -> Outcome:
        matches = game.setup.askable[want]
        if any(card in game.hands[target] for card in matches):
            return Outcome.CATCH
        lucky = game.setup.has_lucky_fish and game.pond and game.pond[0] in matches
        return Outcome.LUCKY if lucky else Outcome.MISS

    asks = ((target, want) for want in game.wants() for target in game.targets())
    return [ask for ask in asks if result(*ask) is outcome]


def _appeal(game: Game, ask: Ask) -> tuple[int, int]:
    """Prefers something new to ask for, and then the book that is nearest to done."""
    target, want = ask
    key = game.setup.wanted(want).key
    repeats = sum((move.want == want) + (move.target == target) for move in game.moves[-1:])
    return -repeats, sum(card.seeks == key for card in game.hands[game.player])


def _is_near_miss(moment: Moment, example: tuple[Moment, ...]) -> bool:
    """An unlucky draw of something asked for in the example, which could be taken for luck."""
    drew = moment.move.drew
    return bool(drew and not moment.move.lucky and any(m.move.want == drew.key for m in example))


def _flaws(example: tuple[Moment, ...], setup: Setup) -> Flaws:
    moves = [moment.move for moment in example]
    dealt = setup.hand_size(len(example[0].before.hands)) if example else 0
    widest = _CARDS_THAT_FIT if dealt < _CARDS_THAT_FIT else len(setup.deck.cards)
    hands = [moment.before.hands[moment.move.player] + moment.move.gained for moment in example]
    first_hand = len(example[0].before.hands[0]) if example else 0
    return Flaws(
        asks_missing=_ASKS_IN_AN_EXAMPLE - len(example),
        hands_or_games_ended=sum(
            not all(moment.after.hands) or bool(moment.after.winners) for moment in example
        ),
        makes_no_book=not any(move.books for move in moves),
        repeated_wants=len(moves) - len({move.want for move in moves}),
        near_misses=sum(_is_near_miss(moment, example) for moment in example),
        books_by_accident=sum(bool(move.books) and not (move.got or move.lucky) for move in moves),
        hands_too_wide=sum(len(hand) > widest for hand in hands),
        hand_is_not_as_dealt=setup.has_pond and first_hand != dealt,
    )
