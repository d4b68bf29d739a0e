"""The one Jinja environment."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, FunctionLoader, ModuleLoader, StrictUndefined
from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.text.language import plain

_TEMPLATES = files("gofish_print_templates")
_COMPILED = "compiled"  # a folder that only the maker's build has: compiling is slow in a browser


@cache
def read(path: str) -> str:
    return (_TEMPLATES / path).read_text(encoding="utf-8")


_ENVIRONMENT = Environment(
    loader=(
        ModuleLoader(str(_TEMPLATES / _COMPILED))
        if (_TEMPLATES / _COMPILED).is_dir()
        else FunctionLoader(read)
    ),
    autoescape=True,
    undefined=StrictUndefined,
    optimized=False,  # each template is compiled once and used once
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters["plain"] = plain
_ENVIRONMENT.globals["art"] = art


def filled(path: str, /, **values: Any) -> Markup:
    return Markup(_ENVIRONMENT.get_template(path).render(values))


def compile_templates(folder: Path) -> None:
    """Those in a copy of the templates' folder, where this module will then find them."""
    _ENVIRONMENT.overlay(loader=FileSystemLoader(folder)).compile_templates(
        folder / _COMPILED,
        filter_func=lambda name: name.endswith((".html", "paper.css")),
        zip=None,
        ignore_errors=False,
    )
