"""The command line. A command imports its work when it runs, so that the others start quickly."""

import gc
import io
import os
import sys

import typer

from gofish_print.cli import games, languages, listing, make, web
from gofish_print.cli.parsing import Command, MainCommand
from gofish_print.errors import InputError, MissingLibraryError

app = typer.Typer(cls=MainCommand, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(make.make)
app.command("list", cls=Command)(listing.list_all)
app.command(cls=Command)(games.play)
app.command(cls=Command)(games.simulate)
app.command(cls=Command)(web.serve)
app.command(cls=Command)(web.site)
app.command(cls=Command)(web.embed)
app.command(cls=Command)(languages.new_language)


def main() -> None:
    """Run the command line, and report bad input or a failed write with exit status 2."""
    # A run makes many objects and little garbage: at its usual rate the collector takes a sixth.
    if sys.argv[1:2] not in (["serve"], ["site"]):  # these make document after document
        gc.set_threshold(1_000_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="gofish-print")
    except (InputError, MissingLibraryError) as error:
        typer.echo(error, err=True)
        sys.exit(2)
    except OSError as error:  # a full disk behind standard output or the temporary folder
        typer.echo(f"Cannot write: {error.strerror or error}.", err=True)
        os._exit(2)  # an ordinary exit would try the unwritten output again
    finally:
        gc.freeze()  # spares the collector's several passes at exit
