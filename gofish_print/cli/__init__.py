"""The command line."""

import sys

import typer

from gofish_print.cli import games, languages, listing, make, web
from gofish_print.errors import InputError, MissingLibraryError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(make.make)
app.command("list")(listing.list_all)
app.command()(games.play)
app.command()(games.simulate)
app.command()(web.serve)
app.command()(web.site)
app.command()(web.embed)
app.command()(languages.new_language)


def main() -> None:
    try:
        app(prog_name="gofish-print")
    except (InputError, MissingLibraryError) as error:
        typer.echo(error, err=True)
        sys.exit(2)
