"""Makes a deck's rows from cells whose roles are known, in a list or in the maker's table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gofish_print.decks.description import Row
from gofish_print.errors import Message
from gofish_print.files.typed_text import one_line


class RoleCell(NamedTuple):
    role: str
    text: str
    language: str = ""
    heading: str = ""


def deck_rows(lines: Iterable[tuple[int, list[RoleCell]]]) -> Iterator[Row]:
    """Yield the rows that hold something of a card, whether or not they make a deck."""
    family = ""  # one that is named on a row of its own
    for line, cells in lines:
        worded = [cell for role in ("word", "match") for cell in cells if cell.role == role]
        pictures = [one_line(cell.text) for cell in cells if cell.role == "picture"]
        named = {cell.role: one_line(cell.text) for cell in reversed(cells) if cell.text}
        of_words = dict(zip(words_of_pictures([c.role for c in cells]), pictures, strict=True))
        beside = [of_words.get(n, "") for n in range(len(worded))] if len(pictures) > 1 else []
        row = Row(
            line,
            worded[0].text if worded else "",
            tuple(cell.text for cell in worded[1:] if cell.text),
            family=named.get("family", family),
            ask=named.get("ask", ""),
            caption=named.get("caption", ""),
            languages=tuple(cell.language for cell in worded if cell.text),
            headings=tuple(cell.heading for cell in worded if cell.text),
            picture_beside=tuple(p for p, cell in zip(beside, worded, strict=False) if cell.text),
        )
        is_a_card = named.keys() - {"family", "skip"}
        family = "" if is_a_card else row.family
        if is_a_card:
            yield row.with_pictures(list(filter(None, pictures)))


def families_without_cards(lines: Iterable[list[RoleCell]], rows: list[Row]) -> Iterator[Message]:
    """Name the families that have a row of their own, and no card under it."""
    used = {"", *(row.family for row in rows)}
    named = (one_line(cell.text) for cells in lines for cell in cells if cell.role == "family")
    if texts := [text for text in dict.fromkeys(named) if text not in used]:
        yield Message("lists.lines_left_out", texts=texts)


def words_of_pictures(roles: Sequence[str]) -> list[int]:
    """Return, for each picture, the index of the word or match on its left.

    If some have none of their own, the pictures go with the words in order.
    """
    before = [roles[:n] for n, role in enumerate(roles) if role == "picture"]
    on_the_left = [each.count("word") + each.count("match") - 1 for each in before]
    is_clear = len(set(on_the_left) - {-1}) == len(before) > 1
    return on_the_left if is_clear else list(range(len(before)))


def with_families_spread(rows: list[Row]) -> Iterator[Row]:
    """Yield the rows, turning one that holds a whole family into a row for each of its cards."""
    uses = Counter(row.family for row in rows)
    for row in rows:
        if row.family and uses[row.family] == 1 and not (row.picture or row.ask):
            yield from (row._replace(word=word, matches=()) for word in (row.word, *row.matches))
        else:
            yield row
