"""A workbook's list, as its cells look on the screen."""

import re
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from xml.etree.ElementTree import Element

from gofish_print import limits
from gofish_print.errors import Choice, InputError, Message, input_error, unknown
from gofish_print.files.typed_text import lowered, raised
from gofish_print.lists.grid import UNREADABLE, Cells, Grid
from gofish_print.lists.headings import is_about_the_workbook, language_of
from gofish_print.lists.number_formats import shown_number, shown_text
from gofish_print.lists.patterns import listed
from gofish_print.lists.workbook_pictures import pictures_on
from gofish_print.lists.xlsx import Package, is_on, link_id
from gofish_print.source import Source

_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_ROWS_OF_HEADINGS = 2  # since a title may stand above them
_LAST_COLUMN = 16_384
_LONGEST_CELL = 1000  # kept, of a cell that is far too long for a card anyway

Runs = list[tuple[str, str]]  # pieces of a cell's text, each with how it is raised or lowered


def read_workbook(source: Source, tab: str | None, language: str) -> Grid:
    """Read the named or likeliest worksheet of an .xlsx file; a damaged file is an input error."""
    with _damage_reported(source):
        return _chosen_grid(_Workbook(Package(source), language), source, tab)


def read_worksheets(source: Source, language: str) -> dict[str, Grid]:
    """Read each worksheet that holds a list, by its name. Those about the workbook are left out."""
    with _damage_reported(source):
        sheets = _Workbook(Package(source), language).sheets
        used = (each for each in sheets if each.is_visible and each.first_rows())
        lists = [each for each in used if not is_about_the_workbook(each.name)]
        return {each.name: each.grid() for each in lists[: limits.LISTS + 1]}


@contextmanager
def _damage_reported(source: Source) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # a damaged file can fail anywhere in the zip and XML readers
        raise source.error(Message("lists.not_a_workbook")) from None


def _chosen_grid(book: "_Workbook", source: Source, tab: str | None) -> Grid:
    """Read the worksheet that `tab` names, or else the one with a list. Ask if several have one."""
    if tab:
        named = [each for each in book.sheets if each.name.strip().lower() == tab.strip().lower()]
        if not named:
            raise source.error(unknown("worksheet", tab, [each.name for each in book.sheets]))
        return named[0].grid()
    used = [sheet for sheet in book.sheets if sheet.is_visible and sheet.first_rows()]
    if not used:
        return Grid([])
    long_enough = [sheet for sheet in used if len(sheet.first_rows()) == limits.FEWEST_SETS]
    lists = [sheet for sheet in long_enough if not is_about_the_workbook(sheet.name)] or long_enough
    if len(lists) > 1:
        raise source.question(Message("lists.which_worksheet"), map(_offer, lists))
    sheet = (lists or used)[0]
    grid = sheet.grid()
    if others := [other.name for other in used if other is not sheet]:
        grid.other_worksheets = Message("lists.one_worksheet", name=sheet.name, others=others)
    return grid


def _offer(sheet: "_Worksheet") -> Choice:
    """Make the choice that offers a worksheet to the user, with one of its rows as a sample."""
    label = Message("lists.holds", name=sheet.name)
    return Choice("tab", sheet.name, label, tuple(sheet.first_rows()[-1].entries))


class _Workbook:
    def __init__(self, package: Package, language: str) -> None:
        """Read a workbook's list of worksheets and its number formats, leaving the cells unread."""
        self.package, self.language = package, language
        path = next(
            link.path for link in package.links("").values() if link.kind == "officeDocument"
        )
        links = package.links(path)
        self.sheets: list[_Worksheet] = []
        self.awaits_calculation = False
        for element in package.elements(path, "sheet", "calcPr"):
            if element.tag == "calcPr":
                self.awaits_calculation = is_on(element, "fullCalcOnLoad")
            elif (link := links[link_id(element)]).kind == "worksheet":
                is_visible = element.get("state", "visible") == "visible"
                name = element.attrib["name"] or link.path
                self.sheets.append(_Worksheet(self, name, link.path, is_visible))
        parts = dict(links.values())
        self.formats = self._formats(parts["styles"]) if "styles" in parts else []
        self._strings: list[Runs] = []
        self._unread = package.elements(parts.get("sharedStrings", ""), "si")

    def _formats(self, path: str) -> list[str | None]:
        """Return the number format of each style, or None where it depends on the country."""
        codes, formats = dict(listed("number_formats")), []
        for element in self.package.elements(path, "numFmts", "cellXfs"):
            if element.tag == "numFmts":
                codes |= {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in element}
            else:
                formats = [codes.get(style.get("numFmtId", "0")) for style in element]
        return formats

    def string(self, index: int) -> Runs:
        """Return the shared string at an index.

        The strings are read only as far as needed, so that a list that is too long is refused at
        once.
        """
        self._strings += map(_runs, islice(self._unread, max(0, index + 1 - len(self._strings))))
        return self._strings[index]

    def shown(self, cell: Element, language: str) -> str:
        """Return a cell's text as the screen shows it, or raise `InputError` if that is unknown."""
        kind, value = cell.get("t", "n"), cell.findtext("v") or ""
        # A formula whose result is empty text is saved as text. A program that cannot
        # calculate saves nothing, or else 0 and a request to calculate.
        is_unknown = not value or (value == "0" and self.awaits_calculation)
        if kind == "n" and is_unknown and cell.find("f") is not None:
            raise input_error("lists.unsaved_formula")
        inline = cell.find("is")
        if not value and inline is None:
            return ""
        style = int(cell.get("s") or 0)
        number_format = self.formats[style] if style < len(self.formats) else "General"
        if inline is not None or kind in ("s", "str"):
            if inline is not None:
                runs = _runs(inline)
            else:
                runs = self.string(int(value)) if kind == "s" else [(value, "")]
            return shown_text(_text(runs), number_format or "General")
        if kind == "b":
            names = listed("truth_values")
            return str(names.get(language, names["en"])[value == "1"])
        if kind == "e" and cell.get("vm"):
            raise input_error("lists.picture_in_cell")
        if kind == "e":
            raise input_error("lists.error_cell", value=value)
        if kind == "d" or number_format is None:
            raise input_error("lists.is_a_date")
        return shown_number(float(value), number_format, language)


def _runs(string: Element) -> Runs:
    """Split a workbook's string into its pieces, each with how it is raised or lowered."""
    runs = [(string.findtext("t") or "", "")]
    for run in string.iterfind("r"):
        height = run.find("rPr/vertAlign")
        runs.append((run.findtext("t") or "", "" if height is None else height.get("val", "")))
    return [(text[:_LONGEST_CELL], height) for text, height in runs[:_LONGEST_CELL] if text]


def _text(runs: Runs) -> str:
    """Join a cell's pieces, with the raised and lowered ones in superscript and subscript."""
    whole = ""
    for escaped, height in runs:
        text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), escaped)
        shift = {"superscript": raised, "subscript": lowered}.get(height)
        shifted = shift(text) if shift else text
        if shifted is None:
            raise input_error("lists.cannot_raise", text=text)
        whole += shifted
        if len(whole) > _LONGEST_CELL:
            break
    return whole


class _Worksheet:
    def __init__(self, book: _Workbook, name: str, path: str, is_visible: bool) -> None:
        self.name, self.is_visible = name, is_visible
        self._book, self._path = book, path
        self._heights: dict[int, float] = {}  # in points, and 0 for a hidden row
        self._usual_height = 15.0
        self._rows: list[Cells] = []
        self._hidden_rows: dict[int, Cells] = {}
        self._has_hidden_columns = False
        self._problems: dict[str, Message] = {}
        self._languages: dict[int, str] = {}  # of the columns whose heading names one
        self._unread = self._read_rows()

    def first_rows(self, count: int = limits.FEWEST_SETS) -> list[Cells]:
        """Return up to so many visible rows that have content, reading no further than needed."""
        self._rows += islice(self._unread, max(0, count - len(self._rows)))
        return self._rows[:count]

    def grid(self) -> Grid:
        """Read the worksheet's visible rows and, unless they are too many, its pictures."""
        rows = self.first_rows(limits.LIST_ROWS + 1)
        if len(rows) > limits.LIST_ROWS:
            return Grid(rows)
        pictures = pictures_on(self._book.package, self._path, self._heights, self._usual_height)
        return Grid(
            rows,
            problems=self._problems,
            pictures=list(pictures),
            has_hidden_cells=self._has_hidden_columns or bool(self._hidden_rows),
        )

    def _read_rows(self) -> Iterator[Cells]:
        """Yield the visible rows with content, noting heights, hidden rows and merged cells."""
        line = 0
        hidden: set[int] = set()
        tags = ("sheetFormatPr", "cols", "row", "mergeCell")
        for element in self._book.package.elements(self._path, *tags):
            if element.tag == "sheetFormatPr":
                self._usual_height = float(element.get("defaultRowHeight", self._usual_height))
            elif element.tag == "cols":
                hidden |= _hidden_columns(element)
            elif element.tag == "mergeCell":
                self._show_merged(element.get("ref", ""))
            else:
                line = int(element.get("r", line + 1))
                height = float(element.get("ht", self._usual_height or 1))
                self._heights[line] = 0 if is_on(element, "hidden") else height
                row = self._row(line, element, hidden)
                if row and self._heights[line]:
                    yield row
                elif row:
                    self._hidden_rows[line] = row

    def _show_merged(self, cells: str) -> None:
        """Copy a merged cell's text from its hidden first row to its first visible row.

        The text is kept in the first row, and shows even if that row is hidden.
        """
        corners = re.fullmatch(r"([A-Z]+)([0-9]+):[A-Z]+([0-9]+)", cells)
        first = self._hidden_rows.get(int(corners[2])) if corners else None
        if not (corners and first):
            return
        column = _column_of(corners[1])
        below = bisect(self._rows, first.line, key=lambda row: row.line)
        for row in self._rows[below : below + 1]:
            if row.line <= int(corners[3]) and first.at(column):
                row.texts.extend([""] * (column + 1 - len(row.texts)))
                row.texts[column] = first.at(column)

    def _row(self, line: int, cells: Element, hidden: set[int]) -> Cells | None:
        """Read a row's visible cells, or return None if they are all empty."""
        texts, column = {}, -1
        for cell in cells:
            column = _column_of(cell.get("r", "")) if cell.get("r") else column + 1
            self._has_hidden_columns |= column in hidden and len(cell) > 0
            if column in hidden or not len(cell):
                continue
            try:
                text = self._book.shown(cell, self._languages.get(column, self._book.language))
            except InputError as error:
                if error.faults[0].source:  # of the whole file
                    raise
                place, problem = cell.get("r", line), error.faults[0].problem
                text = f"{UNREADABLE}{place}"
                self._problems[text] = Message("lists.in_cell", cell=place, problem=problem)
            if text.strip():
                texts[column] = text
            if len(self._rows) < _ROWS_OF_HEADINGS and language_of(text):
                self._languages[column] = language_of(text)
            if len(texts) > limits.TABLE_COLUMNS:
                break
        return Cells(line, [texts.get(n, "") for n in range(max(texts) + 1)]) if texts else None


def _hidden_columns(columns: Element) -> set[int]:
    """Return the places, counted from 0, of the columns that are hidden or have no width."""
    hidden: set[int] = set()
    reached = 0
    for each in columns:
        first, last = int(each.attrib["min"]) - 1, min(int(each.attrib["max"]), _LAST_COLUMN)
        if is_on(each, "hidden") or each.get("width") == "0":
            hidden.update(range(max(first, reached), last))
        reached = max(reached, last)
    return hidden


def _column_of(reference: str) -> int:
    """Return the index of a cell reference's column: 0 for A7, and 26 for AA7."""
    number = 0
    for letter in reference.rstrip("0123456789")[:3].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return min(number, _LAST_COLUMN) - 1
