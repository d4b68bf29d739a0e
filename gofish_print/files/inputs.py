"""Finds and opens a user's file, or one that ships with the product."""

import codecs
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gofish_print.built_in import built_in_name, built_in_names, content_bytes
from gofish_print.errors import Fault, InputError, Message, input_error, unknown
from gofish_print.files.emoji_files import installed_emoji
from gofish_print.files.encodings import likeliest
from gofish_print.files.photos import Framed, Photo, scaled_by_pillow
from gofish_print.files.typed_text import tidy
from gofish_print.limits import FILE_BYTES, TEXT_BYTES
from gofish_print.options import Reference
from gofish_print.source import Source

_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")


def in_encoding(source: Source, name: str | None) -> Source:
    """Mark a source to be read in the encoding that the user names, unless its own is known."""
    if not name or source.encoding:
        return source
    with suppress(LookupError, ValueError):
        "a".encode(name)  # which only encodings of text can do
        if codecs.lookup(name).name not in _NOT_FOR_FILES:
            return replace(source, encoding=name)
    raise input_error("files.unknown_encoding", name=name)


def check_text_size(source: Source) -> None:
    """Raise an input error if a text file has more bytes than the limit."""
    if len(source.data) > TEXT_BYTES:
        raise source.error(Message("files.text_too_large", kilobytes=TEXT_BYTES // 1000))


def text_of(source: Source, encoding: str | None = None) -> str:
    """Decode a file in the given encoding, or else in its own, or else in the likeliest."""
    check_text_size(source)
    try:
        return source.data.decode(encoding or source.encoding or likeliest(source.data))
    except UnicodeError:
        if source.encoding:
            raise source.error(Message("files.other_encoding", name=source.encoding)) from None
        raise source.error(Message("files.not_text")) from None


class Inputs:
    """Opens the files of one run and remembers them, so that none is written over."""

    def __init__(
        self,
        scale_photo: Callable[[Framed], Photo] = scaled_by_pillow,
        read_emoji: Callable[[str], str] = installed_emoji,
    ) -> None:
        # A browser has neither Pillow nor the drawings, and brings its own ways.
        self.scale_photo, self.read_emoji = scale_photo, read_emoji
        self.paths: set[Path] = set()
        self.named: list[str] = []  # the user's files that the options name, and not those beside

    def open(self, reference: Reference) -> Source:
        """Return a source, read from its path if need be, and note it among the named files."""
        source = reference if isinstance(reference, Source) else self._read(reference)
        self.named.append(str(source.path.resolve()) if source.path else _fingerprint(source))
        return source

    def folder(self, reference: Reference) -> Path | None:
        """Return the folder that the reference names, or None if it names no folder."""
        with suppress(OSError, ValueError):
            if not isinstance(reference, Source) and (path := Path(reference)).is_dir():
                self.named.append(str(path.resolve()))
                return path
        return None

    def _read(self, reference: str | Path) -> Source:
        """Read a file and note its path, or raise an input error if it is unreadable or too big."""
        path, name = Path(reference), str(reference)
        try:
            with path.open("rb") as file:
                data = file.read(FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise input_error("files.unreadable", name=name, reason=reason) from None
        if len(data) > FILE_BYTES:
            raise InputError(Fault(Message("files.too_large", megabytes=FILE_BYTES // 10**6), name))
        self.paths.add(path.resolve())
        return Source(name, data, path)

    def find(self, kind: str, reference: Reference) -> Source:
        """Open the built-in variant, deck or language of that name, or else the user's file."""
        if name := built_in_name(kind, reference):
            return built_in_source(kind, name)
        if isinstance(reference, str) and _is_bare_name(reference):
            raise InputError(Fault(unknown(kind, reference, built_in_names(kind))))
        return self.open(reference)

    def beside(self, source: Source, name: str) -> Source:
        """Open a file that `source` names.

        It must lie in the same folder or below, once links are followed.
        """
        file_name = name.replace("\\", "/").rpartition("/")[2]
        for picture in source.pictures:
            if tidy(picture.name).casefold() == file_name.casefold():
                return picture
        if source.path is None:
            raise input_error("files.no_folder", name=name)
        path = source.path.parent / name.replace("\\", "/")
        try:
            inside = path.resolve().is_relative_to(source.path.parent.resolve())
            found = inside and path.is_file()
        except (OSError, ValueError, RuntimeError):
            inside, found = True, False
        if not inside:
            raise input_error("files.outside_folder", name=name)
        if not found:
            raise input_error("files.not_beside", name=name)
        return self._read(path)


def _fingerprint(source: Source) -> str:
    """Return a text that tells a source with no path from others of its name."""
    return " ".join(f"{each.name} {zlib.crc32(each.data)}" for each in (source, *source.pictures))


def _is_bare_name(text: str) -> bool:
    """Tell whether a text can only be meant as a built-in name, and not as a file's path."""
    return len(text) > 200 or not (set(text) & set("./\\") or Path(text).is_file())


def built_in_source(kind: str, name: str) -> Source:
    """Return the bundled YAML file of this kind and name, such as a ready deck or a preset."""
    return Source(f"{name}.yaml", content_bytes(f"{kind}s/{name}.yaml"), encoding="utf-8")
