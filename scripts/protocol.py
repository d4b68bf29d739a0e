"""Writes templates/maker/protocol.d.ts from the shapes in gofish_print/maker/protocol.py."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from gofish_print.files.photos import Frame
from gofish_print.maker import protocol

FILE = Path(__file__).resolve().parent.parent / "templates" / "maker" / "protocol.d.ts"
HEADING = "// scripts/protocol.py writes this file from gofish_print/maker/protocol.py.\n"
_PLAIN = {str: "string", bool: "boolean", int: "number", float: "number"}


def typescript_type(kind: Any) -> str:
    """Write a Python type as TypeScript does."""
    origin, parts = get_origin(kind), [typescript_type(each) for each in get_args(kind)]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin in (list, Sequence):
        return f"({parts[0]})[]" if "|" in parts[0] else f"{parts[0]}[]"
    if origin in (dict, Mapping):
        return f"Record<{', '.join(parts)}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    return _PLAIN.get(kind) or str(kind.__name__)


def interface(shape: Any) -> str:
    """Declare one shape, with a question mark after each key that may be missing."""
    optional = getattr(shape, "__optional_keys__", ())
    members = "".join(
        f"  {name}{'?' if name in optional else ''}: {typescript_type(kind)};\n"
        for name, kind in get_type_hints(shape).items()
    )
    return f"export interface {shape.__name__} {{\n{members}}}\n"


def declarations() -> str:
    """Return the whole file."""
    shapes = [*filter(is_typeddict, vars(protocol).values()), Frame]
    return "\n".join([HEADING, *map(interface, shapes)])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
