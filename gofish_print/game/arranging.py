"""This module fits rules to a deck and a table, or says why they make no game."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from gofish_print.cards.deck import RANKS, Deck
from gofish_print.errors import Message
from gofish_print.game.setup import Setup
from gofish_print.game.switches import Rules

_FEWEST_WITHOUT_A_POND = 3
_SMALLEST_FAIR_HAND = 3
_FEWEST_RANKS = 4


class Clash(NamedTuple):
    """A reason why a game cannot be played, and the settings that are to blame."""

    settings: tuple[str, ...]
    reason: Message


class UnplayableError(Exception):
    def __init__(self, *clashes: Clash) -> None:
        super().__init__(*clashes)
        self.clashes = clashes


def arrange(rules: Rules, deck: Deck, players: range, deal_as_typed: bool = False) -> Setup:
    """Fit rules to a deck and a range of players, and return the game that they make.

    If they make none, raise `UnplayableError` with every reason. A deal too large for a small deck
    shrinks. If it must stay as typed, the range of players narrows instead.
    """
    if clashes := list(_clashes_with_the_deck(rules, deck)):
        raise UnplayableError(*clashes)
    if not rules.deal:
        players = range(max(players.start, _FEWEST_WITHOUT_A_POND), players.stop)
    setup = Setup(rules, rules.book.cards(_cards_in_play(deck, rules)), players)
    if clashes := list(_clashes(setup)):
        raise UnplayableError(*clashes)
    if deal_as_typed and setup.has_pond:
        setup = _narrowed(setup)
    elif not deck.is_ordinary_pack or rules.ranks.ranks != RANKS:
        setup = _shrunk(setup)
    if clashes := list(_crowding(setup)):
        raise UnplayableError(*clashes)
    return setup


_NEEDS_PLAYING_CARDS: dict[str, Callable[[Any], bool]] = {
    "book": lambda book: book.by_color,
    "jokers": bool,
    "ranks": lambda span: span.ranks != RANKS,
}


def needs_playing_cards(switch: str, value: object) -> bool:
    """Tell whether this value of a switch can be played only with an ordinary pack."""
    return switch in _NEEDS_PLAYING_CARDS and _NEEDS_PLAYING_CARDS[switch](value)


def _clashes_with_the_deck(rules: Rules, deck: Deck) -> Iterator[Clash]:
    """Yield a clash for each rule that needs playing cards, or that leaves the pack unplayable."""
    for switch, needs in _NEEDS_PLAYING_CARDS.items():
        if needs(getattr(rules, switch)) and not deck.is_ordinary_pack:
            reason = Message("rules.needs_playing_cards", switch=switch, value=rules.typed(switch))
            yield Clash((switch,), reason)
    if not deck.is_ordinary_pack:
        return
    if len(rules.ranks.ranks) < _FEWEST_RANKS:
        reason = Message("rules.too_few_ranks", span=rules.typed("ranks"), fewest=_FEWEST_RANKS)
        yield Clash(("ranks",), reason)
    if rules.jokers and rules.book.size != 2:
        yield Clash(("jokers", "book"), Message("rules.jokers_need_pairs"))


def _cards_in_play(deck: Deck, rules: Rules) -> Deck:
    """Return the deck cut down to the rules' ranks, with jokers if the rules add them."""
    if rules.ranks.ranks != RANKS:
        deck = deck.with_ranks(rules.ranks.ranks)
    return deck.with_jokers() if rules.jokers else deck


def leaves_a_pond(setup: Setup, players: int) -> bool:
    """Tell whether any cards are left after the deal to so many players."""
    return players * setup.hand_size(players) < len(setup.deck.cards)


def too_large_a_deal(setup: Setup, players: int) -> Message:
    """Word the fault that a deal leaves no pond, with the largest hand that would leave one."""
    cards = len(setup.deck.cards)
    hand, most = setup.hand_size(players), (cards - 1) // players
    return Message("rules.no_pond_left", hand=hand, players=players, cards=cards, most=most)


def _narrowed(setup: Setup) -> Setup:
    """Narrow the players to the first run of numbers at which the deal leaves a pond, if any."""
    for fits, run in groupby(setup.players, lambda players: leaves_a_pond(setup, players)):
        if fits:
            tables = list(run)
            return replace(setup, players=range(tables[0], tables[-1] + 1))
    return setup


def _shrunk(setup: Setup) -> Setup:
    """Shrink the game to suit a small deck.

    The hands get smaller, to leave a third of the deck in the pond. Then the tables at which they
    would be too small are dropped.
    """
    rules, cards = setup.rules, len(setup.deck.cards)
    to_deal = cards * 2 // 3 if setup.has_pond else cards
    sizes = {
        players: min(setup.hand_size(players), to_deal // players) for players in setup.players
    }

    def is_fair(players: int) -> bool:
        """Tell whether a table's shrunk hands are large enough, as those of two always are."""
        wanted = rules.hand_size(players) or _SMALLEST_FAIR_HAND
        return players == 2 or sizes[players] >= min(_SMALLEST_FAIR_HAND, wanted)

    most = max(filter(is_fair, sizes), default=0)
    shrunk = replace(rules, deal=tuple(sizes.items())) if setup.has_pond else rules
    return Setup(shrunk, setup.deck, range(setup.players.start, most + 1))


def cards_needed(setup: Setup, players: int) -> int:
    """Return a size of deck at which `_shrunk` keeps a table of so many players."""
    dealt = players * _SMALLEST_FAIR_HAND
    cards = dealt * 3 / 2 if setup.has_pond else dealt
    return ceil(cards / setup.deck.book_size) * setup.deck.book_size


def _can_pass_back_and_forth(deck: Deck) -> bool:
    """Tell whether players could take a card from each other again and again, with no book made.

    They can if books are larger than pairs, or among three cards that ask for one another and make
    no pair.
    """
    parts = Counter(
        card.recipe_part
        for card in deck.cards
        if card.wanted_key == card.set_key != card.recipe_part
    )
    return deck.book_size > 2 or max(parts.values(), default=0) > 2


def _clashes(setup: Setup) -> Iterator[Clash]:
    """Yield each way in which the rules conflict with one another, the deck or the players."""
    rules, deck = setup.rules, setup.deck
    if rules.book.size not in (None, deck.book_size):
        yield Clash(("book",), Message("rules.odd_sets", size=deck.book_size))
    if setup.ask.names_one_card and deck.has_twins:
        yield Clash(("ask_for",), Message("rules.identical_cards"))
    one_at_a_time = rules.hand_over.most == 1 or setup.ask.names_one_card
    if not rules.go_again and one_at_a_time and _can_pass_back_and_forth(deck):
        cause = "ask_for" if setup.ask.names_one_card else "hand_over"
        alternative = Message("rules.or_pairs") if deck.splits_into_pairs else None
        reason = Message(
            "rules.back_and_forth", switch=cause, value=rules.typed(cause), alternative=alternative
        )
        yield Clash(("go_again", cause), reason)
    if not setup.has_pond and not setup.plays_on_empty:
        yield Clash(("deal", "ending"), Message("rules.over_at_once", ending=rules.typed("ending")))
    if not setup.has_pond and rules.ask_whom.place is not None:
        yield Clash(("deal", "ask_whom"), Message("rules.left_needs_a_pond", whom=rules.ask_whom))
    if not 1 <= rules.ending.books_needed <= deck.book_count:
        reason = Message("rules.out_of_reach", ending=rules.typed("ending"), most=deck.book_count)
        yield Clash(("ending",), reason)
    if not setup.players:
        yield Clash(("deal", "players"), Message("rules.needs_three"))
    if rules.deal:
        fewest, cards = rules.deal[0]
        if fewest > setup.players.start:
            reason = Message("rules.no_hand_size", fewest=fewest, cards=cards)
            yield Clash(("deal", "players"), reason)


def _crowding(setup: Setup) -> Iterator[Clash]:
    """Yield a clash if the deck has too few cards for the players."""
    cards = len(setup.deck.cards)
    if not setup.players:
        reason = Message("rules.too_few_cards", cards=cards, players=setup.players.start)
        yield Clash(("deal", "players"), reason)
    crowded = [players for players in setup.players if not leaves_a_pond(setup, players)]
    if setup.has_pond and crowded:
        yield Clash(("deal", "players"), too_large_a_deal(setup, crowded[0]))
