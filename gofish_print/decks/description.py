"""A deck as a file describes it: the one form that every kind of file is brought to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish_print.errors import Fault, InputError, Message
from gofish_print.files.photos import Framed
from gofish_print.source import Source


class Row(NamedTuple):
    """One row of a list, with its cells sorted by what they are for."""

    line: int
    word: str
    matches: tuple[str, ...] = ()
    picture: str = ""
    family: str = ""
    ask: str = ""
    caption: str = ""
    more_pictures: tuple[str, ...] = ()  # each another card of the set
    languages: tuple[str, ...] = ()  # the tags of the word and the matches, where known
    headings: tuple[str, ...] = ()  # those of their columns
    picture_beside: tuple[str, ...] = ()  # the picture of the word and of each match, where known

    @property
    def pictures(self) -> tuple[str, ...]:
        """The pictures that are cards of the set, or none if the row has no first picture."""
        return (self.picture, *self.more_pictures) if self.picture else ()

    @property
    def texts(self) -> tuple[str, ...]:
        """The word and its matches, or none if the row has no word."""
        return (self.word, *self.matches) if self.word else ()

    @property
    def all_texts(self) -> tuple[str, ...]:
        """The word, matches, family, ask and caption, even where they are empty."""
        return (self.word, *self.matches, self.family, self.ask, self.caption)

    @property
    def all_pictures(self) -> tuple[str, ...]:
        """The pictures beside the words, followed by those that are cards of the set."""
        return (*filter(None, self.picture_beside), *self.pictures)

    def with_pictures(self, pictures: Sequence[str]) -> "Row":
        """Return the row with these pictures in place of its own."""
        return self._replace(
            picture=pictures[0] if pictures else "", more_pictures=tuple(pictures[1:])
        )

    def language(self, cell: int) -> str:
        """Return the language tag of the word (cell 0) or of a match, or "" if it is not known."""
        return self.languages[cell] if cell < len(self.languages) else ""

    def heading(self, cell: int) -> str:
        """Return the column heading of the word (cell 0) or of a match, or "" if it has none."""
        return self.headings[cell] if cell < len(self.headings) else ""


@dataclass
class DeckDescription:
    """The rows and settings of a deck, before any cards are made of them."""

    rows: list[Row] = field(default_factory=list)
    title: str = ""
    headings: tuple[str, ...] = ()  # of a list's columns of cards, as typed
    dialogue: dict[str, str] = field(default_factory=dict)
    total: int | None = None
    numbers: list[int] | None = None
    on_playing_cards: bool = False
    copies: int | None = None
    faces: str = ""
    find_pictures: bool = False
    subject: str = ""
    age: int | None = None
    match_by: str = ""
    match_text: str = ""
    lang: str = ""  # the tag of the instructions' language
    speak: str = ""  # and of the players', if it is another
    asks_in: str = ""  # the language that was chosen for the players, even if it is the same
    warns_of_shared_cards: bool = True  # as a list may, where two rows share a card
    is_ready: bool = False  # a ready deck is checked by our tests, and not each time it is printed
    standards: tuple[str, ...] = ()
    pictures: dict[str, Framed] = field(default_factory=dict)  # those inside the file, by name
    language_names: dict[str, str] = field(default_factory=dict)  # to print, by their tags
    taken_for: list[Message] = field(default_factory=list)  # names what in a list is no card
    other_worksheets: Message | None = None  # says so, if a workbook has some that were not read

    @property
    def language(self) -> str:
        """The tag of the language that cards are taken to be in, unless they name their own."""
        return self.speak or self.lang


def with_worksheet_named(error: InputError, others: Message | None, source: Source) -> InputError:
    """Add to an error that the workbook has other worksheets, if it does.

    All that is wrong may be that the list is on one of them.
    """
    if others is None or error.faults[0].choices:
        return error
    return InputError(*error.faults, Fault(others, source.name))
