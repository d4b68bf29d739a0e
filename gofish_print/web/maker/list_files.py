"""Reads a pasted or dropped list into the table, and asks first if it has two readings."""

import zlib
from collections.abc import Callable
from dataclasses import replace

from gofish_print.cards.building import build_deck
from gofish_print.cards.description import DeckDescription
from gofish_print.errors import Choice, InputError, Message
from gofish_print.files.photos import Framed, Photo
from gofish_print.files.source import Inputs
from gofish_print.lists.reader import likeliest_reading, read_list
from gofish_print.lists.settings import ListSettings
from gofish_print.options import Source
from gofish_print.web.maker.tables import OpenedList, table_of_reading

AS_IT_IS = "as_it_is"  # the answer for a list that no offer suits
_MORE_MAY_COME = ("decks.too_few_cards", "files.no_folder")  # rows, and photos


def table_of_list(
    source: Source, settings: ListSettings, inputs: Inputs, as_it_is: bool = False
) -> OpenedList:
    """Raises `InputError` only for a question, or for a file that cannot be read at all."""
    reading = likeliest_reading(source, settings)
    failure = _failure(source, settings, lambda cards: _build(cards, source, inputs))
    if failure and (failure.faults[1:] or not failure.faults[0].choices):
        # The right reading may be one that has a slip, which she can mend in the table.
        failure = _failure(source, settings, lambda cards: None)
    if failure and failure.faults[0].choices and not as_it_is:
        question = failure.faults[0]
        last = Choice(AS_IT_IS, True, Message("table.as_it_is"), ())
        raise InputError(replace(question, choices=(*question.choices, last)))
    if failure and reading.layout.in_doubt:  # no row may go missing
        reading = likeliest_reading(source, settings._replace(header=False))
    return table_of_reading(reading, source, inputs)


def _failure(
    source: Source, settings: ListSettings, build: Callable[[DeckDescription], None]
) -> InputError | None:
    try:
        read_list(source, settings, build)
    except InputError as error:
        return error
    return None


def _build(description: DeckDescription, source: Source, inputs: Inputs) -> None:
    try:
        build_deck(description, source, Inputs(unscaled, inputs.read_emoji))
    except InputError as error:
        if any(fault.problem.code not in _MORE_MAY_COME for fault in error.faults):
            raise


def unscaled(framed: Framed) -> Photo:
    """Stands for a photo in a deck that is only tried out."""
    name = f"{zlib.crc32(framed.data)} {framed.frame}"
    return Photo(name, name)
