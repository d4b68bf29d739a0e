"""What the whole table has seen and heard. All of it is certain, and none of it is secret."""

from gofish_print.game.deck import Card
from gofish_print.game.flow import Step
from gofish_print.game.log import Move
from gofish_print.game.setup import Setup


class Memory:
    def __init__(self, setup: Setup, players: int) -> None:
        self._setup = setup
        self.betrayed: list[set[str]] = [set() for _ in range(players)]  # ranks that asks gave away
        self.shown: list[set[Card]] = [set() for _ in range(players)]  # cards seen to arrive
        self.lacks: list[set[str]] = [set() for _ in range(players)]  # asks that would miss

    def hear(self, move: Move) -> None:
        asker, target, wanted = move.player, move.target, self._setup.matches(move.want)[0]
        self.betrayed[asker].add(wanted.seeks)
        if not move.got or self._setup.rules.hand_over == "all":
            self.lacks[target].add(move.want)
        if move.got:
            self.betrayed[target].discard(wanted.rank)
            self.shown[target].difference_update(move.got)
        if move.got or move.lucky:
            self.shown[asker].update(move.gained)
            self.lacks[asker].discard(move.want)
        elif self._setup.rules.ask_for == "card" and not move.drew:
            self.lacks[asker].add(move.want)
        for event in move.events:
            if event.step in (Step.KEEP, Step.REFILL):
                self.lacks[event.player].clear()
            for card in (card for book in event.books for card in book):
                self.betrayed[event.player].discard(card.rank)
                self.shown[event.player].discard(card)
