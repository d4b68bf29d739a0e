"""Tasks on telling the time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gofish_print.cards.deck import Cards
from gofish_print.cards.faces import Face, picture_uri
from gofish_print.cards.maths import AM, PM, read_time
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.choosing import Question, circling
from gofish_print.sheets.tasks.pieces import column, framed, grid, row, tiles
from gofish_print.sheets.tasks.recalling import cues_with_lines
from gofish_print.sheets.tasks.task import Piece, Practice, Task

_DIAL, _LARGEST_DIAL = 46, 55  # mm
_MINUTES_LATER = {1: 60, 2: 60, 3: 30, 4: 45}  # by level


class Time(NamedTuple):
    """A set's time, as a clock and as the deck writes it."""

    book: Cards
    clock: Clock
    written: Subject
    is_in_words: bool


def _times(practice: Practice) -> Iterator[Time]:
    """Yield the time of each set that has one."""
    for book in practice.sets:
        faces = [card.face for card in book]
        drawn = next((face.picture for face in faces if isinstance(face.picture, Clock)), None)
        amount = next((face.amount for face in faces if face.amount), None)
        clock = drawn or (amount and Clock(12, 0).later(int(amount.value)))
        if clock:
            # Words are the harder form to learn.
            face = max(faces, key=lambda each: len(each.text or each.depicts))
            text = face.one_line or face.depicts or clock.value
            yield Time(book, clock, Subject(text, language=face.language), not read_time(text))


def _differ_only_in_hours(practice: Practice) -> bool:
    """Tell whether the minute hand stands in one place for all of the page's times."""
    return len({time.clock.minute for time in _times(practice.with_all_sets)}) == 1


def pick_the_clock(practice: Practice) -> Task | None:
    """Have a child circle the clock for each time, among others that differ in one hand."""
    questions = []
    for time in practice.take(_times(practice)):
        hour, minute = time.clock.hour, time.clock.minute
        # Two times that are half an hour apart are the easiest to tell apart.
        others = [Clock(hour, (minute + later) % 60) for later in (30, 15)]
        if _differ_only_in_hours(practice):
            others = [time.clock.later(60 * hours) for hours in (3, 7)]
        wrong = [_shown(practice, each) for each in others[: practice.choices - 1]]
        questions.append(Question(time.book, time.written, _shown(practice, time.clock), wrong))
    return circling(practice, practice.translate("match.time.choose"), questions)


def draw_the_hands(practice: Practice) -> Task | None:
    """Have a child draw the hands for each time. An easier page may give the hour hand."""
    if not (taken := practice.take(_times(practice))):
        return None
    has_help = practice.difficulty == "easier" and not _differ_only_in_hours(practice)
    cues = tiles(practice, [time.written for time in taken], widest=56)
    dials = (_dial(practice, time.clock, _DIAL * practice.zoom, has_help) for time in taken)
    return Task(
        practice.translate("task.minute_hand" if has_help else "task.hands"),
        grid(list(map(column, dials, cues)), from_the_top=True),
        [time.book for time in taken],
    )


def draw_a_later_time(practice: Practice) -> Task | None:
    """Have a child read a clock, and draw a later time on the one beside it."""
    if not (taken := practice.take(_times(practice))):
        return None
    minutes = _MINUTES_LATER[practice.level]
    cues = tiles(replace(practice, zoom=1), [_shown(practice, time.clock) for time in taken])
    dials = (_dial(practice, time.clock.later(minutes), cues[0].width) for time in taken)
    items = [framed(row(cue, dial)) for cue, dial in zip(cues, dials, strict=True)]
    instruction = practice.translate("task.later", count=minutes)
    return Task(instruction, grid(items), [time.book for time in taken])


def _dial(practice: Practice, clock: Clock, side: float, has_hour_hand: bool = False) -> Piece:
    """Return a clock face to draw on. The key shows the clock."""
    side = min(side, _LARGEST_DIAL)
    face = clock.blank(practice.context.palette, has_hour_hand)
    return blanks.canvas((side, side), _shown(practice, clock), face)


def write_the_time(practice: Practice) -> Task | None:
    """Have a child read each clock and write its time, in words if the deck has it so."""
    times = list(_times(practice))
    is_in_words = 2 * sum(time.is_in_words for time in times) > len(times)
    if not (taken := practice.take(time for time in times if time.is_in_words == is_in_words)):
        return None
    clocks = [_shown(practice, time.clock) for time in taken]
    items = cues_with_lines(practice, clocks, list(map(_as_a_clock_shows_it, taken)))
    instruction = practice.translate("task.time.words" if is_in_words else "task.time")
    return Task(instruction, grid(items), [time.book for time in taken])


def _as_a_clock_shows_it(time: Time) -> str:
    """Return a time as the deck writes it, unless that says which half of the day it is in."""
    read = read_time(time.written.text)
    return time.clock.value if read and read.units in (AM, PM) else time.written.text


def _shown(practice: Practice, clock: Clock) -> Subject:
    context = practice.context
    alt = context.voice.picture_of(Face(picture=clock))
    return Subject(picture=picture_uri(clock, context.palette), alt=alt, drawing=clock)
