"""A page of questions."""

from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from gofish_print.game.puzzles import Puzzles
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.questions import Choice, Question, Setter

_QUESTIONS = 6
LEVELS = {
    1: (Setter.match, Setter.count, Setter.winner),
    2: (Setter.may_ask, Setter.happens, Setter.whose_go, Setter.winner),
    3: (Setter.foul, Setter.whom, Setter.whose_go),
    4: (Setter.draw_chance, Setter.deal_chance, Setter.whom),
}


class Numbered(NamedTuple):
    kind: str
    question: Question
    choices: list[Choice]


def build(kit: Kit) -> dict[str, Any]:
    chance = Random(kit.seed)
    setter = Setter(kit, Puzzles(kit.setup, chance))
    page: list[Numbered] = []
    # A tiny deck may run out of questions of one level, and then borrows from the first two.
    kinds = (*islice(cycle(LEVELS[kit.level]), 3 * _QUESTIONS), *LEVELS[2], *LEVELS[1])
    for kind in kinds:
        fresh = (q for q in kind(setter) if all(q != other.question for other in page))
        if len(page) < _QUESTIONS and (question := next(fresh, None)):
            choices = [question.right, *question.wrong]
            chance.shuffle(choices)
            page.append(Numbered(kind.__name__, question, choices))
    say = kit.voice.say
    facts = [say("quiz.level", level=kit.level), say("quiz.version", version=str(kit.seed))]
    return {"questions": page, "facts": facts}
