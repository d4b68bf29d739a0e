"""Python and the maker's scripts agree on the shape of what they send."""

import re
from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Union, get_args, get_origin, get_type_hints, is_typeddict

from helpers import ROOT

from gofish_print.files.photos import Frame
from gofish_print.web.maker import protocol

PLAIN = {str: "string", bool: "boolean", int: "number", float: "number"}


def in_typescript(kind):
    origin, parts = get_origin(kind), list(map(in_typescript, get_args(kind)))
    if origin in (Union, UnionType):
        return "|".join(parts)
    if origin in (list, Sequence):
        return f"({parts[0]})[]" if "|" in parts[0] else f"{parts[0]}[]"
    if origin in (dict, Mapping):
        return f"Record<{','.join(parts)}>"
    if origin is tuple:
        return f"[{','.join(parts)}]"
    return PLAIN.get(kind) or kind.__name__


def members(shape):
    optional = getattr(shape, "__optional_keys__", ())
    return {
        f"{name}{'?' * (name in optional)}:{in_typescript(kind)}"
        for name, kind in get_type_hints(shape).items()
    }


def test_both_sides_declare_the_same_shapes():
    text = (ROOT / "templates/maker/protocol.d.ts").read_text(encoding="utf-8")
    declared = {
        name: set(re.sub(r"\s", "", body).split(";")[:-1])
        for name, body in re.findall(r"export interface (\w+) \{(.*?)\}", text, re.DOTALL)
    }
    shapes = [Frame, *filter(is_typeddict, vars(protocol).values())]
    assert declared == {shape.__name__: members(shape) for shape in shapes}
