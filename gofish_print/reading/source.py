"""Finds and opens a user's file, or one that ships with the product."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from gofish_print.errors import Fault, InputError, quoted, unknown
from gofish_print.limits import FILE_BYTES, TEXT_BYTES
from gofish_print.options import Reference, Source

_CONTENT = files("gofish_print_content")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1251", "cp1252")


def text_of(source: Source) -> str:
    if len(source.data) > TEXT_BYTES:
        raise source.error(f"A text file may hold {TEXT_BYTES // 1000} kB at most.")
    try:
        return source.data.decode(source.encoding or _detect_encoding(source.data) or "utf-8")
    except UnicodeError:
        raise source.error("This is not text that can be read. Save it as UTF-8.") from None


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
            raise InputError(Fault(f"Cannot read {quoted(name)}: {reason}.")) from None
        if len(data) > FILE_BYTES:
            raise InputError(Fault(f"A file may hold {FILE_BYTES // 10**6} MB at most.", name))
        self.paths.add(path.resolve())
        return Source(name, data, path)

    def find(self, kind: str, reference: Reference) -> Source:
        """The built-in variant, deck or language of that name, or else the user's file."""
        if name := built_in_name(kind, reference):
            return built_in(kind, name)
        if isinstance(reference, str) and _is_bare_name(reference):
            raise InputError(Fault(unknown(kind, reference, built_in_names(kind))))
        return self.open(reference)

    def beside(self, source: Source, name: str) -> Source:
        """A file that `source` names. It must lie in the same folder or below, links followed."""
        if source.path is None:
            raise InputError(Fault(f"{quoted(name)} names a file, and none comes with this list."))
        path = source.path.parent / name.replace("\\", "/")
        try:
            inside = path.resolve().is_relative_to(source.path.parent.resolve())
            found = inside and path.is_file()
        except (OSError, ValueError, RuntimeError):
            inside, found = True, False
        if not inside:
            raise InputError(Fault(f"{quoted(name)} is outside this file’s folder. Copy it there."))
        if not found:
            raise InputError(Fault(f"There is no file {quoted(name)} beside this one."))
        return self.open(path)


def _is_bare_name(text: str) -> bool:
    return len(text) > 200 or not (set(text) & set("./\\") or Path(text).is_file())


@cache
def built_in_names(kind: str) -> tuple[str, ...]:
    entries = (_CONTENT / f"{kind}s").iterdir()
    return tuple(sorted(e.name.removesuffix(".yaml") for e in entries if e.name.endswith(".yaml")))


def built_in_name(kind: str, reference: Reference) -> str | None:
    """The built-in name that the reference spells, in any letter case."""
    if not isinstance(reference, str):
        return None
    name = "-".join(reference.lower().replace("_", " ").split())
    return name if name in built_in_names(kind) else None


def built_in(kind: str, name: str) -> Source:
    file = _CONTENT / f"{kind}s" / f"{name}.yaml"
    return Source(file.name, file.read_bytes(), encoding="utf-8")


@cache
def content(path: str) -> Any:
    """A YAML file of the product's own, with every scalar as text."""
    return yaml.load((_CONTENT / path).read_bytes(), Loader=yaml.CBaseLoader)
