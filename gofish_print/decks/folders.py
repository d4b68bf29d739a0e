"""A deck of nothing but pictures: those in a folder, or those that a `Source` brings."""

from collections.abc import Iterable
from pathlib import Path

from gofish_print.cards.pictures import PICTURE_SUFFIXES
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.errors import Message, input_error
from gofish_print.saving.page_files import is_a_page
from gofish_print.source import Source


def open_folder(folder: Path) -> tuple[Source, list[str]]:
    """Return an empty list that lies in the folder, and the names of the folder's files.

    PNG pages that this program wrote are left out.
    """
    try:
        names = [path.name for path in folder.iterdir() if path.is_file() and not is_a_page(path)]
    except OSError as error:
        raise input_error("files.unreadable", name=folder, reason=error.strerror) from None
    return Source(folder.resolve().name, b"", folder / "list"), names


def describe_pictures(source: Source, names: Iterable[str]) -> DeckDescription:
    """Describe a deck with one row for each picture among the named files."""
    visible = sorted(name for name in names if not name.startswith("."))
    pictures = [name for name in visible if name.lower().endswith(PICTURE_SUFFIXES)]
    if not pictures:
        raise source.error(Message("decks.no_pictures"))
    rows = [Row(number, "", picture=name) for number, name in enumerate(pictures, 1)]
    others = [name for name in visible if name not in pictures]
    left_out = [Message("decks.not_pictures", names=others[:10])] if others else []
    return DeckDescription(rows, taken_for=left_out)


def holds_pictures(folder: Path) -> bool:
    """Tell whether a folder has any picture besides the pages that this program wrote."""
    pictures = (path for path in folder.glob("*") if path.suffix.lower() in PICTURE_SUFFIXES)
    return not all(map(is_a_page, pictures))
