"""Who sits at the table."""

from collections.abc import Sequence

from gofish_print import limits
from gofish_print.errors import Fault, Faults, InputError, quoted
from gofish_print.game.rules import PLAYERS
from gofish_print.game.setup import Setup
from gofish_print.reading.text import text_fault, tidy


def checked_names(written: Sequence[str]) -> tuple[str, ...]:
    names = tuple(filter(None, map(tidy, written)))
    if len(names) > PLAYERS[-1]:
        raise InputError(
            Fault(f"There are {len(names)} names, and {PLAYERS[-1]} can play at most.")
        )
    problems = [text_fault(name, limits.NAME_LENGTH) for name in names]
    folded = [name.casefold() for name in names]
    problems += [
        f"Two players are called {quoted(name)}. Add an initial to one."
        for n, name in enumerate(names)
        if folded[n] in folded[:n]
    ]
    Faults(Fault(problem) for problem in problems if problem).raise_any()
    return names


def scenario_names(
    own: tuple[str, ...], names: tuple[str, ...], players: int | None
) -> tuple[str, ...]:
    if names not in ((), own) or players not in (None, len(own)):
        message = f"The scenario seats {', '.join(own)}. Leave out --names and --players."
        raise InputError(Fault(message))
    return own


def seated(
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
