"""A kit: all that the maker saved, as JSON.

In version 1 its keys are the fields of `Options`. Version 2 adds the table of cards, and keeps the
settings that do not apply at present. In version 3 the table also holds its own question and rules,
and says which of its pictures were found.

It may come from a stranger, so it can name only what is built in, and holds every file itself.
"""

import json
from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from itertools import islice
from typing import Any, NamedTuple

from gofish_print import limits
from gofish_print.built_in import built_in_name, built_in_names, content
from gofish_print.errors import Fault, Faults, InputError, Message, input_error, unknown
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import text_fault
from gofish_print.lists.card_table import CardTable
from gofish_print.lists.settings import HOW_TO_READ, StoredList
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.options import OF_A_DECK, Options, Reference
from gofish_print.source import Source

VERSION_KEY, VERSION = "gofish_kit", 3
FIRST_VERSION = 1
ALL_KITS_KEY = "gofish_kits"  # of the file in which the maker saves them all

# What JSON may hold for an option, by the type of its field.
_JSON_TYPES: dict[object, tuple[type, ...]] = {
    str: (str,), str | None: (str,),
    bool: (bool,), bool | None: (bool,),
    int: (int,), int | None: (int,), float: (int, float),
}  # fmt: skip
_FIELDS = {field.name: field.type for field in fields(Options) if field.name != "format"}
_PLAIN = {name: _JSON_TYPES[kind] for name, kind in _FIELDS.items() if kind in _JSON_TYPES}
NUMBERS = [name for name, types in _PLAIN.items() if int in types]
_LISTS_OF_TEXT = [name for name, kind in _FIELDS.items() if kind == Sequence[str]]
# Each with the kind of built-in thing that it may name.
_FILES = {"deck": "deck", "lang": "language", "speak": "language", "scenario": "", "font": ""}
KEYS = (*_PLAIN, *_LISTS_OF_TEXT, *_FILES, "variants")
_OF_THE_MAKER: dict[str, type] = {
    "name": str,
    "cards": str,  # which are in use: "playing" cards, the "ready" deck, or the user's "own" table
    "table": dict,
    "photos": list,
    "pasted": str,  # text that has not yet become rows
    "series": str,  # shared by the kits that came from one file, and followed by this one's place
    "spare": dict,  # files for options, which were added and are not chosen
}
_OF_ITS_DECK = (*OF_A_DECK, "find_pictures")
_LONGEST_LIST, _LONGEST_FILE_NAME = 100, 255


class OpenedKit(NamedTuple):
    options: Options
    notices: list[Message]  # about the choices that it holds and that cannot apply


def with_kit(options: Options, inputs: Inputs) -> OpenedKit:
    """Lay the options that are given over those of their kit, if they name one."""
    if options.kit is None:
        return OpenedKit(options, [])
    faults = Faults()
    with faults.gather("kit"):
        kit, notices = read_kit(inputs.open(options.kit))
    faults.raise_any()
    given: dict[str, Any] = {}
    if options.deck is not None:  # the kit's answers were about its own list
        given = {name: getattr(Options, name) for name in (*HOW_TO_READ, *_OF_ITS_DECK)}
    for field in fields(Options):
        value = getattr(options, field.name)
        is_default = (tuple(value) if isinstance(value, list) else value) == field.default
        if field.name in options.overriding or not is_default:
            given[field.name] = value
    given["rules"] = (*kit.rules, *options.rules)
    return OpenedKit(replace(kit, **given), notices)


def read_kit(source: Source) -> OpenedKit:
    """Check a kit, and return the options that apply to its cards and pages."""
    # Only a kit pays for this import.
    from gofish_print.loading.applicable import applicable, set_aside

    if len(source.data) > limits.FILE_BYTES:
        raise source.error(Message("kits.too_large", megabytes=limits.FILE_BYTES // 10**6))
    version, keys = kit_keys(source)
    try:
        if version <= FIRST_VERSION:
            return OpenedKit(first_options(keys), [])
        options = chosen_options(keys)
    except InputError as error:
        raise InputError(*(replace(each, source=source.name) for each in error.faults)) from None
    return OpenedKit(applicable(options), list(set_aside(options)))


def first_options(keys: Mapping[str, Any]) -> Options:
    """Read a kit of version 1, whose list is as it was typed."""
    options = options_of(keys)
    deck = options.deck
    if not isinstance(deck, Source):
        return options
    # The maker gave a pasted list a file's name of its own.
    made_up = {f"{names[0]}.txt" for names in content("maker/list_names.yaml").values()}
    name = deck.stem if deck.name in made_up else deck.name
    return replace(options, deck=StoredList(name, deck.data, None, deck.encoding, deck.pictures))


def kit_keys(source: Source) -> tuple[int, dict[str, Any]]:
    """Parse a kit, and return its version and the rest of its keys, unchecked."""
    try:
        keys = json.loads(source.data)
    except (ValueError, RecursionError):
        keys = None
    if isinstance(keys, dict) and ALL_KITS_KEY in keys:
        raise source.error(Message("kits.several"))
    version = keys.pop(VERSION_KEY, None) if isinstance(keys, dict) else None
    if not isinstance(version, int):
        raise source.error(Message("kits.not_a_kit"))
    if version > VERSION:
        raise source.error(Message("kits.from_a_later_version"))
    return version, keys


def options_of(keys: Mapping[str, Any]) -> Options:
    """Check keys that are all options, as those of version 1 are, and return them as `Options`."""
    faults, values = Faults(), {}
    for key, value in islice(keys.items(), len(KEYS) + limits.FAULTS + 1):  # any more are unknown
        with faults.gather(key if key in KEYS else ""):
            values[key] = _value(key, value)
    faults.raise_any()
    return Options(**values)


def chosen_options(keys: Mapping[str, Any]) -> Options:
    """Check all that a kit of version 2 or later holds, and return the options that it is using."""
    options = options_of({key: keys[key] for key in keys if key not in _OF_THE_MAKER})
    for key, kind in _OF_THE_MAKER.items():
        if not isinstance(keys.get(key, kind()), kind):
            raise input_error("kits.wrong_value", key=key)
    options_of(keys.get("spare", {}))
    table = _table(keys, options.lang) if "table" in keys else None
    match keys.get("cards"):
        case "playing":
            return replace(options, deck=None)
        case "ready" if options.deck:
            return options
        case "own" if table:
            own = {name: keys["table"].get(name) for name in _OF_ITS_DECK}
            own |= {name: None for name, _ in table.dialogue}  # the table's own are used
            return replace(options, deck=table, **own)
    raise input_error("kits.wrong_value", key="cards")


def list_names(lang: Reference) -> list[str]:
    """Return what a list of words and a list of photos are called until they are given a title."""
    names = content("maker/list_names.yaml")
    return list(names.get(lang if isinstance(lang, str) else "", names["en"]))


def _table(keys: Mapping[str, Any], lang: Reference) -> CardTable:
    # Only a table pays for these imports.
    from gofish_print.lists.card_rows import table_rows
    from gofish_print.loading.kit_tables import read_table

    photos = [_file("photos", each) for each in keys.get("photos", ())]
    of_words, of_photos = list_names(lang)
    table = read_table(keys["table"], photos, of_words)
    if photos and not any(row.word for row in table_rows(table)):
        return read_table(keys["table"], photos, of_photos)
    return table


def _value(key: str, value: Any) -> Any:
    """Check the value of one key, and return it as its option takes it."""
    # The maker saves as many of these as the user types, and their readers say what is too many.
    longest = limits.KIT_ROWS if key in ("names", "notes") else _LONGEST_LIST
    is_a_list = isinstance(value, list) and len(value) <= longest
    if key not in KEYS:
        raise InputError(Fault(unknown("option", key, KEYS)))
    if key in _PLAIN and type(value) in _PLAIN[key]:
        return value
    if key in _LISTS_OF_TEXT and is_a_list and all(isinstance(each, str) for each in value):
        return value
    if key in _FILES:
        return _reference(key, _FILES[key], value)
    if key == "variants" and is_a_list:
        return [_reference(key, "variant", each) for each in value]
    raise input_error("kits.wrong_value", key=key)


def _reference(key: str, kind: str, value: Any) -> Reference:
    """Return the built-in thing of this kind that a text names, or else the file that is given.

    An unknown name raises `InputError`. With no `kind`, only a file will do.
    """
    if not (kind and isinstance(value, str)):
        return file_in_a_kit(key, value)
    if name := built_in_name(kind, value) or (kind == "deck" and made_up_deck(value)):
        return name
    raise InputError(Fault(unknown(kind, value, built_in_names(kind))))


def file_in_a_kit(key: str, value: Any) -> Source:
    """Read a file that a kit holds.

    It is `{name, text}` or `{name, base64}`, perhaps with a list of `pictures` in the same form.
    """
    pictures = value.get("pictures", []) if isinstance(value, dict) else None
    if not isinstance(pictures, list) or len(pictures) > limits.DECK_CARDS:
        raise input_error("kits.wrong_value", key=key)
    return replace(_file(key, value), pictures=tuple(_file(key, each) for each in pictures))


def _file(key: str, value: Any) -> Source:
    match value:
        case {"name": str(name)} if text_fault(name, _LONGEST_FILE_NAME) or "\n" in name:
            raise input_error("kits.bad_file_name", name=name)
        case {"name": str(name), "text": str(text)}:
            return Source(name, text.encode(errors="replace"), encoding="utf-8")
        case {"name": str(name), "base64": str(data)}:
            with suppress(ValueError):
                return Source(name, b64decode(data, validate=True))
    raise input_error("kits.wrong_value", key=key)
