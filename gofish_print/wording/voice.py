"""A language, speaking of one game: its cards, its asks and its word for a book."""

from collections.abc import Sequence

from markupsafe import Markup, escape

from gofish_print.game.deck import Card, Cards
from gofish_print.game.setup import Setup
from gofish_print.wording.language import Language, Phrase, Value


class Voice:
    def __init__(self, language: Language, setup: Setup) -> None:
        self.language = language
        self.setup = setup
        terms = {name: Phrase(language, entry, {}) for name, entry in language.terms.items()}
        self._kind = setup.deck.kind
        size = setup.deck.book_size
        book = "family" if self._kind == "families" else "book" if size == 4 else "set"
        self._terms = terms | {"book": terms["pair" if size == 2 else book]}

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

    def preset(self, name: str) -> Markup:
        has_no_suits = name == "ask-by-suit" and self._kind != "standard"
        return self.say("variant.exact" if has_no_suits else f"variant.{name}")

    def index(self, rank: str) -> Markup:
        """What the corner of a standard card says."""
        return self._value(rank).form("index")

    def one_of(self, rank: str) -> Value:
        """Any one card of a rank: a 7, “said”, a card of the family."""
        if self._kind == "standard":
            return self.phrase("want.one", value=self._value(rank))
        if self._kind == "sums":
            return self.phrase("want.number", number=int(rank))
        return self.phrase("want.family" if self._kind == "families" else "card.word", word=rank)

    def card(self, card: Card) -> Phrase:
        """One exact card: the 8 of hearts, “0.50”, the picture of “cat”."""
        if card.suit:
            suit = self.phrase(f"suit.{card.suit}")
            return self.phrase("card.exact", value=self._value(card.rank), suit=suit)
        if self._kind == "sums":
            return self.phrase("want.number", number=int(card.rank))
        if self._kind == "families":
            return self.phrase("card.word", word=f"{card.face.text} ({card.rank})")
        if card.face.text:
            return self.phrase("card.word", word=card.face.text)
        return self.phrase("card.picture", word=card.rank)

    def picture_of(self, card: Card) -> Markup:
        return self.say("alt.picture", word=card.face.text or card.rank)

    def cards(self, cards: Cards) -> Value:
        """Cards of one rank, told as closely as these rules care: an 8, two 6s."""
        if self._kind != "standard":
            face = cards[0].face
            if cards[1:] or face.brief != face.text:
                return self.some(len(cards))
            return face.spoken or self.card(cards[0])
        if self.setup.rules.ask_for == "card":
            return self.card(cards[0])
        return self.phrase("card.counted", value=self._value(cards[0].rank), count=len(cards))

    def want(self, want: str) -> Value:
        """What is asked for: any 7s, a 7, the 7 of clubs."""
        if self.setup.rules.ask_for == "card":
            return self.card(self.setup.deck.by_code[want])
        if self.setup.catches_several and self._kind == "standard":
            return self.phrase("want.any", value=self._value(want))
        return self.one_of(want)

    def question(self, want: str) -> Markup:
        spoken = (card.face.spoken for card in self.setup.matches(want) if card.code == want)
        return self.framed(next(spoken, "") or self.want(want))

    def framed(self, what: Value) -> Markup:
        """The question, in the deck's own frame if it has one."""
        if not self.setup.deck.question:
            return self.say("talk.ask", what=what)
        return escape(what).join(self.setup.deck.question.split("…"))

    def _value(self, rank: str) -> Phrase:
        return self.phrase(f"rank.{rank}")


def sentences(*parts: Markup | None) -> Markup:
    """Whole sentences in a row, less those that these rules leave out."""
    return Markup(" ").join(filter(None, parts))
