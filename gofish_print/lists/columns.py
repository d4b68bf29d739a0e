"""Gives each column of a table its role: by its heading, by what it holds, or as the user says."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gofish_print.cards.pictures import PICTURE_SUFFIXES
from gofish_print.errors import Choice, InputError, Message
from gofish_print.limits import SET_SIZE
from gofish_print.lists.headings import likely_kind, plain_heading
from gofish_print.lists.layout import Layout
from gofish_print.lists.table import Table, most
from gofish_print.options import Source

ROLES = ("word", "match", "picture", "family", "ask", "caption", "skip")
_CARDS = ("word", "match", "either")
_PICTURE_FILE = re.compile(f".+(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))})", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"\(?[0-9]{1,4}[.)]|[•·*-]")


class Column(NamedTuple):
    place: int  # of its cell in a row
    heading: str
    cells: list[str]  # those of the cards' rows that are filled
    role: str = ""


def read_columns(
    table: Table, layout: Layout, source: Source, roles: Sequence[str]
) -> list[Column]:
    """Those that hold something, left to right. `roles` are the user's own, if any."""
    rows = [layout.header, *layout.cards] if layout.header else layout.cards
    used = {n for row in rows for n, text in enumerate(row.texts) if text}
    used |= {picture.column for picture in table.pictures if "picture" in roles}
    columns = [
        Column(
            n,
            layout.header.at(n) if layout.header else table.skipped.get(n, ""),
            [row.at(n) for row in layout.cards if row.at(n)],
        )
        for n in sorted(used)
    ]
    if len(roles) > len(columns) and set(roles[len(columns) :]) != {"skip"}:
        raise source.error(Message("lists.too_many_roles", roles=len(roles), has=len(columns)))
    line = layout.header.line if layout.header and not roles else None
    roles = roles or _found_roles(columns, table, layout, source)
    if "word" not in roles and ("picture" not in roles or "match" in roles):
        raise source.error(Message("lists.no_word_column"), line)
    for role in ("family", "ask", "caption"):
        if roles.count(role) > max(1, roles.count("word")) or (
            role == "family" and roles.count(role) > 1
        ):
            raise source.error(Message("lists.two_columns", role=role), line)
    padded = [*roles, *["skip"] * len(columns)]
    return [column._replace(role=role) for column, role in zip(columns, padded, strict=False)]


def _found_roles(columns: list[Column], table: Table, layout: Layout, source: Source) -> list[str]:
    names = [column.heading.casefold() for column in columns]
    width = names.index(names[0], 1) if names and names[0] and names[0] in names[1:] else 0
    if width > 1 and names == names[:width] * (len(names) // width):  # lists side by side
        return _found_roles(columns[:width], table, layout, source) * (len(names) // width)
    kinds = [_kind(column, table, layout) for column in columns]
    if layout.header and len(columns) > 1 and set(kinds) <= {"skip", "group"}:
        raise _which_words(source, columns, layout)
    doubts = []
    for n, kind in enumerate(kinds):
        if kind not in (*ROLES, "either", "stray"):
            others = [other for m, other in enumerate(kinds) if m != n]
            kinds[n], *rivals = _plausible(kind, columns[n], others, columns, len(layout.cards))
            if rivals:
                doubts.append((n, rivals))
    if doubts:
        readings = [kinds, *([*kinds[:n], r, *kinds[n + 1 :]] for n, rs in doubts for r in rs)]
        if doubts[1:]:
            rivals_at = dict(doubts)
            readings.append(
                [rivals_at[n][-1] if n in rivals_at else k for n, k in enumerate(kinds)]
            )
        raise _which_roles(source, columns[doubts[0][0]], columns, layout, readings)
    return _settled(kinds, columns)


def _kind(column: Column, table: Table, layout: Layout) -> str:
    """A role, or else a kind of column whose role depends on the others."""
    if column.place in table.skipped:
        return "skip"
    if kind := likely_kind(column.heading):
        return kind
    if column.cells and all(map(_PICTURE_FILE.fullmatch, column.cells)):
        return "picture"
    if column.cells and all(map(_LIST_NUMBER.fullmatch, column.cells)):
        return "numbering"
    if layout.header and not column.heading:
        if _counts_up(column.cells):
            return "skip"
        return "unheaded" if len(column.cells) > len(layout.cards) / 2 else "stray"
    return "unknown"


def _plausible(
    kind: str, column: Column, others: list[str], columns: list[Column], rows: int
) -> list[str]:
    """What a column may be. More than one answer is a question."""
    cards = sum(other in (*_CARDS, "unknown", "unheaded") for other in others)
    named = sum(other in (*_CARDS, "picture") for other in others)
    sizes = Counter(column.cells)
    are_numbers = all(re.fullmatch(r"[\d.,/ ]+", cell) for cell in sizes)
    # Two facts to each answer are an ordinary list of pairs.
    repeats = len(column.cells) >= len(sizes) * (3 if are_numbers and cards == 1 else 2) > 0
    named_once = column is columns[0] and 1 < len(column.cells) <= rows / 2
    could_be_family = cards == 1 and "family" not in others and (repeats or named_once)
    if kind == "numbering":
        return ["skip"] if cards > 1 else ["skip", "either"]
    if kind == "number":
        return ["skip", "either"] if cards and _counts_up(column.cells) else ["either"]
    if kind == "extra":
        if "family" in others:
            return ["caption" if cards and "caption" not in others else "skip"]
        return ["skip" if cards > 1 or named > 1 else "either"]
    if kind == "group":
        if could_be_family and not are_numbers and max(sizes.values()) <= SET_SIZE:
            return ["family", "skip"]
        if cards and (len(sizes) < rows or most(re.search(r"\d", cell) for cell in sizes)):
            return ["skip"]
        return ["family" if cards > 2 and "family" not in others else "either"]
    if column.heading and named > 1 and len(column.cells) < rows * 2 / 3 and "family" not in others:
        return ["skip"]  # remarks on some of the rows
    if cards and (could_be_family or (repeats and len(column.cells) > 2)):
        return ["skip", "family", "either"] if could_be_family else ["skip", "either"]
    if kind == "unheaded":
        return ["either", "skip"] if cards else ["either"]
    is_whole_set = "word" in others and {"match", "picture"} & set(others)
    return ["skip" if is_whole_set and not _is_in_a_series(column, columns) else "either"]


def _counts_up(cells: Sequence[str]) -> bool:
    numbers = [int(cell) for cell in cells if re.fullmatch("[0-9]{1,6}", cell)]
    return len(numbers) == len(cells) > 1 and numbers == sorted(set(numbers)) and numbers[0] < 2


def _is_in_a_series(column: Column, columns: list[Column]) -> bool:
    return [plain_heading(c.heading) for c in columns].count(plain_heading(column.heading)) > 1


def _settled(kinds: Sequence[str], columns: list[Column]) -> list[str]:
    """The column called "word", or else the first of cards, is the word. The others match it."""
    roles = list(kinds)
    if "family" in roles and sum(role in _CARDS for role in roles) > 1:
        facts = [n for n, c in enumerate(columns) if plain_heading(c.heading) in ("fact", "facts")]
        if len(facts) == 1 and "caption" not in roles:
            roles[facts[0]] = "caption"
    word = next((roles.index(kind) for kind in ("word", "either", "match") if kind in roles), None)
    return [
        "word" if n == word else "match" if role in _CARDS else role for n, role in enumerate(roles)
    ]


def _which_roles(
    source: Source,
    doubtful: Column,
    columns: list[Column],
    layout: Layout,
    readings: Sequence[Sequence[str]],
) -> InputError:
    row = max(layout.cards, key=lambda row: len(row.filled))
    choices = []
    for kinds in readings:
        roles = tuple("skip" if role == "stray" else role for role in _settled(kinds, columns))
        texts = {column.place: role for column, role in zip(columns, roles, strict=True)}
        cards = tuple(row.at(n) for n in texts if texts[n] in ("word", "match") and row.at(n))
        if "family" in roles:
            label = Message("lists.in_family", family=row.at(columns[roles.index("family")].place))
        else:
            label = Message("lists.as_a_set" if cards[1:] else "lists.as_one_card")
        choices.append(Choice("columns", roles, label, cards))
    question = Message("lists.which_role", texts=list(dict.fromkeys(doubtful.cells))[:3])
    return source.question(question, choices, row.line)


def _which_words(source: Source, columns: list[Column], layout: Layout) -> InputError:
    """For headings such as "Week 1" and "Week 2", each over a list of its own."""
    cells = tuple(column.cells[0] for column in columns if column.cells)
    together = ("word", *["match"] * (len(columns) - 1))
    choices = [
        Choice("columns", ("word",) * len(columns), Message("lists.as_words"), cells),
        Choice("columns", together, Message("lists.as_a_set"), cells),
    ]
    choices += [
        Choice("columns", (*["skip"] * n, "word"), Message("lists.as_words"), tuple(c.cells[:2]))
        for n, c in enumerate(columns)
    ]
    line = layout.header.line if layout.header else None
    return source.question(Message("lists.which_words"), choices, line)
