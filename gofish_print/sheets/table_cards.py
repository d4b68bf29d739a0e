"""A reminder in pictures to cut out for each player, small enough to go in the bag of cards."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.sheets.components.frames import StripFrame
from gofish_print.sheets.components.turn_chart import chart_boxes
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.cut_outs.class_sets import ClassSet, class_sets
from gofish_print.sheets.paper import PAPERS, in_batches
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences

_PER_PAGE = 6
_ROWS_HEIGHT = 55  # mm
_PADDING = 3.13  # mm, with half the cut line


class Reminder(NamedTuple):
    number: int
    emblem: list[StripFrame]
    text: Markup


class Owner(NamedTuple):
    name: str
    class_set: ClassSet | None


def build(context: GameContext) -> Content:
    boxes = chart_boxes(context).values()
    briefs = instructions.briefs(context.voice)
    reminders = [Reminder(box.number, box.emblem, briefs[box.number]) for box in boxes]
    aim = sentences(context.voice.translate("brief.books"), instructions.goal(context.voice))
    sizes = context.group_sizes or (len(context.name_slots),) * context.groups
    if context.groups == 1:
        names = (*context.name_slots, *[""] * sizes[0])
        owners = [Owner(name, None) for name in names[: sizes[0]]]
    else:  # nobody knows who will sit with which set
        tables = zip(class_sets(context), sizes, strict=True)
        owners = [Owner("", each) for each, size in tables for _ in range(size)]
    pages = in_batches(owners, _PER_PAGE)
    return Content(
        {
            "pages": pages,
            "first": owners[0],  # in a PDF, the others' steps are one plate
            "reminders": reminders,
            "aim": aim,
            "in_words": sentences(*(each.text for each in reminders), aim),
            "steps_width": PAPERS[context.paper].text_width / 2 - 2 * _PADDING,
            "row_height": round(_ROWS_HEIGHT / len(reminders), 1),
        },
        len(pages),
    )
