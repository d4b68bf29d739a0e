"""A deck as YAML describes it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gofish_print import limits
from gofish_print.built_in import built_in_name
from gofish_print.cards.kinds import kind_names
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import Message, unknown
from gofish_print.files.schema import (
    Either,
    Flag,
    ListOf,
    MapOf,
    OneOf,
    Record,
    Schema,
    Text,
    Whole,
    YamlFile,
)
from gofish_print.loading.dialogue import OCCASIONS, gap_fault, with_gap_marked
from gofish_print.loading.variants import (
    NOTES_SCHEMA,
    PLAYERS_SCHEMA,
    RULES,
    Layer,
    preset,
    preset_names,
    settings_in,
)
from gofish_print.options import FACES
from gofish_print.source import Source

SUBJECTS = ("reading", "language", "maths", "speech")
_OF_ENGLISH = ("RF.", "L.")  # how the Common Core's codes for reading and language start


class Languages(NamedTuple):
    """The tags to look for, the best first, where a file gives a text in several languages."""

    of_the_title: Sequence[str]
    of_the_cards: Sequence[str]


def _in_any_language(text: Text) -> Schema:
    return Either(text, MapOf(Text(12), text, "expected.each_language"))


_CARD = _in_any_language(Text(limits.CARD_TEXT, keeps_lines=True))
_LINE = _in_any_language(Text(limits.CARD_TEXT))
_CARDS = ListOf(_CARD, "expected.words", limits.DECK_CARDS)
_SET = Record(
    {
        "word": _CARD,
        "match": _CARDS,
        "picture": ListOf(Text(200), "expected.pictures", limits.SET_SIZE),
        "family": _LINE,
        "ask": _LINE,
        "caption": _LINE,
        "only_in": Text(12, "expected.tag"),
    },
    "expected.set",
)
DECK = Record(
    {
        "title": _in_any_language(Text(limits.TITLE_LENGTH)),
        "question": _in_any_language(Text(limits.CARD_TEXT, "expected.question")),
        "yes": _LINE,
        "no": _LINE,
        "language": Text(12, "expected.tag"),
        "subject": OneOf(*SUBJECTS),
        "age": Whole(2, 18),
        "faces": OneOf(*FACES),
        "find_pictures": Flag(),
        "match_by": OneOf(*kind_names()),
        "match_text": _LINE,
        "words": _CARDS,
        "sets": ListOf(Either(_SET, _CARDS), "expected.sets", limits.DECK_CARDS),
        "sum": Whole(2, limits.SUM),
        "numbers": ListOf(Whole(0, limits.SUM), "expected.numbers", limits.SUM + 1),
        "cards": OneOf("playing"),
        "copies": Whole(1, limits.SET_SIZE),
        "variant": Text(40, "expected.preset"),
        "players": PLAYERS_SCHEMA,
        "rules": RULES,
        "standards": ListOf(Text(200), "expected.standards", 8),
        "notes": NOTES_SCHEMA,
    },
    "expected.deck",
)


def read_deck_file(
    source: Source, languages: Languages, is_ready: bool = False
) -> tuple[DeckDescription, list[Layer]]:
    """Return the cards, and the rules that come with them."""
    file = YamlFile(source)
    data = file.read(DECK)
    file.raise_any()

    def tag(text: str | dict[str, str], wanted: Sequence[str] = languages.of_the_cards) -> str:
        if isinstance(text, str):
            return str(data.get("language", "")).lower()
        return next(c for c in (*wanted, *text) if c in text)

    def local(text: str | dict[str, str], wanted: Sequence[str] = languages.of_the_cards) -> str:
        return text if isinstance(text, str) else text[tag(text, wanted)]

    def is_wanted(entry: Any) -> bool:
        """Tell whether to use a set, which may belong to one language alone, as Ñ does."""
        language = isinstance(entry, dict) and entry.get("only_in")
        return language in languages.of_the_cards if language else bool(entry)

    def row(entry: Any, line: int) -> Row:
        if isinstance(entry, list):
            entry = {"word": entry[0], "match": entry[1:]}
        word, matches = entry.get("word", ""), entry.get("match", ())
        picture, *more_pictures = entry.get("picture") or [""]
        if not word and (matches or not picture):
            file.fault(line, Message("decks.needs_a_word"))
        return Row(
            line,
            local(word),
            tuple(map(local, matches)),
            picture,
            family=local(entry.get("family", "")),
            ask=local(entry.get("ask", "")),
            caption=local(entry.get("caption", "")),
            more_pictures=tuple(more_pictures),
            languages=tuple(map(tag, (word, *matches))),
        )

    words, sets = ([[word] for word in data.get("words", ())], data.get("sets", ()))
    rows = [row(entry, file.lines["words", n]) for n, entry in enumerate(words)]
    rows += [row(entry, file.lines["sets", n]) for n, entry in enumerate(sets) if is_wanted(entry)]
    if bool(rows) == ("sum" in data) or (rows and ("numbers" in data or "cards" in data)):
        file.fault((), Message("decks.needs_cards"))
    dialogue = {}
    for key in (key for key in OCCASIONS if key in data):
        if problem := gap_fault(key, local(data[key])):
            file.fault((key,), problem)
        dialogue[OCCASIONS[key]] = with_gap_marked(local(data[key]))
    layers = [Layer(tuple(settings_in(data, file)), notes=tuple(data.get("notes", ())))]
    if name := built_in_name("variant", data.get("variant", "")):
        layers.insert(0, preset(name))
    elif "variant" in data:
        file.fault(("variant",), unknown("variant", data["variant"], preset_names()))
    file.raise_any()
    standards = data.get("standards", ())
    if is_ready and "en" not in (data.get("language"), *languages.of_the_cards[1:2]):
        standards = [code for code in standards if not code.startswith(_OF_ENGLISH)]
    description = DeckDescription(
        rows=rows,
        title=local(data.get("title", ""), languages.of_the_title),
        dialogue=dialogue,
        total=data.get("sum"),
        numbers=data.get("numbers"),
        on_playing_cards="cards" in data,
        copies=data.get("copies"),
        faces=data.get("faces", ""),
        find_pictures=data.get("find_pictures", False),
        subject=data.get("subject", ""),
        age=data.get("age"),
        match_by=data.get("match_by", ""),
        match_text=local(data.get("match_text", ""), languages.of_the_title),
        warns_of_shared_cards=False,
        is_ready=is_ready,
        standards=tuple(standards),
    )
    return description, layers
