"""Fills a practice page with tasks. Fewer items come before smaller ones.

Each place on the page gets the first of its tasks that suits the deck, with as many items as fit.
No two tasks show the same set, so that neither gives the other away. Any room that is left over
goes to larger pictures, and then to the gaps between rows.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.kinds import BY_SOUND
from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.sheets.components.tiles import subject_of
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.sheets.tasks.catalog import TASKS
from gofish_print.sheets.tasks.pieces import pictures_in
from gofish_print.sheets.tasks.practice_sets import sets_for
from gofish_print.sheets.tasks.skills import Place, last_resort, places_for
from gofish_print.sheets.tasks.task import FEWEST_ITEMS, WIDTH, Practice, Task
from gofish_print.text.language import plain
from gofish_print.text.scripts import pieces
from gofish_print.words.picture_words import name_of

# In millimetres, as styles/tasks.css has them.
_AROUND_THE_TASKS = 40  # the title, the child's name, and the pictures' credit
_ABOVE_A_TASK, _HEADING_LINE, _BETWEEN_ROWS, _MOST_BETWEEN_ROWS = 6, 6, 3, 16
_HEADING_POINTS = 14
_SETS_FOR_A_TASK = 2
_LONGEST_NAMES = 170  # letters, which are two lines
_ZOOMS = (1.2, 1.4, 1.6)


class Page(NamedTuple):
    """One practice page: its tasks by their names, and the millimetres between their rows."""

    difficulty: str
    tasks: dict[str, Task]
    between_rows: float
    note: Markup | None  # to the teacher, at the head of its key

    @property
    def has_answers(self) -> bool:
        return any(task.has_answers for task in self.tasks.values())

    @property
    def needs_a_key(self) -> bool:
        return any(task.has_answers and not task.is_plain_to_mark for task in self.tasks.values())


class Trial(NamedTuple):
    """A kind of task with all that it is given, from which it can be made again."""

    name: str
    practice: Practice

    def made(self, zoom: float = 1) -> Task | None:
        """Make the task, or return None if it does not suit the deck."""
        chance = Random(f"{self.practice.context.seed} {self.name}")
        return TASKS[self.name](replace(self.practice, chance=chance, zoom=zoom))


def fill_page(context: GameContext, difficulty: str) -> Page:
    """Make the page for one difficulty."""
    sets = sets_for(context.deck, difficulty, Random(f"{context.seed} {difficulty}"))
    height = PAPERS[context.paper].text_height(numbered=True) - _AROUND_THE_TASKS
    whole_page = Practice(context, difficulty, Random(), sets, sets, 0, len(sets), height)
    # A small deck has sets for fewer tasks, and keeps its main one.
    places = places_for(context, difficulty)[: max(1, len(sets) // _SETS_FOR_A_TASK)]
    filled = _fill(whole_page, places)
    if len(filled) < len(places):  # the places that suit the deck take over the others' room
        names = {trial.name for trial, _ in filled}
        suited = [place for place in places if place.keys() & names]
        if places[0] not in suited and _fill(whole_page, places[:1]):  # it only lacked the room
            suited = places[:1]
        filled = _fill(whole_page, suited if context.level == 1 else list(map(_doubled, suited)))
    tasks = _enlarged(filled or _fill(whole_page, last_resort(context)), height)
    spare = height - sum(map(_height, tasks.values()))
    rows = sum(len(task.rows) + 0.5 for task in tasks.values())
    between_rows = round(min(_MOST_BETWEEN_ROWS, _BETWEEN_ROWS + spare / rows), 1)
    note = _picture_names(context, list(tasks.values()))
    if "draw_the_amount" in tasks:
        note = context.voice.translate("page.other_drawings")
    return Page(difficulty, tasks, between_rows, note)


def _picture_names(context: GameContext, tasks: Sequence[Task]) -> Markup | None:
    """Tell the teacher what the pictures are called, so that a rose is not taken for a flower."""
    if context.deck.match not in BY_SOUND or context.picture_names:
        return None
    pictured = (card for card in context.deck.cards if card.face.picture)
    by_picture = {subject_of(context, card).picture: card.face for card in pictured}
    shown = pictures_in([task.rows for task in tasks])
    faces = [by_picture[picture] for picture in shown if picture in by_picture]
    language = context.voice.spoken.primary
    names = dict.fromkeys(
        face.one_line or face.depicts or name_of(face, face.language or language) for face in faces
    )
    listed = ", ".join(names)
    is_whole = faces and "" not in names and len(listed) <= _LONGEST_NAMES
    return (
        context.voice.translate("page.picture_names", words=context.voice.user_text(listed))
        if is_whole
        else None
    )


def _doubled(place: Place) -> Place:
    return {name: 2 * count for name, count in place.items()}


def _fill(whole_page: Practice, places: Sequence[Place]) -> list[tuple[Trial, Task]]:
    """Put a task in each place that has one for this deck.

    The places lower down take their share first, and the top one has all that is left.
    """
    filled: list[tuple[Trial, Task]] = []
    remaining = whole_page
    for places_above, place in reversed(list(enumerate(places))):
        # Every task gets some of the first sets, which on a harder page are the hardest.
        by_turns = [*remaining.sets[1::2], *remaining.sets[::2][::-1]]
        allowed = replace(
            remaining,
            sets=by_turns if places_above else remaining.sets,
            share=max(FEWEST_ITEMS, len(remaining.sets) // (places_above + 1)),
            height=remaining.height / (places_above + 1),
        )
        untried = (name for name in place if all(name != trial.name for trial, _ in filled))
        trials = (Trial(name, replace(allowed, count=place[name])) for name in untried)
        if found := next(filter(None, map(_with_most_items, trials)), None):
            filled.insert(0, found)
            unused = [book for book in remaining.sets if book not in found[1].used]
            remaining = replace(remaining, sets=unused, height=remaining.height - _height(found[1]))
    return filled


def _with_most_items(trial: Trial) -> tuple[Trial, Task] | None:
    """Make a task with as many items as fit its room, or return None if too few do."""
    for count in range(trial.practice.count, 0, -1):
        fewer = trial._replace(practice=replace(trial.practice, count=count))
        task = fewer.made()
        if not task or (count < FEWEST_ITEMS and task.has_answers):
            return None
        if _is_tidy(task) and _height(task) <= trial.practice.height:
            return fewer, task
    return None


def _enlarged(filled: Sequence[tuple[Trial, Task]], height: float) -> dict[str, Task]:
    """Return the tasks by their names, with their pictures as large as the page allows."""
    tasks = {trial.name: task for trial, task in filled}
    for zoom in _ZOOMS:
        for trial, _ in filled:
            larger = trial.made(zoom)
            with_it = tasks | {trial.name: larger} if larger and _is_tidy(larger) else tasks
            if sum(map(_height, with_it.values())) <= height:
                tasks = with_it
    return tasks


def _is_tidy(task: Task) -> bool:
    """Tell whether a task's rows fit the page, and no item is left alone under a row of three."""
    counts = [len(each.values["items"]) for each in task.rows if each.macro == "items"]
    has_an_orphan = len(counts) > 1 and counts[-1] == 1 and counts[0] > 2
    return not has_an_orphan and all(each.width <= WIDTH for each in task.rows)


def _height(task: Task) -> float:
    ems = WIDTH / (1.05 * _HEADING_POINTS * MM_PER_POINT)
    heading = _HEADING_LINE * lexend().lines(pieces(plain(task.instruction)), ems)
    return _ABOVE_A_TASK + heading + sum(each.height + _BETWEEN_ROWS for each in task.rows)
