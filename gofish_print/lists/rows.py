"""Makes the rows of a deck from a table whose columns have their roles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gofish_print.cards.description import Row
from gofish_print.errors import Fault, Faults, Message
from gofish_print.files.typed_text import one_line
from gofish_print.lists.columns import Column
from gofish_print.lists.headings import language_of
from gofish_print.lists.table import Cells, FloatingPicture
from gofish_print.options import Source


def deck_rows(
    cards: Sequence[Cells],
    columns: Sequence[Column],
    pictures: Sequence[FloatingPicture],
    source: Source,
) -> list[Row]:
    faults, rows = Faults(), []
    over_line = Counter(picture.line for picture in pictures)
    names = {picture.line: picture.name for picture in pictures}
    is_wordless = all(column.role != "word" for column in columns)
    family = ""  # one that was named on a row of its own
    for cells in cards:
        problems = [
            cells.problems[column.place]
            for column in columns
            if column.role != "skip" and column.place in cells.problems
        ]
        for group in _side_by_side(columns):
            row = _row(cells, group, problems)
            if cells.line in names and not row.picture:
                row = row._replace(picture=names[cells.line])
            if over_line[cells.line] > 1:
                problems.append(Message("lists.two_pictures", word=row.word))
            if row.word or (row.picture and is_wordless):
                rows.append(row._replace(family=row.family or family))
            family = "" if row.word or row.picture else row.family or family
        faults += (Fault(problem, source.name, cells.line) for problem in problems)
    with_words = {row.line for row in rows}
    faults += (
        Fault(Message("lists.picture_without_word"), source.name, line)
        for line in names
        if line not in with_words
    )
    faults.raise_any()
    return list(_with_families_spread(rows))


def _side_by_side(columns: Sequence[Column]) -> list[list[Column]]:
    """Each further `word` column starts another list."""
    groups: list[list[Column]] = [[]]
    for column in columns:
        if column.role == "word" and any(other.role == "word" for other in groups[-1]):
            groups.append([other for other in columns if other.role == "family"])
        groups[-1].append(column)
    return groups


def _row(cells: Cells, columns: Sequence[Column], problems: list[Message]) -> Row:
    filled = [
        (c.role, cells.at(c.place)) for c in columns if c.role != "skip" and cells.at(c.place)
    ]
    named, has_words = dict(filled), any(column.role == "word" for column in columns)
    picture, *more_pictures = [one_line(text) for role, text in filled if role == "picture"] or [""]
    worded = [
        c for role in ("word", "match") for c in columns if c.role == role and cells.at(c.place)
    ]
    matches = [text for role, text in filled if role == "match"]
    if "word" not in named and matches and not any(column.heading for column in columns):
        named["word"] = matches.pop(0)  # with no headings, a row may start in any column
    if "stray" in named:
        problems.append(Message("lists.no_heading", text=named["stray"]))
    elif (
        "word" not in named
        and has_words
        and (texts := [text for role, text in filled if role != "family"])
    ):
        problems.append(Message("lists.no_word", text=texts[0]))
    return Row(
        cells.line,
        named.get("word", ""),
        tuple(matches),
        picture,
        family=one_line(named.get("family", "")),
        ask=one_line(named.get("ask", "")),
        caption=one_line(named.get("caption", "")),
        more_pictures=tuple(more_pictures),
        languages=tuple(language_of(column.heading) for column in worded),
    )


def _with_families_spread(rows: list[Row]) -> Iterator[Row]:
    """A row that holds a whole family becomes a row for each of its cards."""
    uses = Counter(row.family for row in rows)
    for row in rows:
        if row.family and uses[row.family] == 1 and not (row.picture or row.ask):
            yield from (row._replace(word=word, matches=()) for word in (row.word, *row.matches))
        else:
            yield row
