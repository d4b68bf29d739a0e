"""Errors and notices in the teacher's language, each with the field or cell that it is about."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gofish_print.decks.causes import cause_of
from gofish_print.errors import Fault, Message
from gofish_print.files.typed_text import one_line, tidy_lines
from gofish_print.lists.card_table import CardTable
from gofish_print.loading.decks import YAML_SUFFIXES
from gofish_print.maker.protocol import Note, Offer, Refusal
from gofish_print.maker.wording import worded_in
from gofish_print.options import Options
from gofish_print.source import Source

# The field of a notice, by the first part of its code.
_FIELDS_OF_TOPICS = {
    "decks": "deck", "lists": "deck", "table": "deck", "languages": "lang", "rules": "variants",
    "options": "sheets",
}  # fmt: skip
# Faults of the deck that are mended in a field of their own.
_FIELDS_OF_FAULTS = {
    "decks.other_match": "match_by", "decks.apart_from_what": "faces", "decks.one_copy": "copies",
}  # fmt: skip
_ROUTINE = (
    "decks.read_words", "decks.read_pictures", "decks.read_sets", "table.found",
    "table.nothing_to_find", "table.players", "lists.title", "lists.header", "rules.whole_deck",
    "rules.whole_sets", "options.no_cards", "decks.copies_set_aside", "decks.faces_set_aside",
    "decks.match_set_aside", "decks.match_text_set_aside",
)  # fmt: skip
_ABOUT_A_PICTURE = (
    "decks.needs_a_picture", "decks.another_picture", "decks.bad_picture", "decks.heic",
    "decks.not_an_emoji", "files.no_folder", "options.unknown",
)  # fmt: skip
_LACKS_A_CARD = (
    "decks.no_partner", "decks.no_partners", "decks.uneven_set", "decks.sizes_differ",
    "decks.some_pictures",
)  # fmt: skip


def refusal(faults: Sequence[Fault], lang: str, options: Options | None = None) -> Refusal:
    """Word the faults for the page. If the first is a question, return only that question."""
    if faults[0].choices:
        question = faults[0]
        rows = question.excerpt.rows if question.excerpt else ()
        return {
            "notes": [_error(replace(question, line=None) if rows else question, lang, None)],
            "offers": list(_offers(question, lang)),
            "excerpt": list(map(list, rows)),
        }
    # With word and picture apart, a row that lacks its picture lacks its match by that alone.
    unpictured = {fault.line for fault in faults if cause_of(fault).code == "decks.needs_a_picture"}
    faults = [f for f in faults if not (f.problem.code in _LACKS_A_CARD and f.line in unpictured)]
    return {"notes": [_error(fault, lang, options) for fault in faults]}


def notices(messages: Iterable[Message], lang: str, options: Options | None = None) -> list[Note]:
    """Word the notices for the page, each with its field and its tone."""
    notes = []
    for message in messages:
        note: Note = {
            "field": _FIELDS_OF_TOPICS.get(message.code.partition(".")[0], ""),
            "text": worded_in(message, lang).strip(),
            "tone": "info" if message.code in _ROUTINE else "warning",
        }
        if options and isinstance(options.deck, CardTable) and message.code == "decks.unequal":
            _place(note, message, message.arguments["line"], options.deck, options)
        if message.code != "decks.matched_by":  # its menu shows that
            notes.append(note)
    return notes


def _offers(question: Fault, lang: str) -> Iterable[Offer]:
    for choice in question.choices:
        text = worded_in(Message("maker.choice", label=choice.label, sample=choice.sample), lang)
        yield {"text": text.strip(), "answers": json.dumps(choice.settings)}


def _error(fault: Fault, lang: str, options: Options | None) -> Note:
    """Word a fault as a note, which points to its cell or names its line if it has one."""
    problem, line = fault.problem, fault.line
    field = f"rule.{fault.switch}" if fault.switch else fault.option
    note: Note = {
        "field": _FIELDS_OF_FAULTS.get(problem.code, field),
        "text": worded_in(problem, lang),
        "tone": "todo" if problem.code == "decks.too_few_cards" else "error",
    }
    if line and options and isinstance(options.deck, CardTable) and field in ("deck", ""):
        _place(note, cause_of(fault), line, options.deck, options)
    elif line and Source(fault.source, b"").suffix in YAML_SUFFIXES:
        in_file = Message("maker.in_file", file=fault.source, line=line, problem=problem)
        note["text"] = worded_in(in_file, lang)
    elif line and not (options and isinstance(options.deck, str)):
        note["text"] = worded_in(Message("maker.in_row", line=line, problem=problem), lang)
    return note


def _place(note: Note, message: Message, line: int, table: CardTable, options: Options) -> None:
    """Point a note at the cell to change: the missing one, or else the one that is quoted."""
    cells = [one_line(tidy_lines(cell)) for cell in table.rows[line - 1]]
    places = []
    if message.code in _ABOUT_A_PICTURE or message.code.startswith("diagrams."):
        places = table.places("picture")
    elif message.code in _LACKS_A_CARD:
        roles = ("match",) if options.faces else ("match", "picture")
        in_use = [n for n in table.places(*roles) if any(row[n] for row in table.rows)]
        places = [n for n in in_use if not cells[n]]
    quoted = [one_line(str(message.arguments.get(name, ""))) for name in ("text", "card")]
    places += [n for n, cell in enumerate(cells) if cell and cell in quoted]
    note["field"], note["row"] = "deck", line - 1
    note["column"] = next(iter(places or table.places("word", "match")), 0)
