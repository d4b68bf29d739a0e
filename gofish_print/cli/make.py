"""The main command: make a document."""

import sys
from pathlib import PurePath
from typing import Annotated

import typer

import gofish_print
from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.errors import input_error
from gofish_print.options import Options
from gofish_print.saving.document import FORMATS_BY_SUFFIX

_PRINTING = "Printing"


def make(
    context: typer.Context,
    variants: flags.Variants = None,
    rules: flags.Rules = None,
    deck: flags.Deck = None,
    lang: flags.Lang = "en",
    sheets: Annotated[
        list[str] | None, flag("--sheet", "NAME", "What to make: rules, unless told. Repeatable.")
    ] = None,
    file_format: Annotated[
        str | None, flag("--format", "FORMAT", "pdf (unless told), html, fragment or png.")
    ] = None,
    output: Annotated[
        str, flag("--output", "PATH", "A file, a folder (output/), or - for stdout.", short="-o")
    ] = "output/",
    kit: Annotated[
        str | None, flag("--kit", "FILE", "What the maker saved. Other options override it.")
    ] = None,
    paper: Annotated[str | None, flag("--paper", "SIZE", "letter or a4.", _PRINTING)] = None,
    ink: Annotated[
        str, flag("--ink", "INK", "color, or low for photocopiers.", _PRINTING)
    ] = Options.ink,
    players: flags.Players = None,
    names: flags.Names = "",
    seed: flags.Seed = Options.seed,
    scenario: flags.Scenario = None,
    level: Annotated[
        int | None,
        flag(
            "--level",
            "1-4",
            "The age: 1 is about 3 to 5, 2 is 5 to 7, 3 is 8 to 11, and 4 is 12 and up. "
            "Unless told, the deck’s, or 2.",
            "The lesson",
        ),
    ] = None,
    copies: flags.Copies = None,
    faces: flags.Faces = None,
    find_pictures: flags.FindPictures = None,
    match_by: flags.MatchBy = None,
    match_text: Annotated[
        str | None, flag("--match-text", "TEXT", "What a set is, in your words.", flags.DECKS)
    ] = None,
    header: flags.Header = None,
    columns: flags.Columns = None,
    separator: flags.Separator = None,
    encoding: flags.Encoding = None,
    tab: flags.Tab = None,
    as_typed: flags.AsTyped = False,
    font: Annotated[
        str | None, flag("--font", "FILE", "A .ttf or .otf for the words on cards.", flags.DECKS)
    ] = None,
    card_size: Annotated[
        str, flag("--card-size", "SIZE", "poker (unless told), large or mini.", flags.DECKS)
    ] = Options.card_size,
    backs: Annotated[
        str,
        flag(
            "--backs", "FLIP", "Print backs: long-edge, short-edge, separate or none.", flags.DECKS
        ),
    ] = Options.backs,
    groups: Annotated[
        int, flag("--groups", "N", "Class sets, each with its mark and label.", flags.DECKS)
    ] = Options.groups,
    gap: Annotated[
        float, flag("--gap", "MM", "Room between cards, for laminating.", flags.DECKS)
    ] = Options.gap,
    title: Annotated[
        str | None, flag("--title", "TEXT", "The game’s name, on every sheet.", flags.OWN_WORDS)
    ] = None,
    notes: Annotated[
        list[str] | None, flag("--note", "TEXT", "A rule of your own. Repeatable.", flags.OWN_WORDS)
    ] = None,
    speak: flags.Speak = None,
    question: Annotated[
        str | None,
        flag("--question", "TEXT", "How to ask, as in “Do you like …?”", flags.OWN_WORDS),
    ] = None,
    yes: Annotated[
        str | None, flag("--yes", "TEXT", "The reply with a match.", flags.OWN_WORDS)
    ] = None,
    no: Annotated[
        str | None, flag("--no", "TEXT", "The reply without one.", flags.OWN_WORDS)
    ] = None,
) -> None:
    """Make printable Go Fish rules. Try: gofish-print --variant pairs"""
    if command := context.invoked_subcommand:
        _refuse_stray_options(context, command)
        return
    document = gofish_print.render(flags.options_from(context, format=_format(file_format, output)))
    for notice in document.notices:
        typer.echo(notice, err=True)
    if output == "-":
        sys.stdout.buffer.write(document.data)
        sys.stdout.buffer.flush()
    else:
        for path in document.save(output):
            typer.echo(path)


def _format(given: str | None, output: str) -> str | None:
    by_suffix = FORMATS_BY_SUFFIX.get(PurePath(output).suffix.lower())
    kind = (given or "").lower().replace("fragment", "html")
    if by_suffix and kind != by_suffix and kind in FORMATS_BY_SUFFIX.values():
        raise input_error("output.wrong_suffix", path=output, format=given)
    return given or by_suffix


def _refuse_stray_options(context: typer.Context, command: str) -> None:
    """Options before a command's name would otherwise be dropped in silence."""
    for option in context.command.params:
        if flags.is_typed(context, option.name or ""):
            raise input_error("options.after_command", option=option.opts[0], command=command)
