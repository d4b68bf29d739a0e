"""Describes the deck that a reading gives: its rows, and all in the file that is no card."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gofish_print.decks.causes import with_one_cause
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import Fault, Faults, InputError, Message
from gofish_print.files.typed_text import one_line
from gofish_print.lists.columns import WORDED, ListColumn
from gofish_print.lists.grid import Cells, FloatingPicture, shown
from gofish_print.lists.headings import language_name, language_of
from gofish_print.lists.markup import problem_with
from gofish_print.lists.reading import Reading
from gofish_print.lists.rows import (
    RoleCell,
    deck_rows,
    families_without_cards,
    with_families_spread,
)
from gofish_print.source import Source

_NAMING_A_COLUMN = 3  # of its cells


def describe(reading: Reading, source: Source) -> DeckDescription:
    """Describe the deck that a reading gives, or raise `InputError` with what needs mending."""
    grid, layout, columns = reading.grid, reading.layout, reading.columns
    _check_roles(reading, source)
    lists, pictures = side_by_side(columns), pictures_of_cards(reading)
    lines = [(row.line, role_cells(row, each)) for row in layout.cards for each in lists]
    rows = list(deck_rows(lines))
    names = {picture.line: picture.name for picture in pictures}
    rows = [row._replace(picture=row.picture or names.get(row.line, "")) for row in rows]
    problems = sorted(_row_problems(reading, rows, pictures), key=lambda each: each[0])
    try:
        Faults(Fault(problem, source.name, line) for line, problem in problems).raise_any()
    except InputError as error:
        raise with_one_cause(error, len(rows)) from None
    of_cards = [column for column in lists[0] if column.role in (*WORDED, "picture")]
    return DeckDescription(
        list(with_families_spread(rows)),
        title=layout.title.whole.removesuffix(":") if layout.title else "",
        headings=tuple(column.heading for column in of_cards) if layout.header else (),
        pictures={picture.name: picture.framed for picture in pictures},
        language_names={tag: language_name(tag) for row in rows for tag in row.languages if tag},
        taken_for=[
            *taken_for(reading, len(grid.pictures) - len(pictures)),
            *families_without_cards((cells for _, cells in lines), rows),
        ],
        other_worksheets=grid.other_worksheets,
    )


def _check_roles(reading: Reading, source: Source) -> None:
    """Raise `InputError` if the word column is missing, or too many columns have one role."""
    settings, layout, columns = reading.settings, reading.layout, reading.columns
    roles = Counter(column.role for column in columns)
    line = layout.header.line if layout.header and not settings.columns else None
    if layout.cards and not roles["word"] and (roles["match"] or not roles["picture"]):
        raise source.error(Message("lists.no_word_column"), line)
    for role in ("family", "ask", "caption"):
        if roles[role] > max(1, 0 if role == "family" else roles["word"]):
            raise source.error(Message("lists.two_columns", role=role), line)


def side_by_side(columns: Sequence[ListColumn]) -> list[list[ListColumn]]:
    """Group the columns into lists. Each further `word` column starts another list."""
    lists: list[list[ListColumn]] = [[]]
    for column in columns:
        if column.role == "word" and any(other.role == "word" for other in lists[-1]):
            lists.append([other for other in columns if other.role == "family"])
        lists[-1].append(column)
    return lists


def role_cells(row: Cells, columns: Sequence[ListColumn]) -> list[RoleCell]:
    """Return a row's cells in these columns, each with its role.

    A word's ruby becomes its caption, and a match's becomes its second line.
    """
    cells, captions = [], []
    for place, heading, _, role in columns:
        text, ruby = row.at(place), row.ruby.get(place)
        if ruby and role == "match":
            text += f"\n{ruby}"
        elif ruby and role == "word":
            captions.append(RoleCell("caption", ruby))
        cells.append(RoleCell(role, text, language_of(heading), heading))
    return cells + captions


def pictures_of_cards(reading: Reading) -> list[FloatingPicture]:
    """Return the floating pictures that belong on cards.

    A logo above the list is left out, and so is clip art beside only a few of its rows.
    """
    settings, grid, layout, columns, _ = reading
    lines = range(layout.cards[0].line, layout.cards[-1].line + 1) if layout.cards else ()
    beside = [picture for picture in grid.pictures if picture.line in lines]
    if any(column.role == "picture" for column in columns):
        return beside
    return beside if len(beside) > len(layout.cards) / 2 and not settings.columns else []


def _row_problems(
    reading: Reading, rows: list[Row], pictures: list[FloatingPicture]
) -> Iterator[tuple[int, Message]]:
    """Yield each problem that keeps a row from being printed, with its line."""
    places = [column.place for column in reading.columns if column.role != "skip"]
    for cells in reading.layout.cards:
        problems = (problem_with(cells.at(place), reading.grid) for place in places)
        yield from ((cells.line, problem) for problem in problems if problem)
    over_line = Counter(picture.line for picture in pictures)
    for row in rows:
        if not row.word and (reading.worded or not row.picture):
            text = next(filter(None, (*row.matches, row.picture, row.ask, row.caption)))
            yield row.line, Message("lists.no_word", text=text)
        if over_line[row.line] > 1:
            yield row.line, Message("lists.two_pictures", word=row.word)
    for line in over_line.keys() - {row.line for row in rows}:
        yield line, Message("lists.picture_without_word")


def taken_for(reading: Reading, unused_pictures: int) -> Iterator[Message]:
    """Name all that is in the list and is on no card."""
    grid, layout, columns = reading.grid, reading.layout, reading.columns
    if layout.title:
        yield Message("lists.title", text=layout.title.whole)
    # Headings that are the roles' own names need no telling, unless one might be a word.
    if layout.header and (len(columns) <= 1 or any(c.heading.lower() != c.role for c in columns)):
        yield Message("lists.header", texts=layout.header.entries)
    for number, column in enumerate(columns, 1):
        if column.role == "skip" and column.cells:
            texts = list(dict.fromkeys(map(shown, filter(None, [column.heading, *column.cells]))))
            yield Message("lists.column_left_out", number=number, texts=texts[:_NAMING_A_COLUMN])
    if texts := list(dict.fromkeys(one_line(row.whole) for row in layout.left_out)):
        yield Message("lists.lines_left_out", texts=texts)
    if grid.has_hidden_cells:
        yield Message("lists.hidden_left_out")
    if reading.is_a_guess:
        yield Message("lists.not_asked")
    if unused_pictures:
        yield Message("lists.pictures_left_out", count=unused_pictures)
