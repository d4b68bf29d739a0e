"""The one Jinja environment."""

from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, FunctionLoader, ModuleLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from markupsafe import Markup

from gofish_print.built_in import IN_BROWSER
from gofish_print.drawing import art, icons
from gofish_print.text.language import plain

_TEMPLATES = files("gofish_print_templates")
_COMPILED = "compiled"  # a folder that only the maker's build has


@cache
def read(path: str) -> str:
    """Return the text of a file in the templates' folder."""
    return (_TEMPLATES / path).read_text(encoding="utf-8")


class _KeptLikePython(FileSystemBytecodeCache):
    """A cache of compiled templates, kept beside Python's own bytecode if that may be written.

    Jinja checks each against its source.
    """

    def dump_bytecode(self, bucket: Bucket) -> None:
        """Save a compiled template to the cache, or do nothing if it cannot be written."""
        with suppress(OSError):
            super().dump_bytecode(bucket)


_ENVIRONMENT = Environment(
    loader=ModuleLoader(str(_TEMPLATES / _COMPILED)) if IN_BROWSER else FunctionLoader(read),
    bytecode_cache=_KeptLikePython(str(Path(__file__).with_name("__pycache__"))),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters["plain"] = plain
_ENVIRONMENT.globals.update(art=art, icons=icons)


def rendered(path: str, /, **values: Any) -> Markup:
    """Fill the template at this path with the values."""
    return Markup(_ENVIRONMENT.get_template(path).render(values))


def compile_templates(folder: Path) -> None:
    """Compile the templates in a copy of their folder, to where this module will find them."""
    _ENVIRONMENT.overlay(loader=FileSystemLoader(folder)).compile_templates(
        folder / _COMPILED,
        filter_func=lambda name: name.endswith((".html", "paper.css")),
        zip=None,
        ignore_errors=False,
    )
