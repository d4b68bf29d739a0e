"""Reads presets, variant files and `--rule`. Each is a layer of settings."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import PurePath
from typing import Any, NamedTuple

from gofish_print.errors import Fault, Faults, InputError, quoted, unknown
from gofish_print.game.rules import PLAYERS
from gofish_print.limits import NESTING, TITLE_LENGTH
from gofish_print.options import Reference, Source
from gofish_print.reading.shapes import (
    Choice,
    Either,
    Flag,
    MapOf,
    Reading,
    Record,
    Shape,
    Text,
    Whole,
)
from gofish_print.reading.source import Inputs, built_in, built_in_name, built_in_names
from gofish_print.reading.text import fold

_SEATS = Whole(PLAYERS[0], PLAYERS[-1])
_CARDS = Whole(1, 25)

SWITCHES: dict[str, Shape] = {
    "deal": Either(_CARDS, MapOf(_SEATS, _CARDS, "sizes such as {2: 7, 4: 5}"), Choice("all")),
    "first_player": Choice("youngest", "dealers_left"),
    "book": Choice("set", "pair"),
    "ask_for": Choice("rank", "card"),
    "hand_over": Choice("all", "one"),
    "go_again": Flag(),
    "lucky_fish": Flag(),
    "next_player": Choice("left", "asked"),
    "refill": Either(_CARDS, Choice("deal")),
    "ending": Choice("all_books", "hand_or_pond_empty", "first_out"),
}
RULES = Record(SWITCHES, "switches beneath it, such as “book: pair”", key_name="switch")
PLAYERS_SHAPE = Either(Record({"min": _SEATS, "max": _SEATS}, "{min: 2, max: 4}"), _SEATS)
VARIANT = Record(
    {
        "name": Text(TITLE_LENGTH),
        "extends": Text(200, "a preset’s name, such as “pairs”"),
        "players": PLAYERS_SHAPE,
        "rules": RULES,
    },
    "“name:” and “rules:”, with switches such as “book: pair” indented beneath",
)


class Setting(NamedTuple):
    """A switch's value, or `min` or `max` of the players, and where it was written."""

    name: str
    value: Any
    origin: Fault


class Layer(NamedTuple):
    """What one preset, file or `--rule` sets."""

    settings: tuple[Setting, ...]
    preset: str | None = None
    title: str | None = None


def preset_names() -> list[str]:
    return sorted(built_in_names("variant"), key=lambda name: name != "classic")


@cache
def preset(name: str) -> Layer:
    origin = Fault("", f"variant {name}", option="variants")
    settings = _read_file(built_in("variant", name), Inputs(), depth=0).settings
    return Layer(tuple(setting._replace(origin=origin) for setting in settings), preset=name)


def read_layers(variants: Iterable[Reference], rules: Iterable[str], inputs: Inputs) -> list[Layer]:
    layers, faults = [], Faults()
    for reference in variants:
        with faults.gather("variants"):
            name = built_in_name("variant", reference)
            layers.append(
                preset(name) if name else _read_file(inputs.find("variant", reference), inputs, 0)
            )
    for rule in rules:
        with faults.gather("rules"):
            layers.append(_read_rule(rule))
    faults.raise_any()
    return layers


def _read_file(source: Source, inputs: Inputs, depth: int) -> Layer:
    reading = Reading(source)
    data = reading.read(VARIANT) or {}
    settings: list[Setting] = []
    if base := data.get("extends"):
        try:
            settings += _read_base(base, source, inputs, depth).settings
        except InputError as error:
            line = reading.lines["extends",]
            reading.faults += (
                f if f.source else Fault(f.message, source.name, line) for f in error.faults
            )
    settings += settings_in(data, reading)
    reading.raise_any()
    return Layer(tuple(settings), title=data.get("name", PurePath(source.name).stem[:TITLE_LENGTH]))


def _read_base(base: str, source: Source, inputs: Inputs, depth: int) -> Layer:
    if name := built_in_name("variant", base):
        return preset(name)
    if "." not in base:
        raise InputError(Fault(unknown("variant", base, preset_names())))
    if depth >= NESTING:
        raise InputError(Fault("These files extend one another without end. Extend a preset."))
    return _read_file(inputs.beside(source, base), inputs, depth + 1)


def settings_in(data: dict[str, Any], reading: Reading) -> list[Setting]:
    """The settings under a file's `players` and `rules`."""

    def at(*path: str) -> Fault:
        return Fault("", reading.source.name, reading.lines[path], "variants")

    players = data.get("players", {})
    bounds = players if isinstance(players, dict) else {"min": players, "max": players}
    return [Setting(name, value, at("players")) for name, value in bounds.items()] + [
        Setting(name, value, at("rules", name)) for name, value in data.get("rules", {}).items()
    ]


def _read_rule(rule: str) -> Layer:
    origin = Fault("", f"--rule {quoted(rule)}", option="rules")
    name, equals, text = rule.partition("=")
    if not equals:
        raise InputError(replace(origin, message="Write NAME=VALUE, such as book=pair."))
    if (switch := fold(name)) not in SWITCHES:
        raise InputError(replace(origin, message=unknown("switch", name, SWITCHES)))
    reading = Reading(Source("", f"{switch}: {text}".encode(errors="replace"), encoding="utf-8"))
    with reading.faults.gather():
        value = reading.read(RULES).get(switch)
    if reading.faults:
        raise InputError(*(replace(origin, message=fault.message) for fault in reading.faults))
    return Layer((Setting(switch, value, origin),))
