"""Rules, a deck and a range of players, and what can happen in the game that they make."""

from dataclasses import dataclass
from functools import cached_property

from gofish_print.cards.deck import SUITS, Card, Cards, Deck
from gofish_print.game.answers import ANYONE, Whom
from gofish_print.game.asks import AskForPartner, AskKind
from gofish_print.game.switches import SWITCHES, Rules


@dataclass(frozen=True)
class Setup:
    """Rules, a deck and a range of players that make a playable game.

    Make one with `arranging.arrange`, which refuses what cannot be played.
    """

    rules: Rules
    deck: Deck
    players: range

    @cached_property
    def ask(self) -> AskKind:
        """The kind of thing that players ask for: a partner if pairs go by colour, or as ruled."""
        return AskForPartner() if self.rules.book.by_color else self.rules.ask_for

    @property
    def whom(self) -> Whom:
        """The rule on whom to ask. Between two players, no such rule leaves anyone out."""
        return self.rules.ask_whom if self.players[-1] > 2 else ANYONE

    @property
    def suits_to_name(self) -> tuple[str, ...]:
        """The suits that an ask can name. There are none unless an ask must name one."""
        return SUITS if self.deck.has_suits and self.ask.names_one_card else ()

    @property
    def tops_up(self) -> bool:
        """Whether players draw from the pond to keep their hands full."""
        return self.has_pond and self.rules.refill.tops_up

    @property
    def has_pond(self) -> bool:
        """Whether the deal leaves a pond, rather than giving out all the cards."""
        return bool(self.rules.deal)

    @property
    def has_lucky_fish(self) -> bool:
        """Whether drawing the card asked for counts as a catch, which needs a pond."""
        return self.rules.lucky_fish and self.has_pond

    @property
    def plays_on_empty(self) -> bool:
        """Whether the game goes on when a hand or the pond runs out."""
        return self.rules.ending.plays_on_empty

    @property
    def counts_books(self) -> bool:
        """Whether the player with the most books wins."""
        return self.rules.ending.counts_books

    @property
    def has_refill(self) -> bool:
        """True if a hand can be empty while there is still a pond to draw from."""
        return self.has_pond and self.plays_on_empty

    @property
    def can_run_dry(self) -> bool:
        """True if a player can need a card when there is none to draw.

        That cannot happen between two players: once the pond is empty, each holds all that the
        other lacks.
        """
        return self.plays_on_empty and self.players[-1] > 2

    @property
    def can_hold_several(self) -> bool:
        """True if one hand can hold more than one match for an ask."""
        return not self.ask.names_one_card and self.deck.most_held_alike > 1

    @property
    def catches_several(self) -> bool:
        """Whether one ask can win more than one card."""
        return self.can_hold_several and self.rules.hand_over.most != 1

    @cached_property
    def catch_makes_book(self) -> bool:
        """True if the card asked for always completes a book."""
        return self.deck.book_size == 2 and not self.deck.has_shared_cards

    @cached_property
    def askable(self) -> dict[str, Cards]:
        """All that an ask can name, each with the cards of the deck that answer it."""
        answers: dict[str, list[Card]] = {}
        for card in self.deck.cards:
            answers.setdefault(self.ask.want_for(card), []).append(card)
        return {want: tuple(cards) for want, cards in answers.items()}

    def wanted(self, want: str) -> Card:
        """Return one card that answers an ask.

        The asker's card that goes with it has the key `wanted(…).wanted_key`.
        """
        return self.askable[want][0]

    def is_puzzling(self, want: str) -> bool:
        """Tell whether an ask for this may puzzle a reader.

        It may if a card that answers it is of a shared row, or looks like one that does not.
        """
        answers = self.askable[want]
        return answers[0].is_of_a_shared_row or not self.deck.mistakable.isdisjoint(answers)

    def hand_size(self, players: int) -> int:
        """Return the number of cards in the smallest hand that is dealt to so many players."""
        return self.rules.hand_size(players) or len(self.deck.cards) // players

    def matters(self, switch: str) -> bool:
        """Tell whether a switch can make a difference, given the other rules."""
        only_if = {
            "ask_whom": self.players[-1] > 2,
            "ask_for": not self.rules.book.by_color,
            "hand_over": self.can_hold_several,
            "lucky_fish": self.has_pond,
            "next_player": self.players[-1] > 2,
            "refill": self.has_refill or self.tops_up,
        }
        return only_if.get(switch, True)

    def changes_from(self, other: "Setup") -> list[str]:
        """List the switches that make this game play differently from `other`."""
        return [name for name in SWITCHES if self.matters(name) and self._differs(other, name)]

    def _differs(self, other: "Setup", switch: str) -> bool:
        """Tell whether a switch has a different effect in `other`.

        Two deals, or two kinds of book, can be written differently and come to the same.
        """
        if switch == "deal":
            same_hands = all(self.hand_size(n) == other.hand_size(n) for n in self.players)
            return self.has_pond != other.has_pond or not same_hands
        if switch == "book":
            return self.deck.book_size != other.deck.book_size
        return self.rules.typed(switch) != other.rules.typed(switch)
