"""Describes the deck that a reading gives: its rows, and all in the file that is no card."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gofish_print.cards.description import DeckDescription, Row
from gofish_print.errors import Fault, Faults, Message
from gofish_print.files.typed_text import one_line
from gofish_print.lists.columns import WORDED, Column
from gofish_print.lists.headings import language_name, language_of
from gofish_print.lists.reading import Reading
from gofish_print.lists.table import Cells, FloatingPicture
from gofish_print.options import Source

_MOST_NAMED = 10  # of the lines that were left out


def describe(reading: Reading, source: Source) -> DeckDescription:
    _, table, layout, columns = reading
    _check_roles(reading, source)
    pictures = pictures_of_cards(reading)
    rows = _deck_rows(layout.cards, columns, pictures, source)
    of_cards = [c for c in side_by_side(columns)[0] if c.role in (*WORDED, "picture")]
    return DeckDescription(
        rows,
        title=layout.title.whole.removesuffix(":") if layout.title else "",
        headings=tuple(column.heading for column in of_cards) if layout.header else (),
        pictures={picture.name: picture.framed for picture in pictures},
        language_names={tag: language_name(tag) for row in rows for tag in row.languages if tag},
        taken_for=list(taken_for(reading, len(table.pictures) - len(pictures))),
        other_worksheets=table.other_worksheets,
    )


def _check_roles(reading: Reading, source: Source) -> None:
    roles = [column.role for column in reading.columns]
    header = None if reading.settings.columns else reading.layout.header
    line = header.line if header else None
    if (
        reading.layout.cards
        and "word" not in roles
        and ("picture" not in roles or "match" in roles)
    ):
        raise source.error(Message("lists.no_word_column"), line)
    lists = max(1, roles.count("word"))
    for role, allowed in (("family", 1), ("ask", lists), ("caption", lists)):
        if roles.count(role) > allowed:
            raise source.error(Message("lists.two_columns", role=role), line)


def pictures_of_cards(reading: Reading) -> list[FloatingPicture]:
    """Not a logo above the list, nor clip art beside a few of its rows."""
    settings, table, layout, columns = reading
    cards = layout.cards
    lines = range(cards[0].line, cards[-1].line + 1) if cards else ()
    beside = [picture for picture in table.pictures if picture.line in lines]
    if any(column.role == "picture" for column in columns):
        return beside
    return beside if len(beside) > len(cards) / 2 and not settings.columns else []


def _deck_rows(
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
        for group in side_by_side(columns):
            row = _row(cells, group)
            if not (row.word or is_wordless):
                others = filter(None, (*row.matches, row.picture, row.ask, row.caption))
                problems += [Message("lists.no_word", text=text) for text in others][:1]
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
    return list(with_families_spread(rows))


def side_by_side(columns: Sequence[Column]) -> list[list[Column]]:
    """Each further `word` column starts another list."""
    groups: list[list[Column]] = [[]]
    for column in columns:
        if column.role == "word" and any(other.role == "word" for other in groups[-1]):
            groups.append([other for other in columns if other.role == "family"])
        groups[-1].append(column)
    return groups


def _row(cells: Cells, columns: Sequence[Column]) -> Row:
    named = {column.role: one_line(cells.at(column.place)) for column in columns}
    drawn = {n: one_line(cells.at(c.place)) for n, c in enumerate(columns) if c.role == "picture"}
    picture, *more_pictures = list(filter(None, drawn.values())) or [""]
    worded = [c for role in WORDED for c in columns if c.role == role and cells.at(c.place)]
    # With no headings, a row may start in any column.
    has_word = bool(worded) and (worded[0].role == "word" or not any(c.heading for c in columns))
    matches = [
        "\n".join(filter(None, [cells.at(column.place), cells.ruby.get(column.place)]))
        for column in worded[has_word:]
    ]
    beside = tuple(drawn.get(columns.index(column) + 1, "") for column in worded)
    return Row(
        cells.line,
        cells.at(worded[0].place) if has_word else "",
        tuple(matches),
        picture,
        family=named.get("family", ""),
        ask=named.get("ask", ""),
        caption=named.get("caption") or (cells.ruby.get(worded[0].place, "") if has_word else ""),
        more_pictures=tuple(more_pictures),
        languages=tuple(language_of(column.heading) for column in worded),
        picture_beside=beside if len(drawn) > 1 else (),
    )


def with_families_spread(rows: list[Row]) -> Iterator[Row]:
    """A row that holds a whole family becomes a row for each of its cards."""
    uses = Counter(row.family for row in rows)
    for row in rows:
        if row.family and uses[row.family] == 1 and not (row.picture or row.ask):
            yield from (row._replace(word=word, matches=()) for word in (row.word, *row.matches))
        else:
            yield row


def taken_for(reading: Reading, unused_pictures: int) -> Iterator[Message]:
    *_, layout, columns = reading
    if layout.title:
        yield Message("lists.title", text=layout.title.whole)
    # Headings that are the roles' own names need no telling, unless one might be a word.
    if layout.header and (not columns[1:] or any(c.heading.lower() != c.role for c in columns)):
        yield Message("lists.header", texts=layout.header.filled)
    if skipped := [c.heading or c.cells[0] for c in columns if c.role == "skip" and c.cells]:
        yield Message("lists.columns_left_out", names=skipped)
    if texts := list(dict.fromkeys(one_line(row.whole) for row in layout.left_out)):
        yield Message("lists.lines_left_out", texts=texts[:_MOST_NAMED])
    if texts[_MOST_NAMED:]:
        yield Message("lists.more_left_out", count=len(texts) - _MOST_NAMED)
    if unused_pictures:
        yield Message("lists.pictures_left_out", count=unused_pictures)
