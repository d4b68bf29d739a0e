"""What Python and the maker's scripts send each other. scripts/protocol.py copies it to TypeScript.

Python checks each kit and file that it is sent like any stranger's, in `loading/kits.py`.
"""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict


class KitFile(TypedDict):
    """A file that a kit holds, as text or in base64."""

    name: str
    text: NotRequired[str]
    base64: NotRequired[str]
    pictures: NotRequired[list["KitFile"]]


class Column(TypedDict):
    role: str
    heading: NotRequired[str]
    language: NotRequired[str]


class Table(TypedDict):
    columns: list[Column]
    rows: list[list[str]]
    title: NotRequired[str]
    doubts: NotRequired[list[str]]
    age: NotRequired[int]
    standards: NotRequired[list[str]]
    copies: NotRequired[int]
    faces: NotRequired[str]
    match_by: NotRequired[str]
    match_text: NotRequired[str]
    question: NotRequired[str]
    yes: NotRequired[str]
    no: NotRequired[str]
    notes: NotRequired[list[str]]
    game: NotRequired[dict[str, object]]  # the keys of a variant file
    origins: NotRequired[list[list[str]]]  # of the pictures, cell by cell


class Spare(TypedDict, total=False):
    """The teacher's own files, kept while something else is chosen in their menus."""

    variants: list[str | KitFile]
    deck: KitFile
    lang: KitFile
    speak: KitFile


class Kit(TypedDict, total=False):
    """All that the maker saves.

    It also has whichever other options were set, which the page only passes on.
    """

    gofish_kit: int
    name: str
    cards: str
    deck: str | KitFile
    table: Table
    photos: list[KitFile]
    pasted: str
    series: str
    spare: Spare
    variants: list[str | KitFile]
    rules: list[str]
    sheets: list[str]
    notes: list[str]
    lang: str | KitFile
    speak: str | KitFile
    scenario: KitFile
    font: KitFile
    paper: str
    difficulty: str
    title: str
    question: str
    copies: int
    faces: str


class Note(TypedDict):
    """An error or a notice. In the table, its row and column count from 0."""

    field: str
    text: str
    tone: str  # "error" and "todo" stop the printing, and "warning" and "info" do not
    row: NotRequired[int]
    column: NotRequired[int]


class Offer(TypedDict):
    """One answer that is offered to a question about a list."""

    text: str
    answers: str  # to send back with the same list


class FormState(TypedDict):
    """The fields and choices that apply to the kit as it stands."""

    name: str  # for a kit that has none of its own
    title: str  # that its pages have, if they can be made
    hidden: list[str]
    offered: dict[str, list[str]]
    usual: dict[str, str]  # what holds in a field that is left as it is
    games: list[str]  # those that are chosen and can apply
    cards: int  # how many the deck has, or 0 if it has a fault


class Refusal(TypedDict):
    """The reply to a request that has a fault, or that raises a question."""

    notes: list[Note]
    offers: NotRequired[list[Offer]]
    excerpt: NotRequired[list[list[str]]]  # the rows that the offers are about
    form: NotRequired[FormState]


class Preview(TypedDict):
    html: str
    notes: list[Note]
    form: FormState


class Games(TypedDict):
    games: dict[str, str]  # those worth offering with this deck, and what each changes
    answers: dict[str, list[str]]  # those worth offering for each house rule
    usual: dict[str, str]  # the game's own answers
    changing: list[str]  # the house rules that differ from those


class Opening(TypedDict):
    """A request to open a file."""

    file: KitFile
    kit: Kit  # the languages that a deck is wanted in
    answers: NotRequired[str]


class Pasting(TypedDict):
    """A request to read text that was pasted into a cell."""

    text: str
    columns: list[Column]
    column: int  # of the cell that it is pasted into
    keeps_gaps: bool  # whether an empty line stands for an empty cell
    is_under_cards: bool
    answers: NotRequired[str]


class Pasted(TypedDict):
    """The cells that pasted text makes, and the columns that they go to."""

    rows: list[list[str]]
    places: list[int]  # the table's column for each cell of a row
    columns: list[Column]  # the table's own, and any more that it needs
    doubts: list[str]
    notes: list[Note]


class FirstMemory(TypedDict):
    """The fields and files that release 2.0.0 kept in a browser."""

    fields: list[tuple[str, str]]
    files: dict[str, KitFile | list[str | KitFile]]
    answers: NotRequired[str]


class Opened(TypedDict):
    """The reply that gives the page a kit, or keys for one."""

    kit: Kit  # a whole one if it has a version, and otherwise keys for the one that is open
    lists: NotRequired[list[Kit]]  # the keys for each of a file's lists, if they are a kit each
    notes: list[Note]


class Search(TypedDict):
    word: str
    languages: list[str]


class Picture(TypedDict):
    cell: str
    name: str
    uri: str
    problem: NotRequired[str]


class Pictures(TypedDict):
    pictures: list[Picture]


class Settings(TypedDict):
    """The values that Python writes into the page for its scripts."""

    language: str
    words: Mapping[str, str]
    copyEndings: Sequence[str]  # of the name that a copy of a kit gets, in each language
    newKit: Kit
    newTable: Table
    numbers: Sequence[str]
    roles: Mapping[str, str]
    columnLanguages: Sequence[str]
    drawings: Mapping[str, Sequence[str]]
    pictureSuffixes: Sequence[str]
    letterRegions: Sequence[str]
    mostBytes: int
    mostRows: int
    mostColumns: int
    photoSize: int
