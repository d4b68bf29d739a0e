"""An Excel workbook, as its cells look on the screen."""

import io
import re
import warnings
import zipfile
from contextlib import closing
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import partial
from typing import Any

import openpyxl

from gofish_print import limits
from gofish_print.cards.lists.rows import Cells
from gofish_print.errors import Fault, Faults, InputError, Message, input_error
from gofish_print.files.typed_text import tidy
from gofish_print.options import Source

_PADDING = re.compile(r"_.|\*.|\[[^$\]][^\]]*\]")
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]')
_DIGITS = re.compile(r"([^0#?]*)([0#,]+)(?:\.(0*)(#*))?([^0#?]*)")
_FRACTION = re.compile(r"(#\\? )?\?+/(\?+|[1-9]\d*)")


def read_workbook(source: Source, notices: list[Message]) -> list[Cells]:
    """The first visible worksheet that has anything on it."""
    faults = Faults()
    try:
        parts = zipfile.ZipFile(io.BytesIO(source.data)).infolist()
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise source.error(Message("lists.workbook_too_large"))
        load = partial(openpyxl.load_workbook, read_only=True)
        with (
            warnings.catch_warnings(action="ignore"),  # of styles and extensions that it skips
            closing(load(io.BytesIO(source.data), data_only=True)) as book,
            closing(load(io.BytesIO(source.data))) as typed,
        ):
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                if table := _cells(sheet, typed[sheet.title], source, faults):
                    break
            else:
                return []
    except InputError:
        raise
    except Exception:  # a damaged file can fail anywhere in the zip and XML readers
        raise source.error(Message("lists.not_a_workbook")) from None
    if len(sheets) > 1:
        notices.append(Message("lists.one_worksheet", name=sheet.title))
    faults.raise_any()
    return table


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # some programs record them wrongly
    return sheet.iter_rows(max_col=limits.TABLE_COLUMNS)


def _cells(sheet: Any, typed: Any, source: Source, faults: Faults) -> list[Cells]:
    """`typed` is the same sheet with its formulas in place of their results."""
    table = []
    for number, rows in enumerate(zip(_rows(sheet), _rows(typed), strict=True), 1):
        if number > limits.TABLE_ROWS:
            raise source.error(Message("lists.worksheet_too_long"))
        texts = []
        for cell, as_typed in zip(*rows, strict=True):
            try:
                texts.append(tidy(_shown(cell, as_typed)))
            except InputError as error:
                problem = error.faults[0].problem
                faults.append(
                    Fault(
                        Message("lists.in_cell", cell=cell.coordinate, problem=problem),
                        source.name,
                        number,
                    )
                )
                texts.append("?")
        if any(texts):
            table.append(Cells(number, texts))
    return table


def _shown(cell: Any, as_typed: Any) -> str:
    value = cell.value
    # A formula whose result is empty text is saved as text, and one never worked out as a number.
    if value is None and as_typed.data_type == "f" and cell.data_type == "n":
        raise input_error("lists.unsaved_formula")
    if value is None:
        return ""
    if cell.is_date:
        raise input_error("lists.became_a_date", shown=str(value).removesuffix(" 00:00:00"))
    if cell.data_type == "e":
        raise input_error("lists.error_cell", value=value)
    if isinstance(value, bool | str):
        return str(value).upper() if isinstance(value, bool) else value
    return shown_number(value, cell.number_format)


def shown_number(value: float, number_format: str) -> str:
    """The formats of a spreadsheet's menus: decimals, leading zeros, percent, money, fractions."""
    pattern = _PADDING.sub("", number_format.split(";")[0]).strip()
    sign, number = "-" if value < 0 else "", abs(Decimal(f"{value:.15g}"))
    if pattern.lower() in ("general", "@"):
        return sign + format(Decimal(f"{number:.10g}").normalize() if number % 1 else number, "f")
    if fraction := _FRACTION.fullmatch(pattern):
        return sign + _as_fraction(Fraction(number), bool(fraction[1]), fraction[2])
    digits = _DIGITS.fullmatch(_LITERAL.sub(lambda found: "".join(found.groups("")), pattern))
    if not digits:
        raise input_error("lists.number_format")
    before, whole, fixed, optional, after = digits.groups("")
    number *= 100 if "%" in after else 1
    rounded = number.quantize(Decimal(1).scaleb(-len(fixed + optional)), ROUND_HALF_UP)
    units, _, decimals = format(rounded, ",f" if "," in whole else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(len(fixed), "0")
    return (
        f"{sign}{before}{units.zfill(whole.count('0'))}{'.' if decimals else ''}{decimals}{after}"
    )


def _as_fraction(number: Fraction, mixed: bool, denominator: str) -> str:
    if denominator.isdigit():
        parts = int(denominator)
    else:
        parts = number.limit_denominator(10 ** len(denominator) - 1).denominator
    whole, rest = divmod(round(number * parts), parts) if mixed else (0, round(number * parts))
    return f"{whole or ''} {f'{rest}/{parts}' if rest else ''}".strip() or "0"
