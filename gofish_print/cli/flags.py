"""Turns the declared options into a command's parameters, and what was typed into `Options`."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from typing import Annotated, Any, get_args, get_origin

import typer

from gofish_print.options import DECLARATIONS, Options, flag_of

Command = Callable[..., None]
_PARTED_BY_COMMAS = ("names", "columns")  # lists that are typed once, and not by repeating a flag


def flag(name: str, metavar: str, text: str, panel: str | None = None, short: str = "") -> Any:
    """Describe one flag to Typer."""
    names = [name, short] if short else [name]
    return typer.Option(
        *names, metavar=metavar, help=text, rich_help_panel=panel, show_default=False
    )


def flag_for(option: str) -> Any:
    """Describe a declared option to Typer."""
    declared = DECLARATIONS[option]
    return flag(flag_of(option), declared.placeholder, declared.help, declared.heading)


def with_options(command_name: str | None = None) -> Callable[[Command], Command]:
    """Give a command a parameter for each option that it takes, in place of its `**options`.

    With no name it is the main command, which takes them all.
    """

    def decorate(command: Command) -> Command:
        """Replace the command's `**` parameter with one for each option that it takes."""
        context, *own, _ = inspect.signature(command).parameters.values()
        declared = [
            _parameter(each.name, each.type)
            for each in fields(Options)
            if each.name in DECLARATIONS
            and command_name in (None, *DECLARATIONS[each.name].commands)
        ]
        parameters = [context, *declared, *own]
        # Typer reads both the signature and the annotations.
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return decorate


def _parameter(option: str, kind: Any) -> inspect.Parameter:
    """Make the parameter for an option, with the type in which the command line has its value."""
    typed_as: Any = next(
        (each for each in (bool, int, float) if each in (kind, *get_args(kind))), str
    )
    if get_origin(kind) is Sequence and option not in _PARTED_BY_COMMAS:
        typed_as = list[str]
    annotation = Annotated[typed_as | None, flag_for(option)]
    place = inspect.Parameter.POSITIONAL_OR_KEYWORD
    return inspect.Parameter(option, place, default=None, annotation=annotation)


def split(lists: Iterable[str] | None) -> list[str]:
    """List the words of values that may each hold several, parted by commas or semicolons."""
    return [word for text in lists or () for word in text.replace(";", ",").split(",") if word]


def is_typed(context: typer.Context, parameter: str) -> bool:
    """Tell whether the user gave this parameter on the command line."""
    source = context.get_parameter_source(parameter)
    return source is not None and source.name == "COMMANDLINE"


def options_from(context: typer.Context, **settled: Any) -> Options:
    """Make `Options` of what was typed. Each of those overrides a kit, even at its default."""
    typed = {name: context.params[name] for name in DECLARATIONS if is_typed(context, name)}
    if "names" in typed:
        typed["names"] = split([typed["names"]])
    if "sheets" in typed:
        typed["sheets"] = split(typed["sheets"])
    if "columns" in typed:
        typed["columns"] = re.split("[,;]", typed["columns"])
    return Options(**(typed | settled), overriding=list(typed))
