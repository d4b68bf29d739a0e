"""Fills the maker's table: from a list as it was read, or from a deck's description."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from gofish_print import limits
from gofish_print.cards.pictures import read_image
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import Framed
from gofish_print.lists.columns import WORDED, ListColumn
from gofish_print.lists.describing import pictures_of_cards, role_cells, side_by_side, taken_for
from gofish_print.lists.grid import shown
from gofish_print.lists.headings import language_of, language_tags
from gofish_print.lists.markup import problem_with
from gofish_print.lists.reading import Reading
from gofish_print.lists.rows import RoleCell, words_of_pictures
from gofish_print.loading.decks import deck_title
from gofish_print.maker.protocol import Column, KitFile, Table
from gofish_print.source import Source

Place = tuple[str, int]  # a column's role, and which of that role it is
_PICTURE, _WORD, _MATCH = ("picture", 0), ("word", 0), ("match", 0)
_WithRole = TypeVar("_WithRole", ListColumn, RoleCell)
_SUFFIXES = {"image/jpeg": "jpg", "image/png": "png", "image/svg+xml": "svg"}


class OpenedList(NamedTuple):
    """A list as the maker's table, with its photos and the notices from reading it."""

    table: Table
    photos: list[KitFile]
    notices: list[Message]


def empty_table() -> Table:
    return _table([], {})


def table_of_reading(reading: Reading, source: Source, inputs: Inputs) -> OpenedList:
    """Turn a list into the maker's table, keeping faulty cells for the teacher to mend."""
    groups, cards = side_by_side(reading.columns), reading.layout.cards
    lines = [(row.line, _cells(role_cells(row, group))) for row in cards for group in groups]
    floating = pictures_of_cards(reading)
    notices = [*taken_for(reading, len(reading.grid.pictures) - len(floating))]
    photos: dict[str, KitFile] = {}
    for picture in floating:
        try:
            if picture.name not in photos:
                photos[picture.name] = _as_shown(picture.name, picture.framed, inputs)
        except InputError as error:
            notices.append(
                Message("maker.in_row", line=picture.line, problem=error.faults[0].problem)
            )
            continue
        _add_picture(lines, picture.line, photos[picture.name]["name"])
    columns: dict[Place, Column] = {}
    for group in groups:
        for place, each in _placed(group):
            language = language_of(each.heading) if each.role in WORDED else ""
            columns.setdefault(place, _column(each.role, each.heading, language))
    table = _table([cells for _, cells in lines if _is_worth_a_row(cells, len(groups))], columns)
    title = reading.layout.title
    table["title"] = deck_title(title.whole.removesuffix(":") if title else "", source)
    if doubts := spoiled_texts(reading):
        table["doubts"] = doubts
    notices += filter(None, [reading.grid.other_worksheets])
    return OpenedList(_within_limits(table, source), list(photos.values()), notices)


def spoiled_texts(reading: Reading) -> list[str]:
    """List the cells that a spreadsheet may have changed, as the table shows them."""
    texts = (text for cells in reading.layout.cards for text in cells.entries)
    return sorted({shown(text) for text in texts if problem_with(text, reading.grid)})


def _add_picture(lines: list[tuple[int, dict[Place, str]]], line: int, name: str) -> None:
    """Give a picture to the row that it lies on. If that has one, or is empty, add a row."""
    own = next((cells for number, cells in lines if number == line), None)
    if own is None or own.get(_PICTURE):
        lines.insert(sum(number <= line for number, _ in lines), (line, {_PICTURE: name}))
    else:
        own[_PICTURE] = name


def _is_worth_a_row(cells: Mapping[Place, str], lists: int) -> bool:
    """Tell whether a row holds text. A family that lists side by side repeat does not count."""
    return any(text for (role, _), text in cells.items() if role != "family" or lists == 1)


def table_of_description(description: DeckDescription, source: Source) -> Table:
    rows = [dict(_cells_of_row(row)) for row in description.rows]
    tags: dict[Place, Counter[str]] = {}
    for row in description.rows:
        for n in range(len(row.texts)):
            tag = row.language(n).partition("-")[0]
            tags.setdefault(_worded(n), Counter())[tag if tag in language_tags() else ""] += 1
    columns = {
        place: _column(place[0], "", seen.most_common(1)[0][0]) for place, seen in tags.items()
    }
    table = _table(rows, columns)
    table["title"] = deck_title(description.title, source)
    if description.copies:
        table["copies"] = description.copies
    if description.faces or description.copies or description.find_pictures:
        table["faces"] = description.faces or "together"
    if description.match_by not in ("", "same"):
        table["match_by"] = description.match_by
    if description.match_text:
        table["match_text"] = description.match_text
    if description.age:
        table["age"] = description.age
    if description.standards:
        table["standards"] = list(description.standards)
    return _within_limits(table, source)


def kit_file(source: Source) -> KitFile:
    return {"name": source.name, "base64": b64encode(source.data).decode()}


def _as_shown(name: str, framed: Framed, inputs: Inputs) -> KitFile:
    """Return a workbook's picture without what its frame cuts off, or the camera's data."""
    uri = read_image(framed, name, Message("decks.file", name=name), inputs).large
    media_type, _, data = uri.removeprefix("data:").partition(";base64,")
    return {"name": f"photo-{name.split()[-1]}.{_SUFFIXES.get(media_type)}", "base64": data}


def _placed(group: Sequence[_WithRole]) -> Iterator[tuple[Place, _WithRole]]:
    """Pair each column or cell of a list with its place in the table."""
    seen: Counter[str] = Counter()
    of_pictures = words_of_pictures([each.role for each in group])
    for each in group:
        nth = seen[each.role]
        yield (each.role, of_pictures[nth] if each.role == "picture" else nth), each
        seen[each.role] += 1


def _cells(cells: list[RoleCell]) -> dict[Place, str]:
    return {place: shown(cell.text) for place, cell in _placed(cells)}


def _worded(n: int) -> Place:
    """Return the place of a row's nth text: the word first, and then its matches."""
    return ("match", n - 1) if n else _WORD


def _cells_of_row(row: Row) -> Iterator[tuple[Place, str]]:
    yield from ((_worded(n), text) for n, text in enumerate(row.texts))
    yield from ((("picture", n), cell) for n, cell in enumerate(row.pictures))
    others = {"family": row.family, "ask": row.ask, "caption": row.caption}
    yield from (((role, 0), text) for role, text in others.items() if text)


def _column(role: str, heading: str = "", language: str = "") -> Column:
    column: Column = {"role": role}
    if heading:
        column["heading"] = heading
    if language:
        column["language"] = language
    return column


def _order(place: Place) -> tuple[int, int, bool]:
    """Return a sort key that puts the family first, and each picture before its word."""
    role, n = place
    if role in ("picture", "word", "match"):
        return 1, n + (role == "match"), role != "picture"
    return {"family": 0, "ask": 2, "caption": 3, "skip": 4}[role], n, False


def _table(rows: Sequence[Mapping[Place, str]], columns: Mapping[Place, Column]) -> Table:
    """Build a table, always with room for a picture, a word and, except in families, a match."""
    used = {*columns, *(place for row in rows for place in row), _PICTURE, _WORD}
    places = sorted(used if ("family", 0) in used else {*used, _MATCH}, key=_order)
    table: Table = {
        "columns": [columns.get(place, _column(place[0])) for place in places],
        "rows": [[row.get(place, "") for place in places] for row in rows],
    }
    if not any(row.get(_PICTURE) and row.get(_WORD) for row in rows):
        table["faces"] = "together"  # which lets the teacher add pictures one by one
    return table


def _within_limits(table: Table, source: Source) -> Table:
    """Return the table, or raise `InputError` if it is too large for a kit."""
    if len(table["rows"]) > limits.KIT_ROWS or len(table["columns"]) > limits.KIT_COLUMNS:
        raise source.error(Message("table.too_large"))
    return table
