"""Rules, a deck and a range of players that are known to make a playable game."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

from gofish_print.game.deck import Cards, Deck
from gofish_print.game.rules import Rules


class Clash(NamedTuple):
    """Why a game cannot be played, and the settings that are to blame."""

    settings: tuple[str, ...]
    reason: str


class UnplayableError(Exception):
    def __init__(self, *clashes: Clash) -> None:
        super().__init__(*clashes)
        self.clashes = clashes


@dataclass(frozen=True)
class Setup:
    """Make one with `arrange`. Its properties say what can happen in the game."""

    rules: Rules
    deck: Deck
    players: range

    @property
    def has_pond(self) -> bool:
        return self.rules.deal != "all"

    @property
    def has_lucky_fish(self) -> bool:
        return self.rules.lucky_fish and self.has_pond

    @property
    def plays_on_empty(self) -> bool:
        """Whether the game goes on when a hand or the pond runs out."""
        return self.rules.ending != "hand_or_pond_empty"

    @property
    def counts_books(self) -> bool:
        """Whether most books wins, and not going out first."""
        return self.rules.ending != "first_out"

    @property
    def has_refill(self) -> bool:
        return self.has_pond and self.plays_on_empty

    @property
    def can_run_dry(self) -> bool:
        """Whether a player can need a card when there is none to draw.

        Not between two players: once the pond is empty, each holds all that the other lacks.
        """
        return self.plays_on_empty and self.players[-1] > 2

    @property
    def can_hold_several(self) -> bool:
        """Whether one hand can hold more than one match for an ask."""
        return self.rules.ask_for == "rank" and self.deck.most_of_a_rank > 1

    @property
    def catches_several(self) -> bool:
        return self.can_hold_several and self.rules.hand_over == "all"

    @cached_property
    def catch_makes_book(self) -> bool:
        """Whether the card asked for always completes a book."""
        alone = all(len({card.part for card in cards}) == 1 for cards in self.deck.by_rank.values())
        return self.deck.book_size == 2 and alone

    def matches(self, want: str) -> Cards:
        """The cards of the deck that answer an ask."""
        if self.rules.ask_for == "card":
            return (self.deck.by_code[want],)
        return self.deck.by_rank[want]

    @property
    def every_want(self) -> Collection[str]:
        """All that an ask can name: the deck's ranks, or its exact cards."""
        return self.deck.by_code if self.rules.ask_for == "card" else self.deck.by_rank

    def rank_asked(self, want: str) -> str:
        return self.matches(want)[0].rank

    def rank_held(self, want: str) -> str:
        """The rank that a player must hold to make this ask."""
        return self.matches(want)[0].seeks

    def hand_size(self, players: int) -> int:
        """The cards in the smallest hand that is dealt."""
        return self.rules.hand_size(players) or len(self.deck.cards) // players

    def matters(self, switch: str) -> bool:
        """Whether the switch can make a difference, given the other rules."""
        return {
            "hand_over": self.can_hold_several,
            "lucky_fish": self.has_pond,
            "next_player": self.players[-1] > 2,
            "refill": self.has_refill,
        }.get(switch, True)

    def changes_from(self, other: "Setup") -> list[str]:
        """The switches that make this game play otherwise than `other`, with the same deck."""

        def effect(setup: Setup, switch: str) -> object:
            if switch == "deal":
                return [setup.rules.hand_size(players) for players in self.players]
            return setup.deck.book_size if switch == "book" else getattr(setup.rules, switch)

        switches = (switch.name for switch in fields(Rules) if self.matters(switch.name))
        return [switch for switch in switches if effect(self, switch) != effect(other, switch)]


def arrange(rules: Rules, deck: Deck, players: range) -> Setup:
    """Raises `UnplayableError` with every reason, if these do not make a game."""
    if rules.book == "pair" and deck.splits_into_pairs:
        deck = deck.in_pairs()
    if rules.deal == "all":
        players = range(max(players.start, 3), players.stop)
    setup = Setup(rules, deck, players)
    clashes = list(_clashes(setup))
    if not clashes and deck.kind != "standard":
        setup = _shrunk(setup)
    if clashes := clashes or list(_crowding(setup)):
        raise UnplayableError(*clashes)
    return setup


def _shrunk(setup: Setup) -> Setup:
    """Smaller hands for a small deck, leaving a third of it in the pond, and then fewer players."""
    cards = len(setup.deck.cards)
    to_deal = cards * 2 // 3 if setup.has_pond else cards
    sizes = {n: min(setup.hand_size(n), to_deal // n) for n in setup.players}
    fair = [n for n in sizes if n == 2 or sizes[n] >= min(3, setup.rules.hand_size(n) or 3)]
    rules = replace(setup.rules, deal=tuple(sizes.items())) if setup.has_pond else setup.rules
    return Setup(rules, setup.deck, range(setup.players.start, max(fair, default=0) + 1))


def _can_pass_back_and_forth(deck: Deck) -> bool:
    """In large books, or among three cards that ask for one another and make no pair."""
    parts = Counter(card.part for card in deck.cards if card.seeks == card.rank != card.part)
    return deck.book_size > 2 or max(parts.values(), default=0) > 2


def _clashes(setup: Setup) -> Iterator[Clash]:
    rules = setup.rules
    if rules.book == "pair" and setup.deck.book_size > 2:
        yield Clash(
            ("book",),
            f"Sets of {setup.deck.book_size} cannot be split into pairs. Write “book: set”.",
        )
    if rules.ask_for == "card" and setup.deck.has_twins:
        yield Clash(
            ("ask_for",),
            "This deck has identical cards, so no ask can name just one. Write “ask_for: rank”.",
        )
    one_at_a_time = rules.hand_over == "one" or rules.ask_for == "card"
    if not rules.go_again and one_at_a_time and _can_pass_back_and_forth(setup.deck):
        in_pairs = " or “book: pair”" * setup.deck.splits_into_pairs
        cause = "ask_for: card" if rules.ask_for == "card" else "hand_over: one"
        yield Clash(
            ("go_again", cause.partition(":")[0]),
            f"“go_again: false” with “{cause}” can go on for ever: the last cards pass back and "
            f"forth, one at a time. Write “go_again: true”{in_pairs}.",
        )
    if not setup.has_pond and not setup.plays_on_empty:
        yield Clash(
            ("deal", "ending"),
            "“deal: all” leaves no pond, so with “ending: hand_or_pond_empty” the game is over "
            "before the first ask. Write “ending: all_books” or “ending: first_out”.",
        )
    if not setup.players:
        yield Clash(
            ("deal", "players"),
            "“deal: all” needs three players or more: with two, nobody can miss. "
            "Allow 3 players, or deal hands such as “deal: 7”.",
        )
    if rules.deal != "all" and (fewest := rules.deal[0][0]) > setup.players.start:
        yield Clash(
            ("deal", "players"),
            f"The deal gives no hand size for fewer than {fewest} players. "
            f"Add one, as in “deal: {{2: 7, {fewest}: {rules.deal[0][1]}}}”.",
        )


def _crowding(setup: Setup) -> Iterator[Clash]:
    cards = len(setup.deck.cards)
    if not setup.players:
        yield Clash(
            ("deal", "players"),
            f"{cards} cards are too few for {setup.players.start} players. Add more to the deck.",
        )
    crowded = [n for n in setup.players if setup.has_pond and n * setup.hand_size(n) >= cards]
    if crowded:
        players = crowded[0]
        yield Clash(
            ("deal", "players"),
            f"Dealing {setup.hand_size(players)} cards each to {players} players leaves none of "
            f"the {cards} for the pond. Deal them {(cards - 1) // players} at most, allow fewer "
            "players, or write “deal: all”.",
        )
