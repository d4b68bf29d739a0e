"""Cards as the site and the maker show them, to choose a deck by."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art
from gofish_print.sheets.components.card_text import card_html
from gofish_print.sheets.context import PrintContext


class SampleCard(NamedTuple):
    text: Markup
    picture: str = ""
    alt: Markup = Markup()


def sample_card(context: PrintContext, card: Card) -> SampleCard:
    """Return a card as a web page shows it: its text, and any small picture with its alt text."""
    face, voice = card.face, context.voice
    if card.suit:
        pip = art.suit(card.suit, context.palette)
        return SampleCard(voice.index(card), pip, voice.translate(f"suit.{card.suit}"))
    if not face.picture:
        return SampleCard(card_html(face.text))
    picture = picture_uri(face.picture, context.palette, small=True)
    return SampleCard(
        card_html(face.text), picture, Markup() if face.text else voice.picture_of(card.face)
    )


def sample_cards(context: PrintContext) -> list[SampleCard]:
    """Pick two cards with short words to show what a deck is like.

    They come from one set, unless the cards of a set are all the same.
    """
    sets = context.deck.distinct_sets
    short = sorted(sets[1:], key=lambda book: max(3, *(len(card.face.text) for card in book)))
    first, second = short[:2]
    cards = (first[0], first[-1]) if len(first) > 1 else (first[0], second[0])
    return [sample_card(context, card) for card in cards]
