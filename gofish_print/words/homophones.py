"""Finds the English words of a deck that a child cannot tell apart by ear."""

from gofish_print.cards.deck import Deck
from gofish_print.words.pronouncing import homophones, is_mostly_english


def alike_in_sound(deck: Deck) -> list[list[str]]:
    """List the groups of English words that sound alike, among those that players ask for."""
    if deck.is_ready:  # none has any, and the dictionary is slow to load
        return []
    english = (
        card
        for card in deck.cards
        if card.set_name and card.face.text and card.face.language in ("", "en")
    )
    words = [word for word in dict.fromkeys(card.set_name for card in english) if _is_a_word(word)]
    return homophones(words) if is_mostly_english(words) else []


def _is_a_word(text: str) -> bool:
    """Tell whether a text is made only of ASCII letters and apostrophes."""
    return text.replace("’", "").replace("'", "").isalpha() and text.replace("’", "").isascii()
