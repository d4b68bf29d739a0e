"""The `new-language` command."""

from pathlib import Path
from typing import Annotated

import typer

from gofish_print.cli.flags import flag
from gofish_print.errors import input_error
from gofish_print.source import Source


def new_language(
    file: Annotated[Path, typer.Argument(help="The YAML file to write.")],
    extends: Annotated[str, flag("--extends", "CODE", "The language to start from: en.")] = "en",
    code: Annotated[str | None, flag("--code", "TAG", "A new language’s tag, such as pl.")] = None,
) -> None:
    """Write a starter file for --lang."""
    from gofish_print.built_in import built_in_names
    from gofish_print.loading.languages import read_language, starter_file
    from gofish_print.options import chosen
    from gofish_print.saving.whole_files import write_whole

    text = starter_file(chosen("language", extends, built_in_names("language")), code)
    data = text.encode(errors="replace")
    read_language(Source("--code", data, encoding="utf-8"))
    if file.exists():
        raise input_error("output.already_there", path=file)
    write_whole({file: data})
    typer.echo(file)
