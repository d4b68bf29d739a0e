"""Tasks that need only a line or a cross."""

from gofish_print.drawing import art
from gofish_print.sheets.components.tiles import TileSetter
from gofish_print.sheets.tasks.practice_sets import WIDTH, PracticeSets, Task

_BETWEEN_COLUMNS = 44  # mm
_ROWS_OF_ODD_ONES = 4
_TALLEST_ROW = 42  # mm


def join(practice: PracticeSets) -> Task | None:
    """Make a task of joining each item to its match with a line."""
    context, pairs = practice.context, practice.pairs()[: 5 if practice.level < 3 else 6]
    width = (WIDTH - _BETWEEN_COLUMNS) / 2 - 3
    while len(pairs) >= 2:
        row = min(practice.height / len(pairs), _TALLEST_ROW)
        left = TileSetter(context, (pair.prompt for pair in pairs), width, row - 1.5)
        right = TileSetter(context, (pair.answer for pair in pairs), width, row - 1.5)
        if left.fits and right.fits:
            break
        pairs.pop()  # long texts get taller rows
    else:
        return None
    places = list(range(len(pairs)))
    while any(place == start for start, place in enumerate(places)):
        practice.chance.shuffle(places)
    links = tuple((pair, place) for place, pair in enumerate(places))
    parts = {
        "rows": [
            (left.tile(pair.prompt), right.tile(pairs[other].answer))
            for pair, other in zip(pairs, places, strict=True)
        ],
        "row_height": round(row, 2),
        "between": _BETWEEN_COLUMNS,
        "dots": art.joining(len(pairs), row, _BETWEEN_COLUMNS, (), context.palette),
        "lines": art.joining(len(pairs), row, _BETWEEN_COLUMNS, links, context.palette),
        "links": ", ".join(f"{start + 1}–{end + 1}" for start, end in sorted(links)),
    }
    usual = "task.join.families" if context.deck.has_families else "task.join"
    key = "task.join.sums" if context.deck.adds_up else usual
    return Task("join", practice.instruction("join", key), parts)


def odd_one_out(practice: PracticeSets) -> Task | None:
    """Make a task of crossing out the item in each row that belongs to another set."""
    context, chance = practice.context, practice.chance
    if context.deck.is_mixed:  # among glad, happy, sad and rich, either of two is the odd one
        return None
    sets = [subjects for book in practice.sets if len(subjects := practice.subjects(book)) >= 2]
    if context.deck.repeats_cards:
        sets = [[subjects[0]] * 3 for subjects in sets]
    if len(sets) < 2:
        return None
    together = min(3, *map(len, sets))
    further = min(_ROWS_OF_ODD_ONES, len(sets) - 1)  # so that each odd one is of another set
    rows = []
    for n, subjects in enumerate(sets[:_ROWS_OF_ODD_ONES]):
        odd = chance.choice(sets[n - further])
        row = chance.sample(subjects, together)
        row.insert(chance.randint(0, together), odd)
        rows.append((row, odd))
    height = min(practice.height / len(rows), _TALLEST_ROW)
    everything = (subject for row, _ in rows for subject in row)
    setter = TileSetter(context, everything, WIDTH / (together + 1) - 5, height - 5)
    if not setter.fits:
        return None
    parts = {
        "rows": [[(setter.tile(each), each is odd) for each in row] for row, odd in rows],
        "row_height": round(height, 1),
    }
    return Task("odd", practice.instruction("odd", "task.odd"), parts)
