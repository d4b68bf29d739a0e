"""Opens whatever the teacher drops or pastes: a kit, a list, or a YAML file of any kind."""

import json
from collections.abc import Sequence
from typing import Any, cast

from gofish_print.built_in import built_in_names
from gofish_print.cards.pictures import read_image
from gofish_print.errors import Message, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import Framed
from gofish_print.files.typed_text import fold
from gofish_print.files.yaml_nodes import parse
from gofish_print.lists.opening import LIST_SUFFIXES
from gofish_print.lists.settings import ListSettings, list_settings
from gofish_print.lists.several import lists_in
from gofish_print.loading import kits
from gofish_print.loading.decks import YAML_SUFFIXES, deck_source, deck_title
from gofish_print.maker.deck_files import keys_of_deck
from gofish_print.maker.earlier_kits import from_first_kit, from_first_memory, from_second_kit
from gofish_print.maker.games import as_in_the_menus
from gofish_print.maker.list_files import AS_IT_IS, table_of_list
from gofish_print.maker.notes import notices
from gofish_print.maker.protocol import FirstMemory, Kit, KitFile, Opened, Opening
from gofish_print.options import CHOICES, chosen
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.source import Source

# What a YAML file is, by a key that only that kind has. Any other is a variant.
_TELLING_KEYS = {
    "sum": {"sum"},
    "deck": {"words", "sets"},
    "scenario": {"hands"},
    "lang": {"messages", "terms", "code", "names", "paper"},
}


def open_file(sent: Opening, lang: str, inputs: Inputs) -> Opened:
    """Read a file as a whole kit, or as keys to change in the kit that is open."""
    source, answers = kits.file_in_a_kit("file", sent["file"]), _answers(sent)
    if source.suffix == ".json":
        version, keys = kits.kit_keys(source)
        if version <= kits.FIRST_VERSION:
            return _whole(*from_first_kit(keys, answers, inputs), lang)
        kit = cast(Kit, keys)
        return _whole(from_second_kit(kit) if version < kits.VERSION else kit, [], lang)
    if source.suffix in YAML_SUFFIXES:
        return {"kit": _keys_of_yaml(source, sent["file"], sent["kit"], inputs), "notes": []}
    if source.suffix == ".svg":
        subject = Message("decks.file", name=source.name)
        uri = read_image(Framed(source.data), source.name, subject, inputs).large
        drawing: KitFile = {"name": source.name, "base64": uri.partition(";base64,")[2]}
        return {"kit": {"photos": [drawing]}, "notes": []}
    if source.suffix not in LIST_SUFFIXES:
        raise input_error("table.unknown_kind", name=source.name)
    as_it_is = answers.pop(AS_IT_IS, False)
    named = (sent["kit"].get("speak"), sent["kit"].get("lang"), "en")
    language = next(each for each in named if each and isinstance(each, str))
    settings = list_settings(kits.options_of(answers))._replace(language=language)
    if settings.each_list and (each := _each_list(source, settings, as_it_is, lang, inputs)):
        return each
    table, photos, told = table_of_list(source, settings, inputs, as_it_is)
    if not (source.name or any(each.code == "lists.title" for each in told)):
        del table["title"]
    return _opened({"table": table, "photos": photos}, told, lang)


def _each_list(
    source: Source, settings: ListSettings, as_it_is: bool, lang: str, inputs: Inputs
) -> Opened | None:
    """Read each of a file's lists into a table of its own, or return None if it has only one."""
    lists, told = lists_in(source, settings)
    found: list[Kit] = []
    notes = notices(told, lang)
    for each in lists:
        table, photos, about_it = table_of_list(each, settings, inputs, as_it_is)
        table["title"] = deck_title(each.heading, each)
        found.append({"table": table, "photos": photos})
        for note in notices(about_it, lang):
            note["text"] = f"{each.heading} · {note['text']}"
            notes.append(note)
    return {"kit": found[0], "lists": found, "notes": notes} if found else None


def open_memory(sent: FirstMemory, lang: str, inputs: Inputs) -> Opened:
    """Open what release 2.0.0 kept in a browser as a kit."""
    return _whole(*from_first_memory(sent, _answers(sent), inputs), lang)


def copy_deck(kit: bytes, inputs: Inputs) -> Opened:
    """Copy a kit's chosen deck into a table that the teacher can edit."""
    options = kits.read_kit(Source("", kit)).options
    if options.deck is None:
        raise input_error("table.no_cards_to_copy")
    return {"kit": keys_of_deck(deck_source(options.deck, inputs), options, inputs), "notes": []}


def _answers(sent: Opening | FirstMemory) -> dict[str, Any]:
    return dict(json.loads(sent.get("answers", "{}")))


def _opened(kit: Kit, told: Sequence[Message], lang: str) -> Opened:
    return {"kit": kit, "notes": notices(told, lang)}


def _whole(kit: Kit, told: Sequence[Message], lang: str) -> Opened:
    """Check a whole kit, and spell its values as the page does.

    A kit that was typed may use any letter case.
    """
    keys = cast(dict[str, Any], kit)
    options = kits.chosen_options(keys)
    named = kits.options_of({key: keys[key] for key in ("deck", "lang", "speak") if key in keys})
    for key in ("deck", "lang", "speak"):
        if isinstance(keys.get(key), str):
            keys[key] = getattr(named, key)
    for key in CHOICES.keys() & keys.keys():
        keys[key] = chosen(key, keys[key], CHOICES[key])
    kit["variants"] = [
        each if isinstance(each, str) else written
        for each, written in zip(options.variants, kit.get("variants", ()), strict=True)
    ]
    kit["sheets"] = [chosen("sheet", name, SHEET_NAMES) for name in options.sheets]
    kit["rules"] = as_in_the_menus(options.rules)
    return _opened({"gofish_kit": kits.VERSION, **kit}, told, lang)


def _keys_of_yaml(source: Source, file: KitFile, kit: Kit, inputs: Inputs) -> Kit:
    """Work out which kind of YAML file this is, and return the kit's keys that put it to use."""
    node = parse(source)
    entries = node.value if isinstance(node.value, tuple) else ()
    top = {fold(str(key.value)): value.value for key, value in entries}
    kind = next((name for name, keys in _TELLING_KEYS.items() if keys & set(top)), "variants")
    if kind == "lang" or fold(str(top.get("extends"))) in built_in_names("language"):
        return {"lang": file}
    if kind == "deck":
        return keys_of_deck(source, kits.options_of(kit), inputs)
    if kind == "sum":
        return {"cards": "ready", "deck": file}
    return {"scenario": file} if kind == "scenario" else {"variants": [file]}
