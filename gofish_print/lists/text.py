"""A pasted list, or one saved as .txt, .md, .csv or .tsv, as a table."""

import re
from collections.abc import Callable
from dataclasses import replace

from gofish_print.errors import Message
from gofish_print.limits import LIST_ROWS
from gofish_print.lists import marks
from gofish_print.lists.decoding import list_text
from gofish_print.lists.separators import find_delimiter, split_at
from gofish_print.lists.splitting import DELIMITERS, separator_named
from gofish_print.lists.table import Cells, Table, nearly_all
from gofish_print.options import Source

_LINE_END = re.compile(r"\r\n|[\r\n\v\f\x85\u2028\u2029]")
_EXCEL_SETTING = re.compile(r'"?sep=(.)"?[,;\t]*')
_ANKI_SETTING = re.compile(
    r"#(separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?):(.*)"
)
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_NAME_AND_DATE = re.compile(r"(?:name|date|nombre|nom|datum) ?:? ?_{3}", re.IGNORECASE)
_FENCE = re.compile(r"```\w*+")
_RULE = re.compile(r"[\s|:]*+[-=_*]{2}[-=_*\s|:+]*+|\|[ :]*+-[- |:]*+")
_NEXT_NUMBERED = re.compile(r"(?<=\S)(?:\t|\s\s)\s*+(?=[0-9]{1,3}[.)]\s)")
_MONTH = (
    "jan|janv|ene|gen|feb|févr|fev|mar|mars|mrz|mär|apr|abr|avr|may|mai|mag|jun|juin|giu|jul|juil|"
    "lug|aug|ago|août|sep|sept|set|oct|okt|ott|out|nov|dec|dez|déc|dic"
)
# A spreadsheet saves the 1/2 that it took for a date as 2-Jan, 01-feb or 02. Jan.
_FORMER_FRACTION = re.compile(
    rf"(?:\d\d?[-/]|0\d\. )(?:{_MONTH})\.?|(?:{_MONTH})\.?-\d\d", re.IGNORECASE
)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!)")


def read_text(
    source: Source, separator: str | None, wants_columns: bool
) -> tuple[Table, str | None]:
    """The table, and the separator if one was given and the lines are still to be split at it."""
    lines = _LINE_END.split(list_text(source).removeprefix("\ufeff"))
    settings = _take_settings(lines)
    if separator is None and "separator" in settings:
        separator = separator_named(settings["separator"])
    is_table = source.suffix in (".csv", ".tsv") or "separator" in settings
    table = Table([])
    if is_table:
        typed = [
            Cells(n, ["" if _FENCE.fullmatch(line) else line]) for n, line in enumerate(lines, 1)
        ]
    else:
        typed = _typed_lines(lines, table, may_run_on=separator is None and not wants_columns)
    text = "\n".join(line.texts[0] for line in typed)
    if separator is None:
        delimiter = find_delimiter(text, source, is_table, wants_columns)
    else:
        delimiter = separator if separator in DELIMITERS else ""
    for row in split_at(text, delimiter, is_table):
        line = typed[row.line - 1]
        if line.is_heading:
            table.rows.append(line)
        else:
            problems = row.problems if is_table else {}
            table.rows.append(replace(line, texts=row.texts, problems=problems))

    if delimiter == "\t" and not is_table:
        table.rows = _without_lining_up(table.rows)
    if settings.get("html", "true" if delimiter == "\t" else "false") == "true":
        table.rows = _cleaned(table.rows, marks.without_html)
    if source.suffix == ".md" or table.header_line:
        table.rows = _cleaned(table.rows, marks.without_markdown)
    table.rows = _cleaned(table.rows, marks.without_sounds)
    if is_table or delimiter == "\t":
        table.rows = [_with_spreadsheet_slips(row) for row in table.rows]
    _obey_anki(table, settings, delimiter)
    return table, "" if delimiter and separator else separator


def _take_settings(lines: list[str]) -> dict[str, str]:
    """Excel's and Anki's lines on top, which it empties so that the others keep their numbers."""
    settings = {}
    for n, line in enumerate(lines):
        if excel := _EXCEL_SETTING.fullmatch(line):
            settings["separator"] = excel[1]
        elif anki := _ANKI_SETTING.fullmatch(line):
            settings[anki[1]] = anki[2] if anki[1] == "columns" else anki[2].rstrip("\t") or "\t"
        else:
            break
        lines[n] = ""
    return settings


def _obey_anki(table: Table, settings: dict[str, str], delimiter: str) -> None:
    for key, value in settings.items():
        if key.endswith(" column") and re.fullmatch(r"[1-9][0-9]?", value.strip()):
            table.skipped[int(value) - 1] = key.removesuffix(" column")
    if "columns" in settings and delimiter:
        table.rows.insert(0, Cells(1, settings["columns"].split(delimiter)))
        table.header_line = 1


def _typed_lines(lines: list[str], table: Table, may_run_on: bool) -> list[Cells]:
    """The lines of a text list, less Markdown's rules and the numbers, bullets and end commas."""
    typed: list[Cells] = []
    filled = 0
    for number, line in enumerate(lines, 1):
        if _RULE.fullmatch(line) or _FENCE.fullmatch(line):
            if "|" in line and not table.header_line:
                table.header_line = number - 1
        elif heading := _HEADING.match(line):
            typed.append(Cells(number, [line[heading.end() :]], is_heading=True))
        elif _NAME_AND_DATE.match(line):
            typed.append(Cells(number, [line], is_heading=True))
        elif line.strip():
            # A numbered list may be set in two columns.
            pieces = _NEXT_NUMBERED.split(line) if line.lstrip()[0].isdigit() else [line]
            typed += [Cells(number, [piece]) for piece in pieces]
            filled += 1
        if filled > 10 * LIST_ROWS:  # too many, even if each cell has several lines
            break
    if may_run_on:
        typed = _run_on_lines_parted(typed)
    texts = ["" if line.is_heading else line.texts[0] for line in typed]
    bare = marks.without_list_marks(texts)
    has_marks = bare != texts
    has_end_commas = nearly_all(text.rstrip()[-1] in ",;" for text in bare[1:] if text.strip())
    return [
        line
        if line.is_heading
        else replace(
            line,
            texts=[after.rstrip(" ,;") if has_end_commas else after],
            is_unnumbered=has_marks and after == before,
        )
        for line, before, after in zip(typed, texts, bare, strict=True)
    ]


def _run_on_lines_parted(typed: list[Cells]) -> list[Cells]:
    """A list on one line, perhaps under a title: "cat, dog, cow, pig"."""
    if not 0 < len(typed) <= 2:
        return typed
    *above, last = typed
    for mark in ";,、，":
        if last.whole.count(mark) >= 3 and not any(line.whole.count(mark) > 1 for line in above):
            pieces = last.whole.split(mark, LIST_ROWS + 1)
            titles = [replace(line, is_heading=True) for line in above]
            return titles + [Cells(last.line, [piece.strip()]) for piece in pieces if piece.strip()]
    return typed


def _without_lining_up(rows: list[Cells]) -> list[Cells]:
    """People press Tab twice after a short word, which makes no empty cell."""
    full = [row for row in rows if len(row.filled) > 1]
    places = {tuple(n for n, text in enumerate(row.texts) if text.strip()) for row in full}
    if len(places) > 1 and len(set(map(len, places))) == 1:
        return [replace(row, texts=row.filled) for row in rows]
    return rows


def _cleaned(rows: list[Cells], clean: Callable[[str], str]) -> list[Cells]:
    return [replace(row, texts=[clean(text) for text in row.texts]) for row in rows]


def _with_spreadsheet_slips(row: Cells) -> Cells:
    problems = dict(row.problems)
    for column, text in enumerate(map(str.strip, row.texts)):
        if _FORMER_FRACTION.fullmatch(text):
            problems[column] = Message("lists.became_a_date", shown=text)
        elif _SPREADSHEET_ERROR.fullmatch(text):
            problems[column] = Message("lists.error_cell", value=text)
    return replace(row, problems=problems)
