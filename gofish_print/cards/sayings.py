"""What the holder of a card names when she asks, for each `says` of content/matches.yaml."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.deck import Card, Cards, Deck
from gofish_print.cards.equal_sets import shown_by
from gofish_print.cards.faces import Face


class Asker(NamedTuple):
    held: Face
    cards: Cards  # all those of its set
    languages: Sequence[str]  # in which to ask, the best first

    def first(self, is_wanted: Callable[[Face], object]) -> Face | None:
        faces = (self.held, *(card.face for card in self.cards))
        return next(filter(is_wanted, faces), None)


def with_sayings(deck: Deck, speak: str, lang: str) -> Deck:
    """Also settles the wording, where the kind has two."""
    says, wording = content("matches.yaml")[deck.match]["says"], ""
    if says == "letter_or_own_card":
        has_letters = all(map(_letter, deck.by_key.values()))
        says, wording = ("letter", "first-letter") if has_letters else ("own_card", "")
    if says == "partner" and not all(map(_is_a_pair_of_words, deck.by_key.values())):
        says, wording = "own_card", "picture-partner" if deck.is_wordless else "any-partner"
    tags = dict.fromkeys(card.face.language for card in deck.cards if card.face.language)
    languages = sorted(tags, key=lambda tag: (tag != speak, tag == lang))

    if says == "foreign_word" and languages[1:]:
        wording = "languages"
    elif says == "foreign_word":
        last = (cards[-1].face for cards in deck.by_key.values())
        says = "last_word" if speak and is_in(speak, last) else "word"

    def with_saying(card: Card) -> Card:
        face = _SAYINGS[says](Asker(card.face, deck.by_key[card.key], languages))
        return replace(card, says=face or card.face)

    return replace(deck, cards=tuple(map(with_saying, deck.cards)), wording=wording)


def is_in(language: str, faces: Iterable[Face]) -> bool:
    """Whether the words themselves show it, where no heading does."""
    from gofish_print.cards.picture_words import likelier_language  # few lists need the words

    return likelier_language([face.text for face in faces], "") == language


def _is_a_pair_of_words(cards: Cards) -> bool:
    return len(cards) == 2 and all(card.face.text for card in cards)


def _letter(cards: Cards) -> Face | None:
    """The card that says how the others begin: b, or sh."""
    shortest, *words = sorted(
        (card.face for card in cards if card.face.text), key=lambda face: len(face.text)
    ) or [Face()]
    start = shortest.text.casefold()
    begins_them = len(start) <= (3 if words else 2) and all(
        word.text.casefold().startswith(start) for word in words
    )
    return shortest if start and (len(start) == 1 or begins_them) else None


def _word(asker: Asker) -> Face | None:
    """The set's name, unless that is a long question with a short answer."""
    faces = [card.face for card in asker.cards if card.face.text]
    named = next((face for face in faces if face.one_line == asker.cards[0].rank), None)
    if named and len(named.text.split()) <= 3:
        return named
    return min(faces, key=lambda face: len(face.text), default=None)


def _in_writing(face: Face) -> Face:
    return Face(shown_by(face)) if shown_by(face) and not face.text else face


def _number(asker: Asker) -> Face:
    plain = asker.first(lambda face: face.text and face.amount and face.amount.is_plain)
    return plain or _in_writing(asker.held)


def _time(asker: Asker) -> Face:
    return asker.first(lambda face: face.text) or _in_writing(asker.held)


def _foreign_word(asker: Asker) -> Face | None:
    return asker.first(lambda face: face.text and face.language == asker.languages[0])


_SAYINGS: dict[str, Callable[[Asker], Face | None]] = {
    "own_card": lambda asker: asker.held,
    "letter": lambda asker: _letter(asker.cards),
    "word": _word,
    "last_word": lambda asker: asker.cards[-1].face,
    "number": _number,
    "time": _time,
    "foreign_word": _foreign_word,
    "partner": lambda asker: next((c.face for c in asker.cards if c.face is not asker.held), None),
}
