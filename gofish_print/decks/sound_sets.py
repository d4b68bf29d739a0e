"""Makes one set of all the rows that rhyme with each other, or start with the same sound."""

from collections.abc import Sequence

from gofish_print.cards.deck import Card
from gofish_print.decks import sets
from gofish_print.decks.checks import Checked, label_of
from gofish_print.decks.description import Row
from gofish_print.decks.findings import Findings
from gofish_print.decks.sets import Cell, CellsByRow
from gofish_print.errors import Message
from gofish_print.limits import FEWEST_SETS, SET_SIZE

_FEWEST_SOUNDS = 3


def are_loose_sets(cells: CellsByRow) -> bool:
    """Tell whether the rows cannot each be a book, so that any two of a set must make a pair."""
    sizes = {len(row) for row in cells.values()}
    return len(sizes) > 1 or max(sizes) > SET_SIZE or (max(sizes) > 3 and len(cells) < FEWEST_SETS)


def by_label(cells: CellsByRow) -> CellsByRow:
    """Give each family one row, which has its name and all its cards."""
    found: dict[str, tuple[Row, list[Cell]]] = {}
    family = ""
    for row, its_cells in cells.items():
        family = row.family or family  # people name it once, on its first row
        found.setdefault(family.casefold(), (row._replace(family=family), []))[1].extend(its_cells)
    return dict(found.values())


def with_labels_as_names(cells: CellsByRow) -> CellsByRow:
    """Take a first card such as "sh" or "-at" for the name of its set, if every row has one."""

    def is_labelled(its_cells: Sequence[Cell]) -> bool:
        """Tell whether a row's first card is a label for the others, such as their ending."""
        first, *others = faces = tuple(cell.face for cell in its_cells)
        ending = first.text.lstrip("-_")
        ends_them = ending and all(each.text.endswith(ending) for each in others)
        return bool(others) and (label_of(faces) is first or bool(ends_them))

    if not all(map(is_labelled, cells.values())):
        return cells
    return {row._replace(family=each[0].text): each[1:] for row, each in cells.items()}


def joined_rows(cells: CellsByRow, checked: Sequence[Checked]) -> list[CellsByRow]:
    """Group the rows that surely match each other or that share a card."""
    found = dict(zip(cells, checked, strict=True))
    return sets.linked(cells, lambda row: (*found[row].sure, *(cell.typed for cell in cells[row])))


def in_books(groups: Sequence[CellsByRow]) -> list[Card]:
    """Make cards so that any from one group form a book, of as many cards as a row has."""
    return [card for group in groups for card in sets.any_of(group)]


def in_pairs(groups: Sequence[CellsByRow], findings: Findings) -> list[Card]:
    """Make cards so that any two from one group form a pair.

    Report a group with an odd number of cards, and a deck with too few groups.
    """
    cards = []
    for group in groups:
        first, its_cells = next(iter(group)), [cell for row in group.values() for cell in row]
        name = first.family or sets.name_of(first)
        if len(its_cells) % 2:
            findings.fault(first.line, Message("decks.odd_set", word=name, size=len(its_cells)))
        recipe = (name, name)
        cards += [
            Card(each.text, first.family, name, name, name, recipe, each.face) for each in its_cells
        ]
    if len(groups) < _FEWEST_SOUNDS:
        findings.fault(
            None, Message("decks.too_few_cards", fewest=_FEWEST_SOUNDS, books=len(groups))
        )
    return cards
