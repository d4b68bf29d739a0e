"""The names of the players who sit at the table."""

from collections.abc import Sequence

from gofish_print import limits
from gofish_print.errors import Fault, Faults, InputError, Message, input_error
from gofish_print.files.typed_text import text_fault, tidy
from gofish_print.game.arranging import cards_needed
from gofish_print.game.switches import PLAYERS
from gofish_print.loading.layers import Variant


def checked_names(written: Sequence[str]) -> tuple[str, ...]:
    """Tidy the names that the user typed, and refuse too many, a faulty one or a repeat."""
    names = tuple(filter(None, map(tidy, written)))
    if len(names) > PLAYERS[-1]:
        raise input_error("options.too_many_names", names=len(names), most=PLAYERS[-1])
    problems = [text_fault(name, limits.NAME_LENGTH) for name in names]
    folded = [name.casefold() for name in names]
    problems += [
        Message("options.same_name", name=name)
        for n, name in enumerate(names)
        if folded[n] in folded[:n]
    ]
    Faults(Fault(problem) for problem in problems if problem).raise_any()
    return names


def scenario_names(
    own: tuple[str, ...], names: tuple[str, ...], players: int | None
) -> tuple[str, ...]:
    """Return a scenario's own names, and refuse any other names or number of players."""
    if names not in ((), own) or players not in (None, len(own)):
        raise input_error("options.scenario_seats", names=own)
    return own


def seated(
    names: tuple[str, ...], players: int | None, variant: Variant, spare: Sequence[str]
) -> tuple[str, ...]:
    """Return the names given, and example names for the seats that are left.

    It raises `InputError` if the game cannot seat that many players.
    """
    setup = variant.setup
    fewest, most = setup.players[0], setup.players[-1]
    option = "names" if players is None else "players"
    if players is None:
        usual = min(max(3 if setup.has_pond else 4, fewest), most)
        players = max(len(names), fewest) if len(names) > 1 else usual
    if players > PLAYERS[-1]:
        raise InputError(
            Fault(Message("options.players_are_a_class", players=players), option=option)
        )
    if most < players <= variant.most_players:
        cards, needed = len(setup.deck.cards), cards_needed(setup, players)
        problem = Message("options.ready_deck_too_small", cards=cards, players=players, most=most)
        if not setup.deck.is_ready:
            problem = Message("options.deck_too_small", **problem.arguments, needed=needed)
        raise InputError(Fault(problem, option=option))
    if players not in setup.players:
        code = "options.players_range" if fewest < most else "options.players_exact"
        problem = Message(code, fewest=fewest, most=most, players=players)
        raise InputError(Fault(problem, option=option))
    if len(names) > players:
        raise input_error("options.names_for_players", names=len(names), players=players)
    taken = {name.casefold() for name in names}
    return (*names, *(name for name in spare if name.casefold() not in taken))[:players]
