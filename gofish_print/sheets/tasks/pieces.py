"""Sizes the pictures and words of a task, and puts them in rows. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from math import ceil

from gofish_print.drawing.svg import Point
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.card_text import Room
from gofish_print.sheets.components.tiles import Subject, Tile
from gofish_print.sheets.paper import in_batches
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice

GAP = 5  # between two items, and between the parts of a row
_UNDER = 1.5  # between the parts of a column
_MOST_ACROSS = 3
_SMALLEST_TYPE, _TALLEST_WORDS = 10, 70
_PIP = 8
_OF_A_SYSTEM_FONT = 1.15  # whose letters may be so much wider than was guessed
_BESIDE_WORDS, _BESIDE_A_PICTURE, _ABOVE_A_CHOICE = 9, 4, 2.6
_RING = 1.2  # the border of a choice, on both sides


def tiles(practice: Practice, subjects: Sequence[Subject], widest: float = 80) -> list[Piece]:
    """Set subjects in tiles of one size, each with its picture above its words."""
    context, age = practice.context, practice.context.age_group
    texts = [each.text for each in subjects if each.text]
    is_short = all(map(card_text.is_symbol, texts))
    points = round(age.task_type * (1.4 if is_short else 1) * practice.zoom**0.5)
    words = card_text.set_alike(
        context, texts, Room(widest, _TALLEST_WORDS, points, _SMALLEST_TYPE)
    )
    sizes = [_picture_size(practice, each) for each in subjects]
    widths = (
        card_text.width_needed(text, context.card_typeface, each.points, widest)
        for text, each in words.items()
    )
    leeway = 1 if context.card_typeface.has("".join(texts).replace("\n", "")) else _OF_A_SYSTEM_FONT
    width = max([*(leeway * each for each in widths), *(across for across, _ in sizes)])
    height = max(
        down + (words[each.text].height if each.text else 0)
        for each, (_, down) in zip(subjects, sizes, strict=True)
    )
    set_tiles = (
        Tile(
            words[each.text]._replace(language=each.language) if each.text else None,
            each.picture,
            each.alt,
            size,
        )
        for each, size in zip(subjects, sizes, strict=True)
    )
    return [Piece("shown", width, height, {"it": each}) for each in set_tiles]


def _picture_size(practice: Practice, subject: Subject) -> Point:
    """Return the size at which a child can name a picture, or count what is in it."""
    if not subject.picture:
        return 0, 0
    if subject.is_playing_card:
        return _PIP, _PIP
    side = practice.context.age_group.task_picture * practice.zoom
    if subject.drawing is None:
        return side, side
    width, height = subject.drawing.size_in_a_task
    zoom = practice.zoom**0.5  # it is large already
    return width * zoom, height * zoom


def row(*parts: Piece) -> Piece:
    """Put pieces side by side."""
    width = sum(part.width for part in parts) + GAP * (len(parts) - 1)
    return Piece("row", width, max(part.height for part in parts), {"parts": parts, "gap": GAP})


def column(*parts: Piece) -> Piece:
    """Put pieces one beneath another."""
    height = sum(part.height + _UNDER for part in parts) - _UNDER
    values = {"parts": parts, "gap": _UNDER}
    return Piece("column", max(part.width for part in parts), height, values)


def divider(height: float) -> Piece:
    """Return a dashed line that parts a cue from its choices."""
    return Piece("divider", 0.5, height, {})


def framed(item: Piece) -> Piece:
    """Draw a frame round an item, so that its choices are not taken for its neighbour's."""
    return Piece("framed", item.width + 4, item.height + 3, {"inside": item})


def across(item_width: float, count: int, most: int = _MOST_ACROSS) -> int:
    """Return how many of so many items stand in a row, so that the rows are even."""
    fitting = max(1, min(most, int(WIDTH / (item_width + GAP))))
    return ceil(count / ceil(count / fitting))


def grid(
    items: Sequence[Piece], most_across: int = _MOST_ACROSS, from_the_top: bool = False
) -> list[Piece]:
    """Share items among rows that are as wide as the page. They line up at their feet, or tops."""
    widest = max(item.width for item in items)
    columns = across(widest, len(items), most_across)
    return [
        Piece(
            "items",
            max(WIDTH, widest),
            max(item.height for item in batch),
            {"items": batch, "each": WIDTH / columns, "from_the_top": from_the_top},
        )
        for batch in in_batches(items, columns)
    ]


def choices(options: Sequence[Piece], right: int | None, mark: str = "ring") -> Piece:
    """Set out tiles to choose from. The key rings the right one, or crosses it out."""
    beside = (
        _BESIDE_WORDS if any(each.values["it"].words for each in options) else _BESIDE_A_PICTURE
    )
    width, height = options[0].width + beside, options[0].height + _ABOVE_A_CHOICE
    columns = across(width - GAP, len(options), most=len(options))
    values = {
        "rows": in_batches([(each, n == right) for n, each in enumerate(options)], columns),
        "mark": mark,
        "padding": (beside - _RING) / 2 - 0.1,
    }
    return Piece("choices", columns * width, ceil(len(options) / columns) * height, values)


def word_box(practice: Practice, subjects: Sequence[Subject]) -> Piece:
    """Shuffle answers into a box, from which a child picks them. None stands at its own place."""
    ring = practice.chance.sample(range(len(subjects)), len(subjects))
    moved = dict(zip(ring, [*ring[1:], *ring[:1]], strict=True))
    shuffled = [subjects[moved[place]] for place in range(len(subjects))]
    return boxed(choices(tiles(practice, shuffled), right=None))


def boxed(inside: Piece) -> Piece:
    """Put what a child may copy from in a box as wide as the page."""
    return Piece("boxed", max(WIDTH, inside.width), inside.height + 3, {"inside": inside})


def pictures_in(part: object) -> Iterator[str]:
    """Yield the picture of each tile in a piece, or in a list of pieces, in their order."""
    if isinstance(part, Tile):
        yield part.picture
    elif isinstance(part, Piece):
        yield from pictures_in(list(part.values.values()))
    elif isinstance(part, list | tuple):
        for each in part:
            yield from pictures_in(each)
