"""A language, speaking of one deck: its cards and its word for a book. It needs no game."""

from collections.abc import Sequence
from typing import assert_never

from markupsafe import Markup

from gofish_print.cards.deck import JOKER, Card, Deck
from gofish_print.drawing.svg import PALETTES, Palette
from gofish_print.text.language import Language, Phrase, Value


class Phrasebook:
    def __init__(
        self, language: Language, deck: Deck, palette: Palette = PALETTES["color"]
    ) -> None:
        self.language = language
        self.deck = deck
        self.palette = palette
        terms = {name: Phrase(language, entry, {}) for name, entry in language.terms.items()}
        self._known: dict[str, Value] = {
            **terms,
            "book": terms[_term_for_a_book(deck)],
            "total": deck.total or 0,
        }
        self._known["go_fish"] = self.phrase("talk.go_fish")

    def phrase(self, key: str, /, **arguments: Value) -> Phrase:
        return Phrase(self.language, self.language.messages[key], self._known | arguments)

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

    def with_emoji(self, html: Markup) -> Markup:
        return html

    def written(self, text: str) -> Markup:
        """A card's words within a sentence."""
        return self.with_emoji(Markup(self.language.as_typed(text)))

    def rank(self, card: Card) -> Phrase:
        """Of a playing card: 7, Queen."""
        return self.phrase(f"rank.{card.rank}")

    def index(self, card: Card) -> Markup:
        """What the corner of a playing card says."""
        return self.rank(card).form("index")

    def one_like(self, card: Card) -> Phrase:
        """Any one card of its rank: a 7, “said”, a card of the family."""
        match self.deck.kind:
            case "standard" | "sums":
                if card.suit:
                    return self.phrase("want.one", value=self.rank(card))
                return self.phrase("want.number", number=int(card.rank))
            case "families":
                return self.phrase("want.family", word=self.written(card.rank))
            case "copies" | "matches":
                return self.phrase("card.word", word=self.written(card.rank))
            case _:
                assert_never(self.deck.kind)

    def card(self, card: Card) -> Value:
        """One exact card: the 8 of hearts, “0.50”, the picture of “cat”, the bus."""
        match self.deck.kind:
            case "standard" | "sums":
                if card.rank == JOKER:
                    return self.phrase(f"card.joker.{card.suit}")
                if card.suit:
                    suit = self.phrase(f"suit.{card.suit}")
                    return self.phrase("card.exact", value=self.rank(card), suit=suit)
                return self.one_like(card)
            case "families":
                name = self._named(card)
                in_two_families = card.code != card.face.one_line
                if in_two_families:
                    return self.phrase("card.in_family", what=name, family=self.written(card.rank))
                return name
            case "copies" | "matches":
                return self._named(card)
            case _:
                assert_never(self.deck.kind)

    def _named(self, card: Card) -> Value:
        if card.face.spoken:
            return self.written(card.face.spoken)
        if card.face.text:
            return self.phrase("card.word", word=self.written(card.face.one_line))
        return self.phrase("card.picture", word=self.written(card.rank))

    def picture_of(self, card: Card) -> Markup:
        return self.say("alt.picture", word=card.face.one_line or card.rank)


def _term_for_a_book(deck: Deck) -> str:
    if deck.book_size == 2:
        return "pair"
    if deck.kind == "families":
        return "family"
    return "book" if deck.book_size == 4 else "set"


def sentences(*parts: Markup | None) -> Markup:
    """Whole sentences in a row, less those that these rules leave out."""
    return Markup(" ").join(filter(None, parts))
