"""A wall poster of the whole turn."""

from gofish_print.drawing.grid import Cell
from gofish_print.game.flow import Step
from gofish_print.sheets.components.chart import Plan, chart
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions

POSTER = Plan(
    widths=(20, 43, 26),
    gap=8,
    lanes=(3, 0),
    places={
        Step.REFILL: Cell(2, 0),
        Step.HAS_HAND: Cell(1, 1),
        Step.CAN_REFILL: Cell(2, 1),
        Step.HAS_RIVAL: Cell(1, 2),
        Step.SKIP: Cell(2, 2),
        Step.ASK: Cell(1, 3),
        Step.HAS_MATCH: Cell(1, 4),
        Step.TAKE: Cell(0, 4),
        Step.PASS_AFTER_CATCH: Cell(0, 5),
        Step.GO_FISH: Cell(1, 5),
        Step.CAN_DRAW: Cell(1, 6),
        Step.DRAW: Cell(1, 7),
        Step.IS_LUCKY: Cell(1, 8),
        Step.SHOW: Cell(0, 8),
        Step.KEEP: Cell(1, 9),
        Step.PASS_AFTER_MISS: Cell(1, 10),
    },
    hidden={},
    also_says={},
)


def build(context: GameContext) -> Content:
    bands = chart(context, POSTER)
    rows = (len(bands) + 1) // 2
    return Content(
        {
            "chart": bands,
            "size": "long" if rows > 8 else "short",
            "start": context.flow.start,
            "ending": instructions.ending(context.voice),
        }
    )
