"""Brings kits of earlier versions, and what 2.0.0 kept in a browser, to the present form."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from gofish_print.decks.folders import describe_pictures
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import tidy
from gofish_print.game.switches import SWITCHES
from gofish_print.lists.reader import likeliest_reading
from gofish_print.lists.settings import HOW_TO_READ, ListSettings, list_settings
from gofish_print.loading import kits
from gofish_print.loading.decks import YAML_SUFFIXES
from gofish_print.loading.dialogue import OCCASIONS
from gofish_print.loading.kit_tables import SETTINGS
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.maker.found_pictures import with_found_pictures_marked, with_pictures_found
from gofish_print.maker.list_files import AS_IT_IS, table_of_list
from gofish_print.maker.protocol import FirstMemory, Kit, KitFile, Table
from gofish_print.maker.tables import (
    OpenedList,
    empty_table,
    kit_file,
    table_of_description,
    table_of_reading,
)
from gofish_print.options import Options
from gofish_print.source import Source

_FROM_A_FILE = "file"  # a menu's value
_NOT_IN_THE_TABLE = ("lists.lines_left_out", "table.list_not_read")
_TEXTS = (
    "paper", "ink", "separator", "encoding", "tab", "card_size", "backs", "title", "question",
    "yes", "no",
)  # fmt: skip


def from_second_kit(kit: Kit) -> Kit:
    """Give a table the question that was used with it, and mark the pictures that were found."""
    options = kits.chosen_options(kit)
    if "table" not in kit:
        return kit
    keys: dict[str, Any] = dict(kit)
    table = with_found_pictures_marked(kit["table"], _spoken(options))
    if kit["cards"] == "own":
        table = cast(Table, {**{key: keys.pop(key) for key in OCCASIONS if key in keys}, **table})
    return cast(Kit, keys | {"table": table})


def _spoken(options: Options) -> str:
    language = options.speak or options.lang
    return language if isinstance(language, str) else "en"


def from_first_kit(
    keys: Mapping[str, Any], answers: Mapping[str, Any], inputs: Inputs
) -> tuple[Kit, list[Message]]:
    """Bring a kit of the first version to the present form, and return it with any notices.

    Raise `InputError` with the question about its list, if that was never answered.
    """
    options = kits.first_options(
        {**keys, **{key: answers[key] for key in answers.keys() - {AS_IT_IS}}}
    )
    kit = {key: value for key, value in keys.items() if key not in HOW_TO_READ}
    deck = options.deck
    notices: list[Message] = []
    if not isinstance(deck, Source):
        kit["cards"] = "playing" if not deck or made_up_deck(deck) == "standard" else "ready"
    elif deck.suffix in YAML_SUFFIXES:  # it may hold other languages, which a table cannot
        kit["cards"] = "ready"
    else:
        table, photos, notices = _opened(deck, options, inputs, AS_IT_IS in answers)
        table |= cast(
            Table, {name: kit.pop(name) for name in (*SETTINGS, *OCCASIONS) if name in kit}
        )
        if options.copies:
            table.setdefault("faces", "together")
        if kit.pop("find_pictures", False):
            table, _ = with_pictures_found(table, _spoken(options))
        if table.get("title") in kits.list_names(options.lang):
            del table["title"]
        is_short_of_it = any(each.code in _NOT_IN_THE_TABLE for each in notices)
        if (is_short_of_it or not table["rows"]) and (text := keys["deck"].get("text")):
            kit["pasted"] = text
        del kit["deck"]
        kit |= {"cards": "own", "table": table, "photos": photos + _link(table, deck.pictures)}
    return cast(Kit, kit), notices


def _opened(deck: Source, options: Options, inputs: Inputs, as_it_is: bool) -> OpenedList:
    """Read an earlier kit's list into a table. An unreadable list gives an empty table."""
    if not deck.data.strip():
        with suppress(InputError):
            names = (each.name for each in deck.pictures)
            return OpenedList(table_of_description(describe_pictures(deck, names), deck), [], [])
        return OpenedList(empty_table(), [], [])
    # Its answers may have been about an earlier text.
    for settings in (list_settings(options), ListSettings()):
        try:
            return table_of_list(deck, settings, inputs, as_it_is)
        except InputError as error:
            if error.faults[0].choices and settings == list_settings(options):
                raise
            problem = error.faults[0].problem
    with suppress(InputError):
        reading = likeliest_reading(deck, ListSettings(header=False))
        return table_of_reading(reading, deck, inputs)
    notice = Message("table.list_not_read", name=deck.name, problem=problem)
    return OpenedList(empty_table(), [], [notice])


def _link(table: Table, photos: tuple[Source, ...]) -> list[KitFile]:
    """Make the table's cells name their photos exactly, and return the photos as kit files.

    Photos that no cell names go in a column that is left out of the deck.
    """
    by_name = {tidy(photo.name).casefold(): photo.name for photo in reversed(photos)}
    pictured = [n for n, column in enumerate(table["columns"]) if column["role"] == "picture"]
    for row in table["rows"]:
        for n in pictured:
            if all(row[n] != photo.name for photo in photos):
                row[n] = by_name.get(re.split(r"[\\/]", row[n])[-1].casefold(), row[n])
    named = {cell for row in table["rows"] for cell in row}
    if unused := [photo.name for photo in photos if photo.name not in named]:
        blank = [""] * len(table["columns"])
        table["columns"].append({"role": "skip"})
        table["rows"] = [*([*row, ""] for row in table["rows"]), *([*blank, n] for n in unused)]
        table.pop("origins", None)
    return list(map(kit_file, photos))


def from_first_memory(
    memory: FirstMemory, answers: Mapping[str, Any], inputs: Inputs
) -> tuple[Kit, list[Message]]:
    """Make a kit of what 2.0.0 kept in a browser.

    The kit has all that the form held, whether or not that was in use.
    """
    fields, files = dict(memory["fields"]), cast(dict[str, Any], memory["files"])
    keys = _options_in(memory)
    typed = fields.get("list", "") if fields.get("list", "").strip() else ""
    of_words, of_photos = kits.list_names(fields.get("lang", ""))
    own = files.get("deck") or {"name": f"{of_words}.txt" if typed else of_photos, "text": typed}
    source = fields.get("source", "playing")
    if source == "own" or typed or "deck" in files or files.get("pictures"):
        keys["deck"] = {**own, "pictures": files.get("pictures", [])}
    kit, notices = from_first_kit(keys, answers, inputs)
    if typed and "deck" in files:
        kit["pasted"] = typed
    spare = {
        name: files[name]
        for name in ("variants", "lang", "speak")
        if files.get(name) and fields.get(name) != _FROM_A_FILE
    }
    if source != "own":
        kit["cards"] = source
    if source == "ready":
        total = fields.get("sum", "") if re.fullmatch("[0-9]{1,3}", fields.get("sum", "")) else "20"
        if "deck" in kit:
            spare["deck"] = kit["deck"]
        kit["deck"] = f"make-{total}" if fields["deck"] == "sum" else fields["deck"]
        kit |= cast(Kit, {"copies": keys["copies"]} if "copies" in keys else {})
    return kit | cast(Kit, {"spare": spare} if spare else {}), notices


def _options_in(memory: FirstMemory) -> dict[str, Any]:
    """Turn the fields of the form into the keys that 2.0.0 wrote in a kit."""
    fields, files = dict(memory["fields"]), memory["files"]

    def parts(name: str, marks: str) -> list[str]:
        return list(filter(None, map(str.strip, re.split(marks, fields.get(name, "")))))

    keys: dict[str, Any] = {name: fields.get(name) for name in _TEXTS}
    for name in kits.NUMBERS:
        with suppress(ValueError):
            number = fields.get(name, "")
            keys[name] = float(number) if name == "gap" and "." in number else int(number)
    for name in ("lang", "speak"):
        keys[name] = files.get(name) if fields.get(name) == _FROM_A_FILE else fields.get(name)
    is_a_file = fields.get("variants") == _FROM_A_FILE
    keys |= {
        "header": {"true": True, "false": False}.get(fields.get("header", "")),
        "columns": parts("columns", ","),
        "variants": files.get("variants") if is_a_file else parts("variants", ","),
        "rules": [f"{name}={fields[name]}" for name in SWITCHES if fields.get(name)],
        "names": parts("names", "[,;]"),
        "notes": parts("notes", "\n"),
        "scenario": files.get("scenario"),
        "font": files.get("font"),
    }
    sheets = [value for name, value in memory["fields"] if name == "sheets"]
    return {key: value for key, value in keys.items() if value not in (None, "", [])} | {
        "sheets": sorted(sheets, key=lambda name: name != "pack")
    }
