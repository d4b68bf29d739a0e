"""A stamp inside each PNG page, by which a later run tells its own pages from a user's pictures."""

import io
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_HEADER_END = 33  # the signature and the IHDR chunk, which must come first
_STAMP = re.compile(rb"....tEXtSoftware\0gofish-print (\d{1,9})/(\d{1,9}) ([0-9a-f]{8})....", re.S)


class Stamp(NamedTuple):
    page: int
    pages: int


def stamped(pages: Sequence[bytes]) -> tuple[bytes, ...]:
    from PIL.PngImagePlugin import putchunk  # only this format pays for the import

    files = []
    for number, page in enumerate(pages, 1):
        header, picture = page[:_HEADER_END], page[_HEADER_END:]
        text = f"Software\0gofish-print {number}/{len(pages)} {zlib.crc32(picture):08x}".encode()
        putchunk(stamp := io.BytesIO(), b"tEXt", text)  # saving again would double the time
        files.append(header + stamp.getvalue() + picture)
    return tuple(files)


def stamp_of(path: Path) -> Stamp | None:
    """None for any other file, and for a page that has been drawn on since."""
    if not path.is_file() or path.is_symlink():
        return None
    data = path.read_bytes()
    found = _STAMP.match(data, _HEADER_END)
    if not found or zlib.crc32(data[found.end() :]) != int(found[3], 16):
        return None
    return Stamp(int(found[1]), int(found[2]))
