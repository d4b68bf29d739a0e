"""Tasks on what a card is worth: coins, blocks, dots, fractions and their other forms."""

import re
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards, sign_between
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.blanks import Missing
from gofish_print.sheets.tasks.pieces import column, framed, grid, tiles
from gofish_print.sheets.tasks.task import Practice, Task

_FRACTION = re.compile(r"(\d+)/(\d+)")
_WITH_A_GAP = re.compile(r"(\d+[.,])(\d+)()|()(\d+(?:[.,]\d+)?)( ?%)")  # a decimal or a percentage
_WITH_A_UNIT = re.compile(r"\d+(\s?(?:c|cts?|p|¢))")
_LONGEST_NUMBER = 12  # characters
_SMALL_NUMBERS = 20  # a deck that keeps to these gets no sum beyond them


class Drawn(NamedTuple):
    """A set's drawing, and the simplest way in which the set writes its amount."""

    book: Cards
    picture: Subject
    drawing: Diagram
    written: str


def _simplest(book: Cards) -> Card | None:
    """Return the card with the shortest number that has nothing to work out, if there is one."""
    numbers = [card for card in book if card.face.amount and _is_one_number(card)]
    return min(numbers, key=lambda card: len(card.face.text), default=None)


def _is_one_number(card: Card) -> bool:
    text, amount = card.face.text, card.face.amount
    is_plain = bool(amount and amount.last_place) or bool(_FRACTION.fullmatch(text))
    return is_plain and 0 < len(text) <= _LONGEST_NUMBER


def _drawn(practice: Practice) -> Iterator[Drawn]:
    """Yield a drawing from each set that has one which is equal to its number."""
    for book in practice.sets:
        if number := _simplest(book):
            equal = (card for card in book if sign_between(card, number) == "=")
            subjects = [
                each for card in equal if (each := subject_of(practice.context, card)).drawing
            ]
            if subjects and (subject := practice.chance.choice(subjects)).drawing:
                yield Drawn(book, subject.by_picture, subject.drawing, number.face.text)


def write_the_amount(practice: Practice) -> Task | None:
    """Have a child count each drawing, and write what it shows."""
    if not (taken := practice.take(_drawn(practice))):
        return None
    pictures = tiles(practice, [each.picture for each in taken])
    boxes = blanks.sums(practice, [[Missing(each.written)] for each in taken])
    items = list(map(column, pictures, boxes))
    return Task(practice.translate(_amount_key(taken)), grid(items), [each.book for each in taken])


def _amount_key(taken: list[Drawn]) -> str:
    """Return the key of the instruction that says what kind of number is wanted."""
    if all(_FRACTION.fullmatch(each.written) for each in taken):
        return "task.amount.fraction"
    are_counted = all(each.written.isdigit() and not each.drawing.unit for each in taken)
    return "task.amount.count" if are_counted else "task.amount"


def find_how_many_more(practice: Practice) -> Task | None:
    """Have a child count each drawing, and find what it lacks of a round number."""
    largest = max((sum(each.drawing.terms) for each in _drawn(practice.with_all_sets)), default=0)
    limit = 100 if practice.level <= 2 else inf
    if largest <= _SMALL_NUMBERS:
        limit = _SMALL_NUMBERS
    taken = practice.take(each for each in _drawn(practice) if 0 < sum(each.drawing.terms) < limit)
    if not taken:
        return None
    in_cents = (_WITH_A_UNIT.fullmatch(each.written) for each in _drawn(practice.with_all_sets))
    own_unit = next((found[1] for found in in_cents if found), None)  # such as " ct"
    all_terms: list[list[str | Missing]] = []
    for each in taken:
        amount, unit = (
            sum(each.drawing.terms),
            each.drawing.unit and (own_unit or each.drawing.unit),
        )
        step = 100 if practice.level > 2 and amount > 20 else 10
        target = (amount // step + (practice.chance.randint(1, 2) if step < amount else 1)) * step
        target = int(min(target, limit))
        terms = ("+", Missing(str(target - amount)), unit.strip(), "=", f"{target}{unit}")
        all_terms.append([term for term in terms if term])
    pictures, sums = tiles(practice, [e.picture for e in taken]), blanks.sums(practice, all_terms)
    items = [framed(column(*both)) for both in zip(pictures, sums, strict=True)]
    return Task(practice.translate("task.more"), grid(items), [each.book for each in taken])


def draw_the_amount(practice: Practice) -> Task | None:
    """Have a child draw each amount, or shade it in."""
    found = [each for each in _drawn(practice) if each.drawing.drawing_key]
    key = found[0].drawing.drawing_key if found else ""
    if not (taken := practice.take(each for each in found if each.drawing.drawing_key == key)):
        return None
    cues = tiles(practice, [Subject(each.written) for each in taken])
    frames = [each.drawing.blank(practice.context.palette) for each in taken]
    items = blanks.canvases(practice, cues, [each.picture for each in taken])
    if all(frames):
        sizes = (
            (1.2 * across, 1.2 * down) for across, down in (e.drawing.size_in_a_task for e in taken)
        )
        places = map(blanks.canvas, sizes, (each.picture for each in taken), frames)
        items = list(map(column, places, cues))
    elif any(frames):  # an empty box is nothing to shade
        return None
    return Task(practice.translate(key), grid(items), [each.book for each in taken])


def complete_the_equal(practice: Practice) -> Task | None:
    """Have a child complete one form of a number from another: 1/2 = □/8, or 3 + 4 + 5 = □."""
    found = ((book, _with_a_gap(practice, book)) for book in practice.sets)
    if not (taken := practice.take(each for each in found if each[1])):
        return None
    sums = blanks.sums(practice, [terms for _, terms in taken])
    return Task(practice.translate("task.sums"), grid(sums), [book for book, _ in taken])


def _with_a_gap(practice: Practice, book: Cards) -> list[str | Missing]:
    """Write two equal cards of a set as a sum with a gap, or return nothing if it has no two.

    An easier page asks for the simplest form less often than from it, and a harder page more often.
    """
    written = [card for card in book if card.face.text and "\n" not in card.face.text]
    both = [
        (given, asked)
        for given in written
        for asked in filter(_is_one_number, written)
        if given.face.text != asked.face.text and sign_between(given, asked) == "="
    ]
    from_the_simplest = [each for each in both if each[0] is _simplest(book)]
    others = [each for each in both if each not in from_the_simplest]
    preferred = {"easier": from_the_simplest, "harder": others}.get(practice.difficulty) or both
    if not preferred:
        return []
    given, asked = (card.face.text for card in practice.chance.choice(preferred))
    given = given.rstrip("=?_□ ")
    if fraction := _FRACTION.fullmatch(asked):
        return [given, "=", Missing(fraction[1], under=fraction[2])]
    if found := _WITH_A_GAP.fullmatch(asked):
        before, missing, after = (part.strip() for part in found.groups() if part is not None)
        return [given, "=", *filter(None, [before, Missing(missing), after])]
    return [given, "=", Missing(asked)]
