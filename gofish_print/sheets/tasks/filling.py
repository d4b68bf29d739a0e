"""Fills a practice page with tasks. Fewer items come before smaller ones."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.sheets.tasks.catalog import TASKS
from gofish_print.sheets.tasks.practice_sets import sets_for
from gofish_print.sheets.tasks.skills import Place, last_resort, places_for
from gofish_print.sheets.tasks.task import FEWEST_ITEMS, WIDTH, Practice, Task
from gofish_print.text.language import plain
from gofish_print.text.scripts import pieces

# In millimetres, as styles/tasks.css has them.
_AROUND_THE_TASKS = 40  # the title, the child's name, and the pictures' credit
_ABOVE_A_TASK, _HEADING_LINE, _BETWEEN_ROWS, _MOST_BETWEEN_ROWS = 6, 6, 3, 16
_HEADING_POINTS = 14
_ZOOMS = (1.2, 1.4, 1.6)


class Page(NamedTuple):
    """One practice page: its tasks by their names, and the millimetres between their rows."""

    difficulty: str
    tasks: dict[str, Task]
    between_rows: float

    @property
    def has_answers(self) -> bool:
        return any(task.has_answers for task in self.tasks.values())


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
    sets = sets_for(context.deck, difficulty, Random(context.seed))
    height = PAPERS[context.paper].text_height(numbered=True) - _AROUND_THE_TASKS
    whole = Practice(context, difficulty, Random(), sets, sets, 0, len(sets), height)
    places = places_for(context, difficulty)
    filled = _fill(whole, places)
    if len(filled) < len(places):  # the places that suit the deck take over the others' room
        names = {trial.name for trial, _ in filled}
        suited = [place for place in places if place.keys() & names] or places[:1]
        more = 1 if context.level == 1 else 2
        filled = _fill(whole, [{name: more * n for name, n in each.items()} for each in suited])
    tasks = _enlarged(filled or _fill(whole, last_resort(context)), height)
    spare = height - sum(map(_height, tasks.values()))
    rows = sum(len(task.rows) + 0.5 for task in tasks.values())
    return Page(difficulty, tasks, round(min(_MOST_BETWEEN_ROWS, _BETWEEN_ROWS + spare / rows), 1))


def _fill(whole: Practice, places: Sequence[Place]) -> list[tuple[Trial, Task]]:
    """Put a task in each place that has one for this deck.

    The places lower down take their share first, and the top one has all that is left.
    """
    filled: list[tuple[Trial, Task]] = []
    left = whole
    for above, place in reversed(list(enumerate(places))):
        # The top task gets the first sets, which on a harder page are the hardest.
        allowed = replace(
            left,
            sets=left.sets[::-1] if above else left.sets,
            share=max(FEWEST_ITEMS, len(left.sets) // (above + 1)),
            height=left.height / (above + 1),
        )
        untried = (name for name in place if all(name != trial.name for trial, _ in filled))
        trials = (Trial(name, replace(allowed, count=place[name])) for name in untried)
        if found := next(filter(None, map(_with_most_items, trials)), None):
            filled.insert(0, found)
            unused = [book for book in left.sets if book not in found[1].used]
            left = replace(left, sets=unused, height=left.height - _height(found[1]))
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
