"""The one Jinja environment."""

from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from gofish_print.drawing import art
from gofish_print.text.language import plain


@cache
def read(path: str) -> str:
    return (files("gofish_print_templates") / path).read_text(encoding="utf-8")


_ENVIRONMENT = Environment(
    loader=FunctionLoader(read),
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
