"""Says whether a reading is in doubt, and which settings would settle it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gofish_print.errors import Message
from gofish_print.limits import FEWEST_SETS, SET_SIZE
from gofish_print.lists import looks
from gofish_print.lists.columns import CARD_KINDS, WORDED, Column, other_roles
from gofish_print.lists.headings import likely_kind
from gofish_print.lists.lines import blocks_of
from gofish_print.lists.markup import debris_in
from gofish_print.lists.reading import Reading
from gofish_print.lists.separators import name_of, stray_separators, word_mark_in
from gofish_print.lists.table import is_one_column, most, nearly_all

Answer = dict[str, Any]  # some fields of `ListSettings`

_SURE_MARK = re.compile(r"\t|[^\d\s][;,]\S|^[^_?□☐]+=[^_?□☐]+$")
_LARGE_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+")


class Doubt(NamedTuple):
    question: Message
    line: int
    answers: list[Answer]  # the likeliest first


def doubt_about(reading: Reading) -> Doubt | None:
    """Each check passes once its answer is among the settings, so the questions come to an end."""
    checks = (_stray_separator, _blocks, _headings, _alternate_lines, _columns, _debris)
    found = (check(reading) for check in checks) if reading.layout.cards else ()
    return next(filter(None, found), None)


def role_answers(choices: Iterable[Sequence[str]]) -> list[Answer]:
    """One last skip stands for all, as columns that are not named are skipped anyway."""
    joined = (re.sub("(,skip)+$", ",skip", ",".join(roles)) for roles in choices)
    return [{"columns": tuple(roles.split(","))} for roles in dict.fromkeys(joined)]


def _which_cards(reading: Reading, answers: list[Answer]) -> Doubt:
    """About a full row, and if possible not the first, which may be headings."""
    cards = reading.layout.cards
    row = max(cards[1:] or cards, key=lambda row: len(row.filled))
    return Doubt(Message("lists.which_separator"), row.line, answers)


def _stray_separator(reading: Reading) -> Doubt | None:
    settings, table, layout, columns = reading
    if settings.separator or settings.as_typed:
        return None
    used, marks = table.separator or "", []
    worded = [c for c in columns if c.role in WORDED and not looks.is_numbering(c.cells)]
    may_split_again = table.origin != "workbook" and not (settings.columns or layout.header)
    for column in worded if may_split_again or not columns[1:] else ():
        cells = [cell for cell in column.cells if not debris_in(cell)]
        if all(c is column or looks.is_numbering(c.cells) for c in columns):
            marks += [*stray_separators(cells), used]
        elif most(_SURE_MARK.search(cell) or word_mark_in(cell) for cell in cells):
            marks += [used, *stray_separators(cells)]
    is_one_number = most(_LARGE_NUMBER.fullmatch(used.join(row.filled)) for row in layout.cards)
    if not settings.columns and (used == "  " or (used == "," and is_one_number)):
        marks += [used, ""]
    answers: list[Answer] = [{"separator": name_of(mark)} for mark in dict.fromkeys(marks)]
    return _which_cards(reading, answers) if answers[1:] else None


def _blocks(reading: Reading) -> Doubt | None:
    """Blocks of one size may be sets or families."""
    settings, table, *_ = reading
    if settings.columns or settings.separator == "lines" or not is_one_column(table.rows):
        return None
    blocks = [block for block in blocks_of(table.rows) if block[1:]]
    size = len(blocks[-1]) if len(blocks) >= FEWEST_SETS else 0
    if size > SET_SIZE + 1 or not nearly_all(len(block) == size for block in blocks):
        return None
    choices = [("family", "word"), ("word", *["match"] * (size - 1)), ("word",)]
    return Doubt(Message("lists.which_blocks"), blocks[-1][0].line, role_answers(choices))


def _headings(reading: Reading) -> Doubt | None:
    for row in reading.layout.in_doubt:
        lacks_partner = not row.filled[1:] and most(r.filled[1:] for r in reading.layout.cards)
        code = "lists.heading_or_no_partner" if lacks_partner else "lists.maybe_header"
        return Doubt(
            Message(code, texts=row.filled), row.line, [{"header": True}, {"header": False}]
        )
    return None


def _alternate_lines(reading: Reading) -> Doubt | None:
    settings, _, layout, _ = reading
    lines = [row.whole for row in layout.cards]
    if settings.separator or settings.columns or not is_one_column(layout.cards):
        return None
    if len(lines) < 2 * FEWEST_SETS or not looks.differ_in_kind(lines[::2], lines[1::2]):
        return None
    answers: list[Answer] = [{"separator": "lines"}, {"separator": "none"}]
    return Doubt(Message("lists.alternate_lines"), layout.cards[0].line, answers)


def _columns(reading: Reading) -> Doubt | None:
    settings, _, layout, columns = reading
    cards = [column for column in columns if column.role in WORDED]
    is_side_by_side = sum(column.role == "word" for column in cards) > 1
    if (
        settings.columns
        or is_side_by_side
        or sum(c.role in (*WORDED, "picture") for c in columns) < 2
    ):
        return None
    rows = [row for row in layout.cards if any(row.at(column.place) for column in cards)]
    part_filled = [c for c in cards if rows[2:] and not nearly_all(r.at(c.place) for r in rows)]
    if doubtful := [c for c in cards if c in part_filled or _may_be_no_cards(c, columns)]:
        column = (part_filled or doubtful)[0]
        row = max(layout.cards, key=lambda row: (bool(row.at(column.place)), len(row.filled)))
        texts = list(dict.fromkeys(filter(None, [column.heading, *column.cells])))[:3]
        question = Message("lists.part_filled" if part_filled else "lists.which_role", texts=texts)
        answers = role_answers(other_roles(columns, doubtful))
        if not settings.as_typed and looks.is_numbering(column.cells):
            answers.insert(2, {"as_typed": True})
        return Doubt(question, row.line, answers)
    # In "Fruit: fig, pear, plum" the second cell may be one card or several.
    lists = (
        [cell.split(", ") for cell in columns[1].cells] if len(columns) == len(cards) == 2 else []
    )
    if most(len(items) > 2 and not any(map(looks.is_long, items)) for items in lists):
        more = ["match"] * (max(map(len, lists)) - 1)
        choices = [
            ("family", "word", *more),
            WORDED,
            (*WORDED, *more),
            ("skip", "word", *["word"] * len(more)),
        ]
        return _which_cards(reading, role_answers(choices))
    if settings.header is None and not settings.separator and _may_be_several_lists(cards):
        return _which_cards(reading, role_answers(other_roles(columns)))
    return None


def _may_be_no_cards(column: Column, columns: list[Column]) -> bool:
    """It counts the rows, repeats a few labels, or gives examples; or its heading is unknown."""
    kind, cells = likely_kind(column.heading), column.cells
    if kind in (*CARD_KINDS, "extra"):
        return False
    others = [other for other in columns if other is not column and other.role in WORDED]
    to_the_right = (cell for c in others if c.place > column.place for cell in c.cells)
    known = {likely_kind(other.heading) for other in others} - {None}
    # Two facts to each answer are an ordinary list of pairs.
    repeats = 3 if len(others) == 1 and all(map(looks.has_digit, cells)) else 2
    return (
        (looks.is_numbering(column.cells) and not all(map(str.isdigit, to_the_right)))
        or (bool(others) and len(cells) >= max(3, len(set(cells)) * repeats))
        or (column in columns[2:] and most(map(looks.is_long, cells)))
        or (kind is None and bool(known) and (len(others) > 1 or "word" in known))
        or (kind in ("skip", "group") and known <= {"skip", "group"})
    )


def _may_be_several_lists(cards: list[Column]) -> bool:
    """Words are often set in columns only to fill a page."""
    names = [column.heading for column in cards]
    if any(name and likely_kind(name) != "word" for name in names):
        return False
    has_words_only = all(most(map(str.isalpha, column.cells)) for column in cards)
    has_one_heading = len(names) > len(set(names)) == 1 and all(names)
    # The forms of a word, as in "go, went, gone", mostly start alike.
    rows = zip(*(column.cells for column in cards), strict=False)
    are_forms = most(len({cell[0] for cell in row}) < len(row) for row in rows)
    return has_one_heading or len(cards) > (2 + are_forms if has_words_only else SET_SIZE)


def _debris(reading: Reading) -> Doubt | None:
    """Markup that could not be taken off would be printed."""
    settings, _, layout, columns = reading
    places = [column.place for column in columns if column.role != "skip" and not settings.as_typed]
    for row in layout.cards:
        for text in map(row.at, places):
            if debris := debris_in(text):
                question = Message("lists.debris", text=text, debris=debris)
                return Doubt(question, row.line, [{"as_typed": True}])
    return None
