"""The `new-language` command."""

from pathlib import Path
from typing import Annotated

import typer

from gofish_print.cli.flags import flag
from gofish_print.errors import Fault, InputError, quoted
from gofish_print.options import Source


def new_language(
    file: Annotated[Path, typer.Argument(help="The YAML file to write.")],
    extends: Annotated[str, flag("--extends", "CODE", "The language to start from: en.")] = "en",
    code: Annotated[str | None, flag("--code", "TAG", "A new language’s tag, such as pl.")] = None,
) -> None:
    """Write a starter file for --lang."""
    from gofish_print.document import write_whole
    from gofish_print.options import chosen
    from gofish_print.reading.languages import read_language, starter_file
    from gofish_print.reading.source import built_in_names

    text = starter_file(chosen("language", extends, built_in_names("language")), code)
    data = text.encode(errors="replace")
    read_language(Source("--code", data, encoding="utf-8"), [])
    if file.exists():
        raise InputError(Fault(f"{quoted(str(file))} is already there. Choose another name."))
    write_whole({file: data})
    typer.echo(file)
