"""The main command, which makes a document."""

import sys
from pathlib import PurePath
from typing import Annotated, Any

import typer

import gofish_print
from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.errors import input_error
from gofish_print.saving.document import FORMATS_BY_SUFFIX


@flags.with_options()
def make(
    context: typer.Context,
    output: Annotated[
        str, flag("--output", "PATH", "A file, a folder (output/), or - for stdout.", short="-o")
    ] = "output/",
    **options: Any,
) -> None:
    """Make printable Go Fish rules. Try: gofish-print --variant pairs"""
    if command := context.invoked_subcommand:
        _refuse_stray_options(context, command)
        return
    file_format = _format(options["format"], output)
    document = gofish_print.render(flags.options_from(context, format=file_format))
    for notice in document.notices:
        typer.echo(notice, err=True)
    if output == "-":
        sys.stdout.buffer.write(document.data)
        sys.stdout.buffer.flush()
    else:
        for path in document.save(output):
            typer.echo(path)


def _format(given: str | None, output: str) -> str | None:
    """Return the format that was given, or else the one that the output's suffix stands for."""
    by_suffix = FORMATS_BY_SUFFIX.get(PurePath(output).suffix.lower())
    kind = (given or "").lower().replace("fragment", "html")
    if by_suffix and kind != by_suffix and kind in FORMATS_BY_SUFFIX.values():
        raise input_error("output.wrong_suffix", path=output, format=given)
    return given or by_suffix


def _refuse_stray_options(context: typer.Context, command: str) -> None:
    """Refuse options that stand before a command's name, which would be dropped in silence."""
    for option in context.command.params:
        if flags.is_typed(context, option.name or ""):
            raise input_error("options.after_command", option=option.opts[0], command=command)
