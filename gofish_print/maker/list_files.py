"""Reads a pasted or dropped list into the table, and asks first if it has two readings."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gofish_print.decks.building import build_deck
from gofish_print.decks.causes import cause_of
from gofish_print.decks.description import DeckDescription
from gofish_print.errors import Choice, Fault, InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import Framed, Photo
from gofish_print.lists.reader import likeliest_reading, read_list
from gofish_print.lists.reading import Reading
from gofish_print.lists.settings import ListSettings, StoredList
from gofish_print.lists.stored_lists import stored_reading
from gofish_print.maker.tables import OpenedList, table_of_reading
from gofish_print.source import Source

AS_IT_IS = "as_it_is"  # the answer for a list that no offer suits
_MORE_MAY_COME = ("decks.too_few_cards", "decks.some_pictures", "files.no_folder")


def table_of_list(
    source: Source, settings: ListSettings, inputs: Inputs, as_it_is: bool = False
) -> OpenedList:
    """Read a list into a table. Only a question or an unreadable file raises `InputError`."""
    return table_of_reading(answered_reading(source, settings, inputs, as_it_is), source, inputs)


def answered_reading(
    source: Source, settings: ListSettings, inputs: Inputs, as_it_is: bool
) -> Reading:
    """Read a list, or raise its question. `as_it_is` leaves the columns for the user to name."""
    build = partial(_try_out, source=source, inputs=inputs)
    if isinstance(source, StoredList) and (stored := stored_reading(source, settings, build)):
        return stored
    reading = likeliest_reading(source, settings)
    failure = _failure(source, settings, build)
    if failure and (len(failure.faults) > 1 or not failure.faults[0].choices):
        # The right reading may be one that has a mistake, which can be mended in the table.
        failure = _failure(source, settings, lambda cards: None)
    if failure and failure.faults[0].choices and not as_it_is:
        raise InputError(_with_the_table_offered(failure.faults[0]))
    if failure and reading.layout.in_doubt:  # no row may go missing
        return likeliest_reading(source, settings._replace(header=False))
    return reading


def _with_the_table_offered(question: Fault) -> Fault:
    """Add the answer that puts the columns which the question shows into the table."""
    example = question.excerpt.naming.settings if question.excerpt else {}
    split = tuple((name, value) for name, value in example.items() if name == "separator")
    last = Choice(AS_IT_IS, True, Message("table.as_it_is"), (), split)
    return replace(question, choices=(*question.choices, last))


def _failure(
    source: Source, settings: ListSettings, build: Callable[[DeckDescription], None]
) -> InputError | None:
    """Return the error that reading the list raises, if any."""
    try:
        read_list(source, settings, build)
    except InputError as error:
        return error
    return None


def _try_out(description: DeckDescription, source: Source, inputs: Inputs) -> None:
    """Raise `InputError` for a deck that more rows, more photos or another choice cannot mend."""
    try:
        build_deck(description, source, Inputs(unscaled, inputs.read_emoji))
    except InputError as error:
        if any(cause_of(fault).code not in _MORE_MAY_COME for fault in error.faults):
            raise


def unscaled(framed: Framed) -> Photo:
    """Return a stand-in for a photo, for a deck that is only tried out."""
    name = f"{zlib.crc32(framed.data)} {framed.frame}"
    return Photo(name, name)
