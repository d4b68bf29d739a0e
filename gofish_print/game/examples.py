"""Finds worked examples by searching seeded games, so that none is stored."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import islice
from random import Random

from gofish_print.game.deck import books_in
from gofish_print.game.engine import Game
from gofish_print.game.log import Moment
from gofish_print.game.players import Ask, guess
from gofish_print.game.setup import Setup

_POSITIONS_TRIED = 300
_ASKS_INTO_A_GAME = 12
_CARDS_THAT_FIT = 8
_CARDS_ON_TOP = 36


class Outcome(StrEnum):
    CATCH = auto()
    LUCKY = auto()
    MISS = auto()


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
            if game.player == 0 != asker:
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
        matches = game.setup.matches(want)
        if any(card in game.hands[target] for card in matches):
            return Outcome.CATCH
        lucky = game.setup.has_lucky_fish and game.pond and game.pond[0] in matches
        return Outcome.LUCKY if lucky else Outcome.MISS

    asks = ((target, want) for want in game.wants() for target in game.targets())
    return [ask for ask in asks if result(*ask) is outcome]


def _appeal(game: Game, ask: Ask) -> tuple[int, int]:
    """Prefers something new to ask for, and then the book that is nearest to done."""
    target, want = ask
    rank = game.setup.rank_asked(want)
    repeats = sum((move.want == want) + (move.target == target) for move in game.moves[-1:])
    return -repeats, sum(card.seeks == rank for card in game.hands[game.player])


def _is_near_miss(moment: Moment, example: tuple[Moment, ...]) -> bool:
    """An unlucky draw of something asked for in the example, which could be taken for luck."""
    drew = moment.move.drew
    return bool(drew and not moment.move.lucky and any(m.move.want == drew.rank for m in example))


def _flaws(example: tuple[Moment, ...], setup: Setup) -> tuple[int, ...]:
    """What keeps an example from teaching well, the gravest first."""
    dealt = setup.hand_size(len(example[0].before.hands)) if example else 0
    fit = _CARDS_THAT_FIT if dealt < _CARDS_THAT_FIT else len(setup.deck.cards)
    return (
        3 - len(example),
        sum(not all(moment.after.hands) or bool(moment.after.winners) for moment in example),
        not any(moment.move.books for moment in example),
        len(example) - len({moment.move.want for moment in example}),
        sum(_is_near_miss(moment, example) for moment in example),
        sum(bool(m.move.books) and not (m.move.got or m.move.lucky) for m in example),
        sum(len(m.before.hands[m.move.player] + m.move.gained) > fit for m in example),
        # A reader looks for the hand that was dealt.
        any(len(first.before.hands[0]) != dealt for first in example[:1] if setup.has_pond),
    )
