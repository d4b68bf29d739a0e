"""Writes a site into its folder, replacing and removing only what an earlier build wrote."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from gofish_print.errors import input_error
from gofish_print.saving.whole_files import remove, write_whole

_RECORD = ".gofish-print.json"  # each file that was written, with its digest
_MOST_NAMED = 5


def check_free(folder: Path, paths: Iterable[str]) -> None:
    """Raise `InputError` if writing these paths would replace a file that is not a build's own."""
    own = _own_files(folder)
    if taken := [path for path in paths if (folder / path).exists() and path not in own]:
        raise input_error("output.another_site", folder=folder, paths=taken[:_MOST_NAMED])


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the site's files, and remove those of an earlier build that it no longer has."""
    check_free(folder, files)
    stale = [folder / path for path in _own_files(folder) if path not in files]
    record = json.dumps({path: _digest(data) for path, data in files.items()}, indent=0).encode()
    write_whole({folder / path: data for path, data in {**files, _RECORD: record}.items()})
    remove(stale)
    for emptied in {path.parent for path in stale}:
        with suppress(OSError):  # unless something is still in it
            emptied.rmdir()


def _digest(data: bytes) -> str:
    """Return the SHA-256 hash of the data, in hexadecimal."""
    return hashlib.sha256(data).hexdigest()


def _content(path: Path) -> bytes:
    """Return a file's bytes, or none if it is missing or cannot be read."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except (OSError, ValueError):
        return b""


def _own_files(folder: Path) -> set[str]:
    """Return the paths of the files that a build wrote and that nobody has changed since."""
    if not (folder / _RECORD).exists():
        return set()
    try:
        record = dict(json.loads(_content(folder / _RECORD)))
        inside = [p for p in record if (folder / p).resolve().is_relative_to(folder.resolve())]
    except (ValueError, TypeError):
        raise input_error("output.another_site", folder=folder, paths=[_RECORD]) from None
    return {path for path in inside if _digest(_content(folder / path)) == record[path]}
