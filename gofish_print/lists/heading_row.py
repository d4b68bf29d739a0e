"""Says whether a row names the columns beneath it."""

from enum import Enum, auto

from gofish_print.lists import headings
from gofish_print.lists.grid import Cells, Grid
from gofish_print.lists.looks import is_capitalised, is_picture, is_unlike, most, word_count
from gofish_print.lists.patterns import pattern


class Verdict(Enum):
    """What a row of a list is taken to be."""

    CARD = auto()
    IN_DOUBT = auto()
    NO_CARD = auto()
    HEADER = auto()


def as_header(grid: Grid, n: int) -> Verdict:
    """Judge whether row `n` is a header. A verdict of `CARD` says only that it is not."""
    row, *beneath = grid.rows[n:]
    is_a_title = (row.typed or row.entries[0].endswith(":")) and headings.is_a_label(row.whole)
    if row.is_heading or is_a_title or any(map(is_picture, row.entries)):
        return Verdict.CARD
    if len(row.entries) > 1:
        others = [other for other in beneath if other.entries != row.entries]
        return _over_columns(row, others, is_marked=row.line == grid.header_line)
    if most(len(other.entries) > 1 for other in beneath):
        return Verdict.CARD
    return _over_one_column(row.whole, [other.whole for other in beneath], grid)


def _over_one_column(text: str, beneath: list[str], grid: Grid) -> Verdict:
    """Judge whether a lone cell is the heading of the one column beneath it."""
    if word_count(text) > 1 or most(map(headings.known_kind, beneath)):
        return Verdict.CARD
    kind = headings.known_kind(text) if text.isalpha() else None
    # In a typed list, a word in small letters is more likely a card, as "back" is.
    may_head = grid.origin != "text" or not text.islower()
    fits = {"word": may_head, "picture": most(map(is_picture, beneath))}
    if kind and (is_unlike(text, beneath) or fits.get(kind)):
        return Verdict.HEADER
    is_familiar = headings.may_be_heading(text) or text.casefold() == grid.name.casefold()
    may_be = kind in fits or (may_head and is_familiar) or is_unlike(text, beneath)
    return Verdict.IN_DOUBT if may_be else Verdict.CARD


def _over_columns(row: Cells, beneath: list[Cells], is_marked: bool) -> Verdict:
    """Judge whether a row of several cells names the columns beneath it.

    `is_marked` says that the file sets the row off, as Markdown does.
    """
    columns = [(t, [r.at(n) for r in beneath if r.at(n)]) for n, t in enumerate(row.texts) if t]
    kinds = [None if text in cells else headings.known_kind(text) for text, cells in columns]
    known = sum(bool(kind) and text != "no" for kind, text in zip(kinds, row.entries, strict=True))
    stand_out = [_stands_out(text, cells) for text, cells in columns]
    sure = (
        known and all(kind or out for kind, out in zip(kinds, stand_out, strict=True)),
        known >= max(2, len(kinds) / 2),
        is_marked and (known or any(stand_out)),
    )
    # "family,familia" may be a word and its translation, and a typed "front - back" opposites.
    are_synonyms = len(set(map(headings.plain_heading, row.entries))) > len(set(kinds)) == 1
    may_be_a_set = (are_synonyms and kinds[0] != "either") or row.typed.islower()
    if any(sure) and (any(stand_out) or not may_be_a_set):
        return Verdict.HEADER
    possible = (
        is_marked,
        all(stand_out),
        not row.typed and all(is_capitalised(text) and " " not in text for text in row.entries),
        *(is_unlike(text, cells) for text, cells in columns),
        *(text.endswith("?") and "?" not in "".join(cells) for text, cells in columns),
        *(_is_worded_as_a_heading(text, cells) for text, cells in columns),
    )
    is_a_definition = row.typed and word_count(row.entries[-1]) > 4
    return Verdict.IN_DOUBT if any(possible) and beneath and not is_a_definition else Verdict.CARD


def _is_worded_as_a_heading(text: str, column: list[str]) -> bool:
    """Tell whether a cell has a heading's words, which not all those beneath it have."""
    are_alike = text in column or all(map(headings.may_be_heading, column))
    return headings.may_be_heading(text) and not (column and are_alike)


def _stands_out(text: str, column: list[str]) -> bool:
    """Tell whether a cell plainly names those beneath it, as "Card 2" and "hsk_level" do."""
    traits = (pattern("column_name").fullmatch, is_capitalised)
    return is_unlike(text, column) or any(has(text) and not any(map(has, column)) for has in traits)
