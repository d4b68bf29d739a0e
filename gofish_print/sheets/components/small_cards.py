"""Cards in miniature, as they appear in diagrams, examples and slides."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, Deck, find_book, sign_between
from gofish_print.cards.faces import Face, picture_uri
from gofish_print.drawing import art
from gofish_print.drawing.diagrams.detailed import Detailed
from gofish_print.drawing.svg import Point
from gofish_print.drawing.typeface import MM_PER_POINT
from gofish_print.sheets.components import card_text
from gofish_print.sheets.context import PrintContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.scripts import direction

PLAYING_CARD = (6.4, 9.1)  # its width and height in millimetres, among text of 10 pt
TALL = 1.2 * PLAYING_CARD[1]
MORE = PLAYING_CARD[0]  # the width of "+3"
_WORTH_PREFERRING = 25.5  # a sample book is this much narrower than another
# In ems of a card's type, as styles/cards.css has them.
_LINE, _NARROWEST_LINE, _WIDEST_LINE, _WIDEST_WHEN_LOW = 1.15, 1.3, 11, 28
_LEAST_PICTURE = 1.4
_BOLD = 1.08  # a family's name is so much wider


class Scale(NamedTuple):
    """How large cards in miniature are in one kind of place. Lengths are in millimetres."""

    points: float  # of a card's words
    playing_card: Point
    picture: Point  # unless it is a drawing that needs more to be read
    edges: Point  # what a card takes around its words
    beside_a_picture: float  # what a pictured card takes in place of the first of those
    lowest: float
    tallest: float = inf  # to keep to this, a card's picture shrinks and its lines grow longer

    @property
    def em(self) -> float:
        return self.points * MM_PER_POINT


ON_PAPER = Scale(
    8.6,
    PLAYING_CARD,
    picture=(6.4, 5.8),
    edges=(2.4, 0.9),
    beside_a_picture=2.6,
    lowest=PLAYING_CARD[1],
)


class SmallCard(NamedTuple):
    """A card in miniature, with its width and height in millimetres."""

    look: str  # CSS classes
    text: Markup
    width: float
    height: float
    picture: str = ""
    alt: Markup = Markup()
    family: str = ""
    direction: str = "ltr"
    language: str = ""
    # These two go to the style sheet in ems, so that a card grows with the type around it.
    line_width: float | None = None
    picture_size: Point | None = None

    @property
    def is_tall(self) -> bool:
        """Whether the card is clearly taller than a playing card on paper, as a clock is."""
        return self.height > TALL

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
        """The width of the cards that are shown, in millimetres."""
        return sum(card.width for card in self.cards)


class SampleAsk(NamedTuple):
    """Cards with which to picture any ask."""

    book: Cards
    held: Card
    wanted: Card  # it goes with the card held
    other: Card  # it goes with neither


def small_card(context: PrintContext, card: Card, scale: Scale = ON_PAPER) -> SmallCard:
    """Return a card in miniature, without its picture where words say more.

    On paper a family's name says more than a picture, and a ten-frame says nothing.
    """
    deck, face = context.deck, card.face
    if card.suit:
        look, voice = "red" if card.is_red else "", context.voice
        pip, suit = art.suit(card.suit, context.palette), voice.translate(f"suit.{card.suit}")
        return SmallCard(look, voice.index(card), *scale.playing_card, pip, suit)
    if deck.has_families and face.text:
        shown = face._replace(picture=None) if scale is ON_PAPER else face
        return _measured(context, shown, card.set_name, scale)
    if deck.adds_up:
        return _measured(context, Face(face.text), "", scale)
    return illustrated(context, card, scale)


def illustrated(context: PrintContext, card: Card, scale: Scale = ON_PAPER) -> SmallCard:
    """Return a card in miniature with its picture, if it has one."""
    if card.suit:
        return small_card(context, card, scale)
    face = card.face._replace(text=card.face.text or context.colour_name(card))
    names_its_family = context.deck.has_families and not (face.picture and face.text)
    return _measured(context, face, card.set_name if names_its_family else "", scale)


def any_of(context: PrintContext, card: Card) -> SmallCard:
    """Return a small card that stands for this card's whole set."""
    if card.suit:
        return SmallCard("plain", context.voice.index(card), *PLAYING_CARD)
    if context.deck.has_families:
        return _measured(context, Face(card.set_name), "", ON_PAPER)
    return illustrated(context, card)


def _measured(context: PrintContext, face: Face, family: str, scale: Scale) -> SmallCard:
    """Return a small card that is just large enough for a face, and any family's name."""
    html, em = context.voice.with_emoji(card_text.card_html(face.text)), scale.em
    if card_text.is_symbol(face.text) and not family and not face.picture:
        return SmallCard("plain", html, *scale.playing_card, language=face.language)
    room = scale.tallest - scale.edges[1]
    for_words = room - _LEAST_PICTURE * em if face.picture else room
    line, words_height = _room_for_words(context, face.text, family, scale, for_words)
    across, down = _picture_size(face, scale, room - words_height)
    line = max(line, across)
    card = SmallCard(
        "word",
        html,
        width=line + scale.edges[0],
        height=max(words_height + down + scale.edges[1], scale.lowest),
        family=family,
        direction=direction(face.text) or "ltr",
        language=face.language,
        line_width=round(line / em, 1),
    )
    if not face.picture:
        return card
    # On a slide a photo's miniature would be blurred.
    is_miniature = scale is ON_PAPER or isinstance(face.picture, Detailed)
    return card._replace(
        look="word pictured",
        width=line + scale.beside_a_picture,
        picture=picture_uri(face.picture, context.palette, small=is_miniature),
        alt=context.voice.picture_of(face),
        picture_size=(round(across / em, 1), round(down / em, 1)),
    )


def _room_for_words(
    context: PrintContext, text: str, family: str, scale: Scale, tallest: float
) -> Point:
    """Return the width and height of a card's words, whose lines grow if they are too tall."""
    texts, em = [each for each in (family, text) if each], scale.em
    points = scale.points * (_BOLD if family else 1)

    def height(width: float) -> float:
        words = (card_text.set_words(context, each, points, width) for each in texts)
        return sum(each.lines for each in words) * _LINE * em

    typeface, widest = context.card_typeface, _WIDEST_LINE * em
    needs = (card_text.width_needed(each, typeface, points, widest) for each in texts)
    width = max([_NARROWEST_LINE * em, *needs])
    while height(width) > tallest and width < _WIDEST_WHEN_LOW * em:
        width += em
    return width, height(width)


def _picture_size(face: Face, scale: Scale, tallest: float) -> Point:
    """Return the size of a face's picture: the usual one, or as large as a drawing needs."""
    if not face.picture:
        return 0, 0
    across, down = scale.picture
    if isinstance(face.picture, Detailed):
        zoom = scale.points / ON_PAPER.points
        least, usual = face.picture.least_size(small=True), ON_PAPER.picture
        across, down = zoom * max(least[0], usual[0]), zoom * max(least[1], usual[1])
    shrunk = min(1, max(tallest, _LEAST_PICTURE * scale.em) / down)
    return across * shrunk, down * shrunk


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
        while len(shown) > 1 and importance(shown[-1]) > kept and spare < MORE:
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

    It is the book at this place in the deck, or the next if that has clearly shorter words.
    """
    deck = context.deck
    recipes = _plainest_recipes(deck)
    books = (find_book(deck.cards, recipes[(index + n) % len(recipes)]) for n in range(2))

    def rough_width(book: Cards) -> float:
        return sum(small_card(context, card).width for card in book) // _WORTH_PREFERRING

    return min(books, key=rough_width)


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
