"""The main command, which makes a document."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import Annotated, Any

import typer

import gofish_print
from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.cli.progress import Item, with_progress
from gofish_print.errors import input_error
from gofish_print.saving.document import FORMATS_BY_SUFFIX, is_a_folder


@flags.with_options()
def make(
    context: typer.Context,
    output: Annotated[
        str, flag("--output", "PATH", "A file, a folder (output/), or - for stdout.", short="-o")
    ] = "output/",
    version: Annotated[
        bool, typer.Option("--version", help="Show the version, and stop.", is_eager=True)
    ] = False,
    **options: Any,
) -> None:
    """Make printable Go Fish rules. Try: gofish-print --variant pairs"""
    if version:
        from importlib import metadata  # which is slow to import

        typer.echo(f"gofish-print {metadata.version('gofish-print')}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        _refuse_stray_options(context, command)
        return
    chosen = flags.options_from(context, format=_format(options["format"], output))
    if chosen.each_list and not is_a_folder(output):
        raise input_error("output.each_needs_a_folder", path=output)
    documents = gofish_print.render_each(chosen, progress=_with_a_bar)
    if len(documents) > 1 and not is_a_folder(output):  # as a kit may ask
        raise input_error("output.each_needs_a_folder", path=output)
    for notice in dict.fromkeys(each for document in documents for each in document.notices):
        typer.echo(notice, err=True)
    if output == "-":
        sys.stdout.buffer.write(documents[0].data)
        sys.stdout.buffer.flush()
        return
    for document in documents:
        for path in document.save(output):
            typer.echo(path)


def _with_a_bar(jobs: Sequence[Item]) -> Iterable[Item]:
    """Show the progress through several lists. One list is made too quickly to need a bar."""
    return with_progress(jobs, len(jobs), "Making each list") if len(jobs) > 1 else jobs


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
