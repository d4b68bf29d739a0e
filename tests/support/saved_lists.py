"""Lists and workbooks as teachers save them, and what the reader makes of them."""

import io
import zipfile

import openpyxl
import pytest
from helpers import file

from gofish_print import InputError
from gofish_print.lists.reader import read_list
from gofish_print.lists.settings import ListSettings

AWKWARD_PAIRS = [
    ["Vögel", "birds"],
    ["Füße", "feet"],
    ["Bäume", "trees"],
    ["no", "0.50"],
    ["1:4", "007"],
    ["<b>", "a, b"],
]


def table(separator=",", header=("word", "match"), above=(), rows=AWKWARD_PAIRS, end="\n"):
    lines = [*above, header, *rows] if header else [*above, *rows]
    cells = ([f'"{text}"' if separator in text else text for text in line] for line in lines)
    return "".join(separator.join(line) + end for line in cells)


def workbook(rows, formats=None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in (formats or {}).items():
        book.active[cell].number_format = number_format
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def edited(saved, old, new):
    """A workbook with its XML changed, for what openpyxl does not write."""
    parts = zipfile.ZipFile(io.BytesIO(saved))
    with zipfile.ZipFile(changed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        for name in parts.namelist():
            book.writestr(name, parts.read(name).replace(old.encode(), new.encode()))
    return changed.getvalue()


PAIRS = [("ojo", "eye"), ("pan", "bread"), ("el pez", "fish"), ("río", "river"), ("sal", "salt")]


def sets(saved, name="a.txt", **options):
    rows = read_list(file(saved, name), ListSettings(**options)).rows
    return [(row.word, *row.matches) for row in rows]


def question(saved, name="a.txt", **options):
    with pytest.raises(InputError) as error:
        sets(saved, name, **options)
    (fault,) = error.value.faults
    assert fault.choices, fault
    return fault
