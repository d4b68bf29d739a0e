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
    assert {card.asks_with.text for card in deck.cards} == {english for _, english in PAIRS}


def test_such_a_list_gets_its_pictures_too():
    text = "\n".join(map(" - ".join, PAIRS))
    deck = context_for(deck=file(text, "a.txt"), lang="fr", speak="en", find_pictures=True).deck
    assert [card.face.text for card in deck.cards if card.face.picture] == [
        word for word, _ in PAIRS
    ]


def test_she_is_told_which_word_is_asked_for_if_the_words_do_not_show_their_language():
    text = "although - aunque\nhowever - sin embargo\nbecause - porque\nperhaps - quizás"
    deck = context_for(deck=file(text, "a.txt"), speak="es").deck
    assert "Players ask for “although”. If that is the wrong" in " ".join(map(str, deck.notices))
