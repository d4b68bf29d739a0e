"""Finds pictures for the words of the maker's table, and marks them to follow those words."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from gofish_print.cards.emoji import is_emoji
from gofish_print.cards.kinds import BY_SOUND, is_named_by
from gofish_print.errors import Message
from gofish_print.files.typed_text import tidy
from gofish_print.loading.kit_tables import CHOSEN, FOUND, WANTED
from gofish_print.maker.protocol import Table
from gofish_print.words import picture_words
from gofish_print.words.senses import Column, Found, find_drawings

_MOST_NAMED = 8
_OF_A_WORD = ("clock:", "shape:")  # other drawings show an amount, and are checked against it


def with_pictures_found(
    table: Table, language: str, only_wanted: bool = False
) -> tuple[Table, list[Message]]:
    """Fill the empty picture cells, or only those whose words have changed.

    `language` is for a column that does not show its own.
    """
    table = _with_room_for_pictures(table)
    rows, origins = table["rows"], table["origins"]
    found = _drawings_by_column(table, language)
    if not (only_wanted or any(row[picture] for row in rows for picture, _, _ in found)):
        _choose_faces(table, [cell for _, _, drawings in found for cell, _ in drawings if cell])
    count, without, unsettled, others = 0, [], [], []
    # No drawing may stand for two different words.
    word_of = {row[picture]: row[word].casefold() for picture, word, _ in found for row in rows}
    for picture, word, drawings in found:
        for row, origin, (drawing, choices) in zip(rows, origins, drawings, strict=True):
            if origin[picture] == CHOSEN or (only_wanted and origin[picture] != WANTED):
                continue
            if not origin[picture] and drawing and is_emoji(row[picture]):
                others += [row[word]] if row[picture][0] != drawing[0] else []
            if row[picture] or not row[word].strip() or is_emoji(row[word]):
                continue
            origin[picture] = FOUND
            own = row[word].casefold()
            if drawing and word_of.setdefault(drawing, own) == own:
                row[picture], count = drawing, count + 1
            elif choices:
                unsettled.append(row[word])
            else:
                without.append(row[word])
    table["origins"] = [[FOUND if each == WANTED else each for each in row] for row in origins]
    return table, list(_told(count, without, unsettled, others))


def with_found_pictures_marked(table: Table, language: str) -> Table:
    """Mark the pictures that are the very ones we would find, in a table that does not say."""
    pictured = _places(table, "picture")
    if not any(_is_of_a_word(row[n]) for row in table["rows"] for n in pictured):
        return table
    marked = _with_room_for_pictures(table)
    for picture, _, drawings in _drawings_by_column(marked, language):
        for row, origin, found in zip(marked["rows"], marked["origins"], drawings, strict=True):
            is_ours = row[picture] and row[picture] in (found.drawing, *found.choices)
            origin[picture] = FOUND if is_ours else ""
    return marked if any(map(any, marked["origins"])) else table


def with_all_pictures_marked(table: Table) -> Table:
    """Mark a ready deck's pictures, and how it asks for each word: both follow those words."""
    pictured, asked = _places(table, "picture"), _places(table, "ask")

    def origin(place: int, cell: str) -> str:
        return FOUND if place in asked or (place in pictured and _is_of_a_word(cell)) else ""

    origins = [[origin(n, cell) for n, cell in enumerate(row)] for row in table["rows"]]
    return {**table, "origins": origins}


def _is_of_a_word(cell: str) -> bool:
    """Tell whether a cell holds an emoji, a clock or a shape, any of which can picture a word."""
    return cell.startswith(_OF_A_WORD) or (not cell.isascii() and is_emoji(cell))


def _places(table: Table, *roles: str) -> list[int]:
    """List the places of the columns that have these roles, role by role."""
    return [n for role in roles for n, each in enumerate(table["columns"]) if each["role"] == role]


def _with_room_for_pictures(table: Table) -> Table:
    """Return a copy that has a picture column, and an origin for each cell."""
    table = deepcopy(table)
    table.setdefault("origins", [[""] * len(row) for row in table["rows"]])
    if not _places(table, "picture"):
        table["columns"].insert(0, {"role": "picture"})
        for row in (*table["rows"], *table["origins"]):
            row.insert(0, "")
    return table


def _choose_faces(table: Table, drawings: Sequence[str]) -> None:
    """Put the first pictures with their words. Clocks go apart, or each would show its answer."""
    table.setdefault("faces", "together")
    others = _places(table, "word", "match")[1:]
    is_one_column = not any(row[n] for row in table["rows"] for n in others)
    if is_one_column and drawings and all(cell.startswith("clock:") for cell in drawings):
        table["faces"] = "apart"


def _drawings_by_column(table: Table, language: str) -> list[tuple[int, int, list[Found]]]:
    """List each picture column with the column of its words, and what was found for each row."""
    pictured, worded = _places(table, "picture"), _places(table, "word", "match")
    columns = [_column(table, place, language) for place in worded]
    headings = " ".join(each.get("heading", "") for each in table["columns"])
    any_sense = any(
        table.get("match_by") == kind or is_named_by(kind, headings) for kind in BY_SOUND
    )
    found = [
        find_drawings(column, [each for each in columns if each is not column], any_sense)
        for column in columns
    ]
    languages = [column.language for column in columns[:2]]
    if len(found) > 1 and len(pictured) == 1 and _is_translated(table, *languages):
        found[0] = [
            other if other.drawing and not own.drawing else own
            for own, other in zip(*found[:2], strict=True)
        ]
    return list(zip(pictured, worded, found, strict=False))


def _column(table: Table, place: int, language: str) -> Column:
    words = [tidy(row[place]) for row in table["rows"]]
    if named := table["columns"][place].get("language"):
        return Column(words, named, is_a_guess=False)
    return Column(words, picture_words.likelier_language(words, language) or language)


def _is_translated(table: Table, language: str, other: str) -> bool:
    """Tell whether a picture of a row's match is also a picture of its word."""
    return language != other or table.get("match_by") == "translation"


def _told(
    count: int, without: Sequence[str], unsettled: Sequence[str], with_others: Sequence[str]
) -> Iterator[Message]:
    """Yield the notices that say which words got a picture and which did not."""
    if count:
        yield Message("table.found", count=count)
    if without:
        others = len(without) - _MOST_NAMED
        more = Message("decks.and_more", count=others) if others > 0 else None
        yield Message("table.not_found", words=without[:_MOST_NAMED], more=more)
    if unsettled:
        yield Message("table.which_sense", words=unsettled[:_MOST_NAMED])
    if with_others:
        yield Message("table.other_picture", words=with_others[:_MOST_NAMED])
    if not (count or without or unsettled or with_others):
        yield Message("table.nothing_to_find")
