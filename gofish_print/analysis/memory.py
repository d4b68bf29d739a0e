"""A record of what the whole table has seen and heard. All of it is certain, and none secret."""

from gofish_print.cards.deck import Card
from gofish_print.game.log import Move
from gofish_print.game.setup import Setup


class Memory:
    def __init__(self, setup: Setup, players: int) -> None:
        self._setup = setup
        # For each seat: the keys that its asks gave away, the cards seen to arrive in its hand,
        # and the asks that would miss.
        self.known_to_hold: list[set[str]] = [set() for _ in range(players)]
        self.seen_cards: list[set[Card]] = [set() for _ in range(players)]
        self.lacks: list[set[str]] = [set() for _ in range(players)]

    def hear(self, move: Move) -> None:
        """Update what is known of each hand with all that this move revealed."""
        asker, target, wanted = move.player, move.target, self._setup.wanted(move.want)
        shown = move.gained if move.got or move.lucky else ()
        self.known_to_hold[asker].add(wanted.wanted_key)
        if not move.got or self._setup.rules.hand_over.most is None:
            self.lacks[target].add(move.want)
        if move.got:
            self.known_to_hold[target].discard(wanted.set_key)
            self.seen_cards[target].difference_update(move.got)
        if shown:
            self.seen_cards[asker].update(shown)
            self.lacks[asker].discard(move.want)
        elif self._setup.ask.names_one_card:
            self.lacks[asker].add(move.want)
        for event in move.events:
            # A card that arrives unseen, by whatever step, may be anything.
            if any(card not in shown for card in event.cards):
                self.lacks[event.player].clear()
            for book in event.books:
                self.known_to_hold[event.player].difference_update(card.set_key for card in book)
                self.seen_cards[event.player].difference_update(book)
