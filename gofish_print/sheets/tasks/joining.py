"""Tasks in which a child joins cards with lines."""

from itertools import islice

from gofish_print.cards.deck import Cards
from gofish_print.drawing import art
from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.tasks.pairs import are_counted, group_of, pairs, with_dots, word_of
from gofish_print.sheets.tasks.pieces import tiles
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.scripts import direction

_LEAST_BETWEEN, _MOST_BETWEEN = 40, 80  # mm, from one column to the other
_SHUFFLES = 50
_BETWEEN_ENDS = 4  # mm, down a column


def join(practice: Practice) -> Task | None:
    """Have a child join each card to its match with a line."""
    taken = practice.take(pairs(practice))
    prompts = [(with_dots(practice, pair.prompt), n) for n, pair in enumerate(taken)]
    task = _joining(practice, prompts, [p.answer for p in taken], [p.book for p in taken])
    if task and are_counted(practice, taken):
        return task._replace(instruction=practice.translate("task.join.count"))
    return task


def join_the_same(practice: Practice) -> Task | None:
    """Have a child join pictures to their twins, in a deck that is nothing but those."""
    books = practice.take(practice.sets) if practice.deck.repeats_cards else []
    pictures = [word_of(practice.context, book).subject.by_picture for book in books]
    return _joining(practice, [(each, n) for n, each in enumerate(pictures)], pictures, books)


def join_to_groups(practice: Practice) -> Task | None:
    """Have a child sort cards, by joining several to each of a few others."""
    found = (group_of(practice, book) for book in practice.sets)
    large = (each for each in found if each and len(each.members) > 1)
    groups = list(islice(large, min(practice.choices, practice.share, 3)))
    each_has = practice.count // max(len(groups), 1)
    prompts = [(card, n) for n, group in enumerate(groups) for card in group.members[:each_has]]
    if len(prompts) <= len(groups):
        return None
    return _joining(practice, prompts, [g.head for g in groups], [g.book for g in groups])


def _joining(
    practice: Practice,
    prompts: list[tuple[Subject, int]],
    answers: list[Subject],
    used: list[Cards],
) -> Task | None:
    """Set out two columns to join. Each prompt comes with the place of its answer."""
    if len(answers) < 2:
        return None
    for _ in range(_SHUFFLES):
        practice.chance.shuffle(prompts)
        if _lines_straight_across(prompts, len(answers)) <= (len(answers) > 2):
            break
    widest = (WIDTH - _LEAST_BETWEEN) / 2 - 1
    left = tiles(practice, [each for each, _ in prompts], widest)
    right = tiles(practice, answers, widest)
    links = [(start, end) for start, (_, end) in enumerate(prompts)]
    if direction("".join(each.text for each in answers)) == "rtl":  # the child starts on the right
        left, right, links = right, left, [(end, start) for start, end in links]
    height = max(
        len(side) * (side[0].height + _BETWEEN_ENDS * practice.zoom) for side in (left, right)
    )
    between = int(
        min(_MOST_BETWEEN, max(_LEAST_BETWEEN, WIDTH - left[0].width - right[0].width - 2))
    )
    size, palette = (between, round(height, 1)), practice.context.palette
    values = {
        "sides": (left, right),
        "size": size,
        "dots": art.joining(size, (len(left), len(right)), (), palette),
        "links": art.joining(size, (len(left), len(right)), links, palette),
        "listed": ", ".join(f"{start + 1}–{end + 1}" for start, end in links),
    }
    width = max(WIDTH, left[0].width + between + right[0].width)
    return Task(
        practice.about_the_match("join", _usual_key(practice, answers)),
        [Piece("joining", width, height, values)],
        used,
    )


def _lines_straight_across(prompts: list[tuple[Subject, int]], answers: int) -> int:
    """Count the prompts that stand beside their answers."""
    return sum(n * answers // len(prompts) == place for n, (_, place) in enumerate(prompts))


def _usual_key(practice: Practice, answers: list[Subject]) -> str:
    """Return the key of the instruction, for a kind of match that has none of its own."""
    if practice.deck.adds_up:
        return "task.join.sums"
    has_headings = practice.deck.has_families and not answers[0].picture
    return "task.join.families" if has_headings else "task.join"
