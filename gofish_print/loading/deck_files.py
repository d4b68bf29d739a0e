"""A deck as YAML describes it."""

import re
from collections.abc import Sequence
from typing import Any

from gofish_print import limits
from gofish_print.built_in import built_in_name, content
from gofish_print.cards.description import DeckDescription, Row
from gofish_print.errors import Message, unknown
from gofish_print.files.schema import Either, ListOf, MapOf, Record, Schema, Text, Whole, YamlFile
from gofish_print.loading.variants import (
    PLAYERS_SCHEMA,
    RULES,
    Layer,
    preset,
    preset_names,
    settings_in,
)
from gofish_print.options import Source

GAP = re.compile(r"…|\.\.\.|_{2,}")


def _in_any_language(text: Text) -> Schema:
    return Either(text, MapOf(Text(12), text, "one for each language, as in {en: cat, es: gato}"))


_CARD = _in_any_language(Text(limits.CARD_TEXT, keeps_lines=True))
_LINE = _in_any_language(Text(limits.CARD_TEXT))
_CARDS = ListOf(_CARD, "a list such as [cat, dog]", limits.DECK_CARDS)
_SET = Record(
    {
        "word": _CARD,
        "match": _CARDS,
        "picture": Text(200),
        "family": _LINE,
        "ask": _LINE,
        "caption": _LINE,
    },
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
        "players": PLAYERS_SCHEMA,
        "rules": RULES,
        "standards": ListOf(Text(20), "a list such as [RF.K.3c]", 8),
    },
    "“title:” and one of “words:”, “sets:” and “sum:”",
)


def read_deck_file(source: Source, languages: Sequence[str]) -> tuple[DeckDescription, list[Layer]]:
    """The cards, and the rules that come with them."""
    file = YamlFile(source)
    data = file.read(DECK)
    file.raise_any()

    def local(text: str | dict[str, str]) -> str:
        if isinstance(text, str):
            return text
        return next(text[code] for code in (*languages, *text) if code in text)

    def row(entry: Any, line: int) -> Row:
        if isinstance(entry, list):
            entry = {"word": entry[0], "match": entry[1:]}
        keys = ("word", "picture", "family", "ask", "caption")
        texts = {key: local(entry.get(key, "")) for key in keys}
        return Row(line, matches=tuple(map(local, entry.get("match", ()))), **texts)

    words, sets = ([[word] for word in data.get("words", ())], data.get("sets", ()))
    rows = [row(entry, file.lines["words", n]) for n, entry in enumerate(words)]
    rows += [row(entry, file.lines["sets", n]) for n, entry in enumerate(sets) if entry]
    if bool(rows) == ("sum" in data) or (rows and "numbers" in data):
        file.fault((), Message("decks.needs_cards"))
    question = local(data.get("question", ""))
    if question and len(GAP.findall(question)) != 1:
        file.fault(("question",), Message("decks.needs_a_gap", text=question))
    layers = [Layer(tuple(settings_in(data, file)))]
    if name := built_in_name("variant", data.get("variant", "")):
        layers.insert(0, preset(name))
    elif "variant" in data:
        file.fault(("variant",), unknown("variant", data["variant"], preset_names()))
    messages = content("languages/en.yaml")["messages"]
    known = [key.removeprefix("standard.") for key in messages if key.startswith("standard.")]
    for code in (code for code in data.get("standards", ()) if code not in known):
        file.fault(("standards",), unknown("standard", code, known))
    file.raise_any()
    description = DeckDescription(
        rows=rows,
        title=local(data.get("title", "")),
        question=GAP.sub("…", question),
        total=data.get("sum"),
        numbers=data.get("numbers"),
        copies=data.get("copies"),
        standards=tuple(data.get("standards", ())),
    )
    return description, layers
