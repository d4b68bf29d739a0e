"""This module loads a deck, and the rules that come with it, from a name or a file."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gofish_print import limits
from gofish_print.built_in import ReadyName, built_in_name
from gofish_print.cards.deck import Deck
from gofish_print.cards.kinds import SAME
from gofish_print.decks.building import build_deck
from gofish_print.decks.causes import with_one_cause
from gofish_print.decks.description import DeckDescription
from gofish_print.decks.folders import describe_pictures, holds_pictures, open_folder
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs, in_encoding
from gofish_print.files.typed_text import tidy
from gofish_print.game.asks import AskForCard
from gofish_print.lists.card_table import CardTable
from gofish_print.lists.settings import StoredList, list_settings
from gofish_print.loading.deck_files import Languages, read_deck_file
from gofish_print.loading.dialogue import typed_dialogue
from gofish_print.loading.layers import combine
from gofish_print.loading.made_up_decks import made_up_deck, made_up_file
from gofish_print.loading.variants import Layer, Origin, Setting
from gofish_print.options import Options, Reference
from gofish_print.source import Source
from gofish_print.text.articles import suits_another_question

YAML_SUFFIXES = (".yaml", ".yml")


class LoadedDeck(NamedTuple):
    deck: Deck
    layers: list[Layer]  # its own rules


def load_deck(
    reference: Reference,
    options: Options,
    inputs: Inputs,
    languages: Languages,
    check: Callable[[Deck], None] = lambda deck: None,
) -> LoadedDeck:
    """Load the chosen deck, and the rules that come with it.

    `check` raises `InputError` for a deck that cannot be printed, so that none is offered.
    """
    is_ready = built_in_name("deck", reference) or made_up_deck(reference)
    is_shadowed = (
        is_ready and not isinstance(reference, ReadyName) and _is_the_teachers_own(reference)
    )
    found = Path(str(reference)) if is_shadowed else reference
    try:
        source, description, layers = _describe(found, options, inputs, languages, check)
        deck = build_deck(_with_options(description, source, options, languages), source, inputs)
        _check_as_one(check, deck)
    except InputError as error:
        if is_ready and not is_shadowed:  # the user has no file whose lines could be mended
            raise InputError(*(replace(fault, line=None) for fault in error.faults)) from None
        raise
    if is_shadowed:
        deck = replace(deck, notices=(*deck.notices, Message("decks.own_folder", name=reference)))
    return LoadedDeck(deck, [*_rules_of_its_kind(deck), *layers])


def _check_as_one(check: Callable[[Deck], None], deck: Deck) -> None:
    """Run the check, and report once a fault that it finds in most rows."""
    try:
        check(deck)
    except InputError as error:
        raise with_one_cause(error, len({card.face.line for card in deck.cards})) from None


def _rules_of_its_kind(deck: Deck) -> list[Layer]:
    """Return the rules that the kind of deck implies: with families, an ask names one card."""
    exact_asks = Setting("ask_for", AskForCard(), Origin(deck.source, option="deck"))
    return [Layer((exact_asks,))] if deck.has_families else []


def _with_options(
    description: DeckDescription, source: Source, options: Options, languages: Languages
) -> DeckDescription:
    """Apply the options to the deck's description, in place, and return it."""
    if description.rows:
        description.title = deck_title(description.title, source)
    typed = typed_dialogue(options)
    if description.is_ready and "ask" in typed:
        own = description.dialogue.get("ask", "")
        description.rows = [
            row if suits_another_question(row.ask, own, typed["ask"]) else row._replace(ask="")
            for row in description.rows
        ]
        description.dialogue = {}  # its replies were to its own question
    description.dialogue |= typed
    _place_faces(description, options)
    if options.find_pictures is not None:
        description.find_pictures = options.find_pictures
    description.match_by = options.match_by or description.match_by
    description.match_text = tidy(options.match_text or description.match_text).removesuffix(".")
    description.lang, speak = (tags[1] for tags in languages)
    description.speak = speak if options.speak not in (None, options.lang) else ""
    description.asks_in = speak if options.speak else ""
    return description


def _place_faces(description: DeckDescription, options: Options) -> None:
    """Let the options overrule whatever in the deck's file would clash with them."""
    if options.faces == "apart":
        description.copies = None
    elif options.copies and description.faces == "apart":
        description.faces = ""
    description.copies = options.copies or description.copies
    description.faces = options.faces or description.faces
    is_joined = options.faces in ("together", "pictures") or (options.copies and not options.faces)
    has_sets = any(row.matches or row.more_pictures or row.family for row in description.rows)
    are_copies = is_joined and not has_sets
    if are_copies or (options.faces == "apart" and description.match_by == SAME):
        description.match_by = ""


def _is_the_teachers_own(name: Reference) -> bool:
    """Tell whether the teacher has a list or a folder of pictures with this name.

    It wins over a ready deck of the same name, which a later release may add.
    """
    path = Path(str(name))
    return path.is_file() or holds_pictures(path)


def deck_source(reference: Reference, inputs: Inputs) -> Source:
    """Open a deck's file. A ready deck goes by its bare name, since the user has no such file."""
    if isinstance(reference, str) and (name := made_up_deck(reference)):
        return made_up_file(name)
    source = inputs.find("deck", reference)
    return replace(source, name=source.stem) if built_in_name("deck", reference) else source


def _describe(
    reference: Reference,
    options: Options,
    inputs: Inputs,
    languages: Languages,
    check: Callable[[Deck], None],
) -> tuple[Source, DeckDescription, list[Layer]]:
    """Read a deck from any kind of source, and return the source, its description and rules."""
    is_ready = built_in_name("deck", reference) or (
        isinstance(reference, str) and made_up_deck(reference)
    )
    if not is_ready and (folder := inputs.folder(reference)):
        source, names = open_folder(folder)
        return source, describe_pictures(source, names), []
    source = deck_source(reference, inputs)
    if is_ready:
        description, layers = read_deck_file(source, languages, is_ready=True)
        return source, description, [layer.without_lines() for layer in layers]
    if isinstance(source, CardTable):
        from gofish_print.loading.kit_tables import table_deck  # only a table pays for the import

        return source, *table_deck(source)
    if source.pictures and not source.data:
        return source, describe_pictures(source, (each.name for each in source.pictures)), []
    if source.suffix in YAML_SUFFIXES:
        return source, *read_deck_file(in_encoding(source, options.encoding), languages)
    # Only a list pays for these imports.
    from gofish_print.lists.describing import describe
    from gofish_print.lists.reader import read_list
    from gofish_print.lists.stored_lists import stored_reading

    # Several readings may show one photo.
    trial_inputs = Inputs(cache(inputs.scale_photo), inputs.read_emoji)

    def try_out(description: DeckDescription) -> None:
        """Build, check and arrange a deck from one reading, only to raise any fault in it."""
        deck = build_deck(
            _with_options(description, source, options, languages), source, trial_inputs
        )
        _check_as_one(check, deck)
        combine([], deck, _rules_of_its_kind(deck))

    settings = list_settings(options)._replace(language=languages.of_the_cards[1])
    if isinstance(source, StoredList) and (reading := stored_reading(source, settings, try_out)):
        return source, describe(reading, source), []
    return source, read_list(source, settings, try_out), []


def deck_title(own: str, source: Source) -> str:
    """Return the deck's own title, or else one made from its file's name."""
    return _as_title(own or _name_in_words(source.stem))


def _name_in_words(name: str) -> str:
    """Turn a file's name into words.

    It stays as typed, but for underscores, unless it is written as only files are: "week-3" and
    "farm_animals".
    """
    if " " in name or not name.islower():
        return name.replace("_", " ")
    words = re.sub(r"_|(?<=[^\W\d])-(?=\w)", " ", name)
    return words[:1].upper() + words[1:]


def _as_title(text: str) -> str:
    """Tidy the text, drop its control characters and cut it to the length of a title."""
    title = tidy("".join(c for c in tidy(text) if unicodedata.category(c) not in ("Cc", "Cs")))
    if len(title) <= limits.TITLE_LENGTH:
        return title
    return f"{title[: limits.TITLE_LENGTH - 1].rsplit(' ', 1)[0]}…"
