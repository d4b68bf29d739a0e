"""The maker's table of cards. Each column says what it is, so nothing in it is worked out."""

from dataclasses import dataclass
from typing import NamedTuple

from gofish_print.source import Source


class TableColumn(NamedTuple):
    role: str
    heading: str = ""
    language: str = ""  # a tag of content/headers.yaml


@dataclass(frozen=True, kw_only=True)
class CardTable(Source):
    """A table of cards from the maker, as the source of a deck.

    Its name is its title, and its data only tells it from other tables.
    """

    columns: tuple[TableColumn, ...]
    rows: tuple[tuple[str, ...], ...]  # each as wide as the columns. The first is line 1
    doubts: tuple[str, ...] = ()  # texts that a spreadsheet may have spoiled
    age: int | None = None
    standards: tuple[str, ...] = ()
    dialogue: tuple[tuple[str, str], ...] = ()  # its own question and replies, by their options
    notes: tuple[str, ...] = ()
    game: str = ""  # the rules that came with these cards, as the text of a variant file

    def places(self, *roles: str) -> list[int]:
        """Return the indexes of the columns that have these roles, role by role."""
        return [n for role in roles for n, each in enumerate(self.columns) if each.role == role]
