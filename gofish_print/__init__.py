"""Printable Go Fish rules and teaching material, played through by a rules engine."""

from gofish_print.document import Document
from gofish_print.errors import Fault, InputError, MissingLibraryError
from gofish_print.making import render
from gofish_print.options import Options
from gofish_print.playing import PlayedGame, play, simulate
from gofish_print.reading.source import Source

__all__ = [
    "Document",
    "Fault",
    "InputError",
    "MissingLibraryError",
    "Options",
    "PlayedGame",
    "Source",
    "play",
    "render",
    "simulate",
]
