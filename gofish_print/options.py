"""What to make. The command line and the Python API both come down to this."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gofish_print import limits
from gofish_print.errors import Fault, InputError, input_error, unknown
from gofish_print.source import Source

CHOICES = {
    "format": ("pdf", "html", "fragment", "png"),
    "paper": ("letter", "a4"),
    "ink": ("color", "low"),
    "card_size": ("poker", "large", "mini"),
    "backs": ("none", "long-edge", "short-edge", "separate"),
}
FACES = ("together", "apart", "pictures")
OF_A_DECK = ("copies", "faces", "match_by", "match_text")  # options that playing cards refuse
RANGES = {
    "seed": (0, limits.SEED),
    "level": (1, 4),
    "copies": (1, limits.SET_SIZE),
    "gap": (0, limits.GAP),
    "groups": (1, limits.GROUPS),
}


# What an option may hold: a built-in name, a path, or the content itself.
Reference = str | Path | Source


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field but `overriding` is the command-line option of the same name."""

    variants: Sequence[Reference] = ()
    rules: Sequence[str] = ()
    sheets: Sequence[str] = ("rules",)
    format: str | None = None
    paper: str | None = None
    ink: str = "color"
    players: int | None = None
    names: Sequence[str] = ()
    seed: int = 1
    scenario: Reference | None = None
    level: int | None = None
    deck: Reference | None = None
    lang: Reference = "en"
    copies: int | None = None
    faces: str | None = None
    find_pictures: bool | None = None
    match_by: str | None = None
    match_text: str | None = None
    header: bool | None = None
    columns: Sequence[str] = ()
    separator: str | None = None
    encoding: str | None = None
    tab: str | None = None
    as_typed: bool = False
    font: Reference | None = None
    card_size: str = "poker"
    backs: str = "none"
    groups: int = 1
    gap: float = 0
    title: str | None = None
    notes: Sequence[str] = ()
    speak: Reference | None = None
    question: str | None = None
    yes: str | None = None
    no: str | None = None
    kit: Reference | None = None
    # A field overrides the kit unless it is at its default. Those named here do so even then.
    overriding: Collection[str] = ()


def chosen(what: str, word: str, choices: Iterable[str]) -> str:
    name = word.strip().lower().replace("_", "-").replace("colour", "color")
    if name not in choices:
        raise InputError(Fault(unknown(what, word, choices)))
    return name


def check_range(option: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise input_error(
            "options.out_of_range", option=option, least=least, most=most, value=value
        )
