"""The chart, measured as it is drawn, against the games that the engine plays."""

from collections import defaultdict
from itertools import pairwise
from random import Random

import pytest
from helpers import context_for, laid_out, overlap

from gofish_print.analysis.players import play_out
from gofish_print.game.engine import Game
from gofish_print.sheets.components.chart import GLANCE
from gofish_print.sheets.flowchart import POSTER

PLANS = {"rules": GLANCE, "flowchart": POSTER}
SHAPES = [
    [pond, f"go_again={again}", f"lucky_fish={lucky}", "book=pair"]
    for pond in ("deal=7", "deal=all", "ending=hand_or_pond_empty")
    for again in ("true", "false")
    for lucky in (("true", "false") if pond != "deal=all" else ("true",))
]


def drawn_arrows(page):
    """Follows each wire from the box that it leaves to the box where its head is."""
    blocks = [box for box in page if box.kind != "text"]
    boxes = {}
    for box in blocks:
        boxes.setdefault(box.attributes.get("data-step"), box.rect)
    del boxes[None]
    heads = [box.rect for box in blocks if box.attributes.get("class", "").startswith("head ")]
    wires = defaultdict(list)
    for box in blocks:
        if "data-arrow" in box.attributes:
            wires[box.attributes["data-arrow"]].append(box.rect)

    def touch(a, b):
        return overlap(a, b, slack=-0.4)

    arrows = set()
    for pieces in wires.values():
        assert not any(overlap(piece, box, 0.45) for piece in pieces for box in boxes.values())
        joined = pieces[:1]
        for piece in joined:
            joined += [other for other in pieces if other not in joined and touch(piece, other)]
        assert len(joined) == len(pieces)
        ends = {step for step, box in boxes.items() if any(touch(box, piece) for piece in pieces)}
        on_wire = [head for head in heads if any(touch(head, piece) for piece in pieces)]
        (end,) = {step for step in ends if any(touch(boxes[step], head) for head in on_wire)}
        (start,) = ends - {end}
        arrows.add((start, end))
    return arrows


@pytest.mark.parametrize("rules", SHAPES, ids=" ".join)
@pytest.mark.parametrize("sheet", PLANS)
def test_every_game_is_a_path_on_the_chart_and_every_arrow_is_walked(sheet, rules):
    (page,) = laid_out([sheet], rules=rules)
    context, chance, walked = context_for(rules=rules), Random(1), set()
    for _ in range(120):
        game = play_out(
            Game.deal(context.setup, chance.choice(context.setup.players), chance), chance
        )
        steps = [event.step for move in game.moves for event in move.events]
        walked |= {
            (PLANS[sheet].box_of(step, context.flow), PLANS[sheet].box_of(following, context.flow))
            for step, following in pairwise(steps)
            if step not in context.flow.turn_ends
        }
    assert drawn_arrows(page) == {(start, end) for start, end in walked if start != end}
