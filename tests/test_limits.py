"""Input past a limit is refused within a cap on memory and processor time."""

import io
import struct
import zlib
from random import Random

import pytest
from helpers import cap_memory
from PIL import Image
from saved_lists import edited, workbook

resource = pytest.importorskip("resource")


def capped():
    cap_memory()
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def zip_bomb():
    return edited(workbook([["a"]]), "<sheetData>", "<sheetData>" + " " * 50_000_000)


def long_workbook():
    row = "<row>" + "<c><v>7</v></c>" * 30 + "</row>"
    return edited(workbook([["a"]]), "</sheetData>", row * 20_000 + "</sheetData>")


def huge_png():
    Image.new("1", (1, 1)).save(saved := io.BytesIO(), "png")
    data = saved.getvalue()
    header = b"IHDR" + struct.pack(">II", 9000, 9000) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def multiplying_svg():
    groups = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(12))
    return f'<svg xmlns="http://www.w3.org/2000/svg">{groups}</svg>'


PICTURED = "word,picture\na,{}\nb,🐈\nc,🐕\nd,🐄\n"
TOO_MUCH = {
    "file": ("--deck big.xlsx", lambda: b"x" * 20_000_001, "20 MB at most"),
    "text": ("--deck big.txt", lambda: "word\n" * 100_001, "500 kB at most"),
    "nesting": ("--variant deep.yaml", lambda: "- " * 500, "12 deep at most"),
    "aliases": ("--variant bomb.yaml", lambda: "a: &a [x, x]\nb: [*a, *a]", "Aliases are not read"),
    "faults": (
        "--lang bad.yaml",
        lambda: "messages:\n" + "".join(f"  k{n}: x\n" for n in range(30_000)),
        "more mistakes",
    ),
    "rows": (
        "--deck long.txt",
        lambda: "".join(f"{n}\n" for n in range(60_000)),
        "1,000 cards at most",
    ),
    "columns": ("--deck wide.csv", lambda: ("a," * 5000 + "\n") * 10, "40 columns"),
    "cells": (
        "--deck grid.csv",
        lambda: "".join(",".join(f"w{n}x{c}" for c in range(40)) + "\n" for n in range(1200)),
        "1,000 cards at most",
    ),
    "cards": ("--deck many.txt", lambda: "".join(f"w{n}\n" for n in range(501)), "may have 1,000"),
    "card text": ("--deck essay.txt", lambda: "a\nb\nc\n" + "word " * 50_000, "Shorten it to 120"),
    "workbook": ("--deck bomb.xlsx", zip_bomb, "workbook is too large"),
    "workbook rows": ("--deck long.xlsx", long_workbook, "1,000 cards at most"),
    "workbook columns": ("--deck wide.xlsx", lambda: workbook([range(41)] * 4), "40 columns"),
    "one line": ("--deck line.txt", lambda: "ab, " * 120_000, "1,000 cards at most"),
    "quotes": ("--deck quotes.csv", lambda: '"a,' * 160_000, "40 columns"),
    "spaces": ("--deck gap.txt", lambda: "a\nb\nc\n1" + " " * 400_000 + "x" * 200, "Shorten it"),
    "tabs": (
        "--deck tabs.txt",
        lambda: "b\tc\nd\te\nf\tg\na\n1" + "\t" * 400_000 + "x",
        "no partner",
    ),
    "brackets": ("--deck b.txt", lambda: "a\tb\nc\t</b>" + "<img <b [sound:" * 30_000, "Shorten"),
    "stars": ("--deck stars.md", lambda: "a\nb\nc\n" + "*a _" * 120_000, "Shorten it"),
    "pixels": ("huge.png", huge_png, "60 million pixels"),
    "svg parts": ("many.svg", multiplying_svg, "too many parts"),
    "kit": ("--kit big.json", lambda: b" " * 20_000_001, "20 MB at most"),
    "kit nesting": ("--kit deep.json", lambda: "[" * 1_000_000, "not a kit"),
    "copies": ("--deck shapes --copies 1000000", None, "from 1 to 6"),
    "groups": ("--sheet cards --groups 1000000", None, "from 1 to 30"),
    "printed cards": ("--deck make-100 --groups 30 --sheet cards", None, "3,000 cards at most"),
    "sum": ("--deck make-999999999", None, "from 2 to 100"),
    "games": ("simulate --games 1000000000", None, "from 1 to 1,000,000"),
}


@pytest.mark.parametrize("limit", TOO_MUCH)
@pytest.mark.sweep(10)
def test_too_much_is_refused(command, folder, limit):
    line, make, message = TOO_MUCH[limit]
    arguments = line.split()
    if make:
        data = make()
        (folder / arguments[-1]).write_bytes(data.encode() if isinstance(data, str) else data)
    if len(arguments) == 1:
        (folder / "list.csv").write_text(PICTURED.format(line), encoding="utf-8")
        arguments = ["--deck", "list.csv"]
    run = command(*arguments, preexec_fn=capped)
    assert (run.returncode, message in run.stderr) == (2, True), run.stderr[-300:]
    assert not (folder / "output").exists()


@pytest.mark.slow
@pytest.mark.release
def test_class_sets_of_photos_cost_little_more_than_one(command, folder):
    (folder / "photos").mkdir()
    for n in range(10):
        photo = Image.frombytes("RGB", (600, 600), Random(n).randbytes(600 * 600 * 3))
        photo.save(folder / "photos" / f"thing {n}.jpg")
    cards = ("--deck", "photos", "--sheet", "cards", "--backs", "long-edge")
    for suffix in ("html", "pdf"):
        one, many = (folder / f"{groups}.{suffix}" for groups in (1, 30))
        for path in (one, many):
            command(*cards, "--groups", path.stem, "-o", path, preexec_fn=cap_memory, check=True)
        assert many.stat().st_size < 2 * one.stat().st_size
