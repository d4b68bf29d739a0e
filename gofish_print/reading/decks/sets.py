"""Makes cards and their recipes from a list's rows. Here alone do kinds of deck differ in play."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from gofish_print.errors import quoted
from gofish_print.game.deck import Card
from gofish_print.game.faces import Diagram, Face, Image
from gofish_print.limits import SET_SIZE
from gofish_print.reading.decks.rows import Row

Pictures = Mapping[str, Image | Diagram]
Complain = Callable[[int | None, str], None]


def _alike(name: str, size: int, faces: Iterable[tuple[str, Face]]) -> list[Card]:
    """Cards of which any `size` make a book."""
    return [Card(code, name, name, name, (name,) * size, face) for code, face in faces]


def copies(rows: Sequence[Row], pictures: Pictures, count: int) -> list[Card]:
    faces = (Face(row.word, pictures.get(row.picture), row.ask, row.line) for row in rows)
    return [card for f in faces for card in _alike(f.text, count, [(f.text, f)] * count)]


def sums(total: int, numbers: Iterable[int], count: int) -> list[Card]:
    """`numbers` must each have their partner among them."""
    cards = []
    for number in numbers:
        name, partner = str(number), str(total - number)
        face = Face(name, Diagram("ten-frame", name) if total <= 20 else None)
        recipe = (name, partner) if 2 * number < total else (partner, name)
        # A number that is its own partner must come in twos.
        printed = count + count % 2 if name == partner else count
        cards += [Card(name, name, partner, name, recipe, face) for _ in range(printed)]
    return cards


def families(rows: Sequence[Row], pictures: Pictures, complain: Complain) -> list[Card]:
    members: dict[str, list[Row]] = {}
    family = ""
    for row in rows:
        family = row.family or family  # people name it once, on its first row
        if not family or row.matches:
            complain(row.line, "Give each card of a family a row, with a family and no match.")
        members.setdefault(family.casefold(), []).append(row._replace(family=family))
    _check_sizes([(m[0].line, m[0].family, len(m)) for m in members.values()], complain)
    uses = Counter(row.word for row in rows)
    cards = []
    for group in members.values():
        name = group[0].family
        faces = [
            (
                row.word if uses[row.word] == 1 else f"{row.word} ({name})",
                Face(row.word, pictures.get(row.picture), row.ask, row.line),
            )
            for row in group
        ]
        cards += _alike(name, len(group), faces)
    return cards


def matches(rows: Sequence[Row], pictures: Pictures, complain: Complain) -> list[Card]:
    """Each cell is a card. Rows that share a face are one rank: a book takes one of each column."""
    cells = {
        row: (row.word, *row.matches, *[f"\0{row.picture}"] * bool(row.picture)) for row in rows
    }
    if not _check_sizes([(row.line, row.word, len(cells[row])) for row in rows], complain):
        return []
    cards = []
    for group in _sharing(cells):
        first = group[0]
        columns = [set(column) for column in zip(*(cells[row] for row in group), strict=True)]
        common = [face for column in columns if len(column) == 1 for face in column]
        crossed = len(set().union(*columns)) < sum(map(len, columns))
        if len(group) > 1 and (crossed or not common):
            lines = ", ".join(str(row.line) for row in group[:8])
            complain(
                group[-1].line,
                f"Rows {lines} share cards so that nobody could tell which go together. "
                "Rows may share a card that they all have in the same column.",
            )
            continue
        rank = first.word if common[0].startswith("\0") else common[0]
        recipe = tuple(f"{rank}\0{n}" if group[1:] else rank for n in range(len(columns)))
        for row in group:
            faces = [(row.word, Face(row.word, None, row.ask, row.line))]
            faces += [(text, Face(text, line=row.line)) for text in row.matches]
            if row.picture:
                picture = Face("", pictures.get(row.picture), line=row.line)
                faces.append((f"{rank} (picture)", picture))
            cards += [
                Card(code, rank, rank, part, recipe, face)
                for part, (code, face) in zip(recipe, faces, strict=True)
            ]
    return cards


def _sharing(cells: Mapping[Row, tuple[str, ...]]) -> list[list[Row]]:
    """The rows, in groups that are linked by a face."""
    rows_with: dict[str, list[Row]] = {}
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
    for line, name, size in sets:
        if size == 1:
            complain(line, f"{quoted(name)} has no partner. Give it one, or remove it.")
        elif size > SET_SIZE:
            complain(line, f"{quoted(name)} has {size} cards. A set may have {SET_SIZE} at most.")
        elif size != usual:
            complain(
                line, f"{quoted(name)} has {size} cards, and most sets have {usual}. Even them."
            )
    return all(size == usual <= SET_SIZE for *_, size in sets)
