"""Gives each column of a table the part that its heading names."""

from gofish_print.cards.description import Row
from gofish_print.cards.lists.header import find_header, role_of, starts_with_title
from gofish_print.cards.lists.rows import Cells
from gofish_print.errors import Fault, Faults, Message
from gofish_print.limits import TABLE_COLUMNS, TABLE_ROWS
from gofish_print.options import Source


def read_rows(
    table: list[Cells], source: Source, header: bool | None, notices: list[Message]
) -> tuple[list[Row], bool]:
    """The table's sets, and whether it had a header. None leaves that to be seen."""
    table = [row for row in table if row.filled]
    if not table:
        raise source.error(Message("lists.empty"))
    used = sorted({n for row in table for n, text in enumerate(row.texts) if text})
    if len(table) > TABLE_ROWS or len(used) > TABLE_COLUMNS:
        raise source.error(Message("lists.too_large", rows=TABLE_ROWS, columns=TABLE_COLUMNS))
    table = [Cells(line, ["".join(texts[n : n + 1]) for n in used]) for line, texts in table]

    at = None if header is False else find_header(table, source, bool(header))
    if at is None:
        while header is None and starts_with_title(table):
            notices.append(Message("lists.title", text=table.pop(0).filled[0]))
        return [Row(row.line, row.filled[0], tuple(row.filled[1:])) for row in table], False
    if len(used) == 1 and header is None:
        notices.append(Message("lists.header", text=table[at].filled[0]))
    roles = _roles(table[at], source, notices)
    faults = Faults()
    rows = [
        _row(row, roles, source, faults) for row in table[at + 1 :] if row.texts != table[at].texts
    ]
    faults.raise_any()
    return [row for row in rows if row.word], True


def _roles(header: Cells, source: Source, notices: list[Message]) -> list[str | None]:
    """Unknown names are cards too, unless the known ones already make a set."""
    roles = [role_of(name) if name else None for name in header.texts]
    complete = sum(role not in (None, "ask", "skip") for role in roles) > 1
    for n, name in enumerate(header.texts):
        if name and not roles[n]:
            roles[n] = "skip" if complete else "either"
            if complete:
                notices.append(Message("lists.column_left_out", name=name))
    for n, role in enumerate(roles):
        if role == "either" or (role == "word" and "word" in roles[:n]):
            roles[n] = "match" if "word" in roles else "word"
    if "word" not in roles:
        raise source.error(Message("lists.no_word_column"), header.line)
    if twice := [role for role in ("picture", "family", "ask") if roles.count(role) > 1]:
        raise source.error(Message("lists.two_columns", role=twice[0]), header.line)
    return roles


def _row(row: Cells, roles: list[str | None], source: Source, faults: Faults) -> Row:
    cells = [(role, text) for role, text in zip(roles, row.texts, strict=True) if text]
    named = {role: text for role, text in cells if role != "skip"}
    if stray := named.get(None):
        message = Message("lists.no_heading", text=stray)
        faults.append(Fault(message, source.name, row.line))
    elif named and "word" not in named:
        message = Message("lists.no_word", text=next(iter(named.values())))
        faults.append(Fault(message, source.name, row.line))
    matches = tuple(text for role, text in cells if role == "match")
    word, picture, family, ask = (named.get(r, "") for r in ("word", "picture", "family", "ask"))
    return Row(row.line, word, matches, picture, family, ask)
