"""Makes cards and their recipes from a list's rows. Here alone do kinds of deck differ in play."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gofish_print.cards.deck import SUITS, Card, alike_card
from gofish_print.cards.faces import Face
from gofish_print.cards.maths import exact_amount
from gofish_print.decks.causes import some_lines
from gofish_print.decks.description import Row
from gofish_print.decks.equal_sets import amounts
from gofish_print.decks.findings import Findings
from gofish_print.drawing.diagrams.counters import MOST_DOTS, TenFrame
from gofish_print.errors import Message
from gofish_print.files.typed_text import one_line
from gofish_print.limits import SET_SIZE

_MOST_NAMED = 6  # shared cards in a message, and rows for each


class Cell(NamedTuple):
    """One card of a row, as it was typed."""

    text: str  # its words, or else what names its picture
    is_picture: bool
    face: Face

    @property
    def typed(self) -> tuple[str, bool]:
        """The text and whether it names a picture, by which two cells are the same card."""
        return self.text, self.is_picture


CellsByRow = Mapping[Row, Sequence[Cell]]


def name_of(row: Row) -> str:
    """Return a row's word or, if it has none, the file name of its picture.

    The file name is never printed on a card.
    """
    return one_line(row.word) or row.picture.replace("\\", "/").rpartition("/")[2]


def copies(cells: CellsByRow, count: int) -> list[Card]:
    """Make `count` copies of each row's one card, which together form a book."""
    faces = {name_of(row): cell.face for row, (cell,) in cells.items()}
    return [
        Card(name, face.one_line, name, name, name, (name,) * count, face)
        for name, face in faces.items()
        for _ in range(count)
    ]


def sums(total: int, numbers: Iterable[int], count: int) -> list[Card]:
    """Make the number cards of a deck in which two cards match by adding up to `total`.

    Each of `numbers` must have its partner among them.
    """
    cards = []
    for number in numbers:
        face = Face(str(number), TenFrame(number) if total <= MOST_DOTS else None)
        # A number that is its own partner must come in twos.
        printed = count + count % 2 if 2 * number == total else count
        cards += [_addend(number, total, face) for _ in range(printed)]
    return cards


def sums_on_playing_cards(total: int, numbers: Iterable[int]) -> list[Card]:
    """Make a playing card of each number in each suit, to be paired to add up to the total."""
    return [_addend(number, total, Face(), suit) for number in numbers for suit in SUITS]


def _addend(number: int, total: int, face: Face, suit: str | None = None) -> Card:
    """Make the card for a number, which forms a book with the number that brings it to `total`."""
    rank, partner = ("A" if suit and n == 1 else str(n) for n in (number, total - number))
    recipe = (rank, partner) if 2 * number < total else (partner, rank)
    name = rank + (suit or "")
    return Card(
        name,
        rank,
        set_key=rank,
        wanted_key=partner,
        recipe_part=rank,
        recipe=recipe,
        face=face,
        suit=suit,
    )


def families(cells: CellsByRow, findings: Findings) -> list[Card]:
    """Make a card of each row, so that each family is a book, and report any that cannot be."""
    members: dict[str, list[tuple[Row, Face]]] = {}
    family = ""
    for row, (cell, *_) in cells.items():
        family = row.family or family  # people name it once, on its first row
        if not family or row.matches:
            findings.fault(row.line, Message("decks.family_row", word=row.word))
        members.setdefault(family.casefold(), []).append((row._replace(family=family), cell.face))
    firsts = [(group[0][0], len(group)) for group in members.values()]
    _check_sizes([(row.line, row.family, size) for row, size in firsts], findings)
    uses = Counter(map(name_of, cells))
    cards = []
    for group in members.values():
        name = group[0][0].family
        for row, face in group:
            word = name_of(row)
            card_name = word if uses[word] == 1 else f"{word} ({name})"
            cards.append(alike_card(card_name, name, len(group), face))
    return cards


def have_one_size(cells: CellsByRow, findings: Findings) -> bool:
    """Tell whether all the rows make sets of one usable size.

    Report the rows whose sets are too small, too large or unlike the others in size.
    """
    alone = [row for row in cells if len(cells[row]) == 1]
    if len(alone) > 1 and not any(row.matches for row in cells) and all(r.word for r in alone):
        words = [row.word for row in alone[:_MOST_NAMED]]
        problem = Message("decks.some_pictures", count=len(alone), words=words)
        findings.fault(alone[0].line, problem)
        return False
    return _check_sizes([(row.line, name_of(row), len(cells[row])) for row in cells], findings)


def matches(cells: CellsByRow, findings: Findings) -> list[Card]:
    """Make a card of each cell, so that each row is a book.

    Rows that share a face become one rank, whose book takes one card from each column.
    """
    cards = []
    for group in linked(cells, lambda row: [cell.typed for cell in cells[row]]):
        columns = _columns(group)
        is_crossed = len(set().union(*columns)) < sum(map(len, columns))
        if len(group) > 1 and (is_crossed or min(map(len, columns)) > 1):
            findings.fault(max(group).line, Message("decks.tangled_rows", shared=_shares(group)))
            continue
        key = _name_of_all(group)
        parts = [f"{key}, column {n}" if len(group) > 1 else key for n in range(len(columns))]
        cards += _cards(group, key, tuple(parts))
    return cards


def equal_values(cells: CellsByRow) -> list[Card]:
    """Make cards so that rows of one value or time are one rank, any of which form a book."""
    by_value: dict[object, dict[Row, Sequence[Cell]]] = {}
    for row, its_cells in cells.items():
        found = amounts(tuple(cell.face for cell in its_cells))
        exact = exact_amount(sorted(found, key=lambda each: len(each.units) != 1))
        by_value.setdefault(exact[:2] if exact else name_of(row), {})[row] = its_cells
    return [card for group in by_value.values() for card in any_of(group)]


def any_of(group: CellsByRow) -> list[Card]:
    """Make one rank of the rows, in which a book takes any cards, as many as a row has."""
    key = _name_of_all(group)
    return _cards(group, key, (key,) * len(_columns(group)))


def _columns(group: CellsByRow) -> list[set[tuple[str, bool]]]:
    """Return the distinct cells of each column of a group of rows, as they were typed."""
    return [{cell.typed for cell in column} for column in zip(*group.values(), strict=True)]


def _name_of_all(group: CellsByRow) -> str:
    """Name a group of rows by the text that they all share, or else by its first row."""
    shared = (column.pop() for column in _columns(group) if len(column) == 1)
    text, is_picture = next(shared, ("", True))
    return name_of(next(iter(group))) if is_picture else text


def _cards(group: CellsByRow, key: str, recipe: tuple[str, ...]) -> list[Card]:
    """Make a card of each cell in a group of rows, giving each column its part of the recipe."""
    is_shared = min(map(len, _columns(group))) == 1
    rank = key if any(cell.face.one_line == key for row in group.values() for cell in row) else ""
    pictures: dict[str, list[str]] = {}

    def card_name(row: Row, cell: Cell) -> str:
        """Name a card by its text, or else after its row or set, numbering further pictures."""
        name = key if is_shared else name_of(row)
        if not cell.is_picture:
            return cell.text
        if cell is group[row][0]:
            return name_of(row)
        if cell.text not in (known := pictures.setdefault(name, [])):
            known.append(cell.text)
        number = known.index(cell.text) + 1
        return f"{name} (picture)" if number == 1 else f"{name} (picture {number})"

    return [
        Card(card_name(row, cell), rank, key, key, part, recipe, cell.face)
        for row, cells in group.items()
        for part, cell in zip(recipe, cells, strict=True)
    ]


def _shares(cells: CellsByRow) -> list[Message]:
    """Return a message for each of the first few cards that several rows have, with their lines."""
    lines: dict[tuple[str, bool], list[int]] = {}
    for row, its_cells in cells.items():
        for typed in dict.fromkeys(cell.typed for cell in its_cells):
            lines.setdefault(typed, []).append(row.line)
    shared = [(text, found[:_MOST_NAMED]) for (text, _), found in lines.items() if len(found) > 1]
    return [
        Message("decks.share", lines=others, last=last, text=text)
        for text, (*others, last) in shared[:_MOST_NAMED]
    ]


def shared_cards(cells: CellsByRow) -> list[Message]:
    """Return a notice if some rows share a card, since that may be a mistake."""
    return [Message("decks.shared_cards", shared=said)] if (said := _shares(cells)) else []


def linked(cells: CellsByRow, marks: Callable[[Row], Sequence[Hashable]]) -> list[CellsByRow]:
    """Return the rows in groups, so that two with a mark in common are in the same one."""
    rows_with: dict[Hashable, list[Row]] = {}
    for row in cells:
        for mark in marks(row):
            rows_with.setdefault(mark, []).append(row)
    groups: list[CellsByRow] = []
    grouped = set()
    for start in (row for row in cells if row not in grouped):
        group = [start]
        grouped.add(start)
        for row in group:
            others = {other: None for mark in marks(row) for other in rows_with.pop(mark, ())}
            group += [other for other in others if other not in grouped]
            grouped.update(others)
        groups.append({row: cells[row] for row in sorted(group)})
    return groups


def _check_sizes(sets: Sequence[tuple[int, str, int]], findings: Findings) -> bool:
    """Tell whether the sets, each given as its line, name and size, have one usable size.

    Report any that do not, since players can know a whole book only if all books are the same size.
    """
    usual = max(Counter(size for *_, size in sets if size > 1).most_common(1), default=(2, 0))[0]
    odd = [(line, name, size) for line, name, size in sets if size != usual]
    if usual > SET_SIZE:
        line, name, size = next(each for each in sets if each[2] == usual)
        findings.fault(line, Message("decks.sets_too_large", word=name, size=size, most=SET_SIZE))
    elif len(odd) > 1:
        (line, name, size), lines = odd[0], some_lines([line for line, *_ in odd])
        code = "decks.no_partners" if all(each[2] == 1 for each in odd) else "decks.sizes_differ"
        findings.fault(line, Message(code, word=name, size=size, usual=usual, lines=lines))
    elif odd:
        line, name, size = odd[0]
        code = "decks.no_partner" if size == 1 else "decks.uneven_set"
        findings.fault(line, Message(code, word=name, size=size, usual=usual))
    return not odd and usual <= SET_SIZE
