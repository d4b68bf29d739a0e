"""Says whether the cards of a reading are in doubt, and which settings would settle it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gofish_print.errors import Message
from gofish_print.limits import FEWEST_SETS, SET_SIZE
from gofish_print.lists import looks
from gofish_print.lists.columns import CARD_KINDS, ListColumn, other_roles
from gofish_print.lists.grid import is_one_column
from gofish_print.lists.headings import likely_kind
from gofish_print.lists.lines import blocks_of, unwrapped
from gofish_print.lists.looks import most, nearly_all
from gofish_print.lists.markup import debris_in
from gofish_print.lists.reading import Reading
from gofish_print.lists.separators import has_sure_mark, name_of, stray_separators
from gofish_print.lists.settings import ListSettings

Overrides = dict[str, Any]  # some fields of `ListSettings`


class Doubt(NamedTuple):
    """A question about a list, with the settings that would answer it."""

    question: Message
    line: int
    answers: list[Overrides]  # the likeliest first


def doubt_about(reading: Reading) -> Doubt | None:
    """Return the first doubt about a reading, or None if there is none.

    A check is not made once the option that answers it is set, so the questions end.
    """
    unset = ListSettings()
    for check, options in _CHECKS if reading.layout.cards else ():
        is_open = all(getattr(reading.settings, name) == getattr(unset, name) for name in options)
        if is_open and (doubt := check(reading)):
            return doubt
    return None


def role_answers(choices: Iterable[Sequence[str]]) -> list[Overrides]:
    """Turn lists of roles into answers that set `columns`, without repeats.

    One last skip stands for all, as columns that are not named are skipped anyway.
    """
    joined = (re.sub("(,skip)+$", ",skip", ",".join(roles)) for roles in choices)
    return [{"columns": tuple(r.split(","))} for r in dict.fromkeys(joined) if r != "skip,skip"]


def _which_cards(reading: Reading, answers: list[Overrides]) -> Doubt:
    """Ask which cards a full row holds.

    If possible it is not the first row, which may be headings.
    """
    cards = reading.layout.cards
    row = max(cards[1:] or cards, key=lambda row: len(row.entries))
    return Doubt(Message("lists.which_cards"), row.line, answers)


def _stray_separator(reading: Reading) -> Doubt | None:
    """Ask whether a mark that the cards keep repeating is a separator.

    Once a line has several cards, only a sure mark counts.
    """
    settings, grid, layout, columns, _ = reading
    if len(columns) > 1 and (grid.origin == "workbook" or settings.columns or layout.header):
        return None
    used, marks = grid.separator or "", []
    unnumbered = [column for column in columns if not looks.is_numbering(column.cells)]
    for column in reading.worded:
        # In a very short list, what was left out may be the list itself.
        is_short = len(columns) <= 1 and len(column.cells) < FEWEST_SETS
        texts = [row.whole for row in grid.rows] if is_short else column.cells
        cells = [text for text in texts if not debris_in(text)]
        if unnumbered == [column]:
            marks += [*stray_separators(cells), used]
        elif most(map(has_sure_mark, cells)):
            marks += [used, *stray_separators(cells)]
    answers: list[Overrides] = [{"separator": name_of(mark)} for mark in dict.fromkeys(marks)]
    return _which_cards(reading, answers) if len(answers) > 1 else None


def _weak_separator(reading: Reading) -> Doubt | None:
    """Ask whether double spaces, or commas between digits, are meant to separate cards.

    The spaces may be a mistake, and the comma of "12,144" may be part of one number.
    """
    used, cards = reading.grid.separator, reading.layout.cards
    if reading.layout.header or reading.settings.needs_pairs:
        return None
    are_numbers = most(re.fullmatch(r"\d{1,3}(,\d{3})+", ",".join(row.entries)) for row in cards)
    if used == "  " or (used == "," and are_numbers):
        return _which_cards(reading, [{"separator": name_of(used)}, {"separator": "none"}])
    return None


def _blocks(reading: Reading) -> Doubt | None:
    """Ask whether blocks of lines that are all of one size are sets or families."""
    rows = reading.grid.rows
    blocks = [block for block in blocks_of(rows) if len(block) > 1] if is_one_column(rows) else []
    size = len(blocks[-1]) if len(blocks) >= FEWEST_SETS else 0
    is_even = nearly_all(len(block) == size <= SET_SIZE + 1 for block in blocks)
    if not is_even or reading.settings.separator == "lines":
        return None
    choices = [("family", "word"), ("word", *["match"] * (size - 1)), ("word",)]
    return Doubt(Message("lists.which_blocks"), blocks[-1][0].line, role_answers(choices))


def _wrapped_lines(reading: Reading) -> Doubt | None:
    """Ask about a line that may end a long definition, or be a word that lacks its partner."""
    rows = reading.grid.rows if reading.grid.origin == "text" else []
    changed = (new for row, new in zip(rows, unwrapped(rows), strict=False) if row is not new)
    if row := next(changed, None):
        answers = role_answers(other_roles(reading.columns))
        return Doubt(Message("lists.which_cards"), row.line, answers)
    return None


def _odd_rows(reading: Reading) -> Doubt | None:
    """Ask whether the rows in doubt are headings or cards."""
    if not reading.layout.in_doubt:
        return None
    first, *others = reading.layout.in_doubt
    cards = reading.layout.cards
    lacks_partner = len(first.entries) <= 1 and most(len(row.entries) > 1 for row in cards)
    code = "lists.heading_or_no_partner" if lacks_partner else "lists.maybe_header"
    also = Message("lists.and_others", texts=[row.whole for row in others[:3]]) if others else None
    question = Message(code, texts=first.entries, others=also)
    return Doubt(question, first.line, [{"header": True}, {"header": False}])


def _alternate_lines(reading: Reading) -> Doubt | None:
    """Ask whether each line pairs with the next, if alternate lines differ in kind."""
    cards = reading.layout.cards
    lines = [row.whole for row in cards] if is_one_column(cards) else []
    if len(lines) < 2 * FEWEST_SETS or not looks.differ_in_kind(lines[::2], lines[1::2]):
        return None
    answers: list[Overrides] = [{"separator": "lines"}, {"separator": "none"}]
    return Doubt(Message("lists.alternate_lines"), cards[0].line, answers)


def _odd_columns(reading: Reading) -> Doubt | None:
    """Ask about a column that is partly filled, seems to hold no cards or has an odd heading."""
    settings, layout, columns = reading.settings, reading.layout, reading.columns
    roles, worded = [column.role for column in columns], reading.worded
    if roles.count("word") > 1 or len(worded) + roles.count("picture") < 2:
        return None
    rows = [row for row in layout.cards if any(row.at(column.place) for column in worded)]
    part_filled = [
        c for c in worded if len(rows) > 2 and not nearly_all(r.at(c.place) for r in rows)
    ]
    unlikely = [c for c in worded if c in part_filled or _holds_no_cards(c, reading)]
    odd = [c for c in worded if c in unlikely or _has_an_odd_heading(c, reading)]
    if not odd:
        return None
    column = (part_filled or unlikely or odd)[0]
    answers = role_answers(other_roles(columns, unlikely, odd))
    if looks.is_numbering(column.cells) and not (column.heading or settings.as_typed):
        answers.insert(2, {"as_typed": True})
    row = max(layout.cards, key=lambda row: (bool(row.at(column.place)), len(row.entries)))
    texts = list(dict.fromkeys(filter(None, [column.heading, *column.cells])))[:3]
    code = "lists.part_filled" if part_filled else "lists.which_role"
    question = Message(code, number=columns.index(column) + 1, texts=texts)
    return Doubt(question, row.line, answers)


def _holds_no_cards(column: ListColumn, reading: Reading) -> bool:
    """Tell whether a column seems to hold list numbers, labels, dates or example sentences."""
    cells, worded = column.cells, reading.worded
    if likely_kind(column.heading) in (*CARD_KINDS, "extra"):
        return False
    to_the_right = (cell for other in worded if other.place > column.place for cell in other.cells)
    # Two facts to each answer are an ordinary list of pairs.
    repeats = 3 if len(worded) == 2 and all(map(looks.has_digit, cells)) else 2
    counts_rows = looks.is_numbering(cells) and not all(map(str.isdigit, to_the_right))
    has_labels = len(worded) > 1 and len(cells) >= max(3, len(set(cells)) * repeats)
    has_dates = most(cell in reading.grid.problems for cell in cells)
    has_examples = column in worded[2:] and most(map(looks.is_long, cells))
    return counts_rows or has_labels or has_dates or has_examples


def _has_an_odd_heading(column: ListColumn, reading: Reading) -> bool:
    """Tell whether its heading, beside the others, leaves open that a column holds no cards."""
    kind = likely_kind(column.heading)
    others = (likely_kind(other.heading) for other in reading.columns if other is not column)
    known = set(filter(None, others))
    if not kind:
        return bool(known) and (len(reading.worded) > 2 or "word" in known)
    if kind == "either":  # as "Pronunciation" is, beside a word and its match
        return {"word", "match"} <= known
    return {kind, *known} <= {"skip", "group"}  # as "Week 1" and "Week 2" are


def _listed_cards(reading: Reading) -> Doubt | None:
    """Ask whether the second cell of "Fruit: fig, pear, plum" is one card or several."""
    is_pairs = len(reading.columns) == len(reading.worded) == 2
    lists = [cell.split(", ") for cell in reading.columns[-1].cells if is_pairs]
    if not most(len(items) > 2 and not any(map(looks.is_long, items)) for items in lists):
        return None
    more = max(map(len, lists)) - 1
    choices = [
        ("family", "word", *["match"] * more),
        ("word", "match"),
        ("word", "match", *["match"] * more),
        ("skip", "word", *["word"] * more),
    ]
    return _which_cards(reading, role_answers(choices))


def _grid_of_words(reading: Reading) -> Doubt | None:
    """Ask whether wide rows are sets, since words are often put in columns only to fill a page."""
    worded = reading.worded
    if any(column.heading and likely_kind(column.heading) != "word" for column in worded):
        return None
    # The forms of one word, as in "go, went, gone", mostly start alike.
    rows = zip(*(column.cells for column in worded), strict=False)
    widest = 3 if most(len({cell[0] for cell in row}) < len(row) for row in rows) else 2
    are_words = all(most(map(str.isalpha, column.cells)) for column in worded)
    if len(worded) <= (widest if are_words else SET_SIZE):
        return None
    likeliest, *others = role_answers(other_roles(reading.columns))
    return _which_cards(reading, [likeliest, *others[:1], {"header": True}, *others[1:]])


def _debris(reading: Reading) -> Doubt | None:
    """Ask about the first cell that would come out on a card with code in it."""
    places = [column.place for column in reading.columns if column.role != "skip"]
    for row in reading.layout.cards:
        for text in map(row.at, places):
            if debris := debris_in(text):
                question = Message("lists.debris", text=text, debris=debris)
                return Doubt(question, row.line, [{"as_typed": True}])
    return None


# In order, each with the options that answer it.
_CHECKS = (
    (_stray_separator, ("separator", "as_typed")),
    (_weak_separator, ("separator", "columns")),
    (_blocks, ("columns",)),
    (_wrapped_lines, ("columns",)),
    (_odd_rows, ("header",)),
    (_alternate_lines, ("separator", "columns")),
    (_odd_columns, ("columns",)),
    (_listed_cards, ("columns",)),
    (_grid_of_words, ("columns", "separator", "header")),
    (_debris, ("as_typed",)),
)
