"""A kit: all that the maker saved, as JSON. Its keys are the fields of `Options`.

It may come from a stranger, so it can name only what is built in, and holds every file itself.
"""

import json
from base64 import b64decode
from contextlib import suppress
from dataclasses import fields, replace
from itertools import islice
from typing import Any

from gofish_print import limits
from gofish_print.built_in import built_in_name, built_in_names
from gofish_print.errors import Fault, Faults, InputError, Message, input_error, unknown
from gofish_print.files.source import Inputs
from gofish_print.files.typed_text import text_fault
from gofish_print.lists.settings import ListSettings
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.options import Options, Reference, Source

VERSION_KEY, VERSION = "gofish_kit", 1

TEXTS = (
    "paper", "ink", "separator", "encoding", "tab", "card_size", "backs", "title", "question",
    "yes", "no", "match_by", "match_text", "faces",
)  # fmt: skip
NUMBERS = ("players", "seed", "level", "copies", "groups", "gap")
_PLAIN: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(TEXTS, (str,)),
    **dict.fromkeys(NUMBERS, (int,)),
    "gap": (int, float),
    "header": (bool,),
    "find_pictures": (bool,),
    "as_typed": (bool,),
}
_LISTS_OF_TEXT = ("rules", "sheets", "names", "columns", "notes")
# Each with the kind of built-in thing that it may name.
_FILES = {"deck": "deck", "lang": "language", "speak": "language", "scenario": "", "font": ""}
KEYS = (*_PLAIN, *_LISTS_OF_TEXT, *_FILES, "variants")
_OF_ITS_DECK = ("copies", "faces", "find_pictures", "match_by", "match_text")
_LONGEST_LIST, _LONGEST_FILE_NAME = 100, 255


def with_kit(options: Options, inputs: Inputs) -> Options:
    """The kit's options, if there is one, under those that are given beside it."""
    if options.kit is None:
        return options
    faults, kit = Faults(), Options()
    with faults.gather("kit"):
        kit = read_kit(inputs.open(options.kit))
    faults.raise_any()
    given: dict[str, Any] = {}
    if options.deck is not None:  # the kit's answers were about its own list
        given = {name: getattr(Options, name) for name in (*ListSettings._fields, *_OF_ITS_DECK)}
    for field in fields(Options):
        value = getattr(options, field.name)
        is_default = (tuple(value) if isinstance(value, list) else value) == field.default
        if field.name in options.overriding or not is_default:
            given[field.name] = value
    given["rules"] = (*kit.rules, *options.rules)
    return replace(kit, **given)


def read_kit(source: Source) -> Options:
    if len(source.data) > limits.FILE_BYTES:
        raise source.error(Message("kits.too_large", megabytes=limits.FILE_BYTES // 10**6))
    try:
        data = json.loads(source.data)
    except (ValueError, RecursionError):
        data = None
    version = data.pop(VERSION_KEY, None) if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise source.error(Message("kits.not_a_kit"))
    if version > VERSION:
        raise source.error(Message("kits.from_a_later_version"))
    faults, values = Faults(), {}
    for key, value in islice(data.items(), len(KEYS) + limits.FAULTS + 1):  # any more are unknown
        with faults.gather(key if key in KEYS else ""):
            values[key] = _value(key, value)
    Faults(replace(fault, source=source.name) for fault in faults).raise_any()
    return Options(**values)


def _value(key: str, value: Any) -> Any:
    is_a_list = isinstance(value, list) and len(value) <= _LONGEST_LIST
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
    if not (kind and isinstance(value, str)):
        return file_in_a_kit(key, value)
    if name := built_in_name(kind, value) or (kind == "deck" and made_up_deck(value)):
        return name
    raise InputError(Fault(unknown(kind, value, built_in_names(kind))))


def file_in_a_kit(key: str, value: Any) -> Source:
    """`{name, text}` or `{name, base64}`, and perhaps a list of `pictures` in the same form."""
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
