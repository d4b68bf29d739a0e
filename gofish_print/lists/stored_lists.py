"""Reads the list in a kit of version 1, which holds it as typed and not as a table.

Release 2.0.0 asked fewer questions than the reader does now. So that a kit which printed then
raises none, each doubt is settled here as that release settled it.
"""

from collections.abc import Iterator
from contextlib import suppress

from gofish_print.errors import InputError
from gofish_print.lists.describing import describe
from gofish_print.lists.doubts import doubt_about
from gofish_print.lists.headings import known_kind, likely_kind
from gofish_print.lists.looks import is_capitalised, is_numbering, nearly_all
from gofish_print.lists.offers import Build
from gofish_print.lists.patterns import listed
from gofish_print.lists.reader import likeliest_reading
from gofish_print.lists.reading import Reading
from gofish_print.lists.settings import ListSettings
from gofish_print.source import Source

_ALWAYS_ASKED_ABOUT = (",", "/", "->", "(")  # between the words of every line of one column


def stored_reading(source: Source, settings: ListSettings, build: Build) -> Reading | None:
    """Return the first reading that makes a deck, or None if the kit can never have printed."""
    with suppress(InputError):
        for each in _settings_to_try(source, _with_encoding(source, settings)):
            with suppress(InputError):
                reading = likeliest_reading(source, each)
                if _was_asked_about(reading):
                    return None
                settled = _without_unprinted_columns(_with_rows_settled(reading, source))
                build(describe(settled, source))
                return settled._replace(is_a_guess=bool(doubt_about(reading)))
    return None


def _with_encoding(source: Source, settings: ListSettings) -> ListSettings:
    """Take the detector's word for Mac and DOS text, which was not asked about."""
    try:
        likeliest_reading(source, settings)
    except InputError as error:
        for choice in error.faults[0].choices:
            if choice.option == "encoding" and choice.value in listed("mac_and_dos"):
                return settings._replace(encoding=str(choice.value))
    return settings


def _settings_to_try(source: Source, settings: ListSettings) -> Iterator[ListSettings]:
    """Yield the kit's own answers, and then others, as its list may now split differently."""
    whole = settings._replace(keeps_bare_numbers=True)
    yield from (whole, settings, whole._replace(header=not settings.header))
    yield from (whole._replace(as_typed=True), whole._replace(columns=()))
    reading = likeliest_reading(source, whole)
    if reading.grid.separator in listed("word_marks"):  # a line was split at its first mark
        yield whole._replace(columns=("word", "match"))


def _was_asked_about(reading: Reading) -> bool:
    """Tell whether a list would have raised a question even in a kit of version 1."""
    doubt = doubt_about(reading)
    if not doubt or len(reading.columns) > 1:
        return False
    mark = doubt.answers[0].get("separator")
    if mark in _ALWAYS_ASKED_ABOUT:
        return nearly_all(mark in row.whole for row in reading.layout.cards)
    return doubt.question.code == "lists.which_blocks"


def _with_rows_settled(reading: Reading, source: Source) -> Reading:
    """Keep the rows in doubt as cards, but for a row of headings."""
    if not reading.layout.in_doubt:
        return reading
    texts = reading.layout.in_doubt[0].entries
    are_names = len(texts) > 1 and all(is_capitalised(text) and " " not in text for text in texts)
    is_a_header = are_names or all(map(known_kind, texts))
    return likeliest_reading(source, reading.settings._replace(header=is_a_header))


def _without_unprinted_columns(reading: Reading) -> Reading:
    """Skip what was never printed beside a pair: row numbers, remarks and unknown headings."""
    if reading.settings.columns:
        return reading
    kinds = {likely_kind(column.heading) for column in reading.columns}
    is_a_whole_set = "word" in kinds and bool(kinds & {"match", "picture"})
    columns = list(reading.columns)
    for n, column in enumerate(reading.columns):
        is_unknown = bool(column.heading) and not likely_kind(column.heading)
        is_sparse = 3 * len(column.cells) < 2 * len(reading.layout.cards)
        is_set_off = bool(reading.layout.header) or reading.grid.separator == "-"
        counts_rows = is_set_off and not column.heading and is_numbering(column.cells)
        is_spare = len(reading.worded) > 2 and (is_sparse or counts_rows)
        if column in reading.worded and (is_spare or (is_unknown and is_a_whole_set)):
            columns[n] = column._replace(role="skip")
    roles = [column.role for column in columns]
    if "word" not in roles and "match" in roles:
        first = roles.index("match")
        columns[first] = columns[first]._replace(role="word")
    return reading._replace(columns=columns)
