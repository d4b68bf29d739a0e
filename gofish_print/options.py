"""Declares each option once. The command line, kits and file names all follow from here."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple

from gofish_print import limits
from gofish_print.errors import Fault, InputError, input_error, unknown
from gofish_print.source import Source

# What an option may hold: a built-in name, a path, or the content itself.
Reference = str | Path | Source

DIFFICULTIES = ("easier", "usual", "harder")

# The headings of `--help`.
_PRINTING = "Printing"
_TABLE = "The table and the examples"
_DECKS = "Your own deck, and cards to cut"
_LISTS = "If you are asked how to read your list"
_OWN_WORDS = "Your own words"

# The commands that take an option, beside the one that makes documents.
_OF_A_GAME = ("play", "simulate")
_OF_A_STORY = ("play",)


class Declaration(NamedTuple):
    """How an option is typed and explained, and which values it takes."""

    placeholder: str  # for its value, in `--help`
    help: str
    heading: str | None = None
    flag: str = ""  # if it is not the field's name with hyphens
    choices: tuple[str, ...] = ()
    range: tuple[int, int] | None = None
    commands: tuple[str, ...] = ()


def _option(default: Any, placeholder: str, text: str, heading: str = "", **more: Any) -> Any:
    """Make a field of `Options` that carries its declaration."""
    declaration = Declaration(placeholder, text, heading or None, **more)
    return field(default=default, metadata={"declaration": declaration})


@dataclass(frozen=True, kw_only=True)
class Options:
    """What to make. Each field but `overriding` is the command-line option of the same name."""

    variants: Sequence[Reference] = _option(
        (),
        "NAME|FILE",
        "A preset or a variant file. Repeat it to combine them.",
        flag="--variant",
        commands=_OF_A_GAME,
    )
    rules: Sequence[str] = _option(
        (),
        "NAME=VALUE",
        "One switch, set last, such as refill=5.",
        flag="--rule",
        commands=_OF_A_GAME,
    )
    deck: Reference | None = _option(
        None,
        "NAME|FILE",
        "A ready deck, your own list, or a folder of pictures.",
        commands=_OF_A_GAME,
    )
    each_list: bool | None = _option(
        None,
        "",
        "Make a game for each list in the deck’s file, such as Week 1 and Week 2.",
        flag="--each-list/--no-each-list",
    )
    lang: Reference = _option(
        "en", "CODE|FILE", "A code such as es, or a language file.", commands=_OF_A_STORY
    )
    sheets: Sequence[str] = _option(
        ("rules",), "NAME", "What to make: rules, unless told. Repeatable.", flag="--sheet"
    )
    format: str | None = _option(
        None,
        "FORMAT",
        "pdf (unless told), html, fragment or png.",
        choices=("pdf", "html", "fragment", "png"),
    )
    kit: Reference | None = _option(
        None, "FILE", "What the maker saved. Other options override it."
    )

    paper: str | None = _option(None, "SIZE", "letter or a4.", _PRINTING, choices=("letter", "a4"))
    ink: str = _option(
        "color", "INK", "color, or low for photocopiers.", _PRINTING, choices=("color", "low")
    )

    players: int | None = _option(None, "N", "How many play.", _TABLE, commands=_OF_A_GAME)
    names: Sequence[str] = _option(
        (), "A,B,C", "Who plays, starting with the first.", _TABLE, commands=_OF_A_GAME
    )
    seed: int = _option(
        1,
        "N",
        "Another number gives other cards.",
        _TABLE,
        range=(0, limits.SEED),
        commands=_OF_A_GAME,
    )
    scenario: Reference | None = _option(
        None, "FILE", "Your own hands and asks.", _TABLE, commands=_OF_A_STORY
    )
    level: int | None = _option(
        None,
        "1-4",
        "The age: 1 is about 3 to 5, 2 is 5 to 7, 3 is 8 to 11, and 4 is 12 and up. "
        "Unless told, the deck’s, or 2.",
        "The lesson",
        range=(1, 4),
    )
    children: int | None = _option(
        None,
        "N",
        "How many are in the class. The groups and the copies follow.",
        "The lesson",
        range=(2, limits.CHILDREN),
    )
    difficulty: str = _option(
        "usual",
        "WHICH",
        "The practice page: easier, usual (unless told), harder, or all three.",
        "The lesson",
        choices=(*DIFFICULTIES, "all"),
    )

    copies: int | None = _option(
        None,
        "N",
        "Cards of each word: 2 unless told.",
        _DECKS,
        range=(1, limits.SET_SIZE),
        commands=_OF_A_GAME,
    )
    faces: str | None = _option(
        None,
        "WAY",
        "A word and its picture: together, apart or pictures.",
        _DECKS,
        commands=_OF_A_GAME,
    )
    find_pictures: bool | None = _option(
        None, "", "Give each word a drawing.", _DECKS, commands=_OF_A_GAME
    )
    match_by: str | None = _option(
        None,
        "KIND",
        "Why cards match, such as rhyme. See the list command.",
        _DECKS,
        commands=_OF_A_GAME,
    )
    match_text: str | None = _option(None, "TEXT", "What a set is, in your words.", _DECKS)
    font: Reference | None = _option(None, "FILE", "A .ttf or .otf for the words on cards.", _DECKS)
    card_size: str = _option(
        "poker",
        "SIZE",
        "poker (unless told), large or mini.",
        _DECKS,
        choices=("poker", "large", "mini"),
    )
    backs: str = _option(
        "none",
        "FLIP",
        "Print backs: long-edge, short-edge, separate or none.",
        _DECKS,
        choices=("none", "long-edge", "short-edge", "separate"),
    )
    groups: int = _option(
        1, "N", "Class sets, each with its mark and label.", _DECKS, range=(1, limits.GROUPS)
    )
    gap: float = _option(
        0, "MM", "Room between cards, for laminating.", _DECKS, range=(0, limits.GAP)
    )

    header: bool | None = _option(
        None,
        "",
        "Whether the list’s first row names its columns.",
        _LISTS,
        flag="--header/--no-header",
        commands=_OF_A_GAME,
    )
    columns: Sequence[str] = _option(
        (), "ROLES", "What each column is, such as word,match,skip.", _LISTS, commands=_OF_A_GAME
    )
    separator: str | None = _option(
        None, "TEXT", "What parts the cells, or lines, or none.", _LISTS, commands=_OF_A_GAME
    )
    encoding: str | None = _option(
        None, "NAME", "Of a list that is not Unicode, such as gbk.", _LISTS, commands=_OF_A_GAME
    )
    tab: str | None = _option(
        None, "NAME", "The worksheet of a workbook.", _LISTS, commands=_OF_A_GAME
    )
    as_typed: bool = _option(
        False, "", "Keep list numbers, markup and every other mark.", _LISTS, commands=_OF_A_GAME
    )

    title: str | None = _option(None, "TEXT", "The game’s name, on every sheet.", _OWN_WORDS)
    notes: Sequence[str] = _option(
        (), "TEXT", "A rule of your own. Repeatable.", _OWN_WORDS, flag="--note"
    )
    speak: Reference | None = _option(
        None, "CODE|FILE", "The language that the players speak.", _OWN_WORDS, commands=_OF_A_STORY
    )
    question: str | None = _option(None, "TEXT", "How to ask, as in “Do you like …?”", _OWN_WORDS)
    yes: str | None = _option(None, "TEXT", "The reply with a match.", _OWN_WORDS)
    no: str | None = _option(None, "TEXT", "The reply without one.", _OWN_WORDS)

    # A field overrides the kit unless it is at its default. Those named here do so even then.
    overriding: Collection[str] = ()


DECLARATIONS: dict[str, Declaration] = {
    each.name: each.metadata["declaration"] for each in fields(Options) if each.metadata
}
CHOICES = {name: each.choices for name, each in DECLARATIONS.items() if each.choices}
RANGES = {name: each.range for name, each in DECLARATIONS.items() if each.range}
FACES = ("together", "apart", "pictures")  # a deck's file may choose among these too
OF_A_DECK = ("copies", "faces", "match_by", "match_text")  # options that playing cards refuse


def flag_of(option: str) -> str:
    """Return an option's name as it is typed on the command line."""
    return DECLARATIONS[option].flag or "--" + option.replace("_", "-")


def chosen(what: str, word: str, choices: Iterable[str]) -> str:
    """Return the choice that a word spells, or raise an error that calls it an unknown `what`."""
    name = word.strip().lower().replace("_", "-").replace("colour", "color")
    if name not in choices:
        raise InputError(Fault(unknown(what, word, choices)))
    return name


def check_range(option: str, value: float, least: int, most: int) -> None:
    """Raise an error that names the option, unless its value is from `least` to `most`."""
    if not least <= value <= most:
        raise input_error(
            "options.out_of_range", option=option, least=least, most=most, value=value
        )
