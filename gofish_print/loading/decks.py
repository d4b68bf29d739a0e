"""From a name or a file to a deck, and the rules that come with it."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from gofish_print import limits
from gofish_print.cards.building import build_deck
from gofish_print.cards.deck import Deck
from gofish_print.cards.sets import shared_cards
from gofish_print.errors import Message
from gofish_print.files.source import Inputs, in_encoding
from gofish_print.files.typed_text import tidy
from gofish_print.game.asks import AskForCard
from gofish_print.loading.deck_files import read_deck_file
from gofish_print.loading.variants import Layer, Origin, Setting
from gofish_print.options import Options, Reference, Source


class LoadedDeck(NamedTuple):
    deck: Deck
    layers: list[Layer]  # its own rules


def load_deck(
    reference: Reference,
    options: Options,
    inputs: Inputs,
    languages: Sequence[str],
    notices: list[Message],
) -> LoadedDeck:
    if any_sum := re.fullmatch(r"make-([0-9]{1,9})", str(reference)[:20].lower()):
        source = Source(f"{any_sum[0]}.yaml", f"sum: {any_sum[1]}".encode(), encoding="utf-8")
    else:
        source = inputs.find("deck", reference)
    is_list = source.suffix not in (".yaml", ".yml")
    layers: list[Layer] = []
    if is_list:
        from gofish_print.cards.lists.reader import read_list  # only a list pays for the import

        description = read_list(source, options).description
    else:
        description, layers = read_deck_file(in_encoding(source, options.encoding), languages)
    if description.rows:
        description.title = _as_title(description.title or _name_in_words(source.stem))
    description.copies = options.copies or description.copies
    deck = build_deck(description, source, inputs, notices)
    if is_list and deck.has_shared_cards and deck.kind == "matches":
        notices += shared_cards(description.rows)
    if deck.kind == "families":
        exact_asks = Setting("ask_for", AskForCard(), Origin(source.name, option="deck"))
        layers.insert(0, Layer((exact_asks,)))
    return LoadedDeck(deck, layers)


def _name_in_words(name: str) -> str:
    """As typed, unless it is written as only files are: "week-3" and "farm_animals"."""
    if " " in name or not name.islower():
        return name.replace("_", " ")
    words = re.sub(r"_|(?<=[^\W\d])-(?=\w)", " ", name)
    return words[:1].upper() + words[1:]


def _as_title(text: str) -> str:
    title = tidy("".join(c for c in tidy(text) if unicodedata.category(c) not in ("Cc", "Cs")))
    if len(title) <= limits.TITLE_LENGTH:
        return title
    return f"{title[: limits.TITLE_LENGTH - 1].rsplit(' ', 1)[0]}…"
