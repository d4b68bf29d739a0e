"""Presets, variant files and `--rule`, laid over one another to give the rules of a game."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePath
from typing import Any, NamedTuple

from gofish_print.errors import Fault, Faults, InputError, quoted, unknown
from gofish_print.game.deck import Deck
from gofish_print.game.rules import PLAYERS, Rules
from gofish_print.game.setup import Setup, UnplayableError, arrange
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


class LoadedDeck(NamedTuple):
    deck: Deck
    layers: list[Layer]  # its own rules
    notices: list[str]


@dataclass(frozen=True)
class Variant:
    """A playable game, and what to call it."""

    setup: Setup
    classic: Setup
    title: str | None  # the user's own name for it
    presets: tuple[str, ...]  # those that it is made of, or none if it is more than their sum
    is_usual: bool  # whether these are the rules that the deck has when none are chosen

    @property
    def changes(self) -> list[str]:
        return self.setup.changes_from(self.classic)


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


def combine(chosen: Sequence[Layer], deck: Deck, decks_own: Sequence[Layer] = ()) -> Variant:
    """Classic, changed by the deck's own rules and then by each chosen layer in turn."""
    layers = [*decks_own, *chosen]
    setup = _arrange(layers, deck)
    values = _values(layers)
    # A preset lends its name only while all that it sets still holds.
    intact = {
        layer.preset: layer
        for layer in chosen
        if layer.preset not in (None, "classic")
        and all(values[name] == value for name, value, _ in layer.settings if name in SWITCHES)
    }
    explained = _values([*decks_own, *intact.values()])
    classic = _arrange([], deck)
    whole = all(values[name] == explained[name] for name in setup.changes_from(classic))
    title = next((layer.title for layer in reversed(layers) if layer.title), None)
    presets = tuple(filter(None, intact)) if whole else ()
    usual = _values(decks_own)
    is_usual = all(values[name] == usual[name] for name in SWITCHES)
    return Variant(setup, classic, title, presets, is_usual)


def preset_variants(deck: Deck) -> dict[str, Variant]:
    """Those that this deck can play, and that make a difference to it."""
    variants = {}
    for name in preset_names():
        with suppress(InputError):
            variants[name] = combine([preset(name)], deck)
    return {name: each for name, each in variants.items() if each.changes or name == "classic"}


def _settings(layers: Sequence[Layer]) -> list[Setting]:
    return [setting for layer in (preset("classic"), *layers) for setting in layer.settings]


def _values(layers: Sequence[Layer]) -> dict[str, Any]:
    return {setting.name: setting.value for setting in _settings(layers)}


def _arrange(layers: Sequence[Layer], deck: Deck) -> Setup:
    def blame(names: tuple[str, ...], message: str) -> Fault:
        names += ("min", "max") if "players" in names else ()
        latest = [setting for setting in _settings(layers) if setting.name in names][-1]
        return replace(latest.origin, message=message)

    values = _values(layers)
    fewest, most = values.pop("min"), values.pop("max")
    if fewest > most:
        message = (
            f"The fewest players, {fewest}, is more than the most, {most}. Change one of them."
        )
        raise InputError(blame(("players",), message))
    if (deal := values["deal"]) != "all":
        values["deal"] = ((2, deal),) if isinstance(deal, int) else tuple(sorted(deal.items()))
    try:
        return arrange(Rules(**values), deck, range(fewest, most + 1))
    except UnplayableError as error:
        raise InputError(*(blame(*clash) for clash in error.clashes)) from None
