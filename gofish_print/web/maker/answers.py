"""What the maker's page asks of Python. Both of its homes pass JSON to `answer` and back."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from gofish_print.built_in import built_in_names
from gofish_print.cards.faces import Image
from gofish_print.document import Document
from gofish_print.errors import Fault, InputError, Message, OptionValue
from gofish_print.file_names import file_stem
from gofish_print.files.source import Inputs
from gofish_print.files.typed_text import fold
from gofish_print.files.yaml_nodes import parse
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.decks import YAML_SUFFIXES, list_settings
from gofish_print.loading.kits import file_in_a_kit, read_kit
from gofish_print.loading.variants import read_layers
from gofish_print.options import Options, Source, chosen
from gofish_print.print_job import PrintJob, read_job
from gofish_print.rendering.templates import filled
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.text.language import plain
from gofish_print.web.maker.protocol import (
    Identified,
    ListColumn,
    Notice,
    Offer,
    OpenedKit,
    Preview,
    Problem,
    Refusal,
)
from gofish_print.web.maker.wording import say

# The field beside which a notice stands, by the first part of its code.
_FIELDS_OF_NOTICES = {
    "decks": "deck", "lists": "deck", "languages": "lang", "rules": "variants", "options": "sheets",
}  # fmt: skip
# Every list gets one of these, so the page does not scroll to it.
_ROUTINE = ("decks.read_words", "decks.read_pictures", "decks.read_sets")
# What a YAML file is, by a key that only that kind has. Any other is a variant.
_TELLING_KEYS = {
    "deck": {"words", "sets", "sum"},
    "scenario": {"hands"},
    "lang": {"messages", "terms", "code", "names", "paper"},
}


def answer(question: str, sent: bytes, inputs: Inputs) -> str:
    """`sent` is a kit for `preview`, and a file as a kit holds it for `identify`."""
    try:
        found = preview(sent, inputs) if question == "preview" else identify(sent)
    except InputError as error:
        found = errors(error.faults)
    return json.dumps(found)


def document(kit: bytes, file_format: str, inputs: Inputs) -> Document:
    return read_job(replace(read_kit(Source("", kit)), format=file_format), inputs).document()


def preview(kit: bytes, inputs: Inputs) -> Preview | Refusal:
    options = replace(read_kit(Source("", kit)), format="html")
    columns = _columns(options)
    try:
        job = read_job(options, inputs)
        made = job.document()
    except InputError as error:
        return errors(error.faults) | {"columns": columns}
    notices = [*made.messages, *_unused_pictures(job)]
    return {
        "columns": columns,
        "html": made.data.decode(),
        "name": file_stem(["go fish", plain(job.context.edition)]),
        "notices": list(map(_notice, notices)),
        "sets": _sets(job) if isinstance(options.deck, Source) else "",
        "rulesOfTheGame": _answers_of_the_game(job),
    }


def identify(sent: bytes) -> Identified:
    """Which field a kit or a YAML file is for."""
    source = file_in_a_kit("file", json.loads(sent))
    if source.suffix not in YAML_SUFFIXES:
        return {"field": "kit", "kit": _as_the_page_spells_it(source)}
    node = parse(source)
    entries = node.value if isinstance(node.value, tuple) else ()
    top = {fold(str(key.value)): value.value for key, value in entries}
    field = next((name for name, keys in _TELLING_KEYS.items() if keys & set(top)), "variants")
    extends_a_language = fold(str(top.get("extends"))) in built_in_names("language")
    return {"field": "lang" if extends_a_language else field}


def _as_the_page_spells_it(source: Source) -> OpenedKit:
    """A kit that was written by hand may have names in any letter case."""
    options = read_kit(source)
    kit: OpenedKit = json.loads(source.data)
    for key in ("deck", "lang", "speak"):
        if key in kit and isinstance(name := getattr(options, key), str):
            kit[key] = name
    kit["variants"] = [
        each if isinstance(each, str) else written
        for each, written in zip(options.variants, kit.get("variants", ()), strict=True)
    ]
    kit["sheets"] = [chosen("sheet", name, SHEET_NAMES) for name in options.sheets]
    layers = read_layers((), options.rules, Inputs())
    kit["rules"] = [
        (layer.settings[0].name, rule.partition("=")[2].strip())
        for layer, rule in zip(layers, options.rules, strict=True)
    ]
    return kit


def worded(message: Message) -> str:
    return say(message, "en")


def errors(faults: Iterable[Fault]) -> Refusal:
    return {"errors": list(map(_error, faults))}


def _notice(message: Message) -> Notice:
    return {
        "field": _FIELDS_OF_NOTICES.get(message.code.partition(".")[0], ""),
        "text": worded(message),
        "isRoutine": message.code in _ROUTINE,
    }


def _error(fault: Fault) -> Problem:
    problem = fault.problem
    if fault.line and Source(fault.source, b"").suffix in YAML_SUFFIXES:
        problem = Message("maker.in_file", file=fault.source, line=fault.line, problem=problem)
    elif fault.line:
        problem = Message("maker.in_row", line=fault.line, problem=problem)
    choices: list[Offer] = [
        {
            "fields": {name: _in_a_field(value) for name, value in choice.settings.items()},
            "text": worded(Message("maker.choice", label=choice.label, sample=choice.sample)),
        }
        for choice in fault.choices
    ]
    return {"field": fault.switch or fault.option, "text": worded(problem), "choices": choices}


def _in_a_field(value: OptionValue) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else ",".join(value)


def _columns(options: Options) -> list[ListColumn]:
    """Of the user's own list, as far as it can be read."""
    deck = options.deck
    if isinstance(deck, Source) and deck.data and deck.suffix not in YAML_SUFFIXES:
        # Only a list pays for this import.
        from gofish_print.lists.reader import columns_of

        with suppress(InputError):
            return [
                {
                    "sample": ", ".join(filter(None, [each.heading, *each.cells[:3]])),
                    "role": each.role,
                }
                for each in columns_of(deck, list_settings(options))
            ]
    return []


def _unused_pictures(job: PrintJob) -> Iterator[Message]:
    source, deck = job.options.deck, job.context.deck
    shown = (card.face.picture for card in deck.cards)
    has_photos = any(isinstance(each, Image) and each not in deck.emoji.values() for each in shown)
    if isinstance(source, Source) and source.pictures and not has_photos:
        yield Message("decks.pictures_not_named")


def _sets(job: PrintJob) -> str:
    voice = job.context.voice
    return filled("maker/sets.html", deck=voice.deck, face=voice.face, typed=voice.written)


def _answers_of_the_game(job: PrintJob) -> dict[str, str]:
    """To each house rule that the user has left as it is."""
    changed = {rule.partition("=")[0] for rule in job.options.rules}
    rules = job.context.setup.rules
    return {
        name: switch.answers[rules.typed(name)]
        for name, switch in SWITCHES.items()
        if name not in changed and rules.typed(name) in switch.answers
    }
