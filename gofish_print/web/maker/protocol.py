"""What Python sends to the maker's scripts. templates/maker/protocol.d.ts says the same to them.

They send back a kit or one of its files, which `loading/kits.py` checks like any stranger's.
"""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict


class Offer(TypedDict):
    fields: dict[str, str]  # what it sets them to
    text: str


class Problem(TypedDict):
    field: str
    text: str
    choices: list[Offer]


class Notice(TypedDict):
    field: str
    text: str
    isRoutine: bool


class ListColumn(TypedDict):
    sample: str
    role: str


class Refusal(TypedDict):
    errors: list[Problem]
    columns: NotRequired[list[ListColumn]]


class Preview(TypedDict):
    html: str
    name: str
    notices: list[Notice]
    columns: list[ListColumn]
    sets: str
    rulesOfTheGame: dict[str, str]


class KitFile(TypedDict):
    name: str
    text: NotRequired[str]
    base64: NotRequired[str]
    pictures: NotRequired[list["KitFile"]]


class OpenedKit(TypedDict):
    """It also has whichever of `Settings.texts` and `Settings.numbers` were saved."""

    variants: list[str | KitFile]
    sheets: list[str]
    rules: list[tuple[str, str]]
    deck: NotRequired[str | KitFile]
    lang: NotRequired[str | KitFile]
    speak: NotRequired[str | KitFile]
    scenario: NotRequired[KitFile]
    font: NotRequired[KitFile]
    names: NotRequired[list[str]]
    notes: NotRequired[list[str]]


class Identified(TypedDict):
    field: str
    kit: NotRequired[OpenedKit]


class Settings(TypedDict):
    words: Mapping[str, str]
    roles: Mapping[str, str]
    version: Mapping[str, int]
    howToRead: Sequence[str]
    texts: Sequence[str]
    numbers: Sequence[str]
    suffixes: Mapping[str, Sequence[str]]
    switches: Sequence[str]
    listNames: Mapping[str, Sequence[str]]
    sheetTitles: Mapping[str, str]
    mostBytes: int
    photoSizes: Sequence[int]
