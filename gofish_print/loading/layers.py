"""Lays settings over one another to give the rules of a game, and its name."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gofish_print.cards.deck import Deck
from gofish_print.errors import Fault, InputError, Message
from gofish_print.game.arranging import UnplayableError, arrange
from gofish_print.game.setup import Setup
from gofish_print.game.switches import SWITCHES, Rules
from gofish_print.loading.variants import Layer, Setting, preset, preset_names


@dataclass(frozen=True)
class Variant:
    """A playable game, and what to call it."""

    setup: Setup
    classic: Setup
    title: str | None  # the user's own name for it
    presets: tuple[str, ...]  # those that it is made of, or none if it is more than their sum
    is_usual: bool  # whether these are the rules that the deck has when none are chosen
    most_players: int  # that the rules allow, given a deck that is large enough

    @property
    def changes(self) -> list[str]:
        return self.setup.changes_from(self.classic)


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
    namers = (layer for layer in reversed(layers) if layer.title or layer.preset == "classic")
    title = next((layer.title for layer in namers), None)
    presets = tuple(filter(None, intact)) if whole else ()
    usual = _values(decks_own)
    is_usual = all(values[name] == usual[name] for name in SWITCHES)
    return Variant(setup, classic, title, presets, is_usual, values["max"])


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
    def blame(names: tuple[str, ...], problem: Message) -> Fault:
        if "players" in names:
            names += ("min", "max")
        latest = [setting for setting in _settings(layers) if setting.name in names][-1]
        return latest.origin.fault(problem)

    values = _values(layers)
    fewest, most = values.pop("min"), values.pop("max")
    if fewest > most:
        problem = Message("rules.fewest_over_most", fewest=fewest, most=most)
        raise InputError(blame(("players",), problem))
    try:
        return arrange(Rules(**values), deck, range(fewest, most + 1))
    except UnplayableError as error:
        raise InputError(*(blame(*clash) for clash in error.clashes)) from None
