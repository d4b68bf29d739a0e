"""The Python API: make a document, narrate games, or measure them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from gofish_print import limits
from gofish_print.analysis.measuring import SECONDS_PER_ASK
from gofish_print.analysis.players import STRATEGIES
from gofish_print.analysis.simulation import Played, play_games, tally
from gofish_print.errors import Fault, Faults, Message, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.game.engine import Game
from gofish_print.game.record import record
from gofish_print.jobs.each_list import Progress, documents
from gofish_print.jobs.print_job import read_job
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.kits import with_kit
from gofish_print.options import Options, check_range, chosen
from gofish_print.saving.document import Document
from gofish_print.sheets.context import GameContext
from gofish_print.text.narration import narrate


def render(options: Options) -> Document:
    """Make a document in memory, or raise `InputError` with every fault in the options."""
    if options.each_list:
        raise input_error("options.several_documents")
    return read_job(options, Inputs()).document()


def render_each(options: Options, progress: Progress = iter) -> list[Document]:
    """Make a document for each list in the deck's file if `each_list` is set, or else just one.

    If any list has a fault, raise `InputError` with the faults of them all.
    """
    return documents(options, progress)


@dataclass(frozen=True)
class PlayedGame:
    _game: Game = field(repr=False)
    _context: GameContext = field(repr=False)

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(map(str, self._context.notices))

    def record(self) -> dict[str, Any]:
        return record(self._game, self._context.names)

    def narration(self) -> list[str]:
        return narrate(self._game, self._context.names, self._context.voice)


def play(options: Options, games: int = 1, strategies: Sequence[str] = ()) -> Iterator[PlayedGame]:
    """Play seeded games between computer players, or else the options' one scenario."""
    context, seats = _table(options, games, strategies)
    if context.scenario:
        return iter([PlayedGame(context.scenario.game, context)])
    # The players keep their seats here, as they keep their names.
    played = play_games(context.setup, seats, context.seed, rotate=False)
    return (PlayedGame(game, context) for game, _ in islice(played, games))


def simulate(
    options: Options,
    games: int = 2000,
    strategies: Sequence[str] = (),
    progress: Callable[[Iterable[Played]], Iterable[Played]] = iter,
) -> dict[str, Any]:
    """Measure length, wins and ties. Each margin is half of a 95% confidence interval."""
    context, seats = _table(options, games, strategies)
    total = tally(progress(islice(play_games(context.setup, seats, context.seed), games)), seats)
    return {
        "games": games,
        "notices": list(map(str, context.notices)),
        "names": list(context.names),
        "mean_asks": total.asks.mean,
        "mean_asks_margin": total.asks.margin,
        "seconds_per_ask": SECONDS_PER_ASK,
        "minutes": total.asks.mean * SECONDS_PER_ASK / 60,
        "win_share": [wins.mean for wins in total.wins_by_seat],
        "win_share_margin": [wins.margin for wins in total.wins_by_seat],
        "tie_rate": total.ties.mean,
        "tie_rate_margin": total.ties.margin,
        "strategies": {
            name: {"players": seats.count(name), "win_share": wins.mean, "margin": wins.margin}
            for name, wins in total.wins_by_strategy.items()
        },
    }


def _table(
    options: Options, games: int, strategies: Sequence[str]
) -> tuple[GameContext, list[str]]:
    """Return the game, and each seat's strategy. The last strategy fills the seats left."""
    inputs, faults, seats = Inputs(), Faults(), []
    options = with_kit(options, inputs).options
    with faults.gather():
        context = read_options(options, inputs)
        if len(strategies) > len(context.names):
            faults.append(Fault(Message("options.too_many_strategies", count=len(strategies))))
    with faults.gather():
        check_range("--games", games, 1, limits.GAMES)
    for name in strategies or ["random"]:
        with faults.gather():
            seats.append(chosen("strategy", name, STRATEGIES))
    if options.scenario is not None and games > 1:
        faults.append(Fault(Message("options.one_game")))
    faults.raise_any()
    seats += [seats[-1]] * (len(context.names) - len(seats))
    return context, seats
