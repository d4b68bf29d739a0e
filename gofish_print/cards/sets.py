"""Makes cards and their recipes from a list's rows. Here alone do kinds of deck differ in play."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from gofish_print.cards.deck import SUITS, Card, alike_card
from gofish_print.cards.description import Row
from gofish_print.cards.faces import Face, Image
from gofish_print.drawing.diagrams.counters import MOST_DOTS, TenFrame
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.errors import Message
from gofish_print.files.typed_text import one_line
from gofish_print.limits import SET_SIZE

Pictures = Mapping[str, Image | Diagram]
Complain = Callable[[int | None, Message], None]

_MOST_NAMED = 6  # shared cards in a message, and rows for each


class Cell(NamedTuple):
    """One card of a row, as it was typed."""

    text: str
    is_picture: bool = False


def name_of(row: Row) -> str:
    """Its word. A picture with none goes by its file's name, which is never printed."""
    return one_line(row.word) or row.picture.replace("\\", "/").rpartition("/")[2]


def copies(rows: Sequence[Row], pictures: Pictures, count: int) -> list[Card]:
    faces = {name_of(row): _word_face(row, pictures.get(row.picture)) for row in rows}
    return [
        Card(name, face.one_line, name, name, name, (name,) * count, face)
        for name, face in faces.items()
        for _ in range(count)
    ]


def _word_face(row: Row, picture: Image | Diagram | None) -> Face:
    return Face(row.word, picture, row.ask, row.line, row.caption, row.language(0))


def sums_on_playing_cards(total: int, numbers: Iterable[int]) -> list[Card]:
    cards = []
    for number in numbers:
        rank, partner = (str(n) if n > 1 else "A" for n in (number, total - number))
        recipe = (rank, partner) if 2 * number < total else (partner, rank)
        cards += [
            Card(
                rank + suit,
                rank,
                rank,
                seeks=partner,
                part=rank,
                recipe=recipe,
                face=Face(),
                suit=suit,
            )
            for suit in SUITS
        ]
    return cards


def sums(total: int, numbers: Iterable[int], count: int) -> list[Card]:
    """`numbers` must each have their partner among them."""
    cards = []
    for number in numbers:
        name, partner = str(number), str(total - number)
        face = Face(name, TenFrame(number) if total <= MOST_DOTS else None)
        recipe = (name, partner) if 2 * number < total else (partner, name)
        # A number that is its own partner must come in twos.
        printed = count + count % 2 if name == partner else count
        cards += [
            Card(name, name, key=name, seeks=partner, part=name, recipe=recipe, face=face)
            for _ in range(printed)
        ]
    return cards


def families(rows: Sequence[Row], pictures: Pictures, complain: Complain) -> list[Card]:
    members: dict[str, list[Row]] = {}
    family = ""
    for row in rows:
        family = row.family or family  # people name it once, on its first row
        if not family or row.matches:
            complain(row.line, Message("decks.family_row", word=row.word))
        members.setdefault(family.casefold(), []).append(row._replace(family=family))
    sizes = [(group[0].line, group[0].family, len(group)) for group in members.values()]
    _check_sizes(sizes, complain)
    uses = Counter(map(name_of, rows))
    cards = []
    for group in members.values():
        name = group[0].family
        for row in group:
            word = name_of(row)
            code = word if uses[word] == 1 else f"{word} ({name})"
            face = _word_face(row, pictures.get(row.picture))
            cards.append(alike_card(code, name, len(group), face))
    return cards


def matches(rows: Sequence[Row], pictures: Pictures, complain: Complain) -> list[Card]:
    """Each cell is a card. Rows that share a face are one rank: a book takes one of each column."""
    cells = {row: _cells(row) for row in rows}
    if not _check_sizes([(row.line, name_of(row), len(cells[row])) for row in rows], complain):
        return []
    cards = []
    for group in _sharing(cells):
        first = group[0]
        columns = [set(column) for column in zip(*(cells[row] for row in group), strict=True)]
        common = [face for column in columns if len(column) == 1 for face in column]
        crossed = len(set().union(*columns)) < sum(map(len, columns))
        if len(group) > 1 and (crossed or not common):
            links = list(_links({row: cells[row] for row in group}).items())
            said = [_share(cell, lines) for cell, lines in links[:_MOST_NAMED]]
            complain(group[-1].line, Message("decks.tangled_rows", shared=said))
            continue
        key = name_of(first) if common[0].is_picture else common[0].text
        rank = one_line(first.word) if common[0].is_picture else key
        recipe = (key,) * len(columns)
        if len(group) > 1:
            recipe = tuple(f"{key}, column {n}" for n in range(len(columns)))
        for row in group:
            faces = _faces(row, key, pictures)
            cards += [
                Card(code, rank, key=key, seeks=key, part=part, recipe=recipe, face=face)
                for part, (code, face) in zip(recipe, faces, strict=True)
            ]
    return cards


def _faces(row: Row, key: str, pictures: Pictures) -> list[tuple[str, Face]]:
    """Each card of a row, with its code."""
    faces = [
        (one_line(text), Face(text, line=row.line, language=row.language(n)))
        for n, text in enumerate(row.matches, 1)
    ]
    for n, picture in enumerate(row.pictures, 1):
        code = f"{key} (picture)" if n == 1 else f"{key} (picture {n})"
        faces.append((code, Face("", pictures.get(picture), line=row.line)))
    if row.word:
        return [(one_line(row.word), _word_face(row, None)), *faces]
    return [(key, _word_face(row, pictures.get(row.picture))), *faces[1:]]


def _cells(row: Row) -> list[Cell]:
    texts = [Cell(one_line(text)) for text in (row.word, *row.matches) if text]
    return [*texts, *(Cell(picture, is_picture=True) for picture in row.pictures)]


def _links(cells: Mapping[Row, list[Cell]]) -> dict[Cell, list[int]]:
    """Each card that several rows have, with their lines."""
    lines: dict[Cell, list[int]] = {}
    for row, faces in cells.items():
        for face in dict.fromkeys(faces):
            lines.setdefault(face, []).append(row.line)
    return {face: found for face, found in lines.items() if len(found) > 1}


def _share(cell: Cell, lines: list[int]) -> Message:
    *others, last = lines[:_MOST_NAMED]
    return Message("decks.share", lines=others, last=last, text=cell.text)


def shared_cards(rows: Sequence[Row]) -> list[Message]:
    """A notice, if some rows share a card: it may be a slip."""
    links = list(_links({row: _cells(row) for row in rows}).items())
    said = [_share(cell, lines) for cell, lines in links[:_MOST_NAMED]]
    return [Message("decks.shared_cards", shared=said)] if said else []


def _sharing(cells: Mapping[Row, list[Cell]]) -> list[list[Row]]:
    """The rows, in groups that are linked by a face."""
    rows_with: dict[Cell, list[Row]] = {}
    for row, faces in cells.items():
        for face in faces:
            rows_with.setdefault(face, []).append(row)
    groups, grouped = [], set()
    for start in (row for row in cells if row not in grouped):
        group = [start]
        grouped.add(start)
        for row in group:
            linked = {other: None for face in cells[row] for other in rows_with.pop(face, ())}
            group += [other for other in linked if other not in grouped]
            grouped.update(linked)
        groups.append(sorted(group))
    return groups


def _check_sizes(sets: Sequence[tuple[int, str, int]], complain: Complain) -> bool:
    """Players can know that a book is whole only if all books are one size."""
    usual = max(Counter(size for *_, size in sets if size > 1).most_common(1), default=(2, 0))[0]
    for n, (line, name, size) in enumerate(sets):
        if size == 1 and n == 0 and not name[:1].islower():
            complain(line, Message("decks.no_partner_on_top", word=name))
        elif size == 1:
            complain(line, Message("decks.no_partner", word=name))
        elif size > SET_SIZE:
            complain(line, Message("decks.set_too_large", word=name, size=size, most=SET_SIZE))
        elif size != usual:
            complain(line, Message("decks.uneven_set", word=name, size=size, usual=usual))
    return all(size == usual <= SET_SIZE for *_, size in sets)
