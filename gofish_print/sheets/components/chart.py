"""The flow as a chart. A plan groups its steps into boxes; the arrows are the flow's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.grid import Cell, Column, Piece, Tip, route
from gofish_print.game.flow import Flow, Step
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import tellings


class Plan(NamedTuple):
    widths: Sequence[float]  # of the columns, in proportion
    gap: float
    lanes: tuple[float, float]  # room at the left and right for arrows that go back
    places: Mapping[Step, Cell]  # the step that gives each box its words and its number
    hidden: Mapping[Step, Sequence[Step]]  # any other step, and the boxes that may stand for it
    also_says: Mapping[Step, Sequence[Step]]  # boxes that word several steps, in this order

    def columns(self, used: Sequence[int]) -> list[Column]:
        """The columns in use, stretched over the whole width."""
        edges, left = [], self.lanes[0]
        for column in used:
            edges.append((left, left + self.widths[column]))
            left += self.widths[column] + self.gap
        scale = 100 / (edges[-1][1] + self.lanes[1])
        return [(round(left * scale, 2), round(right * scale, 2)) for left, right in edges]

    def box_of(self, step: Step, flow: Flow) -> Step:
        return next(box for box in self.hidden.get(step, [step]) if box in flow)


GLANCE = Plan(
    widths=(56, 29),
    gap=11.5,
    lanes=(0, 4),
    places={
        Step.ASK: Cell(0, 0),
        Step.HAS_MATCH: Cell(0, 1),
        Step.TAKE: Cell(1, 1),
        Step.PASS_AFTER_CATCH: Cell(1, 2),
        Step.GO_FISH: Cell(0, 2),
        Step.IS_LUCKY: Cell(0, 3),
        Step.SHOW: Cell(1, 3),
        Step.PASS_AFTER_MISS: Cell(0, 4),
    },
    hidden={
        **dict.fromkeys(
            (Step.HAS_HAND, Step.CAN_REFILL, Step.REFILL, Step.HAS_RIVAL, Step.SKIP), (Step.ASK,)
        ),
        # With the pond empty you draw nothing, which is one way not to be lucky.
        **dict.fromkeys((Step.CAN_DRAW, Step.DRAW), (Step.IS_LUCKY, Step.GO_FISH)),
        Step.KEEP: (Step.PASS_AFTER_MISS,),
    },
    also_says={
        Step.GO_FISH: (Step.GO_FISH, Step.DRAW),
        Step.PASS_AFTER_MISS: (Step.KEEP, Step.PASS_AFTER_MISS),
    },
)


class Box(NamedTuple):
    step: Step
    kind: str
    number: int | None
    text: Markup
    onward: Markup  # its arrows in words, for those who cannot see them
    gap: float
    width: float


class Label(NamedTuple):
    """The words on an arrow, where it leaves a box or arrives at one."""

    side: str
    text: Markup
    lies_left: bool  # of that point


@dataclass
class Band:
    boxes: list[Box] = field(default_factory=list)
    pieces: list[tuple[str, Piece]] = field(default_factory=list)
    heads: dict[Tip, Markup] = field(default_factory=dict)
    labels: dict[Tip, Label] = field(default_factory=dict)


def arrows(plan: Plan, flow: Flow) -> dict[tuple[Step, Step], bool | None]:
    """The flow's exits that lead from one box to another within a turn, with their answers."""
    found = {}
    for step, exits in flow.exits.items():
        for answer, onward in exits.items():
            start, end = plan.box_of(step, flow), plan.box_of(onward, flow)
            if start is not end and step not in flow.turn_ends:
                found[start, end] = answer if flow.is_question(start) else None
    return found


def chart(context: GameContext, plan: Plan) -> list[Band]:
    flow, say = context.flow, context.voice.say
    places = {step: cell for step, cell in plan.places.items() if step in flow}
    rows = sorted({cell.row for cell in places.values()})
    used = sorted({cell.column for cell in places.values()})
    cells = {step: Cell(used.index(x), rows.index(y)) for step, (x, y) in places.items()}
    columns = plan.columns(used)
    texts = {step: _words(context, plan, step) for step in cells}
    bands = [Band() for _ in range(2 * len(rows) - 1)]
    onward: dict[Step, list[Markup]] = {step: [] for step in cells}

    for (start, end), answer in arrows(plan, flow).items():
        wire = route(cells[start], cells[end], cells.values(), columns)
        way = {True: "yes", False: "no", None: "then"}[answer]
        onward[start].append(spoken := say(f"chart.spoken.{way}", box=texts[end]))
        for piece in wire.pieces:
            bands[piece.band].pieces.append((f"{start} {end}", piece))
        bands[wire.end.band].heads[wire.end] = spoken
        if answer is not None:
            bands[wire.start.band].labels[wire.start] = Label(
                "leaving", say(f"chart.{way}"), wire.start.heading == "west"
            )
        elif flow.asks_again_after(start):
            bands[wire.end.band].labels[wire.end] = Label(
                "arriving", say("chart.again"), wire.end.heading == "east"
            )

    for step, cell in sorted(cells.items(), key=lambda item: item[1]):
        boxes = bands[2 * cell.row].boxes
        left, right = columns[cell.column]
        gap = left - sum(box.gap + box.width for box in boxes)
        kind = _kind_of_box(step, flow)
        number = None if step is Step.PASS_AFTER_CATCH else flow.numbers.get(step)
        spoken = sentences(*onward[step])
        boxes.append(Box(step, kind, number, texts[step], spoken, gap, right - left))
    return bands


def _kind_of_box(step: Step, flow: Flow) -> str:
    if flow.is_question(step):
        return "question"
    return "end" if step in flow.turn_ends else "action"


def _words(context: GameContext, plan: Plan, box: Step) -> Markup:
    told = tellings(context.voice)
    steps = plan.also_says.get(box, [box])
    return sentences(*(told[step].label() for step in steps if step in told))
