"""Reads a list in its likeliest way, and asks if that leaves a doubt."""

from functools import partial

from gofish_print.decks.building import build_deck
from gofish_print.decks.description import DeckDescription, with_worksheet_named
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs, in_encoding
from gofish_print.lists.columns import ROLES
from gofish_print.lists.describing import describe
from gofish_print.lists.doubts import Overrides, doubt_about
from gofish_print.lists.grid import Grid
from gofish_print.lists.offers import Build, question, with_choices_tried
from gofish_print.lists.reading import Reading, read
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.text import read_text
from gofish_print.options import chosen
from gofish_print.source import Source

_WORKBOOKS = (".xlsx", ".xlsm")
LIST_SUFFIXES = ("", ".txt", ".text", ".md", ".csv", ".tsv", *_WORKBOOKS)


def read_list(
    source: Source, settings: ListSettings, build: Build | None = None
) -> DeckDescription:
    """Read a list into the description of a deck, or raise `InputError`.

    The error's fault has `choices` if the list can be read in several ways. Only what passes
    `build` is offered. By default that is any deck.
    """
    build = build or partial(build_deck, source=source, inputs=Inputs())
    try:
        grid, settings = _opened(source, settings)
    except InputError as error:
        raise with_choices_tried(
            error, lambda more: build(read_list(source, settings._replace(**more), build))
        ) from None
    try:
        reading = read(grid, settings, source)
        if doubt := doubt_about(reading):
            raise question(doubt, partial(_reread, grid, settings, source), source, build)
        return describe(reading, source)
    except InputError as error:
        raise with_worksheet_named(error, grid.other_worksheets, source) from None


def _reread(grid: Grid, settings: ListSettings, source: Source, more: Overrides) -> Reading:
    """Read the grid again, with some of the settings overridden."""
    return read(grid, settings._replace(**more), source)


def likeliest_reading(source: Source, settings: ListSettings) -> Reading:
    """Read a list in its likeliest way, even if that is in doubt or makes no deck."""
    return read(*_opened(source, settings), source)


def _opened(source: Source, settings: ListSettings) -> tuple[Grid, ListSettings]:
    """Read a file into a grid, and return it with the checked settings.

    The settings gain the separator if the file names one and the user did not.
    """
    roles = tuple(chosen("kind of column", name, ROLES) for name in settings.columns)
    if source.suffix in _WORKBOOKS:
        from gofish_print.lists.workbook import read_workbook  # most lists are text

        grid = read_workbook(source, settings.tab, settings.language)
    elif source.suffix not in LIST_SUFFIXES:
        raise source.error(Message("lists.unknown_kind"))
    elif settings.tab:
        raise source.error(Message("lists.no_worksheets"))
    else:
        grid = read_text(in_encoding(source, settings.encoding))
    grid.name = source.stem
    return grid, settings._replace(columns=roles, separator=settings.separator or grid.separator)
