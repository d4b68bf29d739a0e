"""Commands that play games and print no sheet."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import typer

import gofish_print
from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.cli.progress import with_progress

Games = Annotated[int, flag("--games", "N", "How many games.")]
Strategies = Annotated[
    list[str] | None,
    flag("--strategy", "NAME", "How a player chooses. Repeat it; the last fills the table."),
]


@flags.with_options("play")
def play(
    context: typer.Context,
    games: Games = 1,
    strategies: Strategies = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one record a line.")] = False,
    **options: Any,
) -> None:
    """Narrate a game or a scenario."""
    played = gofish_print.play(flags.options_from(context), games, flags.split(strategies))
    for number, game in enumerate(played):
        if number == 0:
            for notice in game.notices:
                typer.echo(notice, err=True)
        typer.echo(json.dumps(game.record()) if as_json else "\n".join([*game.narration(), ""]))


@flags.with_options("simulate")
def simulate(
    context: typer.Context,
    games: Games = 2000,
    strategies: Strategies = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    **options: Any,
) -> None:
    """Measure game length, wins and ties over many games."""
    progress = partial(with_progress, total=games, label="Playing")
    figures = gofish_print.simulate(
        flags.options_from(context), games, flags.split(strategies), progress
    )
    for notice in figures.pop("notices"):
        typer.echo(notice, err=True)
    typer.echo(json.dumps(figures) if as_json else "\n".join(_report(figures)))


def _report(figures: dict[str, Any]) -> Iterator[str]:
    """Set out the figures of a simulation as lines for a terminal."""

    def line(label: str, mean: float, margin: float | None, form: str = ".1%") -> str:
        """Format one figure of the report, with its label and any margin of error."""
        return f"  {label:<28}{mean:>7{form}}" + ("" if margin is None else f" ± {margin:{form}}")

    yield f"Games: {figures['games']:,}. Each ± is a 95% margin, and tied wins are split."
    yield line("Asks in a game", figures["mean_asks"], figures["mean_asks_margin"], ".1f")
    yield line(
        f"Minutes, at {figures['seconds_per_ask']} s an ask", figures["minutes"], None, ".0f"
    )
    yield line("Tied games", figures["tie_rate"], figures["tie_rate_margin"])
    yield "Wins by seat"
    for seat, name in enumerate(figures["names"]):
        yield line(
            f"{seat + 1}. {name}", figures["win_share"][seat], figures["win_share_margin"][seat]
        )
    yield "Wins by strategy"
    for name, wins in figures["strategies"].items():
        label = f"{name} ({wins['players']} of {len(figures['names'])} players)"
        yield line(label, wins["win_share"], wins["margin"])
