"""The ways in which a game can end."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import ClassVar, Protocol


class Position(Protocol):
    """The part of a game that an ending looks at. Hands and books are in seat order."""

    @property
    def hands(self) -> Sequence[Sized]: ...
    @property
    def books(self) -> Sequence[Sized]: ...
    @property
    def pond(self) -> Sized: ...


@dataclass(frozen=True)
class Ending(ABC):
    """A rule for when the game is over, and who has then won.

    The sheets word it with the messages `end.NAME` and `change.NAME`, and with those that its
    `…_key` attributes name.
    """

    name: ClassVar[str]
    description: ClassVar[str]
    goal_key: ClassVar[str]
    why_key: ClassVar[str]  # why the winner won, on a worksheet
    counts_books: ClassVar[bool]  # whether most books wins
    plays_on_empty: ClassVar[bool]  # whether the game goes on when a hand or the pond runs out

    @property
    def change_key(self) -> str:
        """The key of the message that words this ending as a change from the classic rules."""
        return f"change.{self.name}"

    @property
    def books_needed(self) -> int:
        """The number of books that one player must make to reach this ending.

        Its messages get this as {needed}.
        """
        return 1

    @abstractmethod
    def winners(self, position: Position, just_laid: Sequence[int]) -> tuple[int, ...]:
        """Return the winners' seats, or an empty tuple while play goes on.

        `just_laid` holds the seats that have this moment laid down a book.
        """

    def __str__(self) -> str:
        return self.name


class MostBooks(Ending):
    """Any ending after which the books are counted."""

    goal_key = "goal.most"
    why_key = "quiz.winner.most"
    counts_books = True

    @abstractmethod
    def is_over(self, position: Position) -> bool: ...

    def winners(self, position: Position, just_laid: Sequence[int]) -> tuple[int, ...]:
        """Return the seats with the most books, or an empty tuple while play goes on."""
        if not self.is_over(position):
            return ()
        most = max(map(len, position.books))
        return tuple(seat for seat, books in enumerate(position.books) if len(books) == most)


class AllBooks(MostBooks):
    name = "all_books"
    description = "When every card is laid down"
    plays_on_empty = True

    def is_over(self, position: Position) -> bool:
        """Tell whether the pond and all the hands are empty."""
        return not position.pond and not any(position.hands)


class HandOrPondEmpty(MostBooks):
    name = "hand_or_pond_empty"
    description = "When any hand or the pond is empty"
    plays_on_empty = False

    def is_over(self, position: Position) -> bool:
        """Tell whether the pond or any one hand is empty."""
        return not position.pond or not all(position.hands)


@dataclass(frozen=True)
class FirstTo(AllBooks):
    books: int

    name = "first_to"
    goal_key = "goal.first_to"

    @property
    def books_needed(self) -> int:
        return self.books

    def is_over(self, position: Position) -> bool:
        """Tell whether a player has made enough books, or the cards have run out."""
        return max(map(len, position.books)) >= self.books or super().is_over(position)

    def __str__(self) -> str:
        return f"first_to_{self.books}"


class FirstOut(Ending):
    name = "first_out"
    description = "When someone lays down their last cards"
    goal_key = "goal.first_out"
    why_key = "quiz.winner.out"
    counts_books = False
    plays_on_empty = True

    def winners(self, position: Position, just_laid: Sequence[int]) -> tuple[int, ...]:
        """Return the seats that have just emptied their hands by laying down a book."""
        return tuple(seat for seat in just_laid if not position.hands[seat])


ENDINGS = {ending.name: ending for ending in (AllBooks(), HandOrPondEmpty(), FirstOut())}


def ending_named(name: str) -> Ending:
    """Return the ending with this name, which may be of the form `first_to_5`."""
    return ENDINGS.get(name) or FirstTo(int(name.removeprefix("first_to_")))
