"""Finds worked examples by searching seeded games, so that none is stored."""

from collections.abc import Callable, Collection, Iterator
from enum import StrEnum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from gofish_print.analysis.players import Ask, guess
from gofish_print.cards.deck import Card, books_in, find_book
from gofish_print.game.engine import Game
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup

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
    books_from_drawing_up: int
    changes_not_shown: int
    asks_for_shared_cards: int
    makes_no_book: bool
    repeated_wants: int
    near_misses: int
    books_by_accident: int
    hands_too_wide: int
    hand_is_not_as_dealt: bool  # a reader looks for the hand that was dealt


def _gives_one_of_several(moment: Moment, setup: Setup) -> bool:
    return any(event.left_over for event in moment.move.events)


def _draws_a_match_in_vain(moment: Moment, setup: Setup) -> bool:
    return moment.move.drew in setup.askable[moment.move.want]


def _skips_the_left(moment: Moment, setup: Setup) -> bool:
    left = (moment.move.player + 1) % len(moment.before.hands)
    return moment.after.player == moment.move.target != left and not moment.move.got


def _refills(moment: Moment, setup: Setup) -> bool:
    return len(moment.after.hands[moment.move.player]) > len(moment.hand)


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
    """A turn of the first seat that shows each way an ask can turn out, and the changed switches.

    Where a catch ends the turn, the next player's miss follows it.
    """
    script, chance = _script(setup), Random(seed)
    positions = _early_positions(setup, players, chance)
    if "refill" in changed and not setup.tops_up:
        positions = _last_card_positions(setup, players, chance)
    best: tuple[Moment, ...] = ()
    for game in islice(positions, _POSITIONS_TRIED):
        example = _follow(game.fork(), script, chance)
        best = min(best, example, key=lambda tried: _flaws(tried, setup, changed))
        if not any(_flaws(best, setup, changed)):
            break
    return best


def _script(setup: Setup) -> tuple[Outcome, ...]:
    catch, lucky, miss = Outcome
    if setup.rules.go_again:
        return (catch, lucky, miss) if setup.has_lucky_fish else (catch, catch, miss)
    return (lucky, catch, miss) if setup.has_lucky_fish else (catch, miss)


def _stacked(setup: Setup, players: int, chance: Random) -> list[Card]:
    """In a large deck few cards would match, so those of a few books are put on top."""
    books = books_in(setup.deck.cards)
    cards = [card for book in chance.sample(books, len(books)) for card in book]
    on_top = max(_CARDS_ON_TOP, players * setup.hand_size(players) + 12)
    cards[:on_top] = chance.sample(cards[:on_top], len(cards[:on_top]))
    return cards


def _early_positions(setup: Setup, players: int, chance: Random) -> Iterator[Game]:
    while True:
        game = Game.deal_from(setup, players, _stacked(setup, players, chance))
        yield game
        while not game.winners and len(game.moves) < _ASKS_INTO_A_GAME:
            asker = game.player
            game.ask(*guess(game, chance))
            if asker != 0 and game.player == 0:
                yield game


def _last_card_positions(setup: Setup, players: int, chance: Random) -> Iterator[Game]:
    """The first seat holds a book less one card, and so is about to run out."""
    size = setup.hand_size(players)
    while True:
        cards = _stacked(setup, players, chance)
        *held, lacking = find_book(cards, cards[0].recipe)
        rest = [card for card in cards if card not in held and card is not lacking]
        rest.insert(0 if setup.rules.go_again else size * (players - 1), lacking)
        others = [rest[seat * size : (seat + 1) * size] for seat in range(players - 1)]
        yield Game(setup, [held, *others], rest[size * (players - 1) :])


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
    others = (other.move.want for other in example if other is not moment)
    return bool(drew and not moment.move.lucky and drew.key in others)


def _flaws(example: tuple[Moment, ...], setup: Setup, changed: Collection[str]) -> Flaws:
    moves = [moment.move for moment in example]
    dealt = setup.hand_size(len(example[0].before.hands)) if example else 0
    widest = _CARDS_THAT_FIT if dealt < _CARDS_THAT_FIT else len(setup.deck.cards)
    hands = [moment.before.hands[moment.move.player] + moment.move.gained for moment in example]
    first_hand = len(example[0].before.hands[0]) if example else 0
    return Flaws(
        asks_missing=len(_script(setup)) - len(example),
        hands_or_games_ended=sum(
            not all(moment.after.hands) or bool(moment.after.winners) for moment in example
        ),
        books_from_drawing_up=sum(
            sum(len(event.books) for event in move.events) - len(move.books) for move in moves
        ),
        changes_not_shown=sum(
            not any(shows(moment, setup) for moment in example)
            for switch, shows in _SHOWING.items()
            if switch in changed
        ),
        asks_for_shared_cards=sum(setup.wanted(move.want).is_of_a_shared_row for move in moves),
        makes_no_book=not any(move.books for move in moves),
        repeated_wants=len(moves) - len({move.want for move in moves}),
        near_misses=sum(_is_near_miss(moment, example) for moment in example),
        books_by_accident=sum(
            bool(move.books) and move.gained[0] not in setup.askable[move.want] for move in moves
        ),
        hands_too_wide=sum(len(hand) > widest for hand in hands),
        hand_is_not_as_dealt=setup.has_pond and "refill" not in changed and first_hand != dealt,
    )
