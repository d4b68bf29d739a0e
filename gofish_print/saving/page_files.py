"""A file for each PNG page, with a stamp by which a later run tells it from a user's pictures."""

import io
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_HEADER_END = 33  # the signature and the IHDR chunk, which must come first
_STAMP = re.compile(rb"....tEXtSoftware\0gofish-print (\d{1,9})/(\d{1,9}) ([0-9a-f]{8})....", re.S)


class Stamp(NamedTuple):
    page: int
    pages: int


def stamped(pages: Sequence[bytes]) -> tuple[bytes, ...]:
    """Stamp each PNG page with its number, the count of pages and a checksum of its picture."""
    from PIL.PngImagePlugin import putchunk  # only this format pays for the import

    files = []
    for number, page in enumerate(pages, 1):
        header, picture = page[:_HEADER_END], page[_HEADER_END:]
        text = f"Software\0gofish-print {number}/{len(pages)} {zlib.crc32(picture):08x}".encode()
        putchunk(stamp := io.BytesIO(), b"tEXt", text)  # saving again would double the time
        files.append(header + stamp.getvalue() + picture)
    return tuple(files)


def _stamp_of(path: Path) -> Stamp | None:
    """Read a page's stamp.

    Return None for any other file, or a page that has been drawn on since.
    """
    if not path.is_file() or path.is_symlink():
        return None
    data = path.read_bytes()
    found = _STAMP.match(data, _HEADER_END)
    if not found or zlib.crc32(data[found.end() :]) != int(found[3], 16):
        return None
    return Stamp(int(found[1]), int(found[2]))


def is_a_page(path: Path) -> bool:
    """Tell whether a run wrote this picture, and nobody has changed it since."""
    with suppress(OSError):
        return path.suffix.lower() == ".png" and _stamp_of(path) is not None
    return False


def earlier_pages(path: Path, is_folder: bool) -> list[Path]:
    """Return the pages that saving to the same place wrote before, if they are untouched."""
    if not path.parent.is_dir():
        return []
    pages = [path] if not is_folder and _stamp_of(path) == (1, 1) else []
    numbered = re.compile(rf"{re.escape(path.stem)}-[0-9]+{re.escape(path.suffix)}")
    for other in path.parent.iterdir():
        stamp = _stamp_of(other) if numbered.fullmatch(other.name) else None
        # A lone page that was given its name keeps it, so that one was saved to another place.
        if stamp and (is_folder or stamp.pages > 1) and other == _page(path, *stamp):
            pages.append(other)
    return pages


def numbered_pages(path: Path, pages: int) -> list[Path]:
    """Return a path for each page, made by adding its number to the file's name."""
    return [_page(path, number, pages) for number in range(1, pages + 1)]


def _page(path: Path, number: int, pages: int) -> Path:
    """Return the path with a page's number added to its stem, padded as wide as the last."""
    return path.with_stem(f"{path.stem}-{number:0{len(str(pages))}}")
