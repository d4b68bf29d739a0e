"""Reads a pasted list, or one saved as .txt, .md, .csv or .tsv, into a grid of whole lines."""

import re
from itertools import islice

from gofish_print.limits import LIST_ROWS
from gofish_print.lists.decoding import list_text
from gofish_print.lists.grid import Cells, Grid
from gofish_print.lists.looks import nearly_all
from gofish_print.lists.patterns import pattern
from gofish_print.lists.splitting import QUOTED
from gofish_print.source import Source

_LINE = re.compile(rf"((?:{QUOTED}|.)*+)\n")  # a cell in quotes may hold line breaks


def read_text(source: Source) -> Grid:
    """Read a text, CSV or Markdown list into a grid of unsplit lines, obeying its settings."""
    text = pattern("line_end").sub("\n", list_text(source).removeprefix("\ufeff"))
    grid = Grid([], "csv" if source.suffix in (".csv", ".tsv") else "text")
    if source.suffix == ".md":
        grid.markup = "markdown"
    numbered = enumerate((found[1] for found in _LINE.finditer(f"{text}\n")), 1)
    written = ((number, line) for number, line in numbered if line.strip(" \t\xa0,;"))
    for number, line in islice(written, 2 * LIST_ROWS):
        if excel := pattern("excel_setting").fullmatch(line):
            grid.separator, grid.origin = excel[1], "csv"
        elif anki := pattern("anki_setting").fullmatch(line):
            _obey_anki(grid, number, *anki.groups())
        elif pattern("rule").fullmatch(line):
            if "|" in line and not grid.header_line:
                grid.header_line, grid.markup = number - 1, "markdown"
        else:
            bare = _unpadded(line)
            heading = pattern(f"heading_in_{grid.origin}").fullmatch(bare)
            text = heading[1] if heading else bare if grid.origin == "csv" else line
            grid.rows.append(Cells(number, [text], is_heading=bool(heading)))
    if nearly_all(row.is_heading for row in grid.rows):  # then the marks are only bullets
        grid.rows = [row._replace(is_heading=False) for row in grid.rows]
    return grid


def _unpadded(line: str) -> str:
    """Strip the separators with which a spreadsheet pads each row to the widest.

    The semicolon that ends "&nbsp;" is no padding.
    """
    line = line.rstrip(" ")
    is_padded = line[-1] in "\t,;" and not re.search(r"&#?\w{2,8};$", line[-11:])
    return line.rstrip(line[-1]) if is_padded else line


def _obey_anki(grid: Grid, line: int, key: str, value: str) -> None:
    """Apply to the grid one of the settings at the top of an Anki export."""
    if key == "separator":
        grid.separator, grid.origin = value.rstrip("\t") or "\t", "csv"
    elif key == "html" and value.strip() == "false":
        grid.markup = "none"
    elif key == "columns":
        grid.rows.append(Cells(line, [value]))
        grid.header_line = line
    elif key.endswith(" column") and re.fullmatch(r"[1-9][0-9]?", value.strip()):
        grid.skipped[int(value) - 1] = key.removesuffix(" column")
