"""The value of a card that shows a number, so that a slip in a deck of equal things is caught."""

import operator
import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards, Deck, books_in
from gofish_print.drawing.diagrams.diagram import Diagram

_DECIMAL = re.compile(r"(-?\d*)(?:[.,](\d+))? ?(%?)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/(\d+)")
_SUM = re.compile(r"(.+?) ?([-+×x·*÷:]) ?(.+)")
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    **dict.fromkeys("×x·*", operator.mul),
    **dict.fromkeys("÷:", operator.truediv),
}


class Amount(NamedTuple):
    value: Fraction
    last_place: Fraction | None = None  # of a decimal or a percentage, which may be rounded

    def stands_for(self, exact: Fraction) -> bool:
        """As 0.33 does for 1/3, and 0.66 and 0.67 both do for 2/3. 0.8 does not for 3/4."""
        if self.value == exact or self.last_place is None:
            return self.value == exact
        if (exact * 100).denominator == 1:
            return False
        error = exact - self.value
        return -self.last_place / 2 <= error < self.last_place

    def equals(self, other: "Amount") -> bool:
        return self.stands_for(other.value) or other.stands_for(self.value)


def amount_of(card: Card) -> Amount | None:
    picture = card.face.picture
    text = card.face.one_line or (picture.value if isinstance(picture, Diagram) else "")
    text = re.sub(r" ?= ?[?_□]*$", "", text).replace("−", "-").replace("–", "-")
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKD", sign[0]), text)
    text = " ".join(text.replace("⁄", "/").split())
    return _number(text) or _simple_sum(text)


def _number(text: str) -> Amount | None:
    if _THOUSANDS.fullmatch(text):
        return Amount(Fraction(text.replace(",", "")))
    if fraction := _FRACTION.fullmatch(text):
        whole, over, under = map(int, fraction.groups("0"))
        return Amount(whole + Fraction(over, under)) if under else None
    decimal = _DECIMAL.fullmatch(text)
    if not decimal or not re.search(r"\d", text):
        return None
    units, decimals, percent = decimal.groups("")
    last_place = Fraction(1, 10 ** len(decimals) * (100 if percent else 1))
    return Amount(int(units + decimals) * last_place, last_place if last_place < 1 else None)


def _simple_sum(text: str) -> Amount | None:
    parts = _SUM.fullmatch(text)
    left, right = (_number(parts[1]), _number(parts[3])) if parts else (None, None)
    if not (parts and left and right) or (parts[2] in "÷:" and not right.value):
        return None
    return Amount(_OPERATORS[parts[2]](left.value, right.value))


def _amounts(book: Cards) -> list[Amount]:
    """Of a set that is all numbers. Any other has none."""
    amounts = [amount for card in book if (amount := amount_of(card))]
    return amounts if len(amounts) == len(book) else []


def is_equal_set(book: Cards) -> bool:
    """Whether all agree with one of them, since two roundings of a third need not be the same."""
    amounts = _amounts(book)
    return any(all(exact.equals(other) for other in amounts) for exact in amounts)


def has_equal_sets(deck: Deck) -> bool:
    """Whether the cards of a set are meant to be equal in value: most sets' are."""
    if deck.kind != "matches":
        return False
    return 2 * sum(map(is_equal_set, books_in(deck.cards))) > deck.book_count


def sign_between(left: Card, right: Card) -> str:
    """= for two cards of one value, ≈ if one is rounded, and nothing if neither is true."""
    first, second = amount_of(left), amount_of(right)
    if not (first and second):
        return ""
    if first.value == second.value:
        return "="
    return "≈" if first.equals(second) else ""


def unequal_cards(deck: Deck) -> Iterator[tuple[Card, Card]]:
    """In a deck of equal sets, each card that is not, with one that it should equal."""
    for book in books_in(deck.cards) if has_equal_sets(deck) else ():
        amounts = _amounts(book)
        if not amounts or is_equal_set(book):
            continue
        support = [sum(map(amount.equals, amounts)) for amount in amounts]
        best = support.index(max(support))
        for card, amount in zip(book, amounts, strict=True):
            if not amount.equals(amounts[best]):
                yield card, book[best]
