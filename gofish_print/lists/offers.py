"""Tries the readings of a list that is in doubt, and offers those that make a deck."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gofish_print.cards.description import DeckDescription, Row
from gofish_print.errors import Choice, Fault, InputError, Message
from gofish_print.limits import FEWEST_SETS
from gofish_print.lists.columns import WORDED, other_roles
from gofish_print.lists.doubts import Answer, Doubt, doubt_about, role_answers
from gofish_print.lists.reading import Reading, read
from gofish_print.lists.rows import describe
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.table import Table
from gofish_print.options import Source

Build = Callable[[DeckDescription], object]  # raises `InputError` if that makes no deck

_MOST_TRIED, _MOST_OFFERED, _MOST_SHOWN = 40, 9, 6


def question(
    doubt: Doubt, table: Table, settings: ListSettings, source: Source, build: Build
) -> InputError:
    """If no reading makes a deck, it is what is wrong with the likeliest."""
    offers: dict[tuple[Row, ...], Choice] = {}
    slips: list[Fault] = []
    failure = None
    candidates = _candidates(doubt, table, settings, source)
    for n, (answer, reading) in enumerate(islice(candidates, _MOST_TRIED)):
        try:
            description = describe(reading, source)
            cards = tuple(row._replace(languages=()) for row in description.rows)
            if cards not in offers and len(offers) < _MOST_OFFERED:
                build(description)
                offers[cards] = _offer(answer, description, doubt.line)
        except InputError as error:
            failure = failure or error
            # If one slip spoils the likeliest reading, none of the offers may be the answer.
            slip, *others = error.faults
            lines = [row.line for row in reading.layout.cards]
            if n == 0 and not others and slip.line in lines and len(lines) > FEWEST_SETS:
                slips = [replace(slip, problem=Message("lists.or_mend", problem=slip.problem))]
    if failure and not offers:
        return failure
    asked = Fault(doubt.question, source.name, doubt.line, choices=tuple(offers.values()))
    return InputError(asked, *slips)


def _candidates(
    doubt: Doubt, table: Table, settings: ListSettings, source: Source
) -> Iterator[tuple[Answer, Reading]]:
    """Each reading that is in no doubt, with all the settings that it takes."""

    def settled(so_far: Answer, answers: list[Answer]) -> Iterator[tuple[Answer, Reading]]:
        for answer in (so_far | each for each in answers):
            with suppress(InputError):
                reading = read(table, settings._replace(**answer), source)
                if further := doubt_about(reading):
                    yield from settled(answer, further.answers)
                else:
                    yield answer, reading

    tables = []
    for answer, reading in settled({}, doubt.answers):
        yield answer, reading
        if sum(c.role in WORDED for c in reading.columns) > 1 and not reading.settings.columns:
            tables.append((answer, reading))
    # Whatever was asked, only some of the columns may be wanted.
    for answer, reading in tables[:1]:
        kept = {option: value for option, value in answer.items() if option != "as_typed"}
        found = settled(kept, role_answers(other_roles(reading.columns)))
        yield from (each for each in found if "as_typed" not in each[0])


def _offer(answer: Answer, description: DeckDescription, line: int) -> Choice:
    """Shows the cards of the line that was asked about, or else of the next."""
    rows = description.rows
    first = next((row for row in rows if row.line >= line), rows[-1])
    if first.family:
        start = rows.index(first)
        kin = (row for row in rows[start:] if row.family == first.family)
        shown, label = list(kin), Message("lists.in_family", family=first.family)
    else:
        shown = [row for row in rows if row.line == first.line]
        shown = [first] if first.matches else shown
        kind = "lists.as_words" if shown[1:] else "lists.as_one_card"
        label = Message(
            "lists.as_a_set" if first.matches or first.pictures[not first.word :] else kind
        )
    if answer.get("header"):
        label = Message("lists.as_a_heading", then=label)
    texts = (text for row in shown for text in (row.word, *row.matches, *row.pictures))
    sample = [text for text in texts if text and text not in description.pictures]
    (option, value), *more = answer.items()
    return Choice(option, value, label, tuple(sample[:_MOST_SHOWN]), tuple(more))
