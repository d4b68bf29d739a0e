"""The switches that make one game of Go Fish differ from another."""

from dataclasses import dataclass
from typing import Literal

PLAYERS = range(2, 7)

# (players, cards) in rising order: each hand size holds from that many players upward.
HandSizes = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Rules:
    deal: HandSizes | Literal["all"]
    first_player: Literal["youngest", "dealers_left"]
    book: Literal["set", "pair"]
    ask_for: Literal["rank", "card"]
    hand_over: Literal["all", "one"]
    go_again: bool
    lucky_fish: bool
    next_player: Literal["left", "asked"]
    refill: int | Literal["deal"]
    ending: Literal["all_books", "hand_or_pond_empty", "first_out"]

    def hand_size(self, players: int) -> int | None:
        """The cards dealt to each player, or None when the whole deck is dealt."""
        if self.deal == "all":
            return None
        return [cards for fewest, cards in self.deal if fewest <= players][-1]
