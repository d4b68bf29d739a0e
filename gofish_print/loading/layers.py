"""This module lays settings over one another to give the rules of a game, and its name."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from gofish_print.cards.deck import Deck
from gofish_print.errors import Fault, InputError, Message
from gofish_print.game.arranging import UnplayableError, arrange, leaves_a_pond, too_large_a_deal
from gofish_print.game.setup import Setup
from gofish_print.game.switches import PLAYERS, SWITCHES, Rules
from gofish_print.loading.variants import Layer, Setting, preset, preset_names

# No other rule gets round these clashes.
_NOT_WITH_THIS_DECK = (
    "rules.needs_playing_cards", "rules.odd_sets", "rules.identical_cards", "rules.out_of_reach",
)  # fmt: skip


@dataclass(frozen=True)
class Variant:
    """A playable game, and what to call it."""

    setup: Setup
    classic: Setup
    title: str | None  # the user's own name for it
    presets: tuple[str, ...]  # those that it is made of, or none if it is more than their sum
    is_usual: bool  # whether these are the rules that the deck has when none are chosen
    decks_own: tuple[Layer, ...]  # those rules
    notes: tuple[str, ...]  # the sentences from the teacher's own files
    notices: tuple[Message, ...]
    most_players: int  # that the rules allow, given a deck that is large enough

    @property
    def changes(self) -> list[str]:
        """The names of the switches that differ from the classic rules."""
        return self.setup.changes_from(self.classic)


def combine(
    chosen: Sequence[Layer], deck: Deck, decks_own: Sequence[Layer] = (), table: int | None = None
) -> Variant:
    """Build a variant: classic, changed by the deck's own rules and then by each chosen layer.

    `table` is the number of players that the user chose, if any.
    """
    chosen, given_up = _fitted(chosen, deck)
    layers = [*decks_own, *chosen]
    setup = _arrange(layers, deck, table)
    values = _values(layers)
    # A preset lends its name only while all that it sets still holds.
    intact = {
        layer.preset: layer
        for layer in chosen
        if layer.preset not in (None, "classic")
        and all(values[each.name] == each.value for each in layer.settings if each.name in SWITCHES)
    }
    explained = _values([*decks_own, *intact.values()])
    classic = _arrange([layer for layer in decks_own if not layer.is_a_change], deck)
    whole = all(values[name] == explained[name] for name in setup.changes_from(classic))
    namers = (layer for layer in reversed(layers) if layer.title or layer.preset == "classic")
    title = next((layer.title for layer in namers), None)
    presets = tuple(filter(None, intact)) if whole else ()
    usual = _values(decks_own)
    is_usual = all(values[name] == usual[name] for name in SWITCHES)
    notes = tuple(note for layer in layers for note in layer.notes)
    notices = (*given_up, *_shrinking(layers, setup))
    return Variant(
        setup,
        classic,
        title,
        presets,
        is_usual,
        tuple(decks_own),
        notes,
        notices,
        _most_players(layers, table),
    )


def suits(deck: Deck, switch: str, value: Any) -> bool:
    """Tell whether a deck allows a setting. A clash with another rule has a way out."""
    try:
        arrange(Rules(**_switches([]) | {switch: value}), deck, PLAYERS)
    except UnplayableError as error:
        return not any(clash.reason.code in _NOT_WITH_THIS_DECK for clash in error.clashes)
    return True


def _switches(layers: Sequence[Layer]) -> dict[str, Any]:
    """Return each switch's last value in the layers, leaving out any other setting."""
    return {name: value for name, value in _values(layers).items() if name in SWITCHES}


def _fitted(layers: Sequence[Layer], deck: Deck) -> tuple[list[Layer], list[Message]]:
    """Take out the optional settings that this deck does not allow, with a notice for each."""
    fitted, notices = [], []
    for layer in layers:
        kept = []
        for setting in layer.settings:
            if not setting.is_optional or suits(deck, setting.name, setting.value):
                kept.append(setting)
            elif setting.name == "book":
                notices.append(Message("rules.whole_sets", size=deck.book_size))
            elif setting.name == "ranks":
                notices.append(Message("rules.whole_deck"))
            else:
                notices.append(Message("rules.not_with_this_deck", switch=setting.name))
        fitted.append(layer._replace(settings=tuple(kept)))
    return fitted, notices


def preset_variants(deck: Deck, decks_own: Sequence[Layer] = ()) -> dict[str, Variant]:
    """Return classic, and the presets that this deck can play and that make a difference to it."""
    variants = {}
    for name in preset_names():
        with suppress(InputError):
            variants[name] = combine([preset(name)], deck, decks_own)
    usual = combine([], deck, decks_own).setup
    return {
        name: variant
        for name, variant in variants.items()
        if name == "classic" or variant.setup.changes_from(usual)
    }


def _settings(layers: Sequence[Layer]) -> list[Setting]:
    """List the settings of the classic preset and then of each layer, in order."""
    return [setting for layer in (preset("classic"), *layers) for setting in layer.settings]


def _values(layers: Sequence[Layer]) -> dict[str, Any]:
    """Return each setting's last value in the layers, or else its classic one."""
    return {setting.name: setting.value for setting in _settings(layers)}


def _latest(layers: Sequence[Layer], *names: str) -> Setting:
    """Return the last setting that has any of these names, which is the one that wins."""
    return [setting for setting in _settings(layers) if setting.name in names][-1]


def _most_players(layers: Sequence[Layer], table: int | None) -> int:
    """Return the most players that the layers allow.

    The usual limit gives way to a larger table, but one that the user wrote does not.
    """
    fewest, most = _latest(layers, "min"), _latest(layers, "max")
    if most.origin.is_users:
        return int(most.value)
    return int(max(most.value, fewest.value, min(table or 0, PLAYERS[-1])))


def _shrinking(layers: Sequence[Layer], setup: Setup) -> Iterator[Message]:
    """Yield a notice if a deal from the user's own file is not the one that is printed."""
    deal = _latest(layers, "deal")
    written = replace(setup.rules, deal=deal.value)
    if deal.origin.is_users and any(
        written.hand_size(players) != setup.rules.hand_size(players) for players in setup.players
    ):
        yield Message("rules.deal_shrunk", file=deal.origin.source)


def _arrange(layers: Sequence[Layer], deck: Deck, table: int | None = None) -> Setup:
    """Make the layers' game, and report any clash at the latest setting that is to blame."""

    def blame(names: tuple[str, ...], problem: Message) -> Fault:
        """Return a fault located where the last of the named settings was made."""
        if "players" in names:
            names += ("min", "max")
        return _latest(layers, *names).origin.fault(problem)

    fewest, most = _values(layers)["min"], _most_players(layers, table)
    if fewest > most:
        problem = Message("rules.fewest_over_most", fewest=fewest, most=most)
        raise InputError(blame(("players",), problem))
    players, deal = range(fewest, most + 1), _latest(layers, "deal").origin
    try:
        setup = arrange(Rules(**_switches(layers)), deck, players, deal_as_typed=deal.is_typed)
    except UnplayableError as error:
        raise InputError(*(blame(*clash) for clash in error.clashes)) from None
    is_shut_out = table in players and table not in setup.players
    if table and is_shut_out and deal.is_typed and setup.has_pond:
        # A range has no gaps, so a table that is too crowded shuts out the larger ones too.
        crowded = setup.players.stop if leaves_a_pond(setup, table) else table
        raise InputError(deal.fault(too_large_a_deal(setup, crowded)))
    return setup
