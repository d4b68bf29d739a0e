"""Tasks on sums and number facts, such as 6 × 7 or the pairs that make ten."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from gofish_print.cards.deck import Cards
from gofish_print.cards.faces import Face
from gofish_print.drawing.diagrams.counters import LONGEST_SIDE, MOST_DOTS, Array, TenFrame
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.blanks import Missing
from gofish_print.sheets.tasks.pieces import column, grid, tiles
from gofish_print.sheets.tasks.task import Practice, Task

_FACT = re.compile(r"(\d{1,6}) ?([-+−–×x·*÷:]) ?(\d{1,6})(?: ?= ?[?_□]*)?")
_PLUS, _MINUS, _TIMES, _DIVIDED_BY = "+", "-−–", "×x·*", "÷:"
_LEFT, _RIGHT, _RESULT = range(3)  # the places of a fact's numbers


class Fact(NamedTuple):
    """A sum of two whole numbers, with its result."""

    book: Cards
    left: int
    sign: str
    right: int
    result: int

    @property
    def has_no_zero(self) -> bool:
        """Whether a gap in it has one answer. With a zero in it, any number might fill the gap."""
        return bool(self.left and self.right and self.result)

    @property
    def can_be_turned(self) -> bool:
        """Whether a gap before the result takes thought. In 9 + □ = 18 the answer is printed."""
        return self.has_no_zero and self.left != self.right

    def with_a_gap(self, place: int) -> list[str | Missing]:
        """Write the fact with a box for its first, second or third number."""
        if place == _LEFT and self.sign in _PLUS + _TIMES:  # the first is often the table's own
            return self._replace(left=self.right, right=self.left)._written(place)
        return self._written(place)

    def _written(self, place: int) -> list[str | Missing]:
        left, right, result = (
            Missing(str(number)) if n == place else str(number)
            for n, number in enumerate((self.left, self.right, self.result))
        )
        return [left, self.sign, right, "=", result]


def facts_of(practice: Practice) -> Iterator[Fact]:
    """Yield a fact from each set that has one. A deck of sums has one for each of its numbers."""
    if total := practice.deck.total:
        numbers = sorted({card.number for card in practice.deck.cards})
        for number in Random(practice.context.seed).sample(numbers, len(numbers)):
            yield Fact((), number, _PLUS, total - number, total)
        return
    for book in practice.sets:
        read = ((_FACT.fullmatch(card.face.one_line), card.face.amount) for card in book)
        for found, amount in read:
            if found and amount and amount.value.denominator == 1 and amount.value >= 0:
                sign = "−" if found[2] in _MINUS else found[2]
                yield Fact(book, int(found[1]), sign, int(found[3]), int(amount.value))
                break


def _taken(practice: Practice, suits: Callable[[Fact], bool] = bool) -> list[Fact]:
    """Take the facts that suit a task."""
    found = list(filter(suits, facts_of(practice)))
    if practice.difficulty == "harder":  # where times one is left to the last
        found.sort(key=lambda fact: fact.sign != _PLUS and 1 in (fact.left, fact.right))
    return found[: practice.count] if practice.deck.adds_up else practice.take(found)


def answer_the_facts(practice: Practice) -> Task | None:
    """Have a child write the result of each fact."""
    taken = _taken(practice)
    return _sums(practice, "task.answer", taken, [fact.with_a_gap(_RESULT) for fact in taken])


def count_and_answer(practice: Practice) -> Task | None:
    """Have a child write the result of each fact, with counters to help."""
    taken = practice.take(fact for fact in facts_of(practice) if _counters(fact))
    if not taken:
        return None
    voice, palette = practice.context.voice, practice.context.palette
    drawings = filter(None, map(_counters, taken))
    subjects = [
        Subject("", each.draw(palette), voice.picture_of(Face(picture=each)), drawing=each)
        for each in drawings
    ]
    sums = blanks.sums(practice, [fact.with_a_gap(_RESULT) for fact in taken])
    items = list(map(column, tiles(practice, subjects), sums))
    return Task(practice.translate("task.answer.counters"), grid(items), [f.book for f in taken])


def _counters(fact: Fact) -> Diagram | None:
    """Return the picture that shows a fact, if it has one that a child can count."""
    if fact.sign == _PLUS and 0 < fact.result <= MOST_DOTS:
        return TenFrame(fact.left, fact.result, added=fact.right)
    is_small = all(1 <= side <= LONGEST_SIDE for side in (fact.left, fact.right))
    return Array(fact.left, fact.right) if fact.sign in _TIMES and is_small else None


def fill_the_frames(practice: Practice) -> Task | None:
    """Have a child draw the dots that make the deck's total, and write how many they are."""
    total, palette = practice.deck.total, practice.context.palette
    if not total or total > MOST_DOTS:
        return None
    # The page's other task takes its numbers from the front.
    taken, items = list(facts_of(practice))[-practice.count :], []
    for fact, written in zip(
        taken, blanks.sums(practice, [f.with_a_gap(_RIGHT) for f in taken]), strict=True
    ):
        frame = TenFrame(fact.left, total)
        filled = TenFrame(fact.left, total, added=fact.right).draw(palette)
        answer = Subject("", filled, practice.translate("alt.ten_frame", count=fact.left))
        width, height = frame.size_in_a_task
        items.append(
            column(
                blanks.canvas(
                    (1.1 * practice.zoom * width, 1.1 * practice.zoom * height),
                    answer,
                    frame.draw(palette),
                ),
                written,
            )
        )
    return Task(practice.translate("task.dots"), grid(items))


def find_the_missing_number(practice: Practice) -> Task | None:
    """Have a child find a number that is missing from each fact. It may come first from level 3."""
    taken = _taken(practice, lambda fact: fact.can_be_turned)
    is_varied = practice.level > 2 or practice.difficulty == "harder"
    places = cycle((_RIGHT, _LEFT) if is_varied else (_RIGHT,))
    return _sums(practice, "task.sums", taken, [f.with_a_gap(next(places)) for f in taken])


def find_the_double(practice: Practice) -> Task | None:
    """Have a child find the number that stands twice in each fact: □ + □ = 18."""
    taken = _taken(practice, lambda f: f.left == f.right > 0 and f.sign in _PLUS + _TIMES)
    terms: list[list[str | Missing]] = [
        [Missing(str(fact.left)), fact.sign, Missing(str(fact.left)), "=", str(fact.result)]
        for fact in taken
    ]
    return _sums(practice, "task.double", taken, terms)


def work_backwards(practice: Practice) -> Task | None:
    """Have a child use each fact the other way round: 42 ÷ 6 for 6 × 7, and 10 − 7 for 7 + 3."""
    taken = [_inverse(practice, f) for f in _taken(practice, lambda fact: fact.can_be_turned)]
    practice.chance.shuffle(taken)  # or the answers could be copied down from the task above
    return _sums(practice, "task.answer", taken, [fact.with_a_gap(_RESULT) for fact in taken])


def _inverse(practice: Practice, fact: Fact) -> Fact:
    """Turn a + b = c into c − a = b, and so on, with the language's own signs."""
    signs = {
        _PLUS: "−",
        _MINUS: _PLUS,
        _TIMES: str(practice.translate("sign.divide")),
        _DIVIDED_BY: str(practice.translate("sign.times")),
    }
    sign = next(opposite for own, opposite in signs.items() if fact.sign in own)
    if fact.sign in _PLUS + _TIMES:  # so that the answer is not the table's own number
        return Fact(fact.book, fact.result, sign, fact.left, fact.right)
    return Fact(fact.book, fact.result, sign, fact.right, fact.left)


def work_in_tens(practice: Practice) -> Task | None:
    """Have a child use each fact for numbers ten times as large: 60 × 7, or 30 + 70."""
    taken = [
        fact._replace(
            left=10 * fact.left,
            right=fact.right if fact.sign in _TIMES + _DIVIDED_BY else 10 * fact.right,
            result=10 * fact.result,
        )
        for fact in _taken(practice, lambda fact: fact.has_no_zero)
    ]
    places = cycle((_LEFT, _RIGHT) if practice.deck.adds_up else (_RESULT, _LEFT, _RIGHT))
    return _sums(practice, "task.sums", taken, [f.with_a_gap(next(places)) for f in taken])


def _sums(
    practice: Practice, key: str, taken: Sequence[Fact], terms: list[list[str | Missing]]
) -> Task | None:
    if not taken:
        return None
    return Task(
        practice.translate(key), grid(blanks.sums(practice, terms)), [fact.book for fact in taken]
    )
