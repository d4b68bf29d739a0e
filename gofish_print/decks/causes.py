"""Finds the one cause behind the faults of many rows, so that it is told once."""

from collections import Counter
from dataclasses import replace
from typing import cast

from gofish_print.errors import Fault, InputError, Message

OF_MANY_ROWS = (
    "decks.in_most_rows", "decks.no_partners", "decks.sets_too_large", "decks.sizes_differ",
    "decks.some_pictures",
)  # fmt: skip
_FEWEST_ALIKE = 3
_MOST_NAMED = 10  # lines


def with_one_cause(error: InputError, rows: int) -> InputError:
    """If most rows have the same fault, keep only the first, and have it name the others."""
    lines = dict.fromkeys((fault.problem.code, fault.line) for fault in error.faults if fault.line)
    counts = Counter(code for code, _ in lines)
    for code, count in counts.most_common(1):
        is_cut_short = error.faults[-1].problem.code == "options.more"
        if count >= _FEWEST_ALIKE and (2 * count > rows or is_cut_short):
            first, *others = (fault for fault in error.faults if fault.problem.code == code)
            unrelated = (fault for fault in error.faults if _is_of_another_row(fault, code, error))
            return InputError(_standing_for(first, others), *unrelated)
    return error


def cause_of(fault: Fault) -> Message:
    """Return what is wrong in a fault's own row, though the fault may stand for many rows."""
    is_shared = fault.problem.code == "decks.in_most_rows"
    return cast(Message, fault.problem.arguments["problem"]) if is_shared else fault.problem


def _is_of_another_row(fault: Fault, code: str, error: InputError) -> bool:
    """Tell whether a fault is unrelated to the common one, since its row lacks that fault."""
    lines = (each.line for each in error.faults if each.problem.code == code)
    return fault.problem.code != "options.more" and fault.line not in lines


def _standing_for(first: Fault, others: list[Fault]) -> Fault:
    """Reword the first fault so that it also names the lines of the others."""
    lines = list(dict.fromkeys(fault.line for fault in others if fault.line != first.line))
    problem = Message("decks.in_most_rows", problem=first.problem, lines=some_lines(lines))
    return replace(first, problem=problem)


def some_lines(lines: list[int | None]) -> list[object]:
    """Shorten a list of line numbers for a message."""
    return [*lines[:_MOST_NAMED], "…"] if len(lines) > _MOST_NAMED else list(lines)
