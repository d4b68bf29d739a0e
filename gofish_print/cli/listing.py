"""The `list` command."""

import typer


def list_all() -> None:
    """Show what there is to choose from."""
    from gofish_print import menus

    others = {
        "standard": "The 52 playing cards",
        "make-N": "Any other sum, as in make-20",
        "times-N-N": "Any times tables, as in times-2-5-10 or times-6-7-up-to-12",
    }
    sections = {
        "Variants (--variant)": menus.variant_changes(),
        "Switches (--rule NAME=VALUE)": menus.switches(),
        "Sheets (--sheet)": menus.sheets(),
        "Decks (--deck)": others,
        **{f"Decks for {subject}": menus.decks_of(subject) for subject in menus.ready_decks()},
        "Why cards match (--match-by)": menus.matches(),
        "Languages (--lang)": menus.languages(),
        "Strategies (--strategy)": menus.strategies(),
    }
    for heading, lines in sections.items():
        typer.secho(heading, bold=True)
        for name, text in lines.items():
            typer.echo(f"  {name:<22} {text}")
        typer.echo()
