"""Tasks for a child who is learning to say a sound."""

from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.paper import in_batches
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.pairs import pictured_words
from gofish_print.sheets.tasks.pieces import column, framed, grid, row, tiles
from gofish_print.sheets.tasks.task import Piece, Practice, Task

_DOT = 11  # mm, with the room to circle it


def say_each_word(practice: Practice) -> Task | None:
    """Have a child say each word several times, and circle a dot for each."""
    if not (taken := practice.take(pictured_words(practice))):
        return None
    dots = _dots(practice.choices + 1)
    items = [column(each, dots) for each in tiles(practice, [word.subject for word in taken])]
    used = [word.book for word in taken]
    return Task(practice.translate("task.say"), grid(items), used, has_answers=False)


def say_a_sentence(practice: Practice) -> Task | None:
    """Have a child say sentences that each have two of the words."""
    taken = practice.take(pictured_words(practice))
    if not (taken := taken[: len(taken) // 2 * 2]):
        return None
    pictures = tiles(practice, [word.subject for word in taken])
    items = [framed(column(row(*two), _dots(3))) for two in in_batches(pictures, 2)]
    used = [word.book for word in taken]
    return Task(practice.translate("task.say.sentence"), grid(items), used, has_answers=False)


def draw_the_same_sound(practice: Practice) -> Task | None:
    """Have a child draw another thing that starts as each picture does."""
    if not (taken := practice.take(pictured_words(practice))):
        return None
    cues = tiles(practice, [word.subject.by_picture for word in taken])
    rows = grid(blanks.canvases(practice, cues, [Subject()] * len(cues)), from_the_top=True)
    used = [word.book for word in taken]
    return Task(practice.translate("task.draw.same_sound"), rows, used, has_answers=False)


def _dots(count: int) -> Piece:
    return Piece("dots", count * _DOT, _DOT, {"count": count, "each": _DOT})
