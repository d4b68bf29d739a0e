"""Reads and checks all that the options name, and reports every fault at once."""

from dataclasses import replace
from functools import partial
from string import ascii_letters
from typing import Any

from markupsafe import escape

from gofish_print import limits
from gofish_print.cards.deck import STANDARD, Deck
from gofish_print.cards.kinds import kind_names
from gofish_print.drawing.typeface import Typeface, lexend
from gofish_print.errors import Fault, Faults, Message, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import text_fault, tidy
from gofish_print.loading.dialogue import typed_dialogue
from gofish_print.loading.groups import group_sizes
from gofish_print.loading.languages import built_in_language, load_language
from gofish_print.loading.layers import combine
from gofish_print.loading.levels import level_for, with_small_hands
from gofish_print.loading.made_up_decks import made_up_deck
from gofish_print.loading.names import checked_names, scenario_names, seated
from gofish_print.loading.scenarios import read_scenario, scenario_seats
from gofish_print.loading.variants import Layer, read_layers
from gofish_print.options import CHOICES, FACES, RANGES, Options, check_range, chosen, flag_of
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.edition import edition
from gofish_print.source import Source
from gofish_print.text.language import Language
from gofish_print.text.voice import Voice


def read_options(options: Options, inputs: Inputs) -> GameContext:
    """Return all that the sheets are made from, or raise `InputError` with every fault."""
    faults = Faults()
    language, spoken = built_in_language("en"), None
    with faults.gather("lang"):
        language = load_language(options.lang, inputs)
    with faults.gather("speak"):
        if options.speak not in (None, options.lang):
            spoken = load_language(options.speak or "", inputs)
    picked = _choices(replace(options, paper=options.paper or language.paper), faults)
    title, notes = _own_words(options, faults)
    font = variant = deck = scenario_file = None
    with faults.gather("font"):
        font = _font(inputs.open(options.font)) if options.font else None
    with faults.gather("deck"):
        size = picked.get("card_size", "large")
        deck, decks_own = _deck(options, inputs, language, spoken or language, font, size)
    own_names: tuple[str, ...] = ()
    with faults.gather("names"):
        own_names = checked_names(options.names)
    table = options.players or (len(own_names) if len(own_names) > 1 else None)
    with faults.gather("variants"):
        layers = read_layers(options.variants, options.rules, inputs)
        if options.scenario is not None:
            with faults.gather("scenario"):
                scenario_file = inputs.open(options.scenario)
                table = scenario_seats(scenario_file)
        if deck:
            variant = combine(layers, deck, with_small_hands(decks_own, deck, options), table)
    scenario, names = None, own_names
    with faults.gather("scenario"):
        if scenario_file and variant:
            scenario = read_scenario(scenario_file, variant.setup)
    with faults.gather("names"):
        if scenario:
            names = own_names = scenario_names(scenario.names, names, options.players)
        elif variant:
            names = seated(names, options.players, variant, language.names)
    sizes: tuple[int, ...] = ()
    if variant and options.children and not faults:
        with faults.gather("children"):
            at_a_table = range(
                variant.setup.players[0], (options.players or variant.setup.players[-1]) + 1
            )
            sizes = group_sizes(
                options.children, at_a_table, options.groups if options.groups > 1 else None
            )
    groups = len(sizes) or min(options.groups, limits.GROUPS)
    printed = len(variant.setup.deck.cards) * groups if variant else 0
    if printed > limits.PRINTED_CARDS and {"cards", "pack"} & {*map(str.lower, options.sheets)}:
        problem = Message("options.too_many_cards", most=limits.PRINTED_CARDS)
        faults.append(Fault(problem, option="children" if sizes else "groups"))
    faults.raise_any()
    assert variant
    seats = len(names) if own_names or options.players else variant.setup.players[-1]
    return GameContext(
        deck=variant.setup.deck,
        edition=escape(title) or edition(variant, Voice(language, variant.setup)),
        has_own_title=bool(title),
        notes=(*variant.notes, *notes),
        variant=variant,
        language=language,
        spoken=spoken,
        names=names,
        name_slots=own_names + ("",) * (seats - len(own_names)),
        seed=options.seed,
        scenario=scenario,
        level=options.level or level_for(variant.setup.deck),
        font=font,
        groups=groups,
        group_sizes=sizes,
        gap=options.gap,
        **picked,
    )


def _own_words(options: Options, faults: Faults) -> tuple[str, list[str]]:
    """Return the title and the notes, and add a fault for any text that cannot be printed."""
    title, notes = tidy(options.title or ""), list(filter(None, map(tidy, options.notes)))
    problems = [("title", text_fault(title, limits.TITLE_LENGTH))]
    problems += [("match_text", text_fault(tidy(options.match_text or ""), limits.CARD_TEXT))]
    problems += [("notes", text_fault(note, limits.NOTE_LENGTH)) for note in notes]
    if len(notes) > limits.NOTES:
        problems.append(("notes", Message("options.too_many_notes", most=limits.NOTES)))
    faults += (Fault(problem, option=option) for option, problem in problems if problem)
    return title, notes


def _choices(options: Options, faults: Faults) -> dict[str, Any]:
    """Check the options that are a number or one of a few words, and return the words."""
    for name, (least, most) in RANGES.items():
        with faults.gather(name):
            if (number := getattr(options, name)) is not None:
                check_range(flag_of(name), number, least, most)
    picked = {}
    for name in (each for each in CHOICES if each != "format"):  # which no sheet depends on
        with faults.gather(name):
            picked[name] = chosen(name.replace("_", " "), getattr(options, name), CHOICES[name])
    return picked


def _font(source: Source) -> Typeface:
    """Open the user's font, and refuse one that is damaged."""
    try:
        typeface = Typeface(source.data)
        typeface.css("trial", ascii_letters)  # a damaged font shows only when it is cut down
    except (ValueError, RuntimeError):
        raise source.error(Message("options.not_a_font")) from None
    return typeface


def _deck(
    options: Options,
    inputs: Inputs,
    language: Language,
    spoken: Language,
    font: Typeface | None,
    card_size: str,
) -> tuple[Deck, list[Layer]]:
    """Load the chosen deck, and the rules that its file sets."""
    if options.deck is None or made_up_deck(options.deck) == "standard":
        if options.copies is not None:
            raise input_error("options.copies_need_a_deck")
        if options.faces or options.find_pictures:
            raise input_error("decks.faces_need_words")
        if options.match_by or options.match_text:
            raise input_error("decks.own_match")
        return replace(STANDARD, dialogue=typed_dialogue(options)), []
    # Playing cards do not pay for these imports.
    from gofish_print.loading.deck_files import Languages
    from gofish_print.loading.decks import load_deck
    from gofish_print.sheets.cut_outs.card_faces import check_legible
    from gofish_print.sheets.cut_outs.card_grid import SIZES

    copies = options.copies if options.copies in range(1, limits.SET_SIZE + 1) else None
    kind = options.match_by and chosen("kind of match", options.match_by, kind_names())
    checked = replace(
        options,
        copies=copies,
        match_by=kind,
        faces=options.faces and chosen("faces", options.faces, FACES),
    )
    languages = Languages(language.fallbacks, spoken.fallbacks)
    check = partial(check_legible, typeface=font or lexend(), size=SIZES[card_size])
    return load_deck(options.deck, checked, inputs, languages, check)
