"""Gives each column of a table the part that its heading names."""

from gofish_print.errors import Fault, Faults, quoted
from gofish_print.limits import TABLE_COLUMNS, TABLE_ROWS
from gofish_print.options import Source
from gofish_print.reading.decks.header import find_header, role_of, starts_with_title
from gofish_print.reading.decks.rows import Cells, Row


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

    at = None if header is False else find_header(table, source, bool(header))
    if at is None:
        while header is None and starts_with_title(table):
            notices.append(f"{quoted(table.pop(0).filled[0])} was taken for a title, not a card.")
        return [Row(row.line, row.filled[0], tuple(row.filled[1:])) for row in table], False
    if len(used) == 1 and header is None:
        notices.append(f"{quoted(table[at].filled[0])} was taken for a header, not a card.")
    roles = _roles(table[at], source, notices)
    faults = Faults()
    rows = [
        _row(row, roles, source, faults) for row in table[at + 1 :] if row.texts != table[at].texts
    ]
    faults.raise_any()
    return [row for row in rows if row.word], True


def _roles(header: Cells, source: Source, notices: list[str]) -> list[str | None]:
    """Unknown names are cards too, unless the known ones already make a set."""
    roles = [role_of(name) if name else None for name in header.texts]
    complete = sum(role not in (None, "ask", "skip") for role in roles) > 1
    for n, name in enumerate(header.texts):
        if name and not roles[n]:
            roles[n] = "skip" if complete else "either"
            if complete:
                notices.append(
                    f"The column {quoted(name)} was left out. Call it “match” to print it."
                )
    for n, role in enumerate(roles):
        if role == "either" or (role == "word" and "word" in roles[:n]):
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
