"""The chart, measured as it is drawn, against the games that the engine plays."""

from collections import defaultdict
from random import Random

import pytest
from helpers import context_for, html, laid_out, overlap, words

from gofish_print.analysis.players import play_out
from gofish_print.game.engine import Game

THICKNESS = 0.53  # of a wire, in millimetres
SHAPES = [
    [pond, f"go_again={again}", f"lucky_fish={lucky}", "book=pair"]
    for pond in ("deal=7", "deal=all", "ending=hand_or_pond_empty")
    for again in ("true", "false")
    for lucky in (("true", "false") if pond != "deal=all" else ("true",))
]
SHAPES += [["refill=top_up", "book=pair"], ["refill=top_up", "book=pair", "go_again=false"]]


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
        if "data-wire" in box.attributes:
            wires[box.attributes["data-wire"]] += strokes(box)

    def touch(a, b):
        return overlap(a, b, slack=-0.5)

    arrows = set()
    for pieces in wires.values():
        assert not any(overlap(piece, box, 0.45) for piece in pieces for box in boxes.values())
        on_wire = [head for head in heads if any(touch(head, piece) for piece in pieces)]
        joined = on_wire[:1]
        for piece in joined:
            joined += [other for other in pieces if other not in joined and touch(piece, other)]
        assert set(joined) == {*pieces, *on_wire}
        (end,) = {step for step, box in boxes.items() if any(touch(box, head) for head in on_wire)}
        starts = {step for step, box in boxes.items() if any(touch(box, piece) for piece in pieces)}
        arrows |= {(int(start), int(end)) for start in starts - {end}}
    return arrows


def strokes(wire):
    """A wire that turns a corner is drawn as some sides of a box."""
    rect = wire.rect
    sides = {
        "top": rect._replace(bottom=rect.top + THICKNESS),
        "bottom": rect._replace(top=rect.bottom - THICKNESS),
        "left": rect._replace(right=rect.left + THICKNESS),
        "right": rect._replace(left=rect.right - THICKNESS),
    }
    corners = {"wire out": ("bottom", "right"), "wire back": ("left", "top", "right")}
    return [sides[side] for side in corners.get(wire.attributes["class"], ())] or [rect]


def walked(rules):
    """Each move from one numbered step to another within a turn, in many games."""
    context, chance, found = context_for(rules=rules), Random(1), set()
    flow = context.flow
    for _ in range(30):
        game = play_out(
            Game.deal(context.setup, chance.choice(context.setup.players), chance), chance
        )
        last = None
        for step in (event.step for move in game.moves for event in move.events):
            number = flow.numbers.get(step, last)
            if last and number != last:
                found.add((last, number))
            last = None if step in flow.turn_ends else number
    return found


@pytest.mark.parametrize("rules", SHAPES, ids=" ".join)
@pytest.mark.sweep(4)
def test_every_game_is_a_path_on_the_chart_and_every_arrow_is_walked(rules):
    rules_sheet, poster = laid_out(["rules", "flowchart"], rules=rules)
    assert drawn_arrows(rules_sheet) == drawn_arrows(poster) == walked(rules)


def test_without_its_styles_the_chart_says_where_each_answer_leads():
    said = {box["data-step"]: words(box) for box in html(sheets=["flowchart"]).select(".box")}
    assert said["1"].endswith("(If yes: 2 A catch!) (If no: 3 “Go fish!”)")
    assert said["2"].endswith("(Then: 1 Ask any one player.)")
    assert said["3"].endswith("(If yes: 4 A lucky fish!) (If no: 5 Your turn ends.)")
