"""Reads a list in its likeliest way, and asks if that leaves a doubt."""

from dataclasses import replace
from functools import partial

from gofish_print.decks.building import build_deck
from gofish_print.decks.description import DeckDescription, with_worksheet_named
from gofish_print.errors import InputError
from gofish_print.files.inputs import Inputs
from gofish_print.lists.describing import describe
from gofish_print.lists.doubts import Overrides, doubt_about
from gofish_print.lists.grid import Grid
from gofish_print.lists.offers import Build, question, with_choices_tried
from gofish_print.lists.opening import OneList, opened
from gofish_print.lists.reading import Reading, read
from gofish_print.lists.settings import ListSettings, StoredList
from gofish_print.lists.several import a_game_each, question_about
from gofish_print.source import Source


def read_list(
    source: Source, settings: ListSettings, build: Build | None = None
) -> DeckDescription:
    """Read a list into the description of a deck, or raise `InputError`.

    The error's fault has `choices` if the list can be read in several ways. Only what passes
    `build` is offered. By default that is any deck.
    """
    build = build or partial(build_deck, source=source, inputs=Inputs())
    is_answered = settings.each_list is not None or settings.columns
    may_split = not (is_answered or isinstance(source, OneList | StoredList))
    try:
        grid, settings = opened(source, settings)
    except InputError as error:
        tried = with_choices_tried(
            error, lambda more: build(read_list(source, settings._replace(**more), build))
        )
        raise (_with_each_worksheet_offered(tried) if may_split else tried) from None
    if may_split and (several := question_about(grid, settings, source)):
        raise several
    try:
        reading = read(grid, settings, source)
        if doubt := doubt_about(reading):
            raise question(doubt, partial(_reread, grid, settings, source), source, build)
        description = describe(reading, source)
        if isinstance(source, OneList):
            description.title = source.heading
        return description
    except InputError as error:
        raise with_worksheet_named(error, grid.other_worksheets, source) from None


def _with_each_worksheet_offered(error: InputError) -> InputError:
    """Add a game for each worksheet to the answers, if the question is which one holds the list."""
    asked, *others = error.faults
    names = [str(choice.value) for choice in asked.choices if choice.option == "tab"]
    if len(names) < 2:
        return error
    return InputError(replace(asked, choices=(*asked.choices, a_game_each(names))), *others)


def _reread(grid: Grid, settings: ListSettings, source: Source, more: Overrides) -> Reading:
    """Read the grid again, with some of the settings overridden."""
    return read(grid, settings._replace(**more), source)


def likeliest_reading(source: Source, settings: ListSettings) -> Reading:
    """Read a list in its likeliest way, even if that is in doubt or makes no deck."""
    return read(*opened(source, settings), source)
