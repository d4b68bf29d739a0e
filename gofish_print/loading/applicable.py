"""This module finds which of a kit's settings apply to its cards and pages.

The others are kept, and do nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gofish_print.built_in import built_in_name
from gofish_print.cards.kinds import BY_SOUND, SAME, declared, kind_names
from gofish_print.decks.description import DeckDescription
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.game.arranging import needs_playing_cards
from gofish_print.limits import SET_SIZE
from gofish_print.lists.card_table import CardTable
from gofish_print.loading.deck_files import Languages, read_deck_file
from gofish_print.loading.decks import deck_source
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.loading.variants import read_layers
from gofish_print.options import FACES, OF_A_DECK, Options, Reference

CUT_OUTS = ("cards", "table-cards", "pack")
_OF_A_CLASS = (*CUT_OUTS, "lesson", "experiment", "experiment-answers")
# Each with the sheets that it changes.
_OF_SHEETS = {
    "backs": CUT_OUTS,
    "gap": CUT_OUTS,
    "difficulty": ("practice", "practice-answers", "lesson", "pack"),
    "groups": _OF_A_CLASS,
    "children": _OF_A_CLASS,
}
_RULES_SET_ASIDE = {
    "book": "rules.colors_set_aside",
    "jokers": "rules.jokers_set_aside",
    "ranks": "rules.ranks_set_aside",
}
_AS_GOOD_AS_UNSET = {"copies": 2, "faces": "together", "match_by": SAME}
_CHOICES_SET_ASIDE = {
    "copies": "decks.copies_set_aside",
    "faces": "decks.faces_set_aside",
    "match_by": "decks.match_set_aside",
    "match_text": "decks.match_text_set_aside",
}


def applicable(options: Options) -> Options:
    """Return the options less those that cannot apply."""
    unset: dict[str, Any] = {name: getattr(Options, name) for name in idle_options(options)}
    unset["rules"] = [rule for rule in options.rules if not _clashes(options, [], [rule])]
    unset["variants"] = [each for each in options.variants if not _clashes(options, [each], [])]
    return replace(options, **unset)


def set_aside(options: Options) -> Iterator[Message]:
    """Name each choice that was made and cannot apply."""
    for variant in options.variants:
        if _clashes(options, [variant], []):
            yield Message("rules.game_set_aside", name=variant)
    for switch in _clashes(options, [], options.rules):
        yield Message(_RULES_SET_ASIDE[switch])
    chosen = {
        name
        for name in idle_options(options)
        if getattr(options, name) not in (getattr(Options, name), _AS_GOOD_AS_UNSET.get(name))
    }
    if not is_the_whole_pack(options):
        yield from (Message(code) for name, code in _CHOICES_SET_ASIDE.items() if name in chosen)
    if chosen & {"card_size", "backs", "gap", "groups"}:
        yield Message("options.no_cards")


def is_the_whole_pack(options: Options) -> bool:
    return options.deck is None or made_up_deck(options.deck) == "standard"


def idle_options(options: Options) -> list[str]:
    """List the options that have no effect on this deck and these sheets."""
    choices = deck_choices(options)
    idle = [name for name in OF_A_DECK if name not in choices]
    idle += [name for name, sheets in _OF_SHEETS.items() if not {*sheets} & {*options.sheets}]
    if is_the_whole_pack(options):
        idle.append("find_pictures")
        if not {"practice", "practice-answers"} & {*options.sheets}:  # their pack has no practice
            idle.append("difficulty")
        # Any other deck's words must fit their cards, even while those are not printed.
        if not {*CUT_OUTS} & {*options.sheets}:
            idle.append("card_size")
    return idle


def deck_choices(options: Options) -> dict[str, Sequence[str]]:
    """Return the settings that this deck has, each with the values worth offering."""
    description = _description(options)
    if description is None or description.on_playing_cards:
        return {}
    if description.total:
        return {"copies": _numbers(1)}
    choices: dict[str, Sequence[str]] = {}
    rows, faces = description.rows, usual_faces(options)
    has_families = any(row.family for row in rows)
    is_pictured = any(row.word and row.picture for row in rows)
    if is_pictured and description.match_by in ("", SAME):
        choices["faces"] = [each for each in FACES if not (has_families and each == "apart")]
        faces = options.faces or faces
    if has_families and isinstance(options.deck, CardTable):
        choices["match_by"] = BY_SOUND  # which makes each family a set of sounds
    if has_families:
        return choices
    has_sets = any(row.matches or row.more_pictures for row in rows)
    has_sets = has_sets or (is_pictured and faces == "apart")
    if not has_sets:
        choices["copies"] = _numbers(2)
    if isinstance(options.deck, CardTable):
        choices["match_text"] = ()
        if has_sets:  # a kind that must fit is found by itself
            kinds = kind_names()[1:]
            choices["match_by"] = [
                kind for kind in kinds if kind == options.match_by or not declared(kind, "must_fit")
            ]
    return choices


def usual_faces(options: Options) -> str:
    """Return how word and picture go on the cards if the user does not choose."""
    description = _description(options) or DeckDescription()
    has_families = any(row.family for row in description.rows)
    is_joined = options.copies or description.copies or has_families
    return description.faces or ("together" if is_joined else "apart")


def _numbers(least: int) -> list[str]:
    return [str(number) for number in range(least, SET_SIZE + 1)]


def _description(options: Options) -> DeckDescription | None:
    """Return the deck's description, or None for the whole pack or a deck that cannot be read."""
    if isinstance(options.deck, CardTable):
        from gofish_print.lists.card_rows import table_rows  # only a table pays for the import

        return DeckDescription(table_rows(options.deck))
    return None if is_the_whole_pack(options) else _in_a_file(options.deck)


@lru_cache(maxsize=4)
def _in_a_file(deck: Reference) -> DeckDescription | None:
    with suppress(InputError):
        return read_deck_file(deck_source(deck, Inputs()), Languages((), ()))[0]
    return None


def _clashes(options: Options, variants: Sequence[Reference], rules: Sequence[str]) -> list[str]:
    """List the switches of these presets and rules that need playing cards, if the deck is not."""
    presets = [each for each in variants if built_in_name("variant", each)]
    if is_the_whole_pack(options):
        return []
    with suppress(InputError):  # which is reported when the game is read
        layers = read_layers(presets, rules, Inputs())
        required = (each for layer in layers for each in layer.settings if not each.is_optional)
        return [each.name for each in required if needs_playing_cards(each.name, each.value)]
    return []
