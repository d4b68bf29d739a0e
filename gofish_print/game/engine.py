"""The engine plays a game by walking its flow. Each step has one method; none chooses the next."""

from collections import deque
from collections.abc import Callable, Iterable
from copy import copy
from enum import StrEnum, auto
from random import Random

from gofish_print.cards.deck import Card, Cards, take_books
from gofish_print.errors import input_error
from gofish_print.game.flow import Step, build_flow
from gofish_print.game.log import Event, Moment, Move, TableState
from gofish_print.game.setup import Setup

# Far beyond any game that ends: the slowest, between guessers, take some 50 asks a card.
_MOST_ASKS_PER_CARD = 500
_MOST_STEPS_PER_CARD = 50  # between two asks


class Foul(StrEnum):
    """A reason why an ask is against the rules."""

    GAME_OVER = auto()
    ASKED_SELF = auto()
    ASKED_EMPTY_HAND = auto()
    WRONG_PLAYER = auto()
    NOT_BEGUN = auto()
    ALREADY_HELD = auto()
    ALREADY_LAID = auto()


class IllegalAskError(Exception):
    def __init__(self, foul: Foul) -> None:
        super().__init__(foul)
        self.foul = foul


class Game:
    """A game in progress. Between calls it waits at an ask, or it is over.

    `targets` and `wants` alone say what is legal. A game that will not end raises `InputError`,
    so no loop that plays one can hang.
    """

    def __init__(self, setup: Setup, hands: Iterable[Iterable[Card]], pond: Iterable[Card]) -> None:
        """Start a game from a deal: lay down any books dealt, and play up to the first ask."""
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
        self._target = 0
        self._wanted: Cards = ()
        self._check_ending([seat for seat, books in enumerate(self.books) if books])
        self.opening = self._walk(self.flow.start, [])

    @classmethod
    def deal(cls, setup: Setup, players: int, chance: Random) -> "Game":
        """Shuffle the deck and deal a new game."""
        cards = list(setup.deck.cards)
        chance.shuffle(cards)
        return cls.deal_from(setup, players, cards)

    @classmethod
    def deal_from(cls, setup: Setup, players: int, cards: list[Card]) -> "Game":
        """Deal a new game from the cards in this order, one at a time round the table."""
        dealt = players * setup.hand_size(players) if setup.has_pond else len(cards)
        return cls(setup, (cards[seat:dealt:players] for seat in range(players)), cards[dealt:])

    def fork(self) -> "Game":
        """Return a copy of the game to try moves on."""
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.books = [books.copy() for books in self.books]
        twin.pond, twin.moves = self.pond.copy(), self.moves.copy()
        return twin

    def table(self) -> TableState:
        """Return a snapshot of the table as it stands."""
        hands, books = tuple(map(tuple, self.hands)), tuple(map(tuple, self.books))
        return TableState(hands, tuple(self.pond), books, self.player, self.winners)

    def targets(self) -> list[int]:
        """List the seats that the player may ask."""
        holders = [seat for seat, hand in enumerate(self.hands) if hand and seat != self.player]
        place = self.rules.ask_whom.place
        if place is None or not (self.pond and holders):
            return holders
        return [sorted(holders, key=lambda seat: seat < self.player)[place]]

    def wants(self) -> list[str]:
        """List what the player may ask for: whatever is missing from a book they have begun."""
        return self.setup.ask.wants(self.setup.deck, self.hands[self.player], self.books)

    def foul(self, target: int, want: str) -> Foul | None:
        """Return why the player may not make this ask, or None if they may."""
        if self.winners:
            return Foul.GAME_OVER
        if target not in self.targets():
            return self._why_not_ask(target)
        if want not in self.wants():
            return self._why_not_want(want)
        return None

    def _why_not_ask(self, target: int) -> Foul:
        """Return the foul in asking this seat, which is known not to be allowed."""
        if target == self.player:
            return Foul.ASKED_SELF
        return Foul.WRONG_PLAYER if self.hands[target] else Foul.ASKED_EMPTY_HAND

    def _why_not_want(self, want: str) -> Foul:
        """Return the foul in asking for this want, which is known not to be allowed."""
        hand, card = self.hands[self.player], self.setup.wanted(want)
        if all(held.wanted_key != card.set_key for held in hand):
            return Foul.NOT_BEGUN
        return Foul.ALREADY_HELD if card in hand else Foul.ALREADY_LAID

    def ask(self, target: int, want: str) -> Move:
        """Make an ask, and play on until somebody is to ask again or the game is over.

        An ask that is against the rules raises `IllegalAskError`.
        """
        if foul := self.foul(target, want):
            raise IllegalAskError(foul)
        if len(self.moves) > _MOST_ASKS_PER_CARD * len(self.setup.deck.cards):
            raise input_error("rules.endless")
        player, self._target, self._wanted = self.player, target, self.setup.askable[want]
        key = self._wanted[0].set_key
        allowing = tuple([card for card in self.hands[player] if card.wanted_key == key])
        events = self._walk(self.flow.exits[Step.ASK][None], [Event(Step.ASK, player)])
        self.moves.append(move := Move(player, target, want, events, allowing))
        return move

    def watch(self, target: int, want: str) -> Moment:
        """Make an ask, and return the move with the table as it was before and after."""
        return Moment(self.table(), self.ask(target, want), self.table())

    def _walk(self, step: Step, events: list[Event]) -> tuple[Event, ...]:
        """Take the steps from this one to the next ask or the end, adding each to `events`."""
        exits, ask = self.flow.exits, Step.ASK
        for _ in range(_MOST_STEPS_PER_CARD * len(self.setup.deck.cards)):
            if step is ask or self.winners:
                return tuple(events)
            event = ACTIONS[step](self, step)
            events.append(event)
            step = exits[step][event.answer]
        raise input_error("rules.endless")

    def _has_hand(self, step: Step) -> Event:
        """Return an event that answers whether the player holds any cards."""
        return Event(step, self.player, bool(self.hands[self.player]))

    def _pond_has_cards(self, step: Step) -> Event:
        """Return an event that answers whether the pond has any cards."""
        return Event(step, self.player, bool(self.pond))

    def _has_rival(self, step: Step) -> Event:
        """Return an event that answers whether there is anyone to ask."""
        return Event(step, self.player, bool(self.targets()))

    def _has_match(self, step: Step) -> Event:
        """Return an event that answers whether the player asked holds a wanted card."""
        return Event(step, self.player, bool(self._matching(self.hands[self._target])))

    def _is_lucky(self, step: Step) -> Event:
        """Return an event that answers whether the card just drawn is one that was asked for."""
        return Event(step, self.player, bool(self._matching(self.hands[self.player][-1:])))

    def _take(self, step: Step) -> Event:
        """Hand the asker as many matches as the rules allow, and lay down any books they make."""
        matches = self._matching(self.hands[self._target])
        cards = tuple(matches[: self.rules.hand_over.most])
        for card in cards:
            self.hands[self._target].remove(card)
        self.hands[self.player] += cards
        books = self._lay_books(cards)
        return Event(step, self.player, None, cards, books, left_over=len(matches) - len(cards))

    def _go_fish(self, step: Step) -> Event:
        """Return the event of being told to go fish, which moves no card."""
        return Event(step, self.player)

    def _draw(self, step: Step) -> Event:
        """Draw one card from the pond into the player's hand, and lay down no book yet."""
        return Event(step, self.player, None, self._from_pond(1))

    def _keep_drawn_card(self, step: Step) -> Event:
        """Lay down any book that the card just drawn completes."""
        return Event(step, self.player, None, (), self._lay_books(self.hands[self.player][-1:]))

    def _cards_short(self) -> int:
        """Count the cards that the player would draw to go on with.

        That is as many as the rules say, or all that the pond has if it has fewer.
        """
        wanted = self.rules.refill.cards or self.setup.hand_size(len(self.hands))
        return min(wanted - len(self.hands[self.player]), len(self.pond))

    def _is_short(self, step: Step) -> Event:
        """Return an event that answers whether the player needs cards that the pond can give."""
        return Event(step, self.player, self._cards_short() > 0)

    def _refill(self, step: Step) -> Event:
        """Draw the cards that the player is short of, and lay down any books they make."""
        cards = self._from_pond(self._cards_short())
        return Event(step, self.player, None, cards, self._lay_books(cards))

    def _end_turn(self, step: Step) -> Event:
        """Pass the turn to whichever seat this step gives it to."""
        event = Event(step, self.player)
        self.player = self.flow.turn_ends[step].seat(self.player, self._target) % len(self.hands)
        return event

    def _matching(self, cards: list[Card]) -> list[Card]:
        """Return those of the cards that answer the current ask."""
        return [card for card in cards if card in self._wanted]

    def _from_pond(self, count: int) -> Cards:
        """Move so many cards from the top of the pond to the player's hand, and return them."""
        cards = tuple([self.pond.popleft() for _ in range(count)])
        self.hands[self.player] += cards
        return cards

    def _lay_books(self, arrivals: Iterable[Card]) -> tuple[Cards, ...]:
        """Lay down and return the books that new cards complete, and see if that ends the game."""
        books = take_books(self.hands[self.player], arrivals)
        self.books[self.player] += books
        self._check_ending([self.player] if books else [])
        return books

    def _check_ending(self, just_laid: list[int]) -> None:
        """Set the winners, if the game is now over, given the seats that just laid down a book."""
        self.winners = self.rules.ending.winners(self, just_laid)


ACTIONS: dict[Step, Callable[[Game, Step], Event]] = {
    Step.IS_SHORT: Game._is_short,
    Step.TOP_UP: Game._refill,
    Step.HAS_HAND: Game._has_hand,
    Step.CAN_REFILL: Game._pond_has_cards,
    Step.REFILL: Game._refill,
    Step.HAS_RIVAL: Game._has_rival,
    Step.SKIP: Game._end_turn,
    Step.HAS_MATCH: Game._has_match,
    Step.TAKE: Game._take,
    Step.PASS_AFTER_CATCH: Game._end_turn,
    Step.GO_FISH: Game._go_fish,
    Step.CAN_DRAW: Game._pond_has_cards,
    Step.DRAW: Game._draw,
    Step.IS_LUCKY: Game._is_lucky,
    Step.SHOW: Game._keep_drawn_card,
    Step.KEEP: Game._keep_drawn_card,
    Step.PASS_AFTER_MISS: Game._end_turn,
}
