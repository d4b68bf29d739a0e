"""Answers what the maker's page asks of Python.

The local server and the browser's worker both pass JSON to `answer` and back. Each answer imports
what it needs, so that the first preview waits for nothing else.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial

from gofish_print.errors import InputError, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.lists.card_table import CardTable
from gofish_print.loading.kits import read_kit
from gofish_print.loading.languages import load_language
from gofish_print.maker.notes import notices, refusal
from gofish_print.maker.previews import preview
from gofish_print.maker.protocol import Games, Opened, Pasted, Pictures, Search
from gofish_print.maker.thumbnails import thumbnail
from gofish_print.source import Source


def answer(question: str, lang: str, sent: bytes, inputs: Inputs) -> str:
    """Answer one of the page's questions as JSON, with a refusal if the input has a fault.

    `lang` is the language of the page, which need not be that of the kit.
    """
    try:
        found = QUESTIONS[question](sent, lang, inputs)
    except InputError as error:
        found = refusal(error.faults, lang)
    return json.dumps(found)


def _games(kit: bytes, lang: str, inputs: Inputs) -> Games:
    from gofish_print.maker.games import games

    return games(kit, lang, inputs)


def _open(sent: bytes, lang: str, inputs: Inputs) -> Opened:
    from gofish_print.maker.opening import open_file

    return open_file(json.loads(sent), lang, inputs)


def _memory(sent: bytes, lang: str, inputs: Inputs) -> Opened:
    from gofish_print.maker.opening import open_memory

    return open_memory(json.loads(sent), lang, inputs)


def _copy(kit: bytes, lang: str, inputs: Inputs) -> Opened:
    from gofish_print.maker.opening import copy_deck

    return copy_deck(kit, inputs)


def _paste(sent: bytes, lang: str, inputs: Inputs) -> Pasted:
    from gofish_print.maker.pasting import pasted_cells

    return pasted_cells(json.loads(sent), lang, inputs)


def _find(kit: bytes, lang: str, inputs: Inputs, only_wanted: bool = False) -> Opened:
    """Find pictures for the words of a kit's table."""
    from gofish_print.maker.found_pictures import with_pictures_found

    options = read_kit(Source("", kit)).options
    if not isinstance(options.deck, CardTable):
        raise input_error("kits.wrong_value", key="cards")
    spoken = load_language(options.speak or options.lang, inputs).fallbacks[1]
    table, told = with_pictures_found(json.loads(options.deck.data), spoken, only_wanted)
    return {"kit": {"table": table}, "notes": notices(told, lang)}


def _search(sent: bytes, lang: str, inputs: Inputs) -> Pictures:
    from gofish_print.maker.picture_search import search

    wanted: Search = json.loads(sent)
    found = search(wanted["word"], wanted["languages"], lang)
    return {"pictures": [thumbnail(cell, name, lang, inputs) for cell, name in found.items()]}


def _pictures(cells: bytes, lang: str, inputs: Inputs) -> Pictures:
    return {"pictures": [thumbnail(cell, cell, lang, inputs) for cell in json.loads(cells)]}


QUESTIONS: Mapping[str, Callable[[bytes, str, Inputs], object]] = {
    "preview": preview,
    "games": _games,
    "open": _open,
    "memory": _memory,
    "copy": _copy,
    "paste": _paste,
    "find": _find,
    "follow": partial(_find, only_wanted=True),
    "search": _search,
    "pictures": _pictures,
}
