"""A player who has only the English rules sheet to go by. It shares no code with the engine."""

import re
from random import Random

from helpers import words

COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def count(word):
    return COUNTS.get(word) or int(word)


class Player:
    """Knows which cards of a deck go together, and reads all the rest off the sheet."""

    def __init__(self, deck, sheet):
        goal, set_up, turn, closing = (
            words(sheet.select_one(part)) for part in (".goal", ".setting-up", ".turn", ".closing")
        )
        self.deck = deck.by_color() if "same color" in goal else deck
        far, near = (
            [deck.read(n) for n in side.select(".label")] for side in sheet.select(".names")
        )
        self.seats = near[::-1] + far
        self.book_size = len(sheet.select(".sample .card"))
        self.cards = int(re.search(r"Shuffle \D*(\d+)", set_up)[1])
        self.has_pond = "the pond" in set_up
        self._deal = set_up
        self.open_hands = "face up" in set_up

        self.tops_up = "Before every ask, draw until" in turn
        self.asks_left = "Ask the player on your left" in turn
        self.by_card = bool(re.search("with its suit|one card that you need", turn))
        self.gives_one = "give you one" in turn
        (catch,) = (words(box) for box in sheet.select(".box") if "A catch!" in words(box.b))
        self.goes_again = "Ask again." in catch
        self.lucky_fish = "A lucky fish!" in turn
        self.asked_goes_next = "you just asked goes next" in turn

        self.first_out = "Lay down all your cards first" in goal
        race = re.search(r"first to make (\w+)", goal)
        self.books_to_win = count(race[1]) if race else None
        self.stops_when_empty = "any hand or the pond is empty" in closing
        self.closing = closing

    @property
    def turn(self):
        """All that it has understood of a turn."""
        whom, what = (self.asks_left, self.asked_goes_next), (self.by_card, self.gives_one)
        return (
            whom,
            what,
            self.tops_up,
            self.goes_again,
            self.lucky_fish,
            self.book_size,
            self.deck.sets,
        )

    def dealt(self, players):
        """The sizes of the hands."""
        if not self.has_pond:
            return {self.cards // players, -(-self.cards // players)}
        if each := re.search(r"Deal (\d+) cards? each", self._deal):
            return {int(each[1])}
        tables = re.findall(r"(\d+) each for (\d+)(?: \w+ (\d+))? players", self._deal)
        return {int(n) for n, low, high in tables if int(low) <= players <= int(high or low)}

    def refill(self, players):
        """What an empty hand draws."""
        drawn = re.search(r"draw (as many|\w+) card", self.closing)[1]
        return min(self.dealt(players)) if drawn == "as many" else count(drawn)

    def left_of(self, name, seats=None):
        seats = seats or self.seats
        return seats[(seats.index(name) + 1) % len(seats)]

    def books_in(self, cards):
        return self.deck.books_in(cards, self.book_size)

    def answering(self, cards, wanted):
        return [c for c in cards if (c == wanted if self.by_card else c.kin == wanted.kin)]

    def may_ask(self, hand, wanted):
        allowed = any(self.deck.needs(card) == wanted.kin for card in hand)
        return allowed and not (self.by_card and wanted in hand)

    def check_ready_to_ask(self, hand, pond_is_empty, hidden=0, players=None):
        assert hand and self.books_in(hand) == 0
        assert not (pond_is_empty and self.stops_when_empty), "the game is over"
        if self.tops_up and not pond_is_empty:
            full = min(self.dealt(players or len(self.seats)))
            assert len(hand) + hidden >= full, "asks before filling the hand"

    def share_won_in_the_deal(self, players):
        chance, won = Random(1), 0
        cards = [card for cards in self.deck.sets for card in cards]
        for _ in range(200):
            chance.shuffle(cards)
            dealt = cards[: players * max(self.dealt(players))]
            hands = [dealt[seat::players] for seat in range(players)]
            laid = [(self.books_in(hand), len(hand)) for hand in hands]
            if self.books_to_win:
                won += max(laid)[0] >= self.books_to_win
            elif self.first_out or self.stops_when_empty:
                won += any(books * self.book_size == size for books, size in laid)
        return won / 200
