"""Chooses what a card's holder names to ask, for each `says` of content/matches.yaml."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards, Deck
from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.kinds import PARTNER, declared
from gofish_print.decks.checks import are_first_letters, label_of
from gofish_print.decks.column_languages import column_asked_about, column_for
from gofish_print.decks.description import DeckDescription
from gofish_print.decks.equal_sets import shown_by
from gofish_print.words import picture_words

_OF_ANY_COLUMN = ("partner", "word", "foreign_word")  # in which a question may pick its column


class Asker(NamedTuple):
    """The card that a player holds, with all that decides how to ask for its match."""

    held: Face
    cards: Cards  # all those of its set
    languages: Sequence[str]  # in which to ask, the best first
    column: int | None  # the one that suits the deck's own question, if only one does

    def first(self, is_wanted: Callable[[Face], object]) -> Face | None:
        """Return the first face of the set that passes a test, trying the held card first."""
        faces = (self.held, *(card.face for card in self.cards))
        return next(filter(is_wanted, faces), None)


def with_asks(deck: Deck, rows: Sequence[Faces], description: DeckDescription) -> Deck:
    """Give each card what its holder says, and settle the wording where the kind has several."""
    speak, lang, question = description.speak, description.lang, description.dialogue.get("ask")
    tags = dict.fromkeys(card.face.language for card in deck.cards if card.face.language)
    languages = sorted(tags, key=lambda tag: (tag != description.asks_in, tag == lang))
    says, wording = _way_to_ask(deck, rows, speak, has_languages=len(languages) > 1)
    column = None
    if question and declared(deck.match, "says") in _OF_ANY_COLUMN and not description.is_ready:
        column = column_for(question, rows, speak)
        if column is None and deck.match == PARTNER:
            column = column_asked_about(question, rows)
    if column is not None:
        says, wording = "column", "meaning" if deck.match == PARTNER or deck.is_mixed else wording

    def with_ask(card: Card) -> Card:
        """Return the card with the face that its holder names to ask, by default its own."""
        face = _FACE_TO_ASK_WITH[says](
            Asker(card.face, deck.by_key[card.set_key], languages, column)
        )
        return replace(card, asks_with=face or card.face)

    return replace(deck, cards=tuple(map(with_ask, deck.cards)), wording=wording)


def _way_to_ask(
    deck: Deck, rows: Sequence[Faces], speak: str, has_languages: bool
) -> tuple[str, str]:
    """Return a key of `_FACE_TO_ASK_WITH`, and the wording if it is not the kind's first."""
    says = declared(deck.match, "says")
    if deck.is_mixed or (
        says == "partner" and not all(map(_is_a_pair_of_words, deck.by_key.values()))
    ):
        return "own_card", "picture-partner" if deck.is_wordless else "any-partner"
    if says == "letter_or_own_card":
        if not all(map(label_of, rows)):
            return "own_card", ""
        return "letter", "first-letter" if are_first_letters(rows) else "named-sound"
    if says == "foreign_word" and has_languages:
        return says, "languages"
    if says == "foreign_word":
        last = (cards[-1].face for cards in deck.by_key.values())
        return "last_word" if speak and is_in(speak, last) else "word", ""
    return says, ""


def is_in(language: str, faces: Iterable[Face]) -> bool:
    """Tell whether the words themselves show that they are in a language, without a heading."""
    return picture_words.likelier_language([face.text for face in faces], "") == language


def _is_a_pair_of_words(cards: Cards) -> bool:
    return len(cards) == 2 and all(card.face.text for card in cards)


def _word(asker: Asker) -> Face | None:
    """Return the face that names the set, or else the one with the shortest text.

    A name of more than three words is passed over: it may be a long question with a short answer.
    """
    faces = [card.face for card in asker.cards if card.face.text]
    named = next((face for face in faces if face.one_line == asker.cards[0].set_name), None)
    if named and len(named.text.split()) <= 3:
        return named
    return min(faces, key=lambda face: len(face.text), default=None)


def _in_writing(face: Face) -> Face:
    """Turn a wordless diagram into a face with its amount as text. Leave other faces alone."""
    return Face(shown_by(face)) if shown_by(face) and not face.text else face


def _number(asker: Asker) -> Face:
    """Return the set's plain number if it has one, or else the held card in writing."""
    plain = asker.first(lambda face: face.text and face.amount and face.amount.is_plain)
    return plain or _in_writing(asker.held)


def _time(asker: Asker) -> Face:
    """Return the first face of the set that has text, or else the held clock in writing."""
    return asker.first(lambda face: face.text) or _in_writing(asker.held)


def _foreign_word(asker: Asker) -> Face | None:
    """Return the set's word in the language that is best to ask in."""
    return asker.first(lambda face: face.text and face.language == asker.languages[0])


_FACE_TO_ASK_WITH: dict[str, Callable[[Asker], Face | None]] = {
    "own_card": lambda asker: asker.held,
    "column": lambda asker: asker.cards[asker.column or 0].face,
    "letter": lambda asker: label_of(tuple(card.face for card in asker.cards)),
    "word": _word,
    "last_word": lambda asker: asker.cards[-1].face,
    "number": _number,
    "time": _time,
    "foreign_word": _foreign_word,
    "partner": lambda asker: next((c.face for c in asker.cards if c.face is not asker.held), None),
}
