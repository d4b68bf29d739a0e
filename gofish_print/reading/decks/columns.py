"""Finds a table's header, and with it the part that each column plays."""

import re

from gofish_print.errors import Fault, Faults, quoted
from gofish_print.limits import TABLE_COLUMNS, TABLE_ROWS
from gofish_print.options import Source
from gofish_print.reading.decks.rows import Cells, Row
from gofish_print.reading.source import content

_HEADER_WITHIN = 12  # rows
_SETTLE = "Add --header if it is one, or --no-header if it holds cards."


def _role(name: str) -> str | None:
    plain = re.sub(r"[\s\d_:#.*]+$", "", name.casefold())
    roles: dict[str, list[str]] = content("headers.yaml")
    return next((role for role, names in roles.items() if plain in names), None)


def read_rows(
    table: list[Cells], source: Source, header: bool | None, notices: list[str]
) -> tuple[list[Row], bool]:
    """The table's sets, and whether it had a header. None leaves that to be seen."""
    table = [row for row in table if row.filled]
    if not table:
        raise source.error("This list is empty. Write one word a line.")
    used = sorted({n for row in table for n, text in enumerate(row.texts) if text})
    if len(table) > TABLE_ROWS or len(used) > TABLE_COLUMNS:
        raise source.error(f"A list may have {TABLE_ROWS:,} rows and {TABLE_COLUMNS} columns.")
    table = [Cells(line, ["".join(texts[n : n + 1]) for n in used]) for line, texts in table]

    at = None if header is False else _find_header(table, source, bool(header))
    if at is None:
        while header is None and _starts_with_title(table):
            notices.append(f"{quoted(table.pop(0).filled[0])} was taken for a title, not a card.")
        return [Row(row.line, row.filled[0], tuple(row.filled[1:])) for row in table], False
    roles = _roles(table[at], source, notices)
    faults = Faults()
    rows = [
        _row(row, roles, source, faults) for row in table[at + 1 :] if row.texts != table[at].texts
    ]
    faults.raise_any()
    return [row for row in rows if row.word], True


def _starts_with_title(table: list[Cells]) -> bool:
    """A lone cell on top that is set apart from the list, and is unlike what is in it."""
    first, *rest = table
    if len(first.filled) > 1 or not rest:
        return False
    set_apart, several_words = rest[0].line > first.line + 1, " " in first.filled[0]
    if len(first.texts) > 1:
        return set_apart or several_words
    return first.filled[0].endswith(":") or (set_apart and several_words)


def _find_header(table: list[Cells], source: Source, promised: bool) -> int | None:
    one_column = len(table[0].texts) == 1
    for at, row in enumerate(table[:_HEADER_WITHIN]):
        roles = [role for role in map(_role, row.filled) if role]
        above = table[:at]
        set_apart = not above or row.line > above[-1].line + 1
        if one_column:
            # "word" and "back" are sight words too, so a header must stand on top.
            on_top = all(" " in other.filled[0] for other in above) and at <= 2
            if roles in (["word"], ["language"]) and on_top:
                return at
            continue
        under_titles = all(len(other.filled) < len(row.filled) for other in above)
        plain_word = "word" in map(str.casefold, row.filled)
        if len(roles) > 1 and (under_titles or set_apart or plain_word or promised):
            return at
        half_known = under_titles and row.filled[1:] and (plain_word or "language" in roles)
        if not promised and (len(roles) > 1 or half_known):
            raise source.error(f"This row may be a header. {_SETTLE}", row.line)
    if not promised:
        return None
    return next((at for at, row in enumerate(table) if one_column or len(row.filled) > 1), 0)


def _roles(header: Cells, source: Source, notices: list[str]) -> list[str | None]:
    """Unknown names are cards too, unless the known ones already make a set."""
    roles = [_role(name) if name else None for name in header.texts]
    complete = sum(role not in (None, "ask", "skip") for role in roles) > 1
    for n, name in enumerate(header.texts):
        if name and not roles[n]:
            roles[n] = "skip" if complete else "language"
            if complete:
                notices.append(
                    f"The column {quoted(name)} was left out. Call it “match” to print it."
                )
    for n, role in enumerate(roles):
        if role == "language" or (role == "word" and "word" in roles[:n]):
            roles[n] = "match" if "word" in roles else "word"
    if "word" not in roles:
        raise source.error("The header needs a column called “word”.", header.line)
    if twice := [role for role in ("picture", "family", "ask") if roles.count(role) > 1]:
        raise source.error(f"The header has two “{twice[0]}” columns. Keep one.", header.line)
    return roles


def _row(row: Cells, roles: list[str | None], source: Source, faults: Faults) -> Row:
    cells = [(role, text) for role, text in zip(roles, row.texts, strict=True) if text]
    named = {role: text for role, text in cells if role != "skip"}
    if stray := named.get(None):
        message = f"{quoted(stray)} is under no heading. Head its column “match”, or remove it."
        faults.append(Fault(message, source.name, row.line))
    elif named and "word" not in named:
        message = f"{quoted(next(iter(named.values())))} has no partner: the word is missing."
        faults.append(Fault(message, source.name, row.line))
    matches = tuple(text for role, text in cells if role == "match")
    word, picture, family, ask = (named.get(r, "") for r in ("word", "picture", "family", "ask"))
    return Row(row.line, word, matches, picture, family, ask)
