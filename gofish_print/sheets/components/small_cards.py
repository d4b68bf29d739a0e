"""Cards in miniature, as they appear in diagrams and examples."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, Deck, find_book, sign_between
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.diagrams.detailed import Detailed
from gofish_print.drawing.svg import Point
from gofish_print.sheets.components import card_text
from gofish_print.sheets.context import PrintContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.scripts import direction

# Sizes are counted in playing cards.
_EMS_PER_CARD, _EMS_PER_CARD_HEIGHT, _LINES_PER_CARD = 2.1, 3, 2.5
_NARROWEST_LINE, _WIDEST_LINE = 1.3, 11  # ems
_WITH_A_PICTURE = 1.4
_MM_PER_EM = 3  # on a small card in text of 10 pt
_USUAL_PICTURE = (2.1, 1.9)  # ems


class SmallCard(NamedTuple):
    """A card in miniature. Its width and height are counted in playing cards."""

    look: str  # CSS classes
    text: Markup
    picture: str = ""
    alt: Markup = Markup()
    family: str = ""
    direction: str = "ltr"
    language: str = ""
    width: float = 1
    height: float = 1
    line_width: float | None = None  # in ems, for a card that takes the room that its words need
    picture_size: Point | None = None  # in ems, for a drawing that takes the room that it needs

    @property
    def is_tall(self) -> bool:
        """Whether the card is clearly taller than a playing card, as a clock is."""
        return self.height > 1.2

    def marked(self, look: str) -> "SmallCard":
        """Return a copy of the card with one more CSS class."""
        return self._replace(look=f"{self.look} {look}")


class CardGroup(NamedTuple):
    """A labelled row of cards. `more` counts those that are left out for room."""

    kind: str
    label: Markup
    cards: list[SmallCard]
    more: int = 0

    @property
    def width(self) -> float:
        return sum(card.width for card in self.cards)


class SampleAsk(NamedTuple):
    """Cards with which to picture any ask."""

    book: Cards
    held: Card
    wanted: Card  # it goes with the card held
    other: Card  # it goes with neither


def small_card(context: PrintContext, card: Card) -> SmallCard:
    """Return a card in miniature, without its picture where words say more.

    At this size a family's name says more than a picture, and a ten-frame says nothing.
    """
    if card.suit:
        look = "red" if card.is_red else ""
        pip, suit = (
            art.suit(card.suit, context.palette),
            context.voice.translate(f"suit.{card.suit}"),
        )
        return SmallCard(look, context.voice.index(card), pip, suit)
    if context.deck.has_families and card.face.text:
        return _worded(context, card.face.text, card.set_name)._replace(language=card.face.language)
    if context.deck.adds_up:
        return _worded(context, card.face.text)
    return illustrated(context, card)


def illustrated(context: PrintContext, card: Card) -> SmallCard:
    """Return a card in miniature with its picture, if it has one."""
    if card.suit:
        return small_card(context, card)
    if not card.face.picture:
        family = card.set_name if context.deck.has_families else ""
        return _worded(context, card.face.text, family)._replace(language=card.face.language)
    text = card.face.text or context.colour_name(card)
    unnamed_member = context.deck.has_families and not text
    words = _worded(context, text, card.set_name if unnamed_member else "", sized=True)
    pictured = words._replace(
        look="word pictured",
        language=card.face.language,
        picture=picture_uri(card.face.picture, context.palette, small=True),
        alt=context.voice.picture_of(card.face),
        width=max(words.width, _WITH_A_PICTURE),
        height=words.height + 0.1 if text or unnamed_member else 1,
    )
    if not isinstance(card.face.picture, Detailed):
        return pictured
    return _enlarged(pictured, card.face.picture, has_words=bool(text or unnamed_member))


def _enlarged(card: SmallCard, drawing: Detailed, has_words: bool) -> SmallCard:
    """Enlarge a small card as much as it must be for its drawing to be read."""
    width, height = (
        round(max(least / _MM_PER_EM, usual), 1)
        for least, usual in zip(drawing.least_size(small=True), _USUAL_PICTURE, strict=True)
    )
    above_words = card.height + (height - _USUAL_PICTURE[1]) / _EMS_PER_CARD_HEIGHT
    return card._replace(
        picture_size=(width, height),
        line_width=max(card.line_width or 0, width),
        width=max(card.width, (width + 0.8) / _EMS_PER_CARD),
        height=above_words if has_words else max(1, (height + 0.3) / _EMS_PER_CARD_HEIGHT),
    )


def _worded(context: PrintContext, text: str, family: str = "", sized: bool = False) -> SmallCard:
    """Return a small card that shows a text, and any family's name, and is sized to hold them."""
    html, typeface = context.voice.with_emoji(card_text.card_html(text)), context.card_typeface
    if card_text.is_symbol(text) and not family and not sized:
        return SmallCard("plain", html)
    texts = [text, family] if family else [text]
    bold = 1.08 if family else 1
    whole = bold * max(card_text.ems_wide(each, typeface) for each in texts)
    narrowest = bold * max(card_text.longest_piece(each, typeface) for each in texts)
    ems = max(narrowest, min(whole, _WIDEST_LINE))
    lines = sum(card_text.lines_in(each, typeface, ems) for each in texts)
    return SmallCard(
        "word",
        html,
        family=family,
        direction=direction(text) or "ltr",
        width=max(1, (ems + 0.8) / _EMS_PER_CARD),
        height=max(1, lines / _LINES_PER_CARD),
        line_width=round(max(ems, _NARROWEST_LINE), 1),
    )


def any_of(context: PrintContext, card: Card) -> SmallCard:
    """Return a small card that stands for this card's whole rank."""
    if card.suit:
        return SmallCard("plain", context.voice.index(card))
    if context.deck.has_families:
        return _worded(context, card.set_name)
    return illustrated(context, card)


def small_cards(
    context: PrintContext, cards: Iterable[Card], new: Collection[Card] = ()
) -> list[SmallCard]:
    """Return the cards in miniature, sorted as a player would sort them. New ones are marked."""
    shown = ((small_card(context, card), card in new) for card in context.deck.in_order(cards))
    return [card.marked("new") if is_new else card for card, is_new in shown]


def shortened(
    context: PrintContext,
    hand: Cards,
    keys: Sequence[str],
    keep: Collection[Card],
    room: float,
    whole_books: bool = True,
) -> list[Card]:
    """Cut a hand down to a row's worth: the cards to keep, then those that bear on each key.

    With `whole_books`, all that bear on the first key stay, even if they take more rows.
    """

    def importance(card: Card) -> int:
        bears_on = (n for n, key in enumerate(keys) if key in (card.set_key, card.wanted_key))
        return -1 if card in keep else next(bears_on, len(keys))

    widths = {card: small_card(context, card).width for card in hand}
    shown, spare = sorted(hand, key=importance), room - sum(widths.values())
    kept = 0 if whole_books else -1
    if spare < 0:
        while len(shown) > 1 and importance(shown[-1]) > kept and spare < 1:  # "+3" takes one
            spare += widths[shown.pop()]
    return shown


def legend(context: PrintContext, groups: Iterable[CardGroup]) -> Markup:
    """Return the sentences that say what the marks on these cards mean."""
    translate, more = (
        context.voice.translate,
        next((group.more for group in groups if group.more), 0),
    )
    return sentences(
        translate("label.allows_key"),
        translate("label.new_key"),
        translate("label.more_key", count=more) if more else None,
    )


def sample_book(context: PrintContext, index: int = 6) -> Cards:
    """Pick one of the deck's books, to show what a book is.

    Of two candidates, it is the one with shorter words.
    """
    deck = context.deck
    recipes = _plainest_recipes(deck)
    books = (find_book(deck.cards, recipes[(index + n) % len(recipes)]) for n in range(2))
    return min(books, key=lambda book: sum(small_card(context, card).width for card in book) // 4)


def _plainest_recipes(deck: Deck) -> list[tuple[str, ...]]:
    """List the recipes of rows that share no card and have no lookalike, or all if none is so."""
    puzzling = {c.recipe for c in deck.cards if c.is_of_a_shared_row or c in deck.mistakable}
    return [recipe for recipe in deck.recipes if recipe not in puzzling] or deck.recipes


def sample_ask(context: PrintContext) -> SampleAsk:
    """Pick the cards with which the sheets picture an ask."""
    book, cards = sample_book(context), context.deck.cards
    candidates = (*sample_book(context, 2), *cards)
    others = [card for card in candidates if card.recipe != book[0].recipe] or [book[0]]
    # It will stand after ≠, and a list may have two rows of one value.
    unlike = (
        c for c in others if c not in context.deck.mistakable and not sign_between(book[0], c)
    )
    other = next(unlike, others[0])
    # It teaches most where what is said is not what is held.
    held = next((card for card in book if card.asks_with not in (None, card.face)), book[-1])
    held = book[0] if all(card.asks_with == card.face for card in book) else held
    named = next((card for card in book if card.face == held.asks_with and card is not held), None)
    return SampleAsk(book, held, named or next(card for card in book if card is not held), other)
