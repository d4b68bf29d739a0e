"""Cards in miniature, as they appear in diagrams and examples."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, find_book
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.typeface import direction, is_symbol
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences

# Widths are counted in playing cards.
_ROW = 8
_EMS_PER_CARD = 2.1
_WIDEST = 4.6
_WITH_A_PICTURE = 1.4


class SmallCard(NamedTuple):
    look: str  # CSS classes
    text: str
    picture: str = ""
    alt: Markup = Markup()
    family: str = ""
    width: float = 1
    has_words: bool = False  # and so takes the width that they need

    @property
    def direction(self) -> str:
        return direction(self.text)


class Group(NamedTuple):
    """A labelled row of cards. `more` counts those that are left out for room."""

    kind: str
    label: Markup
    cards: list[SmallCard]
    more: int = 0

    @property
    def width(self) -> float:
        return sum(card.width for card in self.cards)


def small_card(context: GameContext, card: Card, new: bool = False) -> SmallCard:
    """A long text is cut short."""
    shown = in_full(context, card)
    if card.face.text:
        shown = shown._replace(text=card.face.brief)
    return shown._replace(look=f"{shown.look} new") if new else shown


def in_full(context: GameContext, card: Card) -> SmallCard:
    return _suited(context, card, card.suit) if card.suit else _faced(context, card)


def _suited(context: GameContext, card: Card, suit: str) -> SmallCard:
    look, alt = "red" if suit in art.RED_SUITS else "", context.voice.say(f"suit.{suit}")
    return SmallCard(look, context.voice.index(card), art.suit(suit, context.palette), alt)


def _faced(context: GameContext, card: Card) -> SmallCard:
    """At this size a family's name says more than a picture, and a ten-frame says nothing."""
    kind = context.deck.kind
    if kind in ("families", "sums") or not card.face.picture:
        return _worded(context, card.face.text, family=card.rank if kind == "families" else "")
    return illustrated(context, card)


def illustrated(context: GameContext, card: Card) -> SmallCard:
    """With its picture, if it has one."""
    text, picture, *_ = card.face
    if not picture:
        return small_card(context, card)
    uri, alt = picture_uri(picture, context.palette, small=True), context.voice.picture_of(card)
    width = max(_worded(context, text).width, _WITH_A_PICTURE)
    return SmallCard("word pictured", text, uri, alt, width=width, has_words=True)


def _worded(context: GameContext, text: str, family: str = "") -> SmallCard:
    ems = max(map(context.card_typeface.width, (text, family)))
    if is_symbol(text) and not family:
        return SmallCard("plain", text)
    width = min(_WIDEST, (ems + 0.8) / _EMS_PER_CARD)
    return SmallCard("word", text, family=family, width=width, has_words=True)


def any_of(context: GameContext, card: Card) -> SmallCard:
    """A card that stands for its whole rank."""
    if card.suit:
        return SmallCard("plain", context.voice.index(card))
    return (
        _worded(context, card.rank)
        if context.deck.kind == "families"
        else illustrated(context, card)
    )


def small_cards(
    context: GameContext, cards: Iterable[Card], new: Collection[Card] = ()
) -> list[SmallCard]:
    return [small_card(context, card, card in new) for card in context.deck.in_order(cards)]


def hand_and_books(
    context: GameContext,
    name: str,
    hand: Cards,
    laid: list[Card],
    asked: list[str],
    new: Collection[Card],
) -> list[Group]:
    """One row's worth: new cards and those that bear on the first ask, then on the others."""

    def importance(card: Card) -> int:
        bears_on = (n for n, key in enumerate(asked) if key in (card.key, card.seeks))
        return -1 if card in new else next(bears_on, len(asked))

    books = Group("laid", context.voice.say("label.laid"), small_cards(context, laid, new))
    widths = {card: small_card(context, card).width for card in hand}
    shown, spare = sorted(hand, key=importance), _ROW - books.width - sum(widths.values())
    if spare < 0:
        while shown[1:] and importance(shown[-1]) > 0 and spare < 1:  # the "+3" takes one
            spare += widths[shown.pop()]
    label = context.voice.say("label.hand", name=name)
    held = Group("hand", label, small_cards(context, shown, new), len(hand) - len(shown))
    return [held, books] if laid else [held]


def legend(context: GameContext, groups: Iterable[Group]) -> Markup:
    """What the marks on these cards mean."""
    say, shortened = context.voice.say, any(group.more for group in groups)
    return sentences(say("label.new_key"), say("label.more_key") if shortened else None)


def sample_book(context: GameContext, index: int = 6) -> Cards:
    """One of the deck's books, to show what a book is. Of two, it is the one with shorter words."""
    deck = context.deck
    recipes = deck.recipes
    books = (find_book(deck.cards, recipes[(index + n) % len(recipes)]) for n in range(2))
    return min(books, key=lambda book: sum(small_card(context, card).width for card in book) // 4)
