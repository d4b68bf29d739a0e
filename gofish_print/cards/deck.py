"""Cards, and the recipes that make books of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from gofish_print.cards import maths
from gofish_print.cards.faces import Face, Image
from gofish_print.drawing.art import RED_SUITS
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.errors import Message

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
JOKER = "X"  # its suits are R and B


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """One piece of card. Two copies of a face are two cards, so cards compare by identity."""

    name: str  # in scenarios, records and exact asks
    set_name: str  # what it and its like are called on a page: "7", "said", "Birds", or nothing
    set_key: str  # what it is matched by. It may be a file's name, so it is never printed
    wanted_key: str  # the `set_key` of the cards that its holder needs
    recipe_part: str  # the place that it fills in a recipe
    recipe: tuple[str, ...]  # the parts of the book that it belongs to
    face: Face
    suit: str | None = None
    asks_with: Face | None = None  # what its holder names to ask, in a deck of matches

    @property
    def is_of_a_shared_row(self) -> bool:
        """Whether this card's row shares a card with another row.

        If so, two cards with its key may not make a book.
        """
        return self.recipe_part != self.set_key

    @property
    def is_in_two_families(self) -> bool:
        """Whether another family has this card's word too, in a deck of families."""
        return bool(self.face.text) and self.name != self.face.one_line

    @property
    def rank(self) -> str:
        """The rank of a playing card, such as "7" or "K", which is the name of its set."""
        return self.set_name

    @property
    def number(self) -> int:
        """The number that this card counts as, in a deck of sums."""
        return 1 if self.set_name == "A" else int(self.set_name)

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    def goes_with(self, other: "Card") -> bool:
        """Tell whether one book can hold both this card and the other."""
        has_a_place = (
            other.recipe_part != self.recipe_part or self.recipe.count(self.recipe_part) > 1
        )
        return other.set_key == self.wanted_key and has_a_place

    def __repr__(self) -> str:
        return self.name


Cards = tuple[Card, ...]
Kind = Literal["standard", "copies", "matches", "sums", "families"]


@dataclass(frozen=True)
class Deck:
    """The cards of a game, with how to speak of them. Only `cards` bears on play."""

    cards: Cards
    kind: Kind = "standard"
    title: str = ""
    # What is said to `ask`, for `yes` and for `go_fish`, with … where the word goes.
    dialogue: Mapping[str, str] = field(default_factory=dict)
    total: int | None = None  # what two cards of a deck of sums make
    standards: tuple[str, ...] = ()
    subject: str = ""  # such as "reading" or "speech", if it says
    age: int | None = None  # the youngest that it suits, if it says
    source: str = ""
    is_ready: bool = False  # it is one of ours, which the teacher cannot mend
    emoji: Mapping[str, Image | Diagram] = field(default_factory=dict)  # each one that it uses
    set_size: int | None = None  # if a book takes only two of a set
    match: str = ""  # why its cards match: a kind of content/matches.yaml
    wording: str = ""  # which of that kind's two, if not its first
    is_mixed: bool = False  # so that the kind holds only between some cards of each set
    match_text: str = ""  # what a set is, in the teacher's words
    notices: Sequence[Message] = field(default=(), compare=False)  # about how it was read

    @property
    def book_size(self) -> int:
        return len(self.cards[0].recipe)

    @property
    def book_count(self) -> int:
        return len(self.cards) // self.book_size

    @property
    def is_ordinary_pack(self) -> bool:
        """Tell whether it is playing cards that match by rank, which house rules may cut down."""
        return self.kind == "standard"

    @property
    def adds_up(self) -> bool:
        """Tell whether two cards match by making its total."""
        return self.kind == "sums"

    @property
    def repeats_cards(self) -> bool:
        """Tell whether a book is copies of one card."""
        return self.kind == "copies"

    @property
    def has_partners(self) -> bool:
        """Tell whether a book is different cards that go together."""
        return self.kind == "matches"

    @property
    def has_families(self) -> bool:
        """Tell whether each card belongs to a family, whose name it shows."""
        return self.kind == "families"

    @property
    def has_suits(self) -> bool:
        return self.cards[0].suit is not None

    @cached_property
    def is_wordless(self) -> bool:
        """Whether the cards are pictures alone, with no words and no suits."""
        return not self.has_suits and not any(card.face.text for card in self.cards)

    @property
    def topic(self) -> str:
        """The deck's kind, as it is named in the last part of a message's key."""
        if self.is_wordless and self.kind != "families":
            return "pictures" if self.kind == "copies" else "picture_sets"
        return self.kind

    @cached_property
    def distinct_sets(self) -> list[Cards]:
        """The deck's sets, each listed once, with one card standing for any copies of it."""
        if self.kind == "copies":
            return [cards[:1] for cards in self.by_key.values()]
        if self.kind in ("matches", "families"):  # whose cards lie set by set
            size = self.set_size or self.book_size
            return [self.cards[n : n + size] for n in range(0, len(self.cards), size)]
        return [find_book(self.cards, recipe) for recipe in self.recipes]

    @cached_property
    def ranks(self) -> list[str]:
        """The distinct ranks, or names of sets, in the order of the cards."""
        return list(dict.fromkeys(card.rank for card in self.cards))

    @cached_property
    def recipes(self) -> list[tuple[str, ...]]:
        """The distinct lists of parts that make a book, in the order of the cards."""
        return list(dict.fromkeys(card.recipe for card in self.cards))

    @cached_property
    def by_key(self) -> dict[str, Cards]:
        """The cards, grouped by their `set_key`."""
        alike: dict[str, list[Card]] = {}
        for card in self.cards:
            alike.setdefault(card.set_key, []).append(card)
        return {key: tuple(cards) for key, cards in alike.items()}

    @cached_property
    def by_name(self) -> dict[str, Card]:
        return {card.name: card for card in self.cards}

    @property
    def splits_into_pairs(self) -> bool:
        """Whether a book has an even number of cards, and more than two."""
        return self.book_size > 2 and self.book_size % 2 == 0

    @property
    def has_twins(self) -> bool:
        """Whether any card is in the deck more than once."""
        return len(self.by_name) < len(self.cards)

    @cached_property
    def has_shared_cards(self) -> bool:
        """Whether any row of the deck shares a card with another row."""
        return any(card.is_of_a_shared_row for card in self.cards)

    @cached_property
    def lookalikes(self) -> list[Cards]:
        """The groups of cards that a child would take for the same, though their sets differ."""
        alike: dict[object, list[Card]] = {}
        for card in self.cards:
            for look in card.face.looks:
                alike.setdefault(look, []).append(card)
        groups = (tuple(cards) for cards in alike.values() if len({c.set_key for c in cards}) > 1)
        return list(dict.fromkeys(groups))

    @cached_property
    def mistakable(self) -> frozenset[Card]:
        """The cards that no question may depend on: lookalikes, and those with a doubted match."""
        return self.doubted.union(*self.lookalikes)

    @cached_property
    def doubted(self) -> frozenset[Card]:
        """The cards whose match is in doubt."""
        return frozenset(card for card in self.cards if card.face.is_doubted)

    @cached_property
    def most_held_alike(self) -> int:
        """The most cards of one key that a hand can hold without their making a book."""
        return max(_most_short_of_a_book(cards) for cards in self.by_key.values())

    @cached_property
    def has_amounts(self) -> bool:
        """Whether the cards of a set are meant to be equal in value or time, as most sets are."""
        return any(card.face.amount for card in self.cards)

    @cached_property
    def has_roundings(self) -> bool:
        """Whether any set matches a number with a rounded form of it."""
        return any(
            sign_between(book[0], card) == "≈" for book in self.distinct_sets for card in book
        )

    @cached_property
    def picture_numbers(self) -> dict[object, int]:
        """A number for each distinct picture, counted from 1 in the order of the cards."""
        pictures = dict.fromkeys(card.face.picture for card in self.cards if card.face.picture)
        return {picture: number for number, picture in enumerate(pictures, 1)}

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        """Sort cards into the deck's order, as a player would sort a hand."""
        return sorted(cards, key=self.cards.index)

    def in_pairs(self) -> "Deck":
        """Return a deck in which any two cards of a key make a book.

        If its sets cannot be split into pairs, return this deck as it is.
        """
        if not self.splits_into_pairs:
            return self
        cards = tuple(_paired(card, card.set_key) for card in self.cards)
        return replace(self, cards=cards, set_size=self.book_size)

    def in_color_pairs(self) -> "Deck":
        """Return a deck in which the two playing cards of one rank and colour make a book."""

        def key(card: Card) -> str:
            """Return what a card pairs by: its colour and rank, as in "red 7", or being a joker."""
            if card.rank == JOKER:
                return JOKER
            return f"red {card.rank}" if card.is_red else f"black {card.rank}"

        return replace(self, cards=tuple(_paired(card, key(card)) for card in self.cards))

    def with_ranks(self, ranks: Collection[str]) -> "Deck":
        """Return the deck with only the cards of these ranks."""
        return replace(self, cards=tuple(card for card in self.cards if card.rank in ranks))

    def with_jokers(self) -> "Deck":
        """Return the deck with a red and a black joker added, which make a pair."""
        jokers = (alike_card(JOKER + suit, JOKER, 2, Face(), suit) for suit in "RB")
        return replace(self, cards=(*self.cards, *jokers))


def _paired(card: Card, key: str) -> Card:
    """Return the card, changed to make a book of two with any other card of this key."""
    return replace(card, set_key=key, wanted_key=key, recipe_part=key, recipe=(key, key))


def _most_short_of_a_book(cards: Cards) -> int:
    """Count the most of these cards that a hand can hold without their making a book."""
    held = Counter(card.recipe_part for card in cards)
    spare = (max(0, held[part] - needed + 1) for part, needed in Counter(cards[0].recipe).items())
    return len(cards) - min(spare)


def sign_between(left: Card, right: Card) -> str:
    """Return "=" or "≈" for two cards' amounts, or an empty string if neither is true."""
    return maths.sign_between(left.face.amount, right.face.amount)


def find_book(hand: Iterable[Card], recipe: tuple[str, ...]) -> Cards:
    """Return the longest-held cards that fill the recipe, or no cards if a part is missing."""
    missing = list(recipe)
    book = []
    for card in hand:
        if card.recipe_part in missing:
            missing.remove(card.recipe_part)
            book.append(card)
    return () if missing else tuple(book)


def take_books(hand: list[Card], arrivals: Iterable[Card]) -> tuple[Cards, ...]:
    """Remove from the hand the books that the newly arrived cards complete, and return them."""
    books = []
    for arrival in arrivals:
        if book := find_book(hand, arrival.recipe):
            books.append(book)
            for card in book:
                hand.remove(card)
    return tuple(books)


def books_in(cards: Sequence[Card]) -> tuple[Cards, ...]:
    """Return the complete books that these cards make, leaving out any cards that are over."""
    by_recipe: dict[tuple[str, ...], list[Card]] = {}
    for card in cards:
        by_recipe.setdefault(card.recipe, []).append(card)
    return tuple(book for kin in by_recipe.values() for book in take_books(kin, tuple(kin)))


def alike_card(
    name: str, set_name: str, book_size: int, face: Face, suit: str | None = None
) -> Card:
    """Make a card that forms a book with any others of its set."""
    recipe = (set_name,) * book_size
    return Card(
        name,
        set_name,
        set_key=set_name,
        wanted_key=set_name,
        recipe_part=set_name,
        recipe=recipe,
        face=face,
        suit=suit,
    )


STANDARD = Deck(
    tuple(alike_card(rank + suit, rank, 4, Face(), suit) for rank in RANKS for suit in SUITS),
    is_ready=True,
)
