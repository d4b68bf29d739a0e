"""Plays a game by walking its flow. Each step has one method, and none chooses the next."""

from collections import deque
from collections.abc import Callable, Iterable
from copy import copy
from enum import StrEnum, auto
from random import Random

from gofish_print.game.deck import Card, Cards, take_books
from gofish_print.game.flow import Step, build_flow
from gofish_print.game.log import Event, Moment, Move, Table
from gofish_print.game.setup import Setup


class Foul(StrEnum):
    """Why an ask is against the rules."""

    GAME_OVER = auto()
    ASKED_SELF = auto()
    ASKED_EMPTY_HAND = auto()
    NOT_BEGUN = auto()
    ALREADY_HELD = auto()
    ALREADY_LAID = auto()


class IllegalAskError(Exception):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul)
        self.foul = foul


class Game:
    """A game in progress. Between calls it waits at an ask, or it is over."""

    def __init__(self, setup: Setup, hands: Iterable[Iterable[Card]], pond: Iterable[Card]) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.flow = build_flow(setup)
        self.dealt = tuple(tuple(hand) for hand in hands)
        self.dealt_pond = tuple(pond)
        self.hands = [list(hand) for hand in self.dealt]
        self.pond = deque(self.dealt_pond)
        self.books = [list(take_books(hand, tuple(hand))) for hand in self.hands]
        self.dealt_books = tuple(map(tuple, self.books))
        self.player = 0
        self.winners: tuple[int, ...] = ()
        self.moves: list[Move] = []
        self._target, self._want = 0, ""
        self._check_ending(layers=[seat for seat, books in enumerate(self.books) if books])
        self.opening = self._walk(self.flow.start, [])

    @classmethod
    def deal(cls, setup: Setup, players: int, chance: Random) -> "Game":
        cards = list(setup.deck.cards)
        chance.shuffle(cards)
        return cls.deal_from(setup, players, cards)

    @classmethod
    def deal_from(cls, setup: Setup, players: int, cards: list[Card]) -> "Game":
        dealt = players * setup.hand_size(players) if setup.has_pond else len(cards)
        return cls(setup, (cards[seat:dealt:players] for seat in range(players)), cards[dealt:])

    def fork(self) -> "Game":
        """A copy to try moves on."""
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.books = [books.copy() for books in self.books]
        twin.pond, twin.moves = self.pond.copy(), self.moves.copy()
        return twin

    def table(self) -> Table:
        hands, books = tuple(map(tuple, self.hands)), tuple(map(tuple, self.books))
        return Table(hands, tuple(self.pond), books, self.player, self.winners)

    def targets(self) -> list[int]:
        """The seats that the player may ask."""
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.player]

    def wants(self) -> list[str]:
        """What the player may ask for: whatever is missing from a book that they have begun."""
        hand = self.hands[self.player]
        ranks = {card.seeks: None for card in hand}
        if self.rules.ask_for == "rank":
            return list(ranks)
        seen = {card for books in self.books for book in books for card in book}.union(hand)
        by_rank = self.setup.deck.by_rank
        return [card.code for rank in ranks for card in by_rank[rank] if card not in seen]

    def foul(self, target: int, want: str) -> Foul | None:
        """Why the player may not make this ask, or None if they may."""
        if self.winners:
            return Foul.GAME_OVER
        if target == self.player:
            return Foul.ASKED_SELF
        if not self.hands[target]:
            return Foul.ASKED_EMPTY_HAND
        if want in self.wants():
            return None
        hand, card = self.hands[self.player], self.setup.matches(want)[0]
        if all(held.seeks != card.rank for held in hand):
            return Foul.NOT_BEGUN
        return Foul.ALREADY_HELD if card in hand else Foul.ALREADY_LAID

    def ask(self, target: int, want: str) -> Move:
        if foul := self.foul(target, want):
            raise IllegalAskError(foul)
        player, self._target, self._want = self.player, target, want
        events = self._walk(self.flow.exits[Step.ASK][None], [Event(Step.ASK, player)])
        self.moves.append(move := Move(player, target, want, events))
        return move

    def watch(self, target: int, want: str) -> Moment:
        """Asks, and keeps the table as it was before and after."""
        return Moment(self.table(), self.ask(target, want), self.table())

    def _walk(self, step: Step, events: list[Event]) -> tuple[Event, ...]:
        exits, ask = self.flow.exits, Step.ASK
        while step is not ask and not self.winners:
            events.append(event := _ACTIONS[step](self, step))
            step = exits[step][event.answer]
        return tuple(events)

    def _has_hand(self, step: Step) -> Event:
        return Event(step, self.player, bool(self.hands[self.player]))

    def _pond_has_cards(self, step: Step) -> Event:
        return Event(step, self.player, bool(self.pond))

    def _has_rival(self, step: Step) -> Event:
        return Event(step, self.player, bool(self.targets()))

    def _has_match(self, step: Step) -> Event:
        return Event(step, self.player, bool(self._matching(self.hands[self._target])))

    def _is_lucky(self, step: Step) -> Event:
        return Event(step, self.player, bool(self._matching(self.hands[self.player][-1:])))

    def _take(self, step: Step) -> Event:
        matches = self._matching(self.hands[self._target])
        cards = tuple(matches if self.rules.hand_over == "all" else matches[:1])
        for card in cards:
            self.hands[self._target].remove(card)
        self.hands[self.player] += cards
        return Event(step, self.player, None, cards, self._lay_books(cards))

    def _go_fish(self, step: Step) -> Event:
        return Event(step, self.player)

    def _draw(self, step: Step) -> Event:
        return Event(step, self.player, None, self._from_pond(1))

    def _keep_drawn_card(self, step: Step) -> Event:
        return Event(step, self.player, None, (), self._lay_books(self.hands[self.player][-1:]))

    def _refill(self, step: Step) -> Event:
        refill = self.rules.refill
        count = self.setup.hand_size(len(self.hands)) if refill == "deal" else refill
        cards = self._from_pond(min(count, len(self.pond)))
        return Event(step, self.player, None, cards, self._lay_books(cards))

    def _pass_left(self, step: Step) -> Event:
        return self._pass_to(step, (self.player + 1) % len(self.hands))

    def _pass_after_miss(self, step: Step) -> Event:
        if self.rules.next_player == "asked":
            return self._pass_to(step, self._target)
        return self._pass_left(step)

    def _pass_to(self, step: Step, seat: int) -> Event:
        event, self.player = Event(step, self.player), seat
        return event

    def _matching(self, cards: list[Card]) -> list[Card]:
        want = self._want
        if self.rules.ask_for == "card":
            return [card for card in cards if card.code == want]
        return [card for card in cards if card.rank == want]

    def _from_pond(self, count: int) -> Cards:
        cards = tuple([self.pond.popleft() for _ in range(count)])
        self.hands[self.player] += cards
        return cards

    def _lay_books(self, arrivals: Iterable[Card]) -> tuple[Cards, ...]:
        books = take_books(self.hands[self.player], arrivals)
        self.books[self.player] += books
        self._check_ending(layers=[self.player] if books else [])
        return books

    def _check_ending(self, layers: list[int]) -> None:
        """`layers` are the seats that have just laid a book."""
        ending = self.rules.ending
        if ending == "first_out":
            self.winners = tuple(seat for seat in layers if not self.hands[seat])
            return
        if ending == "all_books":
            over = not (self.pond or any(self.hands))
        else:
            over = not (self.pond and all(self.hands))
        if over:
            most = max(map(len, self.books))
            self.winners = tuple(s for s, books in enumerate(self.books) if len(books) == most)


_ACTIONS: dict[Step, Callable[[Game, Step], Event]] = {
    Step.HAS_HAND: Game._has_hand,
    Step.CAN_REFILL: Game._pond_has_cards,
    Step.REFILL: Game._refill,
    Step.HAS_RIVAL: Game._has_rival,
    Step.SKIP: Game._pass_left,
    Step.HAS_MATCH: Game._has_match,
    Step.TAKE: Game._take,
    Step.PASS_AFTER_CATCH: Game._pass_left,
    Step.GO_FISH: Game._go_fish,
    Step.CAN_DRAW: Game._pond_has_cards,
    Step.DRAW: Game._draw,
    Step.IS_LUCKY: Game._is_lucky,
    Step.SHOW: Game._keep_drawn_card,
    Step.KEEP: Game._keep_drawn_card,
    Step.PASS_AFTER_MISS: Game._pass_after_miss,
}
