"""Writes a site into its folder, replacing and removing only what an earlier build wrote."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from gofish_print.built_in import built_in_names
from gofish_print.document import remove, write_whole
from gofish_print.errors import input_error
from gofish_print.options import CHOICES
from gofish_print.sheets.catalog import SHEET_NAMES

_RECORD = ".gofish-print.json"  # each file that was written, with its digest
_GENERATOR = b'<meta name="generator" content="gofish-print">'  # as only 1.0.0 wrote it
_FIRST_WORDS = {"web.css": b"@font-face{font-family:web;", "site.js": b"// The site may be hosted"}
_MOST_NAMED = 5


def check_free(folder: Path, paths: Iterable[str]) -> None:
    own = _own_files(folder)
    if taken := [path for path in paths if (folder / path).exists() and path not in own]:
        raise input_error("output.another_site", folder=folder, paths=taken[:_MOST_NAMED])


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    check_free(folder, files)
    stale = [folder / path for path in _own_files(folder) if path not in files]
    record = json.dumps({path: _digest(data) for path, data in files.items()}, indent=0).encode()
    write_whole({folder / path: data for path, data in {**files, _RECORD: record}.items()})
    remove(stale)
    for emptied in {path.parent for path in stale}:
        with suppress(OSError):  # unless something is still in it
            emptied.rmdir()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except (OSError, ValueError):
        return b""


def _own_files(folder: Path) -> set[str]:
    """Those that a build wrote, and that nobody has changed since."""
    if not (folder / _RECORD).exists():
        return set(_unrecorded_files(folder))
    try:
        record = dict(json.loads(_content(folder / _RECORD)))
        inside = [p for p in record if (folder / p).resolve().is_relative_to(folder.resolve())]
    except (ValueError, TypeError):
        raise input_error("output.another_site", folder=folder, paths=[_RECORD]) from None
    return {path for path in inside if _digest(_content(folder / path)) == record[path]}


def _unrecorded_files(folder: Path) -> Iterator[str]:
    """For a site with no record, as 1.0.0 built them: its pages say what made them."""
    if _GENERATOR not in _content(folder / "index.html"):
        return
    yield from (
        name for name, start in _FIRST_WORDS.items() if _content(folder / name).startswith(start)
    )
    languages = built_in_names("language")
    for page in ("index.html", "compare.html", *(f"index-{code}.html" for code in languages)):
        if _GENERATOR in _content(folder / page):
            yield page
    games = (*built_in_names("variant"), *built_in_names("deck"))
    for stem in (f"{code}/{game}" for code in languages for game in games):
        markup = _content(folder / f"{stem}.html")
        if _GENERATOR in markup:
            yield from (f"{stem}.html", f"{stem}.png", f"{stem}-sheet.html")
            pdfs = (f"{stem}-{s}-{paper}.pdf" for s in SHEET_NAMES for paper in CHOICES["paper"])
            yield from (pdf for pdf in pdfs if f'"{Path(pdf).name}"'.encode() in markup)
