"""A deck as YAML describes it. A plain list is a description with nothing but rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from gofish_print import limits
from gofish_print.errors import quoted, unknown
from gofish_print.options import Source
from gofish_print.reading.decks.rows import Row
from gofish_print.reading.shapes import Either, ListOf, MapOf, Reading, Record, Shape, Text, Whole
from gofish_print.reading.source import built_in_name, content
from gofish_print.reading.variants import (
    PLAYERS_SHAPE,
    RULES,
    Layer,
    preset,
    preset_names,
    settings_in,
)

GAP = re.compile(r"…|\.\.\.|_{2,}")


def _in_any_language(text: Text) -> Shape:
    return Either(text, MapOf(Text(12), text, "one for each language, as in {en: cat, es: gato}"))


_CARD = _in_any_language(Text(limits.CARD_TEXT))
_CARDS = ListOf(_CARD, "a list such as [cat, dog]", limits.DECK_CARDS)
_SET = Record(
    {"word": _CARD, "match": _CARDS, "picture": Text(200), "family": _CARD, "ask": _CARD},
    "{word: cat, match: gato}",
    required=("word",),
)
DECK = Record(
    {
        "title": _in_any_language(Text(limits.TITLE_LENGTH)),
        "question": _in_any_language(
            Text(limits.CARD_TEXT, "a question such as “Have you got …?”")
        ),
        "words": _CARDS,
        "sets": ListOf(Either(_SET, _CARDS), "a list of sets", limits.DECK_CARDS),
        "sum": Whole(2, limits.SUM),
        "numbers": ListOf(Whole(0, limits.SUM), "a list such as [1, 2, 3]", limits.SUM + 1),
        "copies": Whole(1, limits.SET_SIZE),
        "variant": Text(40, "a preset’s name"),
        "players": PLAYERS_SHAPE,
        "rules": RULES,
        "standards": ListOf(Text(20), "a list such as [RF.K.3c]", 8),
    },
    "“title:” and one of “words:”, “sets:” and “sum:”",
)


@dataclass
class Described:
    rows: list[Row] = field(default_factory=list)
    title: str = ""
    question: str = ""
    total: int | None = None
    numbers: list[int] | None = None
    copies: int | None = None
    layers: list[Layer] = field(default_factory=list)
    standards: tuple[str, ...] = ()


def read_described(source: Source, languages: Sequence[str]) -> Described:
    reading = Reading(source)
    data = reading.read(DECK)
    reading.raise_any()

    def local(text: str | dict[str, str]) -> str:
        if isinstance(text, str):
            return text
        return next(text[code] for code in (*languages, *text) if code in text)

    def row(entry: Any, line: int) -> Row:
        if isinstance(entry, list):
            entry = {"word": entry[0], "match": entry[1:]}
        texts = {key: local(entry.get(key, "")) for key in ("word", "picture", "family", "ask")}
        return Row(line, matches=tuple(map(local, entry.get("match", ()))), **texts)

    words, sets = ([[word] for word in data.get("words", ())], data.get("sets", ()))
    rows = [row(entry, reading.lines["words", n]) for n, entry in enumerate(words)]
    rows += [row(entry, reading.lines["sets", n]) for n, entry in enumerate(sets) if entry]
    if bool(rows) == ("sum" in data) or (rows and "numbers" in data):
        reading.fault((), "A deck needs either “words:” or “sets:”, or else a “sum:” to make.")
    question = local(data.get("question", ""))
    if question and len(GAP.findall(question)) != 1:
        reading.fault(("question",), f"{quoted(question)} needs one “…” where the word goes.")
    layers = [Layer(tuple(settings_in(data, reading)))]
    if name := built_in_name("variant", data.get("variant", "")):
        layers.insert(0, preset(name))
    elif "variant" in data:
        reading.fault(("variant",), unknown("variant", data["variant"], preset_names()))
    messages = content("languages/en.yaml")["messages"]
    known = [key.removeprefix("standard.") for key in messages if key.startswith("standard.")]
    for code in (code for code in data.get("standards", ()) if code not in known):
        reading.fault(("standards",), unknown("standard", code, known))
    reading.raise_any()
    return Described(
        rows=rows,
        title=local(data.get("title", "")),
        question=GAP.sub("…", question),
        total=data.get("sum"),
        numbers=data.get("numbers"),
        copies=data.get("copies"),
        layers=layers,
        standards=tuple(data.get("standards", ())),
    )
