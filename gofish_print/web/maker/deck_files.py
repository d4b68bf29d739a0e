"""Copies a ready deck, or a deck in YAML, into the table."""

import json
from typing import cast

from gofish_print.errors import Message
from gofish_print.files.schema import YamlFile
from gofish_print.files.source import Inputs
from gofish_print.loading.deck_files import DECK, Languages, read_deck_file
from gofish_print.loading.dialogue import OCCASIONS
from gofish_print.loading.languages import load_language
from gofish_print.options import Options, Source
from gofish_print.web.maker.games import as_in_the_menus
from gofish_print.web.maker.picture_search import with_pictures_found
from gofish_print.web.maker.protocol import Kit
from gofish_print.web.maker.tables import kit_file, table_of_description

# The keys of a deck that only a variant file can hold, by their names there.
_OF_A_VARIANT = {"variant": "extends", "players": "players"}


def keys_of_deck(source: Source, options: Options, inputs: Inputs) -> Kit:
    """The table in the kit's languages, with the deck's own question and rules."""
    language = load_language(options.lang, inputs)
    spoken = load_language(options.speak, inputs) if options.speak else language
    description, _ = read_deck_file(source, Languages(language.fallbacks, spoken.fallbacks))
    if not description.rows:
        raise source.error(Message("table.no_cards_to_copy"))
    table = table_of_description(description, source)
    if options.faces:
        table["faces"] = options.faces
    if options.copies:
        table["copies"] = options.copies
    if description.find_pictures or options.find_pictures:
        table, _ = with_pictures_found(table, spoken.fallbacks[1])
    said = description.dialogue
    keys = cast(Kit, {key: said[each] for key, each in OCCASIONS.items() if each in said})
    keys |= {"table": table, "photos": list(map(kit_file, source.pictures))}
    return keys | _its_game(source, options)


def _its_game(source: Source, options: Options) -> Kit:
    """Its rules become house rules, under her own."""
    deck, keys = YamlFile(source).read(DECK), Kit()
    if rules := [f"{name}={value}".lower() for name, value in deck.get("rules", {}).items()]:
        keys["rules"] = as_in_the_menus([*rules, *options.rules])
    if "notes" in deck:
        keys["notes"] = [*deck["notes"], *options.notes]
    if variant := {name: deck[key] for key, name in _OF_A_VARIANT.items() if key in deck}:
        keys["variants"] = [{"name": source.name, "text": json.dumps(variant)}]
    return keys
