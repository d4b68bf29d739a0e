"""Reads and checks all that the options name, and reports every fault at once."""

from dataclasses import replace
from string import ascii_letters
from typing import Any

from gofish_print import limits
from gofish_print.cards.deck import STANDARD
from gofish_print.drawing.typeface import Typeface, lexend
from gofish_print.errors import Fault, Faults, Message, input_error
from gofish_print.files.source import Inputs
from gofish_print.loading.decks import LoadedDeck, load_deck
from gofish_print.loading.languages import built_in_language, load_language
from gofish_print.loading.layers import combine
from gofish_print.loading.names import checked_names, scenario_names, seated
from gofish_print.loading.scenarios import check_scenario, read_scenario
from gofish_print.loading.variants import read_layers
from gofish_print.options import CHOICES, RANGES, Options, Source, check_range, chosen
from gofish_print.sheets.components.card_faces import SIZES, check_legible
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.edition import edition
from gofish_print.text.language import Language
from gofish_print.text.voice import Voice


def read_options(options: Options, inputs: Inputs, notices: list[Message]) -> GameContext:
    faults = Faults()
    language = built_in_language("en")
    with faults.gather("lang"):
        language = load_language(options.lang, inputs, notices)
    picked = _choices(replace(options, paper=options.paper or language.paper), faults)
    font = variant = scenario = loaded = None
    with faults.gather("font"):
        font = _font(inputs.open(options.font)) if options.font else None
    with faults.gather("deck"):
        loaded = _deck(options, inputs, language, notices)
        if size := SIZES.get(picked.get("card_size", "")):
            check_legible(loaded.deck, font or lexend(), size)
    with faults.gather("variants"):
        layers = read_layers(options.variants, options.rules, inputs)
        variant = combine(layers, loaded.deck, loaded.layers) if loaded else None
    with faults.gather("scenario"):
        if options.scenario is not None and variant:
            scenario = read_scenario(inputs.open(options.scenario), variant.setup)
        elif options.scenario is not None:
            check_scenario(inputs.open(options.scenario))
    with faults.gather("names"):
        names = own_names = checked_names(options.names)
        if scenario:
            names = own_names = scenario_names(scenario.names, names, options.players)
        elif variant:
            names = seated(names, options.players, variant, language.names)
    if (
        loaded
        and len(loaded.deck.cards) * min(options.groups, limits.GROUPS) > limits.PRINTED_CARDS
    ):
        problem = Message("options.too_many_cards", most=limits.PRINTED_CARDS)
        faults.append(Fault(problem, option="groups"))
    faults.raise_any()
    assert variant and loaded
    seats = len(names) if own_names or options.players else variant.setup.players[-1]
    return GameContext(
        deck=variant.setup.deck,
        edition=edition(variant, Voice(language, variant.setup)),
        variant=variant,
        language=language,
        names=names,
        name_slots=own_names + ("",) * (seats - len(own_names)),
        seed=options.seed,
        scenario=scenario,
        level=options.level,
        font=font,
        groups=options.groups,
        **picked,
    )


def _choices(options: Options, faults: Faults) -> dict[str, Any]:
    """Checks the options that are a number or one of a few words, and returns the words."""
    for name, (least, most) in RANGES.items():
        with faults.gather(name):
            if (number := getattr(options, name)) is not None:
                check_range(f"--{name}", number, least, most)
    picked = {}
    for name in ("paper", "ink", "card_size", "backs"):
        with faults.gather(name):
            picked[name] = chosen(name.replace("_", " "), getattr(options, name), CHOICES[name])
    return picked


def _font(source: Source) -> Typeface:
    try:
        typeface = Typeface(source.data)
        typeface.css("trial", ascii_letters)  # a damaged font shows only when it is cut down
    except (ValueError, RuntimeError):
        raise source.error(Message("options.not_a_font")) from None
    return typeface


def _deck(
    options: Options, inputs: Inputs, language: Language, notices: list[Message]
) -> LoadedDeck:
    if options.deck is None or str(options.deck).lower() == "standard":
        if options.copies is not None:
            raise input_error("options.copies_need_a_deck")
        return LoadedDeck(STANDARD, [])
    copies = options.copies if options.copies in range(1, limits.SET_SIZE + 1) else None
    checked = replace(options, copies=copies)
    return load_deck(options.deck, checked, inputs, language.fallbacks, notices)
