"""A language, speaking of one game: its cards, its asks and its word for a book."""

from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.game.deck import Card, Cards
from gofish_print.game.setup import Setup
from gofish_print.wording.language import Language, Phrase, Value


class Voice:
    def __init__(self, language: Language, setup: Setup) -> None:
        self.language = language
        self.setup = setup
        terms = {name: Phrase(language, entry, {}) for name, entry in language.terms.items()}
        self._terms = terms | {"book": terms["pair" if setup.deck.book_size == 2 else "book"]}

    def phrase(self, key: str, /, **arguments: Value) -> Phrase:
        return Phrase(self.language, self.language.messages[key], self._terms | arguments)

    def say(self, key: str, /, **arguments: Value) -> Markup:
        return self.phrase(key, **arguments).form()

    def listed(self, items: Sequence[Value]) -> Value:
        *others, last = items
        if not others:
            return last
        joined = others[0]
        for item in others[1:]:
            joined = self.say("list.comma", first=joined, last=item)
        return self.phrase("list.and", first=joined, last=last)

    def span(self, numbers: Sequence[int]) -> Value:
        """A run of numbers: 2, or "2 or 3", or "4 to 6"."""
        if len(numbers) == 1:
            return numbers[0]
        key = "list.either" if len(numbers) == 2 else "list.span"
        return self.phrase(key, first=numbers[0], last=numbers[-1])

    def minutes(self, shortest: int, longest: int) -> Markup:
        return self.say("fact.minutes", minutes=self.span(range(shortest, longest + 1)))

    def some(self, count: int) -> Phrase:
        return self.phrase("card.some", count=count)

    def one_of(self, rank: str) -> Phrase:
        return self.phrase("want.one", value=self.value(rank))

    def value(self, rank: str) -> Phrase:
        return self.phrase(f"rank.{rank}")

    def card(self, card: Card) -> Phrase:
        """One exact card: the 8 of hearts."""
        suit = self.phrase(f"suit.{card.suit}")
        return self.phrase("card.exact", value=self.value(card.rank), suit=suit)

    def cards(self, cards: Cards) -> Phrase:
        """Cards of one rank, told as closely as these rules care: an 8, two 6s."""
        if self.setup.rules.ask_for == "card" and len(cards) == 1:
            return self.card(cards[0])
        return self.phrase("card.counted", value=self.value(cards[0].rank), count=len(cards))

    def want(self, want: str) -> Phrase:
        """What is asked for: any 7s, a 7, the 7 of clubs."""
        if self.setup.rules.ask_for == "card":
            return self.card(self.setup.deck.by_code[want])
        if self.setup.catches_several:
            return self.phrase("want.any", value=self.value(want))
        return self.one_of(want)

    def question(self, want: str) -> Markup:
        return self.say("talk.ask", what=self.want(want))


def sentences(*parts: Markup | None) -> Markup:
    """Whole sentences in a row, less those that these rules leave out."""
    return Markup(" ").join(filter(None, parts))
