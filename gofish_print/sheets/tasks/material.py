"""What every task draws on: a deck's sets, picked so that each item has one right answer."""

from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card, Cards, books_in
from gofish_print.cards.maths import amount_of, has_equal_sets, is_equal_set, sign_between
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.context import GameContext

WIDTH, HEIGHT = 180, 90  # of a task, in millimetres
_SETS_ON_A_PAGE = 24


class Task(NamedTuple):
    kind: str  # its macro in templates/components/tasks.html
    instruction: Markup
    parts: dict[str, Any]
    fills_the_page: bool = False


class Pair(NamedTuple):
    prompt: Subject
    answer: Subject
    has_one_answer: bool = True  # in the whole deck, and not only on the page
    sign: str = ""  # that stands between them, in a deck of equal things


@dataclass(frozen=True)
class Material:
    context: GameContext
    level: int
    chance: Random

    def sets(self) -> list[Cards]:
        """Enough for a page, in a random order, and no two that could be mixed up."""
        deck = self.context.deck
        books, equal = list(books_in(deck.cards)), has_equal_sets(deck)
        self.chance.shuffle(books)
        books = list({book[0].recipe: book for book in books}.values())
        books.sort(key=self.is_mistakable)
        kept: list[Cards] = []
        for book in books:
            has_a_slip = equal and all(map(amount_of, book)) and not is_equal_set(book)
            if not has_a_slip and not any(self._clash(book, other, equal) for other in kept):
                kept.append(book)
            if len(kept) == _SETS_ON_A_PAGE:
                break
        return kept

    def is_mistakable(self, book: Cards) -> bool:
        return not self.context.deck.mistakable.isdisjoint(book)

    def _clash(self, book: Cards, other: Cards, equal: bool) -> bool:
        if self.context.deck.kind == "families":  # whose mistakable cards are left out
            return False
        groups = self.context.deck.lookalikes if self.is_mistakable(book) else ()
        look_alike = any(set(cards) & set(book) and set(cards) & set(other) for cards in groups)
        return look_alike or (equal and any(sign_between(card, book[0]) for card in other))

    def subjects(self, book: Cards) -> list[Subject]:
        """Less any card of a family that could be taken for another family's."""
        deck = self.context.deck
        cards = [c for c in book if deck.kind != "families" or c not in deck.mistakable]
        return [subject_of(self.context, card) for card in cards]

    def pairs(self) -> list[Pair]:
        equal = has_equal_sets(self.context.deck)
        return [pair for book in self.sets() if (pair := self._pair(book, equal))]

    def _pair(self, book: Cards, equal: bool) -> Pair | None:
        deck, subjects = self.context.deck, self.subjects(book)
        if deck.kind == "families":
            return Pair(self.chance.choice(subjects), Subject(book[0].rank)) if subjects else None
        first = subjects[0]
        is_clear = not self.is_mistakable(book)
        if deck.kind == "copies" and first.picture and book[0].face.text:
            return Pair(first._replace(text=""), first._replace(picture=""), is_clear)
        answer = _answering_card(book, equal)
        others = [card for card in book if card is not answer]
        prompt = self.chance.choice([card for card in others if not _is_too_fine(card)] or others)
        sign = sign_between(prompt, answer) if equal else ""
        answers = {card.face.text for card in deck.by_key[prompt.seeks] if prompt.goes_with(card)}
        has_one_answer = is_clear and len(answers - {""}) == 1
        return Pair(
            subject_of(self.context, prompt), subject_of(self.context, answer), has_one_answer, sign
        )


def _is_too_fine(card: Card) -> bool:
    """To be counted at the size that it has in a row of a task."""
    picture = card.face.picture
    return isinstance(picture, Diagram) and picture.is_fine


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
