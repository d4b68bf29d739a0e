"""Tries the readings of a list that is in doubt, and offers those that make a deck."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gofish_print.cards.description import DeckDescription, Row
from gofish_print.errors import Choice, Fault, InputError, Message
from gofish_print.limits import FEWEST_SETS
from gofish_print.lists.columns import other_roles
from gofish_print.lists.describing import describe
from gofish_print.lists.doubts import Doubt, Overrides, doubt_about, role_answers
from gofish_print.lists.grid import Grid
from gofish_print.lists.reading import Reading, read
from gofish_print.lists.settings import ListSettings
from gofish_print.options import Source

Build = Callable[[DeckDescription], object]  # raises `InputError` if that makes no deck

_TOO_LONG = ("decks.too_many_rows", "decks.too_many_cards")
_MOST_OFFERED, _MOST_COMBINED, _MOST_SHOWN = 9, 16, 6
_MOST_TRIED, _MOST_READ = 40, 400_000  # readings, and characters in them all


def question(
    doubt: Doubt, grid: Grid, settings: ListSettings, source: Source, build: Build
) -> InputError:
    """If no reading makes a deck, it is what is wrong with the likeliest, by its line if it can."""
    offers: dict[tuple[Row, ...], Choice] = {}
    slips: list[Fault] = []
    failures: list[InputError] = []
    size = sum(len(text) for row in grid.rows for text in row.texts)
    tries = min(_MOST_TRIED, 1 + _MOST_READ // size)
    candidates = islice(_candidates(doubt, grid, settings, source), tries)
    for n, (answer, reading) in enumerate(candidates):
        if len(offers) == _MOST_OFFERED:
            break
        try:
            description = describe(reading, source)
            cards = tuple(row._replace(languages=()) for row in description.rows)
            if cards and cards not in offers:
                build(description)
                offers[cards] = _offer(answer, description, doubt.line)
        except InputError as error:
            failures.append(error)
            # If one slip spoils the likeliest reading, none of the offers may be the answer.
            slip, *others = error.faults
            lines = [row.line for row in reading.layout.cards]
            if n == 0 and not others and slip.line in lines and len(lines) > FEWEST_SETS:
                slips = [replace(slip, problem=Message("lists.or_mend", problem=slip.problem))]
    if failures and not offers:
        return min(failures[:2], key=lambda error: error.faults[0].line is None)
    asked = Fault(doubt.question, source.name, doubt.line, choices=tuple(offers.values()))
    return InputError(asked, *slips)


def _candidates(
    doubt: Doubt, grid: Grid, settings: ListSettings, source: Source
) -> Iterator[tuple[Overrides, Reading]]:
    """Each reading that is in no doubt, with all the settings that it takes."""

    def settled(so_far: Overrides, answers: list[Overrides]) -> Iterator[tuple[Overrides, Reading]]:
        for answer in (so_far | each for each in answers):
            with suppress(InputError):
                reading = read(grid, settings._replace(**answer), source)
                if further := doubt_about(reading):
                    yield from settled(answer, further.answers)
                else:
                    yield answer, reading

    tables = []
    for answer, reading in settled({}, doubt.answers):
        yield answer, reading
        if reading.worded[1:] and not reading.settings.columns:
            tables.append((answer, reading))
    # Whatever was asked, only some of the columns may be wanted.
    for answer, reading in tables[:1]:
        kept = {option: value for option, value in answer.items() if option != "as_typed"}
        found = settled(kept, role_answers(other_roles(reading.columns)))
        yield from (each for each in found if "as_typed" not in each[0])


def _offer(answer: Overrides, description: DeckDescription, line: int) -> Choice:
    """Shows the cards of the line that was asked about, or else of the next."""
    rows = description.rows
    first = next((row for row in rows if row.line >= line), rows[-1])
    if first.family:
        shown = [row for row in rows[rows.index(first) :] if row.family == first.family]
        count = len({row.family for row in rows if row.family})
        label = Message("lists.as_families", count=count, family=first.family)
    elif first.matches or len(first.pictures) + bool(first.word) > 1:
        shown, label = [first], Message("lists.as_sets", count=len(rows))
    else:
        shown = [row for row in rows if row.line == first.line]
        label = Message("lists.as_words", count=len(rows))
    if answer.get("header"):
        label = Message("lists.as_a_heading", then=label)
    texts = (text for row in shown for text in (row.word, *row.matches, *row.pictures))
    sample = [text for text in texts if text and text not in description.pictures]
    (option, value), *more = answer.items()
    return Choice(option, value, label, tuple(sample[:_MOST_SHOWN]), tuple(more))


def with_choices_tried(error: InputError, attempt: Callable[[Overrides], object]) -> InputError:
    """For the questions that come before any reading: which worksheet, or which encoding."""
    asked, offers, failures = error.faults[0], list[Choice](), dict[Choice, InputError]()
    for choice in asked.choices:
        try:
            attempt(choice.settings)
            offers.append(choice)
        except InputError as failure:
            if failure.faults[0].choices:
                offers += _in_one_step(choice, failure, _MOST_COMBINED - len(offers))
            elif choice.option == "encoding" and failure.faults[0].problem.code in _TOO_LONG:
                return failure  # however it is spelled
            else:
                failures[choice] = failure
    names = [choice.value for choice in failures if choice.option == "tab"]
    unusable = [Fault(Message("lists.no_deck_on", names=names), asked.source)] if names else []
    if offers:
        return InputError(replace(asked, choices=tuple(offers)), *unusable)
    return InputError(*next(iter(failures.values()), error).faults, *unusable)


def _in_one_step(choice: Choice, follow_up: InputError, room: int) -> list[Choice]:
    """With each answer to the next question, unless they are too many or it has a warning."""
    asked, *slips = follow_up.faults
    if len(asked.choices) > room or slips or asked.problem.code == "lists.debris":
        return [choice]
    return [
        replace(
            choice,
            label=Message("lists.and_then", first=choice.label, texts=choice.sample, then=c.label),
            sample=c.sample,
            also=tuple(c.settings.items()),
        )
        for c in asked.choices
    ]
