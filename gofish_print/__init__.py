"""Printable Go Fish rules and teaching material, played through by a rules engine."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gofish_print.errors import Choice, Fault, InputError, MissingLibraryError
from gofish_print.options import Options
from gofish_print.source import Source

if TYPE_CHECKING:
    from gofish_print.api import PlayedGame, play, render, render_each, simulate
    from gofish_print.saving.document import Document

__all__ = [
    "Choice",
    "Document",
    "Fault",
    "InputError",
    "MissingLibraryError",
    "Options",
    "PlayedGame",
    "Source",
    "play",
    "render",
    "render_each",
    "simulate",
]


def __getattr__(name: str) -> Any:
    """Import the rest on first use, so that `--help` loads none of it."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.api"), name)
