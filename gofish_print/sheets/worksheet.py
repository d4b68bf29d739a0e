"""A page of questions."""

from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from gofish_print.analysis.puzzles import Puzzles
from gofish_print.sheets.components.questions import Choice, Question, QuestionWriter
from gofish_print.sheets.components.small_cards import in_full
from gofish_print.sheets.context import Content, GameContext

_QUESTIONS = 6
_ROW = 6.5  # the room for a hand, in playing cards
_MM_PER_CARD, _WIDEST_CARDS = 6.6, 52
LEVELS = {
    1: (QuestionWriter.match, QuestionWriter.count, QuestionWriter.winner),
    2: (
        QuestionWriter.may_ask,
        QuestionWriter.happens,
        QuestionWriter.whose_go,
        QuestionWriter.winner,
    ),
    3: (QuestionWriter.foul, QuestionWriter.whom, QuestionWriter.whose_go),
    4: (QuestionWriter.draw_chance, QuestionWriter.deal_chance, QuestionWriter.whom),
}


class Numbered(NamedTuple):
    kind: str
    question: Question
    choices: list[Choice]

    @property
    def cards_width(self) -> float:
        """In millimetres, the same for every choice, so that the words beside the cards line up."""
        widest = max(choice.width for choice in self.choices)
        return round(min(widest * _MM_PER_CARD, _WIDEST_CARDS), 1)


def build(context: GameContext) -> Content:
    chance = Random(context.seed)
    width = fmean(in_full(context, card).width for card in context.deck.by_code.values())
    hand = min(max(2, round(_ROW / width)), 4)
    writer = QuestionWriter(context, Puzzles(context.setup, chance, hand))
    page: list[Numbered] = []
    places = chance.sample(range(_QUESTIONS), _QUESTIONS)  # so that no letter is mostly right
    # A tiny deck may run out of questions of one level, and then borrows from the first two.
    kinds = (*islice(cycle(LEVELS[context.level]), 3 * _QUESTIONS), *LEVELS[2], *LEVELS[1])
    for kind in kinds:
        answered = [(other.question.right, other.question.why) for other in page]
        fresh = (q for q in kind(writer) if (q.right, q.why) not in answered)
        if len(page) < _QUESTIONS and (question := next(fresh, None)):
            choices = chance.sample(list(question.wrong), len(question.wrong))
            choices.insert(places[len(page)] % (len(choices) + 1), question.right)
            page.append(Numbered(kind.__name__, question, choices))
    say = context.voice.say
    facts = [say("quiz.level", level=context.level), say("quiz.version", version=str(context.seed))]
    return Content({"questions": page, "facts": facts})
