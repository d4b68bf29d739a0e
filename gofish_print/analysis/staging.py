"""Ways to steer a real game for an example: by stacking the deck, and by seeing every card."""

from collections.abc import Iterator
from enum import StrEnum, auto
from random import Random

from gofish_print.analysis.players import Ask, guess
from gofish_print.cards.deck import Card, books_in
from gofish_print.game.engine import Game
from gofish_print.game.setup import Setup

_BOOKS_IN_A_RUN = 4
_DOUBTS_LAST = 0.7  # of the deals


class Outcome(StrEnum):
    CATCH = auto()
    LUCKY = auto()
    MISS = auto()


def stacked_deals(setup: Setup, players: int, chance: Random, on_top: int) -> Iterator[Game]:
    """Yield endless deals from a deck that is stacked so that cards often match.

    Few cards of a large deck would match by chance, so each run of it holds a few books. The first
    run has `on_top` cards, or all that are dealt and some more.
    """
    books, run = books_in(setup.deck.cards), _BOOKS_IN_A_RUN * setup.deck.book_size
    first_run = max(on_top, players * setup.hand_size(players) + run // 2)
    while True:
        shuffled = chance.sample(books, len(books))
        # Cards in doubt are mostly kept for last. Not always, or every game would end on them.
        if setup.deck.doubted and chance.random() < _DOUBTS_LAST:
            shuffled.sort(key=lambda book: not setup.deck.doubted.isdisjoint(book))
        cards = [card for book in shuffled for card in book]
        runs = [cards[:first_run], *(cards[n : n + run] for n in range(first_run, len(cards), run))]
        stacked = [card for each in runs for card in chance.sample(each, len(each))]
        game = Game.deal_from(setup, players, stacked)
        yield Game.deal_from(setup, players, _spread(stacked, players)) if game.winners else game


def _spread(cards: list[Card], players: int) -> list[Card]:
    """Reorder the cards to deal each player one card of a book, and so as few books as can be."""
    alike: dict[tuple[str, ...], list[Card]] = {}
    for card in cards:
        alike.setdefault(card.recipe, []).append(card)
    first = dict.fromkeys(card for kin in alike.values() for card in kin[:players])
    return [*first, *(card for card in cards if card not in first)]


def asks_ending_in(game: Game, outcome: Outcome) -> list[Ask]:
    """List the sensible asks that would have this outcome. Nobody passes over a match in sight."""
    if outcome is not Outcome.CATCH and _catches_in_sight(game):
        return []
    return legal_asks_ending_in(game, outcome)


def _catches_in_sight(game: Game) -> list[Ask]:
    return legal_asks_ending_in(game, Outcome.CATCH) if game.setup.rules.hands.are_open else []


def sensible_guess(game: Game, chance: Random) -> Ask:
    """Choose a catch if one lies face up on the table, and otherwise any legal ask."""
    catches = _catches_in_sight(game)
    return chance.choice(catches) if catches else guess(game, chance)


def legal_asks_ending_in(game: Game, outcome: Outcome) -> list[Ask]:
    """List the legal asks that would have this outcome."""

    def result(target: int, want: str) -> Outcome:
        """Foretell whether an ask would be a catch, a lucky draw or a miss, without making it."""
        matches = game.setup.askable[want]
        if any(card in game.hands[target] for card in matches):
            return Outcome.CATCH
        lucky = game.setup.has_lucky_fish and game.pond and game.pond[0] in matches
        return Outcome.LUCKY if lucky else Outcome.MISS

    targets = game.targets()
    asks = ((target, want) for want in game.wants() for target in targets)
    return [ask for ask in asks if result(*ask) is outcome]


def raid(game: Game, chance: Random) -> Ask:
    """Choose an ask that takes from the smallest hand, or guess if no ask would catch.

    In some games, guessing alone seldom empties a hand.
    """
    catches = asks_ending_in(game, Outcome.CATCH)
    chance.shuffle(catches)
    return min(catches, key=lambda ask: len(game.hands[ask[0]])) if catches else guess(game, chance)
