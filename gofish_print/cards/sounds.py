"""English words that a child cannot tell apart by ear."""

from gofish_print.built_in import content
from gofish_print.cards.deck import Deck


def alike_in_sound(deck: Deck) -> list[list[str]]:
    """The groups of them that the deck asks for."""
    english = (
        card
        for card in deck.cards
        if card.rank and card.face.text and card.face.language in ("", "en")
    )
    words = {card.rank.lower().replace("’", "'"): card.rank for card in english}
    groups = (group.lower().split() for group in content("homophones.yaml"))
    found = ([words[word] for word in group if word in words] for group in groups)
    return [alike for alike in found if len(alike) > 1]
