"""Sorts a table's rows into its title, its header, its cards and what is left out."""

from typing import NamedTuple

from gofish_print.lists.headings import is_a_note, known_kind
from gofish_print.lists.odd_rows import Verdict, verdicts_on
from gofish_print.lists.table import Cells, Table, is_one_column


class Layout(NamedTuple):
    title: Cells | None
    header: Cells | None
    cards: list[Cells]
    left_out: list[Cells]  # further lines on top, notes, and the headings of sections
    in_doubt: list[Cells]  # none of which is among the cards


def lay_out(table: Table, has_header: bool | None) -> Layout:
    """`has_header` settles the rows in doubt. If there are none, it overrules what was found."""
    rows = table.rows
    start, verdicts = verdicts_on(table)
    doubtful = [n for n, verdict in enumerate(verdicts) if verdict is Verdict.IN_DOUBT]
    if not doubtful and has_header is False:
        doubtful = list(range(len(rows))) if is_one_column(rows) else [start]
    elif not doubtful and has_header and not (start and is_one_column(rows)):
        doubtful = [start]
    for n in doubtful:
        is_header = n == start and (rows[n].filled[1:] or known_kind(rows[n].whole))
        no_card = Verdict.HEADER if is_header else Verdict.NO_CARD
        verdicts[n] = Verdict.CARD if has_header is False else no_card
    header = rows[start] if verdicts[start] is Verdict.HEADER else None
    cards, top, between = [], [], []
    for row, verdict in zip(rows, verdicts, strict=True):
        if verdict is Verdict.CARD and not (
            header and row.filled[1:] and row.filled == header.filled
        ):
            cards.append(row)
        elif cards or (header and row.line > header.line):
            between.append(row)
        elif row is not header:
            top.append(row)
    # Among several sections, the last line on top heads only the first of them.
    has_sections = top and not header and sum(_style(r) == _style(top[-1]) for r in between) > 1
    title = next(
        (row for row in (top[:-1] if has_sections else top) if not is_a_note(row.whole)), None
    )
    left_out = [row for row in (*top, *between) if row is not title]
    return Layout(title, header, cards, left_out, [rows[n] for n in doubtful if has_header is None])


def _style(row: Cells) -> tuple[bool, bool]:
    return row.is_heading, row.whole.endswith(":")
