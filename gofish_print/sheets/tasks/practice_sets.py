"""The sets that every task draws on, picked so that each item has one right answer."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, Deck, books_in, sign_between
from gofish_print.cards.kinds import SAME, declared
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences

WIDTH, HEIGHT = 180, 90  # of one of two tasks on a page, in millimetres
_SETS_ON_A_PAGE = 24


class Task(NamedTuple):
    kind: str  # its macro in templates/components/tasks.html
    instruction: Markup
    parts: dict[str, Any]
    fills_the_page: bool = False


class Pair(NamedTuple):
    prompt: Subject
    answer: Subject
    has_one_answer: bool = True  # even with no box to choose from
    sign: str = ""  # that stands between them, in a deck of equal things


def fair_sets(deck: Deck, chance: Random) -> list[Cards]:
    """Pick enough sets for a page, in a random order.

    None of them is in doubt, and no two could be mixed up.
    """
    books = list(deck.distinct_sets if deck.has_partners else books_in(deck.cards))
    chance.shuffle(books)
    books.sort(key=deck.doubted.isdisjoint)  # since the last of each recipe is kept
    books = list({book[0].recipe: book for book in books}.values())
    books.sort(key=lambda book: not deck.mistakable.isdisjoint(book))
    kept: list[Cards] = []
    for book in books:
        if deck.doubted.isdisjoint(book) and not any(_clash(deck, book, other) for other in kept):
            kept.append(book)
        if len(kept) == _SETS_ON_A_PAGE:
            break
    return kept


def _clash(deck: Deck, book: Cards, other: Cards) -> bool:
    """Tell whether two sets could be mixed up in one task."""
    if deck.has_families:  # whose mistakable cards are left out
        return False
    groups = () if deck.mistakable.isdisjoint(book) else deck.lookalikes
    look_alike = any(set(cards) & set(book) and set(cards) & set(other) for cards in groups)
    # A task may show a picture without the word that it has on its card.
    drawn_alike = not set(_picture_likeness(book)).isdisjoint(_picture_likeness(other))
    return (
        look_alike
        or drawn_alike
        or any(sign_between(card, each) for card in book for each in other)
    )


def _picture_likeness(book: Cards) -> list[str]:
    return [group for card in book for group in card.face.picture_likeness]


@dataclass(frozen=True)
class PracticeSets:
    """The sets that one task may use, and the height that it may take."""

    context: GameContext
    chance: Random
    sets: list[Cards]
    height: float = HEIGHT

    @property
    def level(self) -> int:
        return self.context.level

    def instruction(self, part: str, usual: str) -> Markup:
        """Return a task's instruction, which names why the cards match.

        It uses the teacher's own words, if the teacher gave some.
        """
        voice = self.context.voice
        if text := voice.deck.match_text:
            return sentences(
                voice.translate("book.own", text=voice.user_text(text)), voice.translate(usual)
            )
        return voice.translate(voice.match_key(part) or usual)

    def subjects(self, book: Cards) -> list[Subject]:
        """Return a set's subjects, less any card that could be taken for another family's."""
        deck = self.context.deck
        cards = [c for c in book if not deck.has_families or c not in deck.mistakable]
        return [subject_of(self.context, card) for card in cards]

    def pairs(self, both_ways: bool = False) -> list[Pair]:
        """Return a prompt and its answer from each set that has them, never a card and its twin.

        With `both_ways`, every second pair is the other way round.
        """
        found = (self._pair(book, both_ways and n % 2 == 1) for n, book in enumerate(self.sets))
        pairs = list(filter(None, found))
        return [p for p in pairs if p.prompt != p.answer and not _says_the_answer(p)]

    def _pair(self, book: Cards, is_turned: bool) -> Pair | None:
        """Pick a prompt and its answer from one set, or return None if it has no such pair."""
        deck, subjects = self.context.deck, self.subjects(book)
        if deck.has_families:
            return (
                Pair(self.chance.choice(subjects), Subject(book[0].set_name)) if subjects else None
            )
        first, is_clear = subjects[0], deck.mistakable.isdisjoint(book)
        if deck.repeats_cards and self.context.has_a_clear_picture(book[0]) and book[0].face.text:
            return Pair(first._replace(text=""), first._replace(picture=""), is_clear)
        answer = _answering_card(book)
        others = [card for card in book if card is not answer]
        if deck.is_mixed:  # the task names a relation, so it takes the word and a card that has it
            related = tuple(card for card in book if card.face.relation == deck.match)
            if not related:
                return None
            answer = _answering_card(related)
            others = [card for card in book if card.face.relation == SAME]
        prompt = self.chance.choice([card for card in others if not _is_too_fine(card)] or others)
        if is_turned and prompt.face.text and len(prompt.face.text.split()) <= 3:
            prompt, answer = answer, prompt
        answers = {
            card.face.text
            for card in deck.by_key[prompt.wanted_key]
            if card is not prompt and prompt.goes_with(card)
        }
        is_open = declared(deck.match, "open_ended")
        has_one = is_clear and len(answers - {""}) == 1 and not is_open
        asked, answered = (subject_of(self.context, card) for card in (prompt, answer))
        return Pair(asked, answered, has_one, sign_between(prompt, answer))


def _says_the_answer(pair: Pair) -> bool:
    """Tell whether a prompt has the same words as its answer, as when low ink names a colour.

    Two playing cards do not count, since they differ by their pips.
    """
    text = pair.prompt.text
    return bool(text) and text == pair.answer.text and not pair.prompt.is_playing_card


def _is_too_fine(card: Card) -> bool:
    picture = card.face.picture
    return isinstance(picture, Diagram) and picture.is_fine


def _answering_card(book: Cards) -> Card:
    """Pick the card of a set that serves as the answer.

    It is the simplest form of a number, or else the word that players say, or else the first.
    """
    worded = [card for card in book if card.face.text] or [book[0]]
    if book[0].face.amount:
        return min(worded, key=lambda card: len(card.face.text))
    return next((card for card in worded if card.asks_with == card.face), worded[0])
