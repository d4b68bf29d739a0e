"""Opens a list's file, of whatever kind, as a grid."""

from dataclasses import dataclass, field, replace

from gofish_print.errors import Message
from gofish_print.files.inputs import in_encoding
from gofish_print.lists.columns import ROLES
from gofish_print.lists.grid import Grid
from gofish_print.lists.settings import ListSettings
from gofish_print.lists.text import read_text
from gofish_print.options import chosen
from gofish_print.source import Source

WORKBOOKS = (".xlsx", ".xlsm")
LIST_SUFFIXES = ("", ".txt", ".text", ".md", ".csv", ".tsv", *WORKBOOKS)


@dataclass(frozen=True, kw_only=True)
class OneList(Source):
    """One of the lists in a file that has several. It goes by its heading."""

    heading: str
    grid: Grid = field(compare=False)

    @property
    def suffix(self) -> str:
        return ""

    @property
    def stem(self) -> str:
        return self.heading


def opened(source: Source, settings: ListSettings) -> tuple[Grid, ListSettings]:
    """Read a file into a grid, and return it with the checked settings.

    The settings gain the separator if the file names one and the user did not.
    """
    roles = tuple(chosen("kind of column", name, ROLES) for name in settings.columns)
    if isinstance(source, OneList):
        grid = replace(source.grid, is_one_of_several=True)
    elif source.suffix in WORKBOOKS:
        from gofish_print.lists.workbook import read_workbook  # most lists are text

        grid = read_workbook(source, settings.tab, settings.language)
    elif source.suffix not in LIST_SUFFIXES:
        raise source.error(Message("lists.unknown_kind"))
    elif settings.tab:
        raise source.error(Message("lists.no_worksheets"))
    else:
        grid = read_text(in_encoding(source, settings.encoding))
    grid.name = source.stem
    return grid, settings._replace(columns=roles, separator=settings.separator or grid.separator)
