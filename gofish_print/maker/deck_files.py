"""Copies a ready deck, or a deck in YAML, into the table."""

from typing import cast

from gofish_print.built_in import built_in_name
from gofish_print.errors import Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.schema import YamlFile
from gofish_print.loading.deck_files import DECK, Languages, read_deck_file
from gofish_print.loading.dialogue import OCCASIONS
from gofish_print.loading.languages import load_language
from gofish_print.maker.found_pictures import with_all_pictures_marked, with_pictures_found
from gofish_print.maker.protocol import Kit, Table
from gofish_print.maker.tables import kit_file, table_of_description
from gofish_print.options import Options
from gofish_print.source import Source

# The keys of a deck's game, by their names in a variant file.
_OF_A_VARIANT = {"variant": "extends", "players": "players", "rules": "rules"}


def keys_of_deck(source: Source, options: Options, inputs: Inputs) -> Kit:
    """Make the deck's table in the kit's languages, with its own question and rules."""
    language = load_language(options.lang, inputs)
    spoken = load_language(options.speak, inputs) if options.speak else language
    is_ready = bool(built_in_name("deck", options.deck or ""))
    languages = Languages(language.fallbacks, spoken.fallbacks)
    description, _ = read_deck_file(source, languages, is_ready)
    if not description.rows:
        raise source.error(Message("table.no_cards_to_copy"))
    table = table_of_description(description, source)
    if is_ready:
        table.pop("standards", None)  # which may not apply once the cards are changed
        table = with_all_pictures_marked(table)
    if options.faces:
        table["faces"] = options.faces
    if options.copies:
        table["copies"] = options.copies
    if description.find_pictures or options.find_pictures:
        table, _ = with_pictures_found(table, spoken.fallbacks[1])
    for key, occasion in OCCASIONS.items():
        if text := getattr(options, key) or description.dialogue.get(occasion):
            table |= cast(Table, {key: text})
    deck = YamlFile(source).read(DECK)
    if game := {name: deck[key] for key, name in _OF_A_VARIANT.items() if key in deck}:
        table["game"] = game
    if "notes" in deck:
        table["notes"] = list(deck["notes"])
    return {"table": table, "photos": list(map(kit_file, source.pictures))}
