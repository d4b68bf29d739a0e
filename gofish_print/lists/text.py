"""A pasted list, or one saved as .txt, .md, .csv or .tsv, as a table of whole lines."""

import re
from itertools import islice

from gofish_print.limits import LIST_ROWS
from gofish_print.lists.decoding import list_text
from gofish_print.lists.separators import QUOTED
from gofish_print.lists.table import Cells, Table
from gofish_print.options import Source

_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_LINE = re.compile(rf"((?:{QUOTED}|.)*+)\n")  # a cell in quotes may hold line breaks
_EXCEL_SETTING = re.compile(r'"?sep=(.)"?[,;\t]*')
_ANKI_SETTING = re.compile(
    r"#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):(.*)"
)
_HEADING = {  # "# of legs,animal" is a row of cells
    "text": re.compile(r"(?:#{1,6}|//) ++([^\t]++)"),
    "csv": re.compile(r"(?:#{1,6}|//) ++((?:[^\t,;]|, )++)"),
}
_RULE = re.compile(r"[\s|:]*+[-=_*~]{2}[-=_*~\s|:+]*+|\|[ :]*+-[- |:]*+|```\w*+")


def read_text(source: Source) -> Table:
    text = _LINE_END.sub("\n", list_text(source).removeprefix("\ufeff"))
    table = Table([], "csv" if source.suffix in (".csv", ".tsv") else "text")
    if source.suffix == ".md":
        table.markup = "markdown"
    numbered = enumerate((found[1] for found in _LINE.finditer(f"{text}\n")), 1)
    filled = ((number, line) for number, line in numbered if line.strip(" \t\xa0,;"))
    for number, line in islice(filled, 2 * LIST_ROWS):
        if excel := _EXCEL_SETTING.fullmatch(line):
            table.separator, table.origin = excel[1], "csv"
        elif anki := _ANKI_SETTING.fullmatch(line):
            _obey_anki(table, number, *anki.groups())
        elif _RULE.fullmatch(line):
            if "|" in line and not table.header_line:
                table.header_line, table.markup = number - 1, "markdown"
        else:
            bare = _unpadded(line)
            heading = _HEADING[table.origin].fullmatch(bare)
            text = heading[1] if heading else bare if table.origin == "csv" else line
            table.rows.append(Cells(number, [text], is_heading=bool(heading)))
    return table


def _unpadded(line: str) -> str:
    """A spreadsheet pads each row to the widest. The end of "&nbsp;" is no padding."""
    line = line.rstrip(" ")
    is_padded = line[-1] in "\t,;" and not re.search(r"&#?\w{2,8};$", line[-11:])
    return line.rstrip(line[-1]) if is_padded else line


def _obey_anki(table: Table, line: int, key: str, value: str) -> None:
    if key == "separator":
        table.separator, table.origin = value.rstrip("\t") or "\t", "csv"
    elif key == "html" and value.strip() == "false":
        table.markup = "none"
    elif key == "columns":
        table.rows.append(Cells(line, [value]))
        table.header_line = line
    elif key.endswith(" column") and re.fullmatch(r"[1-9][0-9]?", value.strip()):
        table.skipped[int(value) - 1] = key.removesuffix(" column")
