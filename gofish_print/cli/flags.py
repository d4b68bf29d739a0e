"""The options that several commands share, grouped for `--help`."""

from typing import Annotated, Any

import typer


def flag(name: str, metavar: str, text: str, panel: str | None = None, *short: str) -> Any:
    return typer.Option(
        name, *short, metavar=metavar, help=text, rich_help_panel=panel, show_default=False
    )


def name_list(names: str) -> list[str]:
    return names.replace(";", ",").split(",")


TABLE = "The table and the examples"

Variants = Annotated[
    list[str] | None,
    flag("--variant", "NAME|FILE", "A preset or a variant file. Repeat it to combine them."),
]
Rules = Annotated[
    list[str] | None, flag("--rule", "NAME=VALUE", "One switch, set last, such as refill=5.")
]
Players = Annotated[int | None, flag("--players", "N", "How many play.", TABLE)]
Names = Annotated[str, flag("--names", "A,B,C", "Who plays, starting with the first.", TABLE)]
Seed = Annotated[int, flag("--seed", "N", "Another number gives other cards.", TABLE)]
Scenario = Annotated[str | None, flag("--scenario", "FILE", "Your own hands and asks.", TABLE)]
