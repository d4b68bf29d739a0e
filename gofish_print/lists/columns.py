"""Gives each column of a list its role: by its heading, by what it holds, or as the user says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from gofish_print.decks.column_languages import script_of
from gofish_print.errors import Message
from gofish_print.limits import FEWEST_SETS, SET_SIZE
from gofish_print.lists.grid import Grid
from gofish_print.lists.headings import is_a_reading, language_of, likely_kind, plain_heading
from gofish_print.lists.layout import Layout
from gofish_print.lists.looks import differ_in_kind, has_digit, is_numbering, is_picture, most
from gofish_print.source import Source

ROLES = ("word", "match", "picture", "family", "ask", "caption", "skip")
WORDED = ("word", "match")
CARD_KINDS = (*WORDED, "either")  # of heading


class ListColumn(NamedTuple):
    place: int  # of its cell in a row
    heading: str
    cells: list[str]  # those of the cards' rows that hold something
    role: str = ""


def read_columns(
    grid: Grid, layout: Layout, source: Source, roles: Sequence[str]
) -> list[ListColumn]:
    """Return the columns that hold something, left to right, each with its role.

    `roles` are the user's own, if any.
    """
    rows = [layout.header, *layout.cards] if layout.header else layout.cards
    used = {n for row in rows for n, text in enumerate(row.texts) if text}
    used |= {picture.column for picture in grid.pictures if "picture" in roles}
    named = dict(enumerate(layout.header.texts)) if layout.header else grid.skipped
    columns = [
        ListColumn(n, named.get(n, ""), [row.at(n) for row in layout.cards if row.at(n)])
        for n in sorted(used)
    ]
    if len(roles) > len(columns) and set(roles[len(columns) :]) != {"skip"}:
        raise source.error(Message("lists.too_many_roles", roles=len(roles), has=len(columns)))
    roles = [*(roles or _found_roles(columns, grid, len(layout.cards))), *["skip"] * len(columns)]
    return [column._replace(role=role) for column, role in zip(columns, roles, strict=False)]


def _found_roles(columns: list[ListColumn], grid: Grid, rows: int) -> list[str]:
    """Work out each column's role.

    A column holds cards unless its heading, or the pictures in it, say otherwise.
    """
    names = [column.heading.casefold() for column in columns]
    width = names.index(names[0], 1) if names and names[0] and names[0] in names[1:] else 0
    if width > 1 and names == names[:width] * (len(names) // width):  # lists side by side
        return _found_roles(columns[:width], grid, rows) * (len(names) // width)
    kinds = [likely_kind(column.heading) or "either" for column in columns]
    if set(kinds) <= {"skip", "group"}:  # such as "Week 1" and "Week 2", each over a list
        kinds = ["either"] * len(columns)
    for n, column in enumerate(columns):
        if column.place in grid.skipped or not (column.cells or kinds[n] in ROLES):
            kinds[n] = "skip"
        elif kinds[n] not in ("skip", "family", "ask") and most(map(is_picture, column.cells)):
            kinds[n] = "picture"
    for n, column in enumerate(columns):
        kinds[n] = _kind_beside(kinds[:n] + kinds[n + 1 :], kinds[n], column, rows)
    return _with_one_word(_with_a_reading(kinds, columns))


def _with_a_reading(kinds: list[str], columns: Sequence[ListColumn]) -> list[str]:
    """Make a column such as Pinyin the caption of its words, if the list has their meanings."""
    worded = [n for n, kind in enumerate(kinds) if kind in CARD_KINDS]
    reading = next((n for n in reversed(worded) if is_a_reading(columns[n].heading)), None)
    others = [n for n in worded if n != reading]
    meanings = [n for n in others if kinds[n] == "match" or language_of(columns[n].heading)]
    if reading is None or len(others) < 2 or not meanings or "caption" in kinds:
        return kinds
    script = script_of(columns[reading].cells)
    foreign = [n for n in others if script_of(columns[n].cells) not in ("LATIN", script)]
    named = [n for n in others if kinds[n] == "word"]
    word = (foreign or named or [n for n in others if n < reading][-1:] or others)[0]
    return [
        "caption" if n == reading else "word" if n == word else "match" if n in others else kind
        for n, kind in enumerate(kinds)
    ]


def _kind_beside(others: list[str], kind: str, column: ListColumn, rows: int) -> str:
    """Settle the kind of a column whose heading's meaning depends on the other columns."""
    worded, sizes = sum(other in CARD_KINDS for other in others), Counter(column.cells)
    is_remark = kind == "extra" or plain_heading(column.heading) in ("fact", "facts")
    if is_remark and worded and "family" in others:
        return "skip" if "caption" in others else "caption"
    if kind == "family" and worded == 1 and len(sizes) == rows:  # "-ake" and "cake" are a pair
        return "either"
    if kind == "extra" and worded + others.count("picture") > 1:
        return "skip"
    if kind == "group" and worded and (len(sizes) < rows or most(map(has_digit, sizes))):
        fits_families = len(sizes) < rows and _fits_families(column.cells)
        return "either" if worded == 1 and fits_families else "skip"
    if kind == "group" and worded > 2 and "family" not in others:
        return "family"
    return kind if kind in ROLES else "either"


def _with_one_word(kinds: Sequence[str]) -> list[str]:
    """Make one column of cards the word, and the others its matches.

    The word is the column called "word", or else the first column of cards.
    """
    word = next((kinds.index(kind) for kind in ("word", "either", "match") if kind in kinds), None)
    return ["word" if n == word else "match" if k in CARD_KINDS else k for n, k in enumerate(kinds)]


def other_roles(
    columns: list[ListColumn], unlikely: Sequence[ListColumn] = (), odd: Sequence[ListColumn] = ()
) -> Iterator[list[str]]:
    """Yield the ways in which the columns may be meant, the likeliest first.

    What an `unlikely` column holds does not look like cards. An `odd` one has an odd heading.
    """
    cards = [column for column in columns if column.role in WORDED]
    likely = [column for column in cards if column not in unlikely] or cards
    sure = [column for column in likely if column not in odd]
    labels = [column for column in unlikely if 2 * len(set(column.cells)) <= len(column.cells)]

    def only(kept: Sequence[ListColumn]) -> list[str]:
        """Return roles that make the first kept column the word and the other kept ones matches."""
        return _in_turn(columns, kept, "word", *["match"] * len(kept))

    if not (sure or labels):
        yield from grid_roles(columns)
    yield only(likely)
    for family in labels[:1]:
        members = [column for column in likely if column is not family]
        yield _in_turn(columns, [family, *members], "family", "word", *["match"] * len(members))
    if sure:
        yield only(sure)
    if not labels:
        yield from grid_roles(columns)
    yield from (only(likely[:2]), only(likely[:1]), only(cards))


def grid_roles(columns: list[ListColumn]) -> Iterator[list[str]]:
    """Yield the readings of a list whose columns may each be a list, or a family, of their own."""
    words = [each for each in columns if each.role in WORDED and not is_numbering(each.cells)]
    if len(words) < 2 or any(likely_kind(each.heading) in ("match", "either") for each in words):
        return
    if len(words) >= FEWEST_SETS and all(column.heading for column in columns):
        yield ["family"] * len(columns)
    full = [column for column in words[1:] if len(column.cells) >= FEWEST_SETS]
    if not any(differ_in_kind(words[0].cells, column.cells) for column in full):
        yield _in_turn(columns, words, "word")
    if len(words) > 2 and len(words) % 2 == 0:
        yield _in_turn(columns, words, "word", "match")


def _in_turn(columns: list[ListColumn], kept: Sequence[ListColumn], *roles: str) -> list[str]:
    """Give the kept columns these roles in turn, and skip any other that cannot keep its own."""
    given = {column.place: role for column, role in zip(kept, cycle(roles), strict=False)}

    def own_role(column: ListColumn) -> str:
        """Return the role of a column that is not kept: its own, or "skip" if that cannot stand."""
        is_no_family = column.role == "family" and not _fits_families(column.cells)
        return "skip" if column.role in WORDED or is_no_family else column.role

    return [given.get(column.place) or own_role(column) for column in columns]


def _fits_families(names: Sequence[str]) -> bool:
    """Tell whether a column names enough families, and none too large."""
    sizes = Counter(names)
    return len(sizes) >= FEWEST_SETS and max(sizes.values()) <= SET_SIZE
