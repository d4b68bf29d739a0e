"""Sorts a grid's rows into its title, its header, its cards and what is left out."""

from typing import NamedTuple

from gofish_print.lists.grid import UNREADABLE, Cells, Grid, is_one_column
from gofish_print.lists.heading_row import Verdict, as_header
from gofish_print.lists.headings import is_a_label, is_a_note, known_kind
from gofish_print.lists.odd_rows import UsualRow

_MOST_LINES_ON_TOP = 8


class Layout(NamedTuple):
    title: Cells | None
    header: Cells | None
    cards: list[Cells]
    left_out: list[Cells]  # further lines on top, notes, and the headings of sections
    in_doubt: list[Cells]  # none of which is among the cards


def lay_out(grid: Grid, has_header: bool | None) -> Layout:
    """Sort a grid's rows into a layout.

    `has_header` settles the rows in doubt. If there are none, it overrules what was found, unless
    it may be the answer about another list in the same file.
    """
    rows, usual = grid.rows, UsualRow(grid.rows)
    start, first = _under_the_titles(grid, usual)
    verdicts = [Verdict.NO_CARD] * start + [first]
    verdicts += [usual.verdict(n, on_top=False) for n in range(start + 1, len(rows))]
    if not {Verdict.CARD, Verdict.HEADER} & set(verdicts):  # a title needs a list beneath it
        verdicts = [Verdict.NO_CARD if row.is_set_off else Verdict.CARD for row in rows]
    doubtful = [n for n, verdict in enumerate(verdicts) if verdict is Verdict.IN_DOUBT]
    overrules = not doubtful and not grid.is_one_of_several
    if overrules and has_header is False:
        doubtful = list(range(len(rows))) if is_one_column(rows) else [start]
    elif overrules and has_header and not (start and is_one_column(rows)):
        doubtful = [start]
    for n in doubtful:
        is_header = n == start and (len(rows[n].entries) > 1 or known_kind(rows[n].whole))
        no_card = Verdict.HEADER if is_header else Verdict.NO_CARD
        verdicts[n] = Verdict.CARD if has_header is False else no_card

    header = rows[start] if verdicts[start] is Verdict.HEADER else None
    repeated = header.entries if header and len(header.entries) > 1 else None
    cards, top, between = [], [], []
    for row, verdict in zip(rows, verdicts, strict=True):
        if verdict is Verdict.CARD and row.entries != repeated:
            cards.append(row)
        elif cards or (header and row.line > header.line):
            between.append(row)
        elif row is not header:
            top.append(row)
    title = _title(top, [] if header else between, {row.line for row in rows})
    left_out = [row for row in (*top, *between) if row is not title]
    return Layout(title, header, cards, left_out, [rows[n] for n in doubtful if has_header is None])


def _under_the_titles(grid: Grid, usual: UsualRow) -> tuple[int, Verdict]:
    """Return the index of the first row that may be headings or a card, and which it is."""
    last = min(len(grid.rows) - 1, _MOST_LINES_ON_TOP)
    for n, row in enumerate(grid.rows[: last + 1]):
        header, odd = as_header(grid, n), usual.verdict(n, on_top=True)
        if n == last or header is Verdict.HEADER:
            break
        may_be_a_title = len(row.entries) < usual.width or is_a_label(row.whole)
        is_over_the_header = may_be_a_title and as_header(grid, n + 1) is Verdict.HEADER
        if odd is not Verdict.NO_CARD and not is_over_the_header:
            break
    return n, odd if header is Verdict.CARD else header


def _title(top: list[Cells], between: list[Cells], lines: set[int]) -> Cells | None:
    """Choose the title among the lines on top, if one of them can be it.

    The last line on top heads only the first section, if later headings are set as it is.
    """
    heads = top[-1:] + between
    styles = [(row.is_heading, row.whole.endswith(":"), row.line + 1 in lines) for row in heads]
    has_sections = top and styles.count(styles[0]) > 2
    candidates = (row for row in (top[:-1] if has_sections else top) if row.whole[0] != UNREADABLE)
    return next((row for row in candidates if not is_a_note(row.whole)), None)
