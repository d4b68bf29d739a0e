"""What the holder of a card asks for."""

import pytest
from helpers import context_for, file

PAIRS = [
    ("lune", "moon"),
    ("soleil", "sun"),
    ("chien", "dog"),
    ("pomme", "apple"),
    ("maison", "house"),
]


@pytest.mark.parametrize("order", [1, -1])
def test_players_say_the_word_in_their_language_whichever_column_it_is_in(order):
    text = "\n".join(" - ".join(pair[::order]) for pair in PAIRS)
    deck = context_for(deck=file(text, "a.txt"), lang="fr", speak="en").deck
    assert {card.says.text for card in deck.cards} == {english for _, english in PAIRS}
