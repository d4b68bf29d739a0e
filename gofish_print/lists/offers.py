"""Asks about a list that is in doubt, and offers up to three answers that each make a deck."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from gofish_print.decks.causes import OF_MANY_ROWS
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import Choice, Excerpt, Fault, InputError, Message
from gofish_print.limits import FEWEST_SETS, OFFERS
from gofish_print.lists.columns import grid_roles, other_roles
from gofish_print.lists.describing import describe
from gofish_print.lists.doubts import Doubt, Overrides, doubt_about, role_answers
from gofish_print.lists.grid import shown
from gofish_print.lists.reading import Reading
from gofish_print.source import Source

Build = Callable[[DeckDescription], object]  # raises `InputError` if that makes no deck
Reread = Callable[[Overrides], Reading]  # reads the list again, with more settings

_TOO_LONG = ("decks.too_many_rows", "decks.too_many_cards")
_CARDS_IN_A_SAMPLE, _ROWS_IN_AN_EXCERPT = 6, 3


def question(doubt: Doubt, reread: Reread, source: Source, build: Build) -> InputError:
    """Make the question. If no answer gives a deck, say what is wrong with the likeliest."""
    offers: dict[tuple[Row, ...], Choice] = {}
    failures: list[InputError] = []
    for answer in _answers(doubt, reread):
        try:
            answer, reading = _settled(answer, reread)
            description = describe(reading, source)
            cards = tuple(row._replace(languages=()) for row in description.rows)
            if cards and cards not in offers:
                build(description)
                offers[cards] = _offer(answer, reading, description, doubt.line)
        except InputError as error:
            failures.append(error)
        if len(offers) == OFFERS:
            break
    if not offers:
        failures = failures or [source.error(Message("lists.empty"))]
        return min(failures[:2], key=lambda error: error.faults[0].line is None)
    choices = tuple(offers.values())
    excerpt = _excerpt(doubt, reread, choices[0])
    asked = Fault(doubt.question, source.name, doubt.line, choices=choices, excerpt=excerpt)
    return InputError(asked, *_row_to_mend(doubt, reread, source, build))


def _answers(doubt: Doubt, reread: Reread) -> Iterator[Overrides]:
    """Yield the answers to the question, and then other ways to go on from the likeliest."""
    yield from doubt.answers
    likeliest = doubt.answers[0]
    with suppress(InputError):
        reading = reread(likeliest)
        if next_doubt := doubt_about(reading):
            yield from (likeliest | each for each in next_doubt.answers[1:])
        if not reading.settings.columns and ("separator" in likeliest or len(reading.worded) > 2):
            roles = other_roles if len(reading.worded) > 2 else grid_roles
            yield from (likeliest | each for each in role_answers(roles(reading.columns)))


def _settled(answer: Overrides, reread: Reread) -> tuple[Overrides, Reading]:
    """Add the likeliest answer to each question that would follow, so that none is asked."""
    reading = reread(answer)
    while doubt := doubt_about(reading):
        answer = answer | doubt.answers[0]
        reading = reread(answer)
    return answer, reading


def _row_to_mend(doubt: Doubt, reread: Reread, source: Source, build: Build) -> list[Fault]:
    """Name the one fault that keeps the likeliest answer from the offers, if there is just one."""
    lines: list[int] = []
    try:
        _, reading = _settled(doubt.answers[0], reread)
        lines = [row.line for row in reading.layout.cards]
        build(describe(reading, source))
    except InputError as error:
        fault = error.faults[0]
        is_of_one_row = len(error.faults) == 1 and fault.problem.code not in OF_MANY_ROWS
        if is_of_one_row and fault.line in lines and len(lines) > FEWEST_SETS:
            return [replace(fault, problem=Message("lists.or_mend", problem=fault.problem))]
    return []


def _excerpt(doubt: Doubt, reread: Reread, first_offer: Choice) -> Excerpt:
    """Show the first rows and the one in question, split into as many columns as they may have."""
    splits = [{"separator": each["separator"]} for each in doubt.answers if "separator" in each]
    readings = []
    for split in ({}, *splits):
        with suppress(InputError):
            readings.append((split, reread(split)))
    split, reading = max(readings, key=lambda each: len(each[1].columns))
    layout = reading.layout
    rows = [*filter(None, [layout.header]), *layout.in_doubt, *layout.cards]
    by_line = {row.line: row for row in reversed(rows)}
    lines = sorted(by_line)[:_ROWS_IN_AN_EXCERPT]
    if doubt.line in by_line and doubt.line not in lines:
        lines[-1] = doubt.line
    places = [column.place for column in reading.columns] or [0]
    cells = tuple(tuple(shown(by_line[line].at(place)) for place in places) for line in lines)
    example = {**split, "columns": tuple(column.role for column in reading.columns)}
    if first_offer.settings.get("separator") == split.get("separator"):
        example = {**first_offer.settings, "columns": example["columns"]} | first_offer.settings
    return Excerpt(cells, _choice(example, doubt.question, ()))


def _offer(answer: Overrides, reading: Reading, description: DeckDescription, line: int) -> Choice:
    """Word an answer by the cards of the line that was asked about, or else of the next."""
    rows = description.rows
    first = next((row for row in rows if row.line >= line), rows[-1])
    if first.family:
        sampled = [row for row in rows[rows.index(first) :] if row.family == first.family]
        count = len({row.family for row in rows if row.family})
        label = Message("lists.as_families", count=count, family=first.family)
    elif first.matches or len(first.pictures) + bool(first.word) > 1:
        sampled, label = [first], Message("lists.as_sets", count=len(rows))
    else:
        sampled = [row for row in rows if row.line == first.line]
        label = Message("lists.as_words", count=len(rows))
    if answer.get("header"):
        is_on_top = line <= rows[0].line
        label = Message("lists.as_a_heading" if is_on_top else "lists.left_off", then=label)
    skipped = [n for n, column in enumerate(reading.columns, 1) if column.role == "skip"]
    if skipped and "columns" in answer:
        code = "lists.without_columns" if len(skipped) > 1 else "lists.without_column"
        label = Message(code, numbers=skipped, then=label)
    texts = (text for row in sampled for text in (row.word, *row.matches, *row.pictures))
    sample = [text for text in texts if text and text not in description.pictures]
    return _choice(answer, label, tuple(sample[:_CARDS_IN_A_SAMPLE]))


def _choice(answer: Overrides, label: Message, sample: tuple[str, ...]) -> Choice:
    """Turn an answer's settings into a choice that the user can pick."""
    (option, value), *more = answer.items()
    return Choice(option, value, label, sample, tuple(more))


def with_choices_tried(error: InputError, attempt: Callable[[Overrides], object]) -> InputError:
    """Keep the worksheets or encodings that give a deck, or a question about how to read it."""
    asked, offers, failures = error.faults[0], list[Choice](), dict[Choice, InputError]()
    for choice in asked.choices:
        try:
            attempt(choice.settings)
            offers.append(choice)
        except InputError as failure:
            if failure.faults[0].choices:
                offers.append(choice)
            elif choice.option == "encoding" and failure.faults[0].problem.code in _TOO_LONG:
                return failure  # however it is spelled
            else:
                failures[choice] = failure
    names = [choice.value for choice in failures if choice.option == "tab"]
    unusable = [Fault(Message("lists.no_deck_on", names=names), asked.source)] if names else []
    if offers:
        return InputError(replace(asked, choices=tuple(offers)), *unusable)
    return InputError(*next(iter(failures.values()), error).faults, *unusable)
