"""Reads and checks all that the options name, and reports every fault at once."""

from collections.abc import Iterable, Sequence

from gofish_print import limits
from gofish_print.errors import Fault, Faults, InputError, quoted, unknown
from gofish_print.game.deck import STANDARD
from gofish_print.game.setup import Setup
from gofish_print.options import CHOICES, Options
from gofish_print.reading.languages import built_in_language
from gofish_print.reading.scenarios import check_scenario, read_scenario
from gofish_print.reading.shapes import text_fault, tidy
from gofish_print.reading.source import Inputs
from gofish_print.reading.variants import combine, read_layers
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.worksheet import LEVELS


def prepare(options: Options, inputs: Inputs) -> Kit:
    faults = Faults()
    variant = scenario = None
    language = built_in_language("en")
    with faults.gather("variants"):
        variant = combine(read_layers(options.variants, options.rules, inputs), STANDARD)
    with faults.gather("scenario"):
        if options.scenario is not None and variant:
            scenario = read_scenario(inputs.open(options.scenario), variant.setup)
        elif options.scenario is not None:
            check_scenario(inputs.open(options.scenario))
    with faults.gather("names"):
        names = _checked_names(options.names)
        if scenario:
            names = _scenario_names(scenario.names, names, options.players)
        elif variant:
            names = _seated(names, options.players, variant.setup, language.names)
    with faults.gather("paper"):
        paper = chosen("paper", options.paper or language.paper, CHOICES["paper"])
    with faults.gather("ink"):
        ink = chosen("ink", options.ink, CHOICES["ink"])
    with faults.gather("seed"):
        check_range("--seed", options.seed, 0, limits.SEED)
    with faults.gather("level"):
        check_range("--level", options.level, min(LEVELS), max(LEVELS))
    faults.raise_any()
    assert variant
    own_names = names if scenario else names[: len(_checked_names(options.names))]
    seats = len(names) if own_names or options.players else variant.setup.players[-1]
    return Kit(
        variant=variant,
        language=language,
        names=names,
        name_slots=own_names + ("",) * (seats - len(own_names)),
        seed=options.seed,
        scenario=scenario,
        paper=paper,
        ink=ink,
        level=options.level,
    )


def chosen(what: str, word: str, choices: Iterable[str]) -> str:
    name = word.strip().lower().replace("_", "-").replace("colour", "color")
    if name not in choices:
        raise InputError(Fault(unknown(what, word, choices)))
    return name


def check_range(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(Fault(f"{option} must be from {least} to {most:,}, not {value}."))


def _checked_names(written: Sequence[str]) -> tuple[str, ...]:
    names = tuple(filter(None, map(tidy, written)))
    problems = [text_fault(name, limits.NAME_LENGTH) for name in names]
    folded = [name.casefold() for name in names]
    problems += [
        f"Two players are called {quoted(name)}. Add an initial to one."
        for n, name in enumerate(names)
        if folded[n] in folded[:n]
    ]
    Faults(Fault(problem) for problem in problems if problem).raise_any()
    return names


def _scenario_names(
    own: tuple[str, ...], names: tuple[str, ...], players: int | None
) -> tuple[str, ...]:
    if names not in ((), own) or players not in (None, len(own)):
        message = f"The scenario seats {', '.join(own)}. Leave out --names and --players."
        raise InputError(Fault(message))
    return own


def _seated(
    names: tuple[str, ...], players: int | None, setup: Setup, spare: Sequence[str]
) -> tuple[str, ...]:
    """The names given, and example names for the seats that are left."""
    fewest, most = setup.players[0], setup.players[-1]
    option = "names" if players is None else "players"
    if players is None:
        usual = min(max(3 if setup.has_pond else 4, fewest), most)
        players = max(len(names), fewest) if len(names) > 1 else usual
    if players not in setup.players:
        allowed = f"{fewest} to {most}" if fewest < most else f"{most}"
        raise InputError(
            Fault(f"This game is for {allowed} players, not {players}.", option=option)
        )
    if len(names) > players:
        raise InputError(Fault(f"There are {len(names)} names for {players} players."))
    taken = {name.casefold() for name in names}
    return (*names, *(name for name in spare if name.casefold() not in taken))[:players]
