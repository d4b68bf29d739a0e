"""Games that are played to be told or counted, not printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from gofish_print import limits
from gofish_print.errors import Fault, Faults
from gofish_print.game.advice import SECONDS_PER_ASK
from gofish_print.game.engine import Game
from gofish_print.game.players import STRATEGIES
from gofish_print.game.record import record
from gofish_print.game.simulation import Played, play_games, tally
from gofish_print.options import Options, check_range, chosen
from gofish_print.prepare import prepare
from gofish_print.reading.source import Inputs
from gofish_print.sheets.kit import Kit
from gofish_print.wording.narration import narrate


@dataclass(frozen=True)
class PlayedGame:
    _game: Game = field(repr=False)
    _kit: Kit = field(repr=False)

    @property
    def notices(self) -> tuple[str, ...]:
        return self._kit.notices

    def record(self) -> dict[str, Any]:
        return record(self._game, self._kit.names)

    def narration(self) -> list[str]:
        return narrate(self._game, self._kit.names, self._kit.voice)


def play(options: Options, games: int = 1, strategies: Sequence[str] = ()) -> Iterator[PlayedGame]:
    """Seeded games between computer players, or the options' one scenario."""
    kit, seats = _table(options, games, strategies)
    if kit.scenario:
        return iter([PlayedGame(kit.scenario.game, kit)])
    # The players keep their seats here, as they keep their names.
    played = play_games(kit.setup, seats, kit.seed, rotate=False)
    return (PlayedGame(game, kit) for game, _ in islice(played, games))


def simulate(
    options: Options,
    games: int = 2000,
    strategies: Sequence[str] = (),
    progress: Callable[[Iterable[Played]], Iterable[Played]] = iter,
) -> dict[str, Any]:
    """Length, wins and ties. Each margin is half of a 95% confidence interval."""
    kit, seats = _table(options, games, strategies)
    total = tally(progress(islice(play_games(kit.setup, seats, kit.seed), games)), seats)
    return {
        "games": games,
        "notices": list(kit.notices),
        "names": list(kit.names),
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


def _table(options: Options, games: int, strategies: Sequence[str]) -> tuple[Kit, list[str]]:
    """The last strategy named fills the seats that are left."""
    faults, seats = Faults(), []
    with faults.gather():
        kit = prepare(options, Inputs())
        if len(strategies) > len(kit.names):
            faults.append(Fault(f"{len(strategies)} strategies need --players {len(strategies)}."))
    with faults.gather():
        check_range("--games", games, 1, limits.GAMES)
    for name in strategies or ["random"]:
        with faults.gather():
            seats.append(chosen("strategy", name, STRATEGIES))
    if options.scenario is not None and games > 1:
        faults.append(Fault("A scenario is one game. Leave out --games."))
    faults.raise_any()
    return kit, seats + seats[-1:] * (len(kit.names) - len(seats))
