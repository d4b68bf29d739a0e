"""What every task draws on: a deck's sets, picked so that each item has one right answer."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, books_in
from gofish_print.cards.maths import has_equal_sets
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.context import PrintContext

WIDTH, HEIGHT = 180, 90  # of a task, in millimetres


class Task(NamedTuple):
    kind: str  # its macro in templates/components/tasks.html
    instruction: Markup
    parts: dict[str, Any]
    fills_the_page: bool = False


class Pair(NamedTuple):
    prompt: Subject
    answer: Subject


@dataclass(frozen=True)
class Material:
    context: PrintContext
    level: int
    chance: Random

    def sets(self) -> list[Cards]:
        """In a random order. Of rows that share a card only one is here, so no two can be mixed."""
        books = list(books_in(self.context.deck.cards))
        self.chance.shuffle(books)
        return list({book[0].recipe: book for book in books}.values())

    def subjects(self, book: Cards) -> list[Subject]:
        """Less any card that is in two families."""
        families = self.context.deck.kind == "families"
        cards = [card for card in book if not (families and card.is_in_two_families)]
        return [subject_of(self.context, card) for card in cards]

    def pairs(self) -> list[Pair]:
        equal = has_equal_sets(self.context.deck)
        return [pair for book in self.sets() if (pair := self._pair(book, equal))]

    def _pair(self, book: Cards, equal: bool) -> Pair | None:
        deck, subjects = self.context.deck, self.subjects(book)
        if deck.kind == "families":
            return Pair(self.chance.choice(subjects), Subject(book[0].rank)) if subjects else None
        first = subjects[0]
        if deck.kind == "copies" and first.picture and book[0].face.text:
            return Pair(first._replace(text=""), first._replace(picture=""))
        answer = subjects.pop(book.index(_answering_card(book, equal)))
        return Pair(self.chance.choice(subjects), answer)


def _answering_card(book: Cards, equal: bool) -> Card:
    """The card that rows share, or the simplest form of a number, or else the word."""
    if book[0].is_of_a_shared_row:
        return next((card for card in book if card.face.one_line == card.rank), book[0])
    if equal:
        return min(
            (card for card in book if card.face.text),
            key=lambda card: len(card.face.text),
            default=book[0],
        )
    return book[0]
