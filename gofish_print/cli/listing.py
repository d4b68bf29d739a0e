"""The `list` command."""

import typer


def list_all() -> None:
    """Show what there is to choose from."""
    from gofish_print import choices

    others = {"standard": "The 52 playing cards", "make-N": "Any other sum, as in make-20"}
    sections = {
        "Variants (--variant)": choices.variant_changes(),
        "Switches (--rule NAME=VALUE)": choices.switches(),
        "Sheets (--sheet)": choices.sheets(),
        "Decks (--deck)": choices.decks() | others,
        "Languages (--lang)": choices.languages(),
        "Strategies (--strategy)": choices.strategies(),
    }
    for heading, lines in sections.items():
        typer.secho(heading, bold=True)
        for name, text in lines.items():
            typer.echo(f"  {name:<20} {text}")
        typer.echo()
