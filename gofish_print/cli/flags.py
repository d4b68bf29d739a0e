"""The options that several commands share, grouped for `--help`."""

import re
from collections.abc import Iterable
from dataclasses import fields
from typing import Annotated, Any

import typer

from gofish_print.options import Options


def flag(name: str, metavar: str, text: str, panel: str | None = None, short: str = "") -> Any:
    names = [name, short] if short else [name]
    return typer.Option(
        *names, metavar=metavar, help=text, rich_help_panel=panel, show_default=False
    )


def split(lists: Iterable[str] | None) -> list[str]:
    return [word for text in lists or () for word in text.replace(";", ",").split(",") if word]


def is_typed(context: typer.Context, parameter: str) -> bool:
    source = context.get_parameter_source(parameter)
    return source is not None and source.name == "COMMANDLINE"


def options_from(context: typer.Context, **settled: Any) -> Options:
    """What was typed fills the fields of the same names, and overrides a kit."""
    names = [field.name for field in fields(Options)]
    typed = {name: context.params[name] for name in names if is_typed(context, name)}
    if "names" in typed:
        typed["names"] = split([typed["names"]])
    if "sheets" in typed:
        typed["sheets"] = split(typed["sheets"])
    if "columns" in typed:
        typed["columns"] = re.split("[,;]", typed["columns"])
    return Options(**(typed | settled), overriding=list(typed))


DECKS = "Your own deck, and cards to cut"
LISTS = "If you are asked how to read your list"
OWN_WORDS = "Your own words"
TABLE = "The table and the examples"

Variants = Annotated[
    list[str] | None,
    flag("--variant", "NAME|FILE", "A preset or a variant file. Repeat it to combine them."),
]
Rules = Annotated[
    list[str] | None, flag("--rule", "NAME=VALUE", "One switch, set last, such as refill=5.")
]
Deck = Annotated[
    str | None, flag("--deck", "NAME|FILE", "A ready deck, your own list, or a folder of pictures.")
]
Lang = Annotated[str, flag("--lang", "CODE|FILE", "A code such as es, or a language file.")]
Speak = Annotated[
    str | None, flag("--speak", "CODE|FILE", "The language that the players speak.", OWN_WORDS)
]
Copies = Annotated[int | None, flag("--copies", "N", "Cards of each word: 2 unless told.", DECKS)]
Faces = Annotated[
    str | None,
    flag("--faces", "WAY", "A word and its picture: together, apart or pictures.", DECKS),
]
FindPictures = Annotated[
    bool | None, flag("--find-pictures", "", "Give each word a drawing.", DECKS)
]
MatchBy = Annotated[
    str | None,
    flag("--match-by", "KIND", "Why cards match, such as rhyme. See the list command.", DECKS),
]
Header = Annotated[
    bool | None,
    flag("--header/--no-header", "", "Whether the list’s first row names its columns.", LISTS),
]
Columns = Annotated[
    str | None,
    flag("--columns", "ROLES", "What each column is, such as word,match,skip.", LISTS),
]
Separator = Annotated[
    str | None, flag("--separator", "TEXT", "What parts the cells, or lines, or none.", LISTS)
]
Encoding = Annotated[
    str | None, flag("--encoding", "NAME", "Of a list that is not Unicode, such as gbk.", LISTS)
]
Tab = Annotated[str | None, flag("--tab", "NAME", "The worksheet of a workbook.", LISTS)]
AsTyped = Annotated[
    bool, flag("--as-typed", "", "Keep list numbers, markup and every other mark.", LISTS)
]
Players = Annotated[int | None, flag("--players", "N", "How many play.", TABLE)]
Names = Annotated[str, flag("--names", "A,B,C", "Who plays, starting with the first.", TABLE)]
Seed = Annotated[int, flag("--seed", "N", "Another number gives other cards.", TABLE)]
Scenario = Annotated[str | None, flag("--scenario", "FILE", "Your own hands and asks.", TABLE)]
