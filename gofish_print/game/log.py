"""The log of what happened in a game. Narration, examples and records read nothing else."""

from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards
from gofish_print.game.flow import Step


class Event(NamedTuple):
    """One step of the flow, as it was walked."""

    step: Step
    player: int
    answer: bool | None = None
    cards: Cards = ()  # what came into the player's hand
    books: tuple[Cards, ...] = ()  # what the player then laid down
    left_over: int = 0  # matches that the player who was asked did not have to give


class TableState(NamedTuple):
    """Everything on the table at a moment when somebody is to ask, or the game is over."""

    hands: tuple[Cards, ...]
    pond: Cards
    books: tuple[tuple[Cards, ...], ...]
    player: int
    winners: tuple[int, ...]


class Move(NamedTuple):
    """An ask, and all that followed until somebody could ask again."""

    player: int
    target: int
    want: str
    events: tuple[Event, ...]
    allowing: Cards  # the asker's cards that allowed it

    def event(self, *steps: Step) -> Event | None:
        """Return the move's first event that is one of these steps, if there is any."""
        return next((event for event in self.events if event.step in steps), None)

    @property
    def held(self) -> Card:
        """The card that the asker had in mind, among those that allowed the ask.

        It is one that then goes down in a book, if any does.
        """
        laid = sum(self.books, ())
        return next((card for card in self.allowing if card in laid), self.allowing[0])

    @property
    def got(self) -> Cards:
        """The cards that the player who was asked handed over."""
        taken = self.event(Step.TAKE)
        return taken.cards if taken else ()

    @property
    def drew(self) -> Card | None:
        """The card that the asker drew on going fishing, or None."""
        drawn = self.event(Step.DRAW)
        return drawn.cards[0] if drawn else None

    @property
    def lucky(self) -> bool:
        """Whether the asker drew the card asked for, and showed it."""
        return self.event(Step.SHOW) is not None

    @property
    def gained(self) -> Cards:
        """The cards that the ask brought, whether they were handed over or drawn."""
        return (self.drew,) if self.drew else self.got

    @property
    def arrivals(self) -> Cards:
        """Every card that came into anybody's hand, by the ask or after it."""
        return tuple(card for event in self.events for card in event.cards)

    @property
    def empty_handed(self) -> list[int]:
        """The seats that were due to ask and had no cards."""
        return [e.player for e in self.events if e.step is Step.HAS_HAND and not e.answer]

    @property
    def books(self) -> tuple[Cards, ...]:
        """The books that the catch or the draw made; a refill's are not among them."""
        laying = self.event(Step.TAKE, Step.SHOW, Step.KEEP)
        return laying.books if laying else ()

    @property
    def books_from_drawing_up(self) -> int:
        """The number of books that any player made by refilling a hand."""
        return sum(len(event.books) for event in self.events) - len(self.books)


class Moment(NamedTuple):
    """A move, with the table on either side of it."""

    before: TableState
    move: Move
    after: TableState

    @property
    def hand(self) -> Cards:
        """The asker's cards once the move's books are down, and before any refill."""
        laid = {card for book in self.move.books for card in book}
        held = self.before.hands[self.move.player] + self.move.gained
        return tuple(card for card in held if card not in laid)
