"""The files in `content/`, which ship with the product."""

import json
import sys
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

# Parsing YAML and compiling templates are slow there, so the maker's build does both beforehand.
IN_BROWSER = sys.platform == "emscripten"
_CONTENT = files("gofish_print_content")
# Keeps every scalar as text. Not every build of PyYAML has the fast one.
YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class ReadyName(str):
    """The name of something built in, which no file or folder of that name can stand in for."""


def content_bytes(path: str) -> bytes:
    return (_CONTENT / path).read_bytes()


@cache
def content(path: str) -> Any:
    """Return the parsed content of a YAML file in `content/`."""
    if IN_BROWSER:
        return json.loads(content_bytes(f"{path}.json"))
    return yaml.load(content_bytes(path), Loader=YAML_LOADER)


@cache
def built_in_names(kind: str) -> tuple[str, ...]:
    """List the names of the built-in variants, decks or languages."""
    entries = (_CONTENT / f"{kind}s").iterdir()
    return tuple(sorted(e.name.removesuffix(".yaml") for e in entries if e.name.endswith(".yaml")))


def built_in_name(kind: str, reference: object) -> ReadyName | None:
    """Return the built-in name that the reference spells, in any letter case."""
    if not isinstance(reference, str):
        return None
    name = "-".join(reference.lower().replace("_", " ").split())
    return ReadyName(name) if name in built_in_names(kind) else None
