"""A page of questions."""

from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from gofish_print.game.puzzles import Puzzles
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import in_full
from gofish_print.sheets.parts.questions import Choice, Question, Setter

_QUESTIONS = 6
_ROW = 6.5  # the room for a hand, in playing cards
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
    width = fmean(in_full(kit, card).width for card in kit.setup.deck.by_code.values())
    hand = min(max(2, round(_ROW / width)), 4)
    setter = Setter(kit, Puzzles(kit.setup, chance, hand))
    page: list[Numbered] = []
    places = chance.sample(range(_QUESTIONS), _QUESTIONS)  # so that no letter is mostly right
    # A tiny deck may run out of questions of one level, and then borrows from the first two.
    kinds = (*islice(cycle(LEVELS[kit.level]), 3 * _QUESTIONS), *LEVELS[2], *LEVELS[1])
    for kind in kinds:
        answered = [(other.question.right, other.question.why) for other in page]
        fresh = (q for q in kind(setter) if (q.right, q.why) not in answered)
        if len(page) < _QUESTIONS and (question := next(fresh, None)):
            choices = chance.sample(list(question.wrong), len(question.wrong))
            choices.insert(places[len(page)] % (len(choices) + 1), question.right)
            page.append(Numbered(kind.__name__, question, choices))
    say = kit.voice.say
    facts = [say("quiz.level", level=kit.level), say("quiz.version", version=str(kit.seed))]
    return {"questions": page, "facts": facts}
