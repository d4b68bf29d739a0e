"""From a name or a file to a deck, and the rules that come with it."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from gofish_print.cards.building import build_deck
from gofish_print.cards.deck import Deck
from gofish_print.cards.lists.reader import read_list, title_from_name
from gofish_print.errors import Message
from gofish_print.files.source import Inputs
from gofish_print.game.asks import AskForCard
from gofish_print.loading.deck_files import read_deck_file
from gofish_print.loading.variants import Layer, Origin, Setting
from gofish_print.options import Reference, Source


class LoadedDeck(NamedTuple):
    deck: Deck
    layers: list[Layer]  # its own rules


def load_deck(
    reference: Reference,
    inputs: Inputs,
    languages: Sequence[str],
    copies: int | None,
    header: bool | None,
    notices: list[Message],
) -> LoadedDeck:
    if any_sum := re.fullmatch(r"make-([0-9]{1,9})", str(reference)[:20].lower()):
        reference = Source(f"{any_sum[0]}.yaml", f"sum: {any_sum[1]}".encode(), encoding="utf-8")
    source = inputs.find("deck", reference)
    if PurePath(source.name).suffix.lower() in (".yaml", ".yml"):
        description, layers = read_deck_file(source, languages)
    else:
        description, layers = read_list(source, header, notices), []
    if description.rows and not description.title:
        description.title = title_from_name(source.name)
    description.copies = copies or description.copies
    deck = build_deck(description, source, inputs, notices)
    if deck.kind == "families":
        exact_asks = Setting("ask_for", AskForCard(), Origin(source.name, option="deck"))
        layers.insert(0, Layer((exact_asks,)))
    return LoadedDeck(deck, layers)
