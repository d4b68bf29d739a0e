"""Reads a list in its likeliest way, and asks if that leaves a doubt."""

from dataclasses import replace
from functools import partial

from gofish_print.cards.building import build_deck
from gofish_print.cards.description import DeckDescription, with_worksheet_named
from gofish_print.errors import Choice, Fault, InputError, Message
from gofish_print.files.source import Inputs, in_encoding
from gofish_print.lists.columns import ROLES
from gofish_print.lists.doubts import Answer, doubt_about
from gofish_print.lists.offers import Build, question
from gofish_print.lists.reading import Reading, read
from gofish_print.lists.rows import describe
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.table import Table
from gofish_print.lists.text import read_text
from gofish_print.options import Source, chosen

_WORKBOOKS = (".xlsx", ".xlsm")
LIST_SUFFIXES = ("", ".txt", ".text", ".md", ".csv", ".tsv", *_WORKBOOKS)


def read_list(
    source: Source, settings: ListSettings, build: Build | None = None
) -> DeckDescription:
    """Raises `InputError`. Its fault has `choices` if the list can be read in several ways.

    Only what passes `build` is offered. By default that is any deck.
    """
    build = build or partial(build_deck, source=source, inputs=Inputs(), notices=[])
    try:
        settings, table = _opened(source, settings)
    except InputError as error:
        raise _with_dead_ends_dropped(error, source, settings, build) from None
    try:
        reading = read(table, settings, source)
        if doubt := doubt_about(reading):
            raise question(doubt, table, settings, source, build)
        return describe(reading, source)
    except InputError as error:
        raise with_worksheet_named(error, table.other_worksheets, source) from None


def _with_dead_ends_dropped(
    error: InputError, source: Source, settings: ListSettings, build: Build
) -> InputError:
    """For the questions that come before any reading: which worksheet, or which encoding."""
    asked = error.faults[0]
    failures: dict[Choice, InputError] = {}
    for choice in asked.choices:
        answer: Answer = choice.settings
        try:
            build(read_list(source, settings._replace(**answer), build))
        except InputError as failure:
            failures |= {} if failure.faults[0].choices else {choice: failure}
    offers = tuple(choice for choice in asked.choices if choice not in failures)
    names = [choice.value for choice in failures if choice.option == "tab"]
    unusable = [Fault(Message("lists.no_deck_on", names=names), source.name)] if names else []
    if offers:
        return InputError(replace(asked, choices=offers), *unusable)
    return InputError(*next(iter(failures.values()), error).faults, *unusable)


def likeliest_reading(source: Source, settings: ListSettings) -> Reading:
    """Even if it is in doubt, or its rows make no deck."""
    settings, table = _opened(source, settings)
    return read(table, settings, source)


def _opened(source: Source, settings: ListSettings) -> tuple[ListSettings, Table]:
    """The settings are checked, and have the separator if the file names it."""
    roles = tuple(chosen("kind of column", name, ROLES) for name in settings.columns)
    if source.suffix in _WORKBOOKS:
        from gofish_print.lists.workbook import read_workbook  # most lists are text

        table = read_workbook(source, settings.tab)
    elif source.suffix not in LIST_SUFFIXES:
        raise source.error(Message("lists.unknown_kind"))
    elif settings.tab:
        raise source.error(Message("lists.no_worksheets"))
    else:
        table = read_text(in_encoding(source, settings.encoding))
    table.name = source.stem
    return settings._replace(columns=roles, separator=settings.separator or table.separator), table
