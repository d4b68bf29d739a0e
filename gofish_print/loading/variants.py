"""This module reads presets, variant files and `--rule`. Each is a layer of settings."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import PurePath
from typing import Any, NamedTuple

from gofish_print.built_in import built_in_name, built_in_names
from gofish_print.errors import Fault, Faults, InputError, Message, input_error, quoted, unknown
from gofish_print.files.inputs import Inputs, built_in_source
from gofish_print.files.schema import Either, ListOf, Record, Text, YamlFile
from gofish_print.files.typed_text import fold
from gofish_print.game.switches import SEATS, SWITCHES
from gofish_print.limits import NESTING, NOTE_LENGTH, NOTES, TITLE_LENGTH
from gofish_print.options import Reference
from gofish_print.source import Source

RULES = Record(
    {name: switch.accepted for name, switch in SWITCHES.items()},
    "expected.switches",
    key_name="switch",
)
PLAYERS_SCHEMA = Either(Record({"min": SEATS, "max": SEATS}, "expected.players"), SEATS)
NOTES_SCHEMA = ListOf(Text(NOTE_LENGTH, "expected.sentence"), "expected.sentences", NOTES)
VARIANT = Record(
    {
        "name": Text(TITLE_LENGTH),
        "extends": Text(200, "expected.base"),
        "players": PLAYERS_SCHEMA,
        "rules": RULES,
        "if_possible": RULES,
        "notes": NOTES_SCHEMA,
    },
    "expected.variant",
)


class Origin(NamedTuple):
    """The place where a setting was written, as a `Fault` gives it."""

    source: str
    line: int | None = None
    option: str = "variants"
    switch: str = ""

    @property
    def is_typed(self) -> bool:
        """True if the setting was given with `--rule`, and not in a file or a preset."""
        return self.option == "rules"

    @property
    def is_users(self) -> bool:
        """True if the user wrote the setting, with `--rule` or in a file of their own."""
        return self.is_typed or self.line is not None

    def fault(self, problem: Message) -> Fault:
        """Return a fault with this problem, located at this origin."""
        return Fault(problem, *self)


class Setting(NamedTuple):
    """A switch's value, or `min` or `max` of the players, and where it was written."""

    name: str
    value: Any
    origin: Origin
    is_optional: bool = False  # it gives way if the deck does not allow it


class Layer(NamedTuple):
    """The settings that one preset, file or `--rule` makes."""

    settings: tuple[Setting, ...]
    preset: str | None = None
    title: str | None = None
    notes: tuple[str, ...] = ()
    is_a_change: bool = True  # or else it is how this age plays the classic game

    def without_lines(self) -> "Layer":
        """Return the same settings, for a file that the user has never seen."""
        bare = (each._replace(origin=each.origin._replace(line=None)) for each in self.settings)
        return self._replace(settings=tuple(bare))


def preset_names() -> list[str]:
    """List the names of the built-in variants, with "classic" first."""
    return sorted(built_in_names("variant"), key=lambda name: name != "classic")


@cache
def preset(name: str) -> Layer:
    """Return a built-in variant as a layer; the classic one sets every switch to its default."""
    settings = _read_file(built_in_source("variant", name), Inputs(), depth=0).settings
    if name == "classic":
        for switch in SWITCHES:
            settings += _read_rule(f"{switch}={SWITCHES[switch].default}").settings
    origin = Origin(f"variant {name}")
    return Layer(tuple(setting._replace(origin=origin) for setting in settings), preset=name)


def read_layers(variants: Iterable[Reference], rules: Iterable[str], inputs: Inputs) -> list[Layer]:
    """Read a layer for each variant and then each `--rule`, and raise all their faults together."""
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
    """Read a variant file into a layer, on top of any variant that it extends."""
    file = YamlFile(source)
    data = file.read(VARIANT) or {}
    base_layer = Layer(())
    if base := data.get("extends"):
        try:
            base_layer = _read_base(base, source, inputs, depth)
        except InputError as error:
            line = file.lines["extends",]
            file.faults += (
                f if f.source else Fault(f.problem, source.name, line) for f in error.faults
            )
    settings = (*base_layer.settings, *settings_in(data, file))
    file.raise_any()
    title = data.get("name", PurePath(source.name).stem[:TITLE_LENGTH])
    return Layer(settings, title=title, notes=(*base_layer.notes, *data.get("notes", ())))


def _read_base(base: str, source: Source, inputs: Inputs, depth: int) -> Layer:
    """Read the variant that a file extends: a preset, or another file beside it."""
    if name := built_in_name("variant", base):
        return preset(name)
    if "." not in base:
        raise InputError(Fault(unknown("variant", base, preset_names())))
    if source.path is None:
        raise input_error("rules.extends_no_file", name=base)
    if depth >= NESTING:
        raise input_error("rules.extends_without_end")
    return _read_file(inputs.beside(source, base), inputs, depth + 1)


def settings_in(data: dict[str, Any], file: YamlFile) -> list[Setting]:
    """List the settings under a file's `players`, `rules` and `if_possible`."""

    def at(*path: str) -> Origin:
        """Return the file and line at which this path of keys is written."""
        return Origin(file.source.name, file.lines[path])

    players = data.get("players", {})
    bounds = players if isinstance(players, dict) else {"min": players, "max": players}
    settings = [Setting(name, value, at("players")) for name, value in bounds.items()]
    for key in ("rules", "if_possible"):
        for name, value in data.get(key, {}).items():
            value, is_optional = SWITCHES[name].convert(value), key == "if_possible"
            settings.append(Setting(name, value, at(key, name), is_optional))
    return settings


@lru_cache(maxsize=256)
def _read_rule(rule: str) -> Layer:
    """Read one `--rule switch=value` into a layer, or raise an input error."""
    name, equals, text = rule.partition("=")
    switch = fold(name)
    origin = Origin(f"--rule {quoted(rule)}", option="rules", switch=switch)
    if not equals:
        raise InputError(origin.fault(Message("rules.not_a_rule")))
    if switch not in SWITCHES:
        raise InputError(origin.fault(unknown("switch", name, SWITCHES)))
    file = YamlFile(Source("", f"{switch}: {text}".encode(errors="replace"), encoding="utf-8"))
    with file.faults.gather():
        value = file.read(RULES).get(switch)
    if file.faults:
        raise InputError(*(origin.fault(fault.problem) for fault in file.faults))
    return Layer((Setting(switch, SWITCHES[switch].convert(value), origin),))
