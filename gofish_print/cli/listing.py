"""The `list` command."""

from collections.abc import Callable
from typing import Annotated

import typer

from gofish_print.options import chosen

_MADE_FROM_THEIR_NAMES = {
    "make-N": "Any other sum, as in make-20",
    "times-N-N": "Any times tables, as in times-2-5-10 or times-6-7-up-to-12",
    "standard": "The 52 playing cards",
}
_TOPICS = (
    "decks",
    "sheets",
    "drawings",
    "variants",
    "switches",
    "matches",
    "languages",
    "strategies",
)


def list_all(
    topic: Annotated[
        str | None, typer.Argument(help=f"Only one of: {', '.join(_TOPICS)}.", show_default=False)
    ] = None,
) -> None:
    """Show what there is to choose from."""
    for each in [chosen("topic", topic, _TOPICS)] if topic else _TOPICS:
        for heading, lines in _sections(each).items():
            typer.secho(heading, bold=True)
            for name, text in lines.items():
                typer.echo(f"  {name:<22} {text}")
            typer.echo()


def _sections(topic: str) -> dict[str, dict[str, str]]:
    """Return a topic's lists by their headings. Each gives a line about every name."""
    from gofish_print import menus

    if topic == "decks":
        ready = {f"Decks for {each} (--deck)": menus.decks_of(each) for each in menus.ready_decks()}
        return ready | {"Other decks": _MADE_FROM_THEIR_NAMES}
    others: dict[str, tuple[str, Callable[[], dict[str, str]]]] = {
        "sheets": ("Sheets (--sheet)", menus.sheets),
        "drawings": ("Drawings that you can type in a cell of your list", menus.drawings),
        "variants": ("Variants (--variant)", menus.variant_changes),
        "switches": ("Switches (--rule NAME=VALUE)", menus.switches),
        "matches": ("Why cards match (--match-by)", menus.matches),
        "languages": ("Languages (--lang)", menus.languages),
        "strategies": ("Strategies (--strategy)", menus.strategies),
    }
    heading, lines = others[topic]
    return {heading: lines()}
