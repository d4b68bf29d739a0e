"""The commands for the web."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from gofish_print.cli import flags
from gofish_print.cli.flags import flag
from gofish_print.cli.progress import with_progress
from gofish_print.errors import Message


def embed(
    url: Annotated[str, typer.Argument(help="Where your html document is hosted.")],
    title: Annotated[str | None, flag("--title", "TEXT", "What screen readers call it.")] = None,
    lang: Annotated[str, flags.flag_for("lang")] = "en",
) -> None:
    """Print the snippet that embeds a hosted sheet."""
    from gofish_print.files.inputs import Inputs
    from gofish_print.loading.languages import load_language
    from gofish_print.site.embed import snippet

    # As bytes, since Windows would write a redirected text in its own code page.
    typer.echo(snippet(url, load_language(lang, Inputs()), title).encode())


def site(
    output: Annotated[Path, flag("--output", "DIR", "The folder: output/site.", short="-o")] = Path(
        "output/site"
    ),
    variants: Annotated[list[str] | None, flag("--variant", "NAME", "Only these presets…")] = None,
    decks: Annotated[list[str] | None, flag("--deck", "NAME", "…and these ready decks.")] = None,
    languages: Annotated[list[str] | None, flag("--lang", "CODE", "Only these languages.")] = None,
    sheets: Annotated[list[str] | None, flag("--sheet", "NAME", "More PDFs, such as pack.")] = None,
    maker: Annotated[
        bool, typer.Option("--maker", help="Add the maker. This needs npm and pip.")
    ] = False,
) -> None:
    """Build a static site of every preset and ready deck."""
    from gofish_print.rendering.pango import has_pango
    from gofish_print.rendering.pango_advice import how_to_install
    from gofish_print.site.building import build_site

    index = build_site(
        output,
        variants=flags.split(variants),
        decks=flags.split(decks),
        languages=flags.split(languages),
        sheets=flags.split(sheets),
        maker=maker,
        progress=lambda made, total: with_progress(made, total, "Building"),
    )
    if not has_pango():
        typer.echo(Message("pages.made_by_browser_for_a_site", install=how_to_install()), err=True)
    typer.echo(index)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Open the maker in your browser."""
    import webbrowser
    from threading import Thread

    from gofish_print.maker.server import HOST, server

    listening = server(port)
    address = f"http://{HOST}:{listening.effective_port}/"
    typer.echo(address)
    typer.echo("Press Ctrl+C to stop.", err=True)
    if browser and sys.stdout.isatty():
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    listening.run()
