"""The turn as one chart. Its boxes hold the whole rule, and its arrows are the flow's own.

Each row is a box, and beside it the box that "yes" leads to. "No" leads down to the next row, and
"ask again" runs up the right-hand side. A box before the ask has a row to itself.
"""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.sheets.components.frames import Illustrator, StripFrame
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import STAGES, Symbol, tellings

_WIDEST_EMBLEM = 35.2  # mm
_WAYS = {True: "yes", False: "no", None: "then"}


class Box(NamedTuple):
    number: int
    title: Markup
    text: Markup
    emblem: list[StripFrame]
    question: Markup | None
    ends_turn: bool
    asks_again: bool
    onward: Markup  # its arrows in words, for those who cannot see them


class ChartRow(NamedTuple):
    box: Box
    beside: Box | None
    returning: list[int]  # the boxes beneath this row whose "ask again" runs up past it


def turn_chart(context: GameContext) -> list[ChartRow]:
    """Arrange the turn's boxes in the rows of the chart."""
    flow = context.flow
    boxes = chart_boxes(context)
    pairs: list[tuple[Box, Box | None]] = []
    number: int | None = min(flow.stages)
    while number:
        leads = flow.leads(number)
        if number < flow.numbers[Step.ASK]:
            pairs.append((boxes[number], None))
            number = leads[None]
            continue
        beside = leads.get(True) or leads.get(None)
        pairs.append((boxes[number], boxes[beside] if beside else None))
        number = leads.get(False)
    return [
        ChartRow(box, beside, [b.number for _, b in pairs[n + 1 :] if b and b.asks_again])
        for n, (box, beside) in enumerate(pairs)
    ]


def chart_boxes(context: GameContext) -> dict[int, Box]:
    """Return the chart's boxes by their numbers, in order."""
    flow, translate, told = context.flow, context.voice.translate, tellings(context.voice)
    texts, titles = instructions.turn(context.voice), instructions.titles(context.voice)
    illustrator = Illustrator(context)
    boxes = {}
    for number, steps in flow.stages.items():
        last = steps[-1]
        onward = (
            translate(f"chart.spoken.{_WAYS[answer]}", box=Markup("{} {}").format(to, titles[to]))
            for answer, to in flow.leads(number).items()
        )
        emblems = (
            [illustrator.frame(symbol) for symbol in emblem]
            for emblem in STAGES[steps[0]].emblems
            if context.setup.has_pond or Symbol.POND not in emblem
        )
        boxes[number] = Box(
            number,
            titles[number],
            texts[number],
            emblem=next((each for each in emblems if _is_small(each)), []),
            question=told[last].label() if flow.is_question(last) else None,
            ends_turn=last in flow.turn_ends,
            asks_again=flow.asks_again_after(last),
            onward=sentences(*onward),
        )
    return boxes


def _is_small(emblem: list[StripFrame]) -> bool:
    """Tell whether these pictures are small enough to stand in a box of the chart."""
    tall = any(card.is_tall for frame in emblem for card in frame.cards)
    return not tall and sum(frame.width for frame in emblem) <= _WIDEST_EMBLEM
