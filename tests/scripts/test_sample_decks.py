"""The long checks that run before a release leave no kind of deck out."""

from helpers import context_for
from sample_decks import BY_MATCH, DRAWINGS

from gofish_print.cards.kinds import kind_names
from gofish_print.drawing.diagrams.kinds import KINDS


def test_there_is_a_deck_for_each_kind_of_match():
    found = {kind: context_for(deck=deck).deck.match for kind, deck in BY_MATCH.items()}
    assert found == {kind: kind for kind in kind_names()}


def test_each_kind_of_drawing_is_on_a_card():
    cards = context_for(deck=DRAWINGS).deck.cards
    assert {type(card.face.picture) for card in cards} == set(KINDS.values())
