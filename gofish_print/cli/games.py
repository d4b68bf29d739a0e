"""Commands that play games and print no sheet."""

import json
from typing import Annotated

import typer

from gofish_print import api
from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.options import Options


def play(
    variants: flags.Variants = None,
    rules: flags.Rules = None,
    players: flags.Players = None,
    names: flags.Names = "",
    seed: flags.Seed = Options.seed,
    scenario: flags.Scenario = None,
    games: Annotated[int, flag("--games", "N", "How many games.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one record a line.")] = False,
) -> None:
    """Narrate a game or a scenario."""
    options = Options(
        variants=variants or (),
        rules=rules or (),
        players=players,
        names=flags.name_list(names),
        seed=seed,
        scenario=scenario,
    )
    for game in api.play(options, games):
        typer.echo(json.dumps(game.record()) if as_json else "\n".join([*game.narration(), ""]))
