"""From a list's file, of whatever kind, to the description of a deck."""

import re
from pathlib import PurePath

from gofish_print import limits
from gofish_print.cards.description import DeckDescription
from gofish_print.cards.lists.columns import read_rows
from gofish_print.cards.lists.delimited import read_lines, read_table
from gofish_print.cards.lists.rows import without_list_marks
from gofish_print.errors import Message
from gofish_print.options import Source

_TWO_THINGS = re.compile(r"[,;] ?\D| [-–=] |: ")


def read_list(source: Source, header: bool | None, notices: list[Message]) -> DeckDescription:
    match PurePath(source.name).suffix.lower():
        case ".txt" | "":
            table = read_lines(source)
        case ".csv" | ".tsv":
            table = read_table(source)
        case ".xlsx":
            from gofish_print.cards.lists.workbook import read_workbook  # slow to import

            table = read_workbook(source, notices)
        case _:
            raise source.error(Message("lists.unknown_kind"))
    rows, has_header = read_rows(table, source, header, notices)
    rows = without_list_marks(rows)
    if rows[1:] and all(_TWO_THINGS.search(row.word) and not row.matches for row in rows):
        notices.append(Message("lists.one_card_a_line"))
    description = DeckDescription(rows)
    if rows and not has_header and header is None:
        description.first_row = Message("lists.first_row", line=rows[0].line, word=rows[0].word)
    return description


def title_from_name(name: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", PurePath(name).stem))[: limits.TITLE_LENGTH]
    return words[:1].upper() + words[1:]
