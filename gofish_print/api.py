"""What the command line does, for Python programs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from gofish_print import limits
from gofish_print.document import Document, file_stem
from gofish_print.errors import Fault, Faults
from gofish_print.game.engine import Game
from gofish_print.game.players import play_out
from gofish_print.game.record import record
from gofish_print.options import CHOICES, Options
from gofish_print.prepare import check_range, chosen, prepare
from gofish_print.reading.source import Inputs
from gofish_print.rendering.html import DENSITIES, fill, page
from gofish_print.rendering.pdf import pdf
from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.kit import Kit
from gofish_print.wording.narration import narrate


def render(options: Options) -> Document:
    """Makes a document in memory. Raises `InputError` with every fault in the options."""
    inputs, faults, names = Inputs(), Faults(), []
    with faults.gather():
        kit = prepare(options, inputs)
        if kit.scenario and not kit.scenario.moments:
            faults.append(Fault("The scenario has no asks to show. Add some under “asks:”."))
    with faults.gather("format"):
        file_format = chosen("format", options.format or "pdf", CHOICES["format"])
    for name in options.sheets or Options.sheets:
        with faults.gather("sheets"):
            names.append(chosen("sheet", name, SHEETS))
    faults.raise_any()

    sheets = [fill(SHEETS[name], kit) for name in dict.fromkeys(names)]
    notices: list[str] = []
    if file_format == "html":
        # A browser cannot try again as the PDF does, so it prints at the density that always fits.
        data = page(kit, sheets, DENSITIES[-1:] * len(sheets), for_browser=True).encode()
    else:
        data = pdf(kit, sheets, notices)
    stem = _stem(kit, names)
    return Document(stem, file_format, (data,), tuple(notices), frozenset(inputs.paths))


def _stem(kit: Kit, sheets: list[str]) -> str:
    """Names what sets this document apart, so that it does not replace a different one."""
    variant = kit.variant
    changes = [f"{name} {getattr(kit.setup.rules, name)}" for name in variant.changes]
    rules = [variant.title] if variant.title else variant.presets or changes or ["classic"]
    unusual = {
        kit.paper: kit.paper != kit.language.paper,
        "low ink": kit.ink == "low",
        "scenario": kit.scenario is not None,
        f"seed {kit.seed}": kit.seed != Options.seed,
    }
    return file_stem(["go fish", *rules, *sheets, *(word for word in unusual if unusual[word])])


@dataclass(frozen=True)
class PlayedGame:
    _game: Game = field(repr=False)
    _kit: Kit = field(repr=False)

    def record(self) -> dict[str, Any]:
        return record(self._game, self._kit.names)

    def narration(self) -> list[str]:
        return narrate(self._game, self._kit.names, self._kit.voice)


def play(options: Options, games: int = 1) -> Iterator[PlayedGame]:
    """Seeded games between computer players, or the options' one scenario."""
    faults = Faults()
    with faults.gather():
        kit = prepare(options, Inputs())
    with faults.gather("games"):
        check_range("--games", games, 1, limits.GAMES)
    if options.scenario is not None and games > 1:
        faults.append(Fault("A scenario is one game. Leave out --games."))
    faults.raise_any()
    if kit.scenario:
        return iter([PlayedGame(kit.scenario.game, kit)])
    chance = Random(kit.seed)
    deals = (Game.deal(kit.setup, len(kit.names), chance) for _ in range(games))
    return (PlayedGame(play_out(game, chance), kit) for game in deals)
