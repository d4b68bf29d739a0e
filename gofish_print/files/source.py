"""Finds and opens a user's file, or one that ships with the product."""

from pathlib import Path

from gofish_print.built_in import built_in_name, built_in_names, content_bytes
from gofish_print.errors import Fault, InputError, Message, input_error, unknown
from gofish_print.limits import FILE_BYTES, TEXT_BYTES
from gofish_print.options import Reference, Source

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252")


def text_of(source: Source) -> str:
    if len(source.data) > TEXT_BYTES:
        raise source.error(Message("files.text_too_large", kilobytes=TEXT_BYTES // 1000))
    try:
        return source.data.decode(source.encoding or _detect_encoding(source.data) or "utf-8")
    except UnicodeError:
        raise source.error(Message("files.not_text")) from None


def _detect_encoding(data: bytes) -> str | None:
    import chardet  # slow to import, and the product's own files never need it

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=TEXT_BYTES)["encoding"]


class Inputs:
    """Opens the files of one run and remembers them, so that none is written over."""

    def __init__(self) -> None:
        self.paths: set[Path] = set()

    def open(self, reference: Reference) -> Source:
        if isinstance(reference, Source):
            return reference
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
        """The built-in variant, deck or language of that name, or else the user's file."""
        if name := built_in_name(kind, reference):
            return built_in_source(kind, name)
        if isinstance(reference, str) and _is_bare_name(reference):
            raise InputError(Fault(unknown(kind, reference, built_in_names(kind))))
        return self.open(reference)

    def beside(self, source: Source, name: str) -> Source:
        """A file that `source` names. It must lie in the same folder or below, links followed."""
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
        return self.open(path)


def _is_bare_name(text: str) -> bool:
    return len(text) > 200 or not (set(text) & set("./\\") or Path(text).is_file())


def built_in_source(kind: str, name: str) -> Source:
    return Source(f"{name}.yaml", content_bytes(f"{kind}s/{name}.yaml"), encoding="utf-8")
