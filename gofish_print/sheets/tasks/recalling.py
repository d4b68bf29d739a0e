"""Tasks in which a child writes the side of a set that is being learned."""

from collections.abc import Sequence
from itertools import islice

from markupsafe import Markup

from gofish_print.cards.kinds import BY_SOUND, PARTNER
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.pairs import (
    Pair,
    can_be_added_to,
    group_of,
    is_open_ended,
    pairs,
    teaches_words,
)
from gofish_print.sheets.tasks.pieces import GAP, column, divider, grid, row, tiles, word_box
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.phrasebook import sentences
from gofish_print.text.scripts import direction

_WIDEST_CUE, _WIDEST_FIRST_FORM = 80, 40  # mm
_LINE = WIDTH - _WIDEST_CUE - 2 * GAP
_TRUE_BOTH_WAYS = ("translation", "letter")  # unlike "she's", which is "she is" or "she has"
_MOST_BOXES, _MOST_FORMS = 10, 3
_LONGEST_FOR_BEGINNERS = 6  # letters


def write(practice: Practice) -> Task | None:
    """Have a child write each card's match from memory."""
    found = [pair for pair in _to_write(practice) if pair.has_one_answer]
    if practice.level <= 2:  # who get the short words first
        found.sort(
            key=lambda pair: max(map(len, pair.answer.text.split())) > _LONGEST_FOR_BEGINNERS
        )
    if _gives_a_start(practice):
        return _in_letter_boxes(practice, [p for p in found if _suits_boxes(p.answer.text)])
    return _writing(practice, practice.take(found))


def _gives_a_start(practice: Practice) -> bool:
    """Tell whether a word's first letter and its length are given.

    They are where other words would do too, as with opposites. They also help on an easier page,
    and in a new language they help children who are still learning to write their own.
    """
    if is_open_ended(practice) or practice.difficulty == "easier":
        return True
    is_a_beginner = practice.level == 2 and practice.difficulty == "usual"
    return is_a_beginner and practice.deck.match == "translation"


def _in_letter_boxes(practice: Practice, found: Sequence[Pair]) -> Task | None:
    """Set out prompts with a box for each letter of their answers, the first filled in."""
    if not (taken := practice.take(found)):
        return None
    cues = tiles(practice, [pair.prompt for pair in taken], _WIDEST_CUE)
    boxes = [
        blanks.letter_boxes(practice, text, _after_the_first(text), is_all_boxed=True)
        for text in (pair.answer.text for pair in taken)
    ]
    widest = max(each.width for each in boxes)
    is_stacked = all(pair.prompt.picture for pair in taken) and widest < WIDTH / 2 - GAP
    items = [
        column(cue, each) if is_stacked else row(cue, divider(each.height), each)
        for cue, each in zip(cues, (each._replace(width=widest) for each in boxes), strict=True)
    ]
    return Task(_instruction(practice), grid(items), [pair.book for pair in taken])


def _after_the_first(text: str) -> range:
    """Return the places after the last word's first letter, or all of a sound such as "sh"."""
    return range(text.rfind(" ") + 2 if len(text) > 2 else 0, len(text))


def _suits_boxes(text: str) -> bool:
    is_spelled = blanks.has_separate_letters(text) or len(text) == 1
    return is_spelled and 0 < len(_after_the_first(text)) < _MOST_BOXES


def write_from_a_box(practice: Practice) -> Task | None:
    """Have a child pick each card's match from a box, and write it."""
    taken = practice.take(_to_write(practice))
    if not (task := _writing(practice, taken)):
        return None
    box = word_box(practice, [pair.answer for pair in taken])
    instruction = sentences(task.instruction, practice.translate("task.from_the_box"))
    return task._replace(instruction=instruction, rows=[box, *task.rows])


def write_the_other_way(practice: Practice) -> Task | None:
    """Have a child write each pair's other side from memory, as a harder way round."""
    deck = practice.deck
    if deck.match not in _TRUE_BOTH_WAYS or deck.book_size > 2 or deck.has_shared_cards:
        return None
    turned = (
        pair._replace(prompt=pair.answer, answer=pair.prompt.in_words)
        for pair in pairs(practice, is_for_writing=True)
        if pair.has_one_answer and pair.answer.text
    )
    return _writing(
        practice,
        practice.take(p for p in turned if blanks.can_be_written(practice, p.answer.text, _LINE)),
    )


def write_every_form(practice: Practice) -> Task | None:
    """Have a child write all the other cards of a set, as with the forms of a verb."""
    context, deck = practice.context, practice.deck
    size = deck.book_size - 1
    if deck.match != PARTNER or deck.is_mixed or not 2 <= size <= _MOST_FORMS:
        return None
    width = int((WIDTH - _WIDEST_FIRST_FORM) / size - 2 * GAP)
    taken = practice.take(
        book
        for book in practice.sets
        if deck.mistakable.isdisjoint(book)
        and all(blanks.fits_a_line(practice, card.face.text, width) for card in book)
    )
    if not taken:
        return None
    # The first set is done for the child. It shows which form goes where, so its forms differ.
    model = max(taken, key=lambda book: len({card.face.text for card in book}))
    taken = [model, *(book for book in taken if book is not model)]
    cues = tiles(practice, [subject_of(context, book[0]) for book in taken], _WIDEST_FIRST_FORM)
    items = []
    for n, (cue, book) in enumerate(zip(cues, taken, strict=True)):
        forms = [card.face.text for card in book[1:]]
        items.append(row(cue, *blanks.lines_for(practice, forms, width, "answer" if n else "done")))
    script = direction("".join(book[0].face.text for book in taken))
    rows = grid(items)
    if practice.difficulty == "easier":
        answers = (subject_of(context, card).in_words for book in taken[1:] for card in book[1:])
        rows.insert(0, word_box(practice, list(answers)))
    return Task(practice.translate("task.forms"), rows, taken, direction=script)


def sort(practice: Practice) -> Task | None:
    """Have a child write the words of a box under their heads, and add one more if it is harder."""
    width = int(WIDTH / max(practice.choices, 3) - GAP - 1)
    open_sets = [book for book in practice.sets if can_be_added_to(practice, book)]
    adds_one = practice.difficulty == "harder" and len(open_sets) > 1
    books = open_sets if adds_one else practice.sets
    found = (group_of(practice, book, is_for_writing=True) for book in books)
    groups = [
        group._replace(members=written)
        for group in filter(None, found)
        if (written := [m for m in group.members if blanks.fits_a_line(practice, m.text, width)])
    ]
    groups = list(islice(groups, min(max(practice.choices, 3), practice.share, practice.count)))
    if len(groups) < 2:
        return None
    each_has = practice.count // len(groups)
    groups = [group._replace(members=group.members[:each_has]) for group in groups]
    is_harder = practice.difficulty == "harder"
    is_by_ear = practice.deck.match in BY_SOUND and is_harder and practice.level > 2
    heads = tiles(practice, [group.head for group in groups], width)
    items = []
    for head, group in zip(heads, groups, strict=True):
        lines = blanks.lines_for(practice, [each.text for each in group.members], width)
        own = [blanks.empty_lines(practice, 1, width)] if adds_one else []
        items.append(column(head, *lines, *own))
    cards = [each for group in groups for each in group.members]
    if is_by_ear:
        cards = [each.by_picture for each in cards]
    elif practice.deck.has_families and practice.difficulty != "easier":
        cards = [each.in_words for each in cards]
    instruction = sentences(
        practice.translate(practice.context.voice.match_key("sort") or "task.sort"),
        practice.translate("task.sort.add") if adds_one else None,
    )
    rows = [word_box(practice, cards), *grid(items, most_across=4, from_the_top=True)]
    script = direction("".join(each.text for each in cards))
    return Task(instruction, rows, [group.book for group in groups], direction=script)


def _to_write(practice: Practice) -> list[Pair]:
    """List the pairs whose answers a child can write by hand."""
    found = pairs(practice, is_for_writing=True)
    return [pair for pair in found if blanks.can_be_written(practice, pair.answer.text, _LINE)]


def _instruction(practice: Practice) -> Markup:
    if teaches_words(practice.context):
        return practice.translate("match.picture.write")
    return practice.about_the_match("write", "task.write")


def _writing(practice: Practice, taken: Sequence[Pair]) -> Task | None:
    """Set out prompts with lines for their answers: beneath a picture, or beside words."""
    if not taken:
        return None
    answers = [pair.answer.text for pair in taken]
    # Nothing else says how the partners in a teacher's list go together.
    has_a_model = (
        practice.deck.match == PARTNER and practice.difficulty != "easier" and len(taken) > 2
    )
    items = cues_with_lines(practice, [pair.prompt for pair in taken], answers, has_a_model)
    script = direction("".join(answers))
    return Task(
        _instruction(practice), grid(items), [pair.book for pair in taken], direction=script
    )


def cues_with_lines(
    practice: Practice, prompts: list[Subject], answers: list[str], has_a_model: bool = False
) -> list[Piece]:
    """Give each prompt lines for its answer, beneath it if it is a picture and they are short.

    With `has_a_model`, the first is done for the child.
    """
    cues = tiles(practice, prompts, _WIDEST_CUE)
    width = blanks.line_width(practice, answers)
    is_beneath = all(each.picture for each in prompts) and cues[0].width <= width <= WIDTH / 2
    if not is_beneath:
        width = blanks.line_width(practice, answers, cues[0].width + GAP)
    lines = blanks.lines_for(practice, answers, width)
    if has_a_model:
        lines[0] = blanks.lines_for(practice, answers, width, "done")[0]
    return list(map(column if is_beneath else row, cues, lines))
