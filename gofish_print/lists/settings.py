"""The user's settings for how a list is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gofish_print.cards.kinds import SAME
from gofish_print.options import Options
from gofish_print.source import Source

# The options that are about nothing but how one list is read.
HOW_TO_READ = ("header", "columns", "separator", "encoding", "tab", "as_typed")


class ListSettings(NamedTuple):
    """The settings with which one list is read.

    Each but the last two is the option of that name, and is worked out unless it is given.
    """

    header: bool | None = None
    columns: Sequence[str] = ()
    separator: str | None = None
    encoding: str | None = None
    tab: str | None = None
    as_typed: bool = False
    match_by: str | None = None
    each_list: bool | None = None
    keeps_bare_numbers: bool = False  # so that "1 cat" is one cell, though the rows count up
    language: str = "en"  # in which a workbook's numbers are shown, unless a heading names another

    @property
    def needs_pairs(self) -> bool:
        """Tell whether the user gave a reason for matching that takes different cards."""
        return self.match_by not in (None, SAME)


def list_settings(options: Options) -> ListSettings:
    """Pick out the options that say how to read a list."""
    return ListSettings(
        **{name: getattr(options, name) for name in (*HOW_TO_READ, "match_by", "each_list")}
    )


@dataclass(frozen=True)
class StoredList(Source):
    """A list in a kit of version 1. It once printed, so it must open without a new question."""
