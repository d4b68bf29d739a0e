"""Tasks in which a child finds the missing number of a sum."""

from itertools import cycle
from typing import NamedTuple

from gofish_print.drawing.diagrams.counters import MOST_DOTS, TenFrame
from gofish_print.sheets.tasks.practice_sets import PracticeSets, Task

# What stands before and after the box.
_FORMS = (("{given} +", "= {total}"), ("", "+ {given} = {total}"), ("{total} − {given} =", ""))


class Sum(NamedTuple):
    before: str
    missing: int
    after: str
    given: int
    frame: str = ""
    filled_frame: str = ""


def _numbers(practice: PracticeSets, count: int) -> list[int]:
    """Pick up to `count` of the deck's numbers at random."""
    numbers = sorted({card.number for card in practice.context.deck.cards})
    return practice.chance.sample(numbers, len(numbers))[:count]


def with_ten_frames(practice: PracticeSets) -> Task | None:
    """Make a task of sums to complete, each with its dots in a ten-frame."""
    context, total = practice.context, practice.context.deck.total or 0
    if total > MOST_DOTS:
        return None
    sums = [
        Sum(
            f"{given} +",
            total - given,
            f"= {total}",
            given,
            frame=TenFrame(given, total).draw(context.palette),
            filled_frame=TenFrame(given, total, added=total - given).draw(context.palette),
        )
        for given in _numbers(practice, 6)
    ]
    return Task("sums", context.voice.translate("task.dots"), {"sums": sums})


def missing_addends(practice: PracticeSets) -> Task | None:
    """Make a task of sums that each have a box for the missing number.

    From level 3 the box may come first, and at level 4 some are take-aways.
    """
    total = practice.context.deck.total or 0
    forms = _FORMS[: max(1, practice.level - 1)]
    sums = []
    for given, form in zip(_numbers(practice, 10), cycle(forms)):
        before, after = (part.format(given=given, total=total) for part in form)
        sums.append(Sum(before, total - given, after, given))
    return Task("sums", practice.context.voice.translate("task.sums"), {"sums": sums})
