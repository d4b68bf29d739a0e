"""A page of questions."""

from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from gofish_print.analysis.puzzles import Puzzles
from gofish_print.game.replay import check_arises
from gofish_print.sheets.components.small_cards import PLAYING_CARD, small_card
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.quiz.chance_questions import ChanceWriter
from gofish_print.sheets.quiz.questions import Alternative, Question, QuestionWriter

_QUESTIONS = 6
_TRIES_FOR_ANOTHER_ANSWER = 10
_ROW, _CROWDED_ROW = 41.6, 76.9  # mm: the room for a hand
_PANEL, _BETWEEN_GROUPS = 82, 3.2  # mm
_ZOOM_PER_POINT = 0.103  # cards are measured among type of 10 pt, and need a little to spare
_SMALLEST_CARDS, _CLEAR_CARDS = 9.4, 11  # points
_PILE_ROOM, _LARGEST_PILE = 58, 12  # mm
LEVELS: dict[int, tuple[Callable[[ChanceWriter], Iterator[Question]], ...]] = {
    1: (QuestionWriter.match, QuestionWriter.count, QuestionWriter.winner),
    2: (
        QuestionWriter.may_ask,
        QuestionWriter.happens,
        QuestionWriter.whose_go,
        QuestionWriter.winner,
    ),
    3: (QuestionWriter.foul, QuestionWriter.whom, QuestionWriter.whose_go),
    4: (  # from easy to hard
        ChanceWriter.draw_chance,
        ChanceWriter.miss_chance,
        ChanceWriter.how_often,
        ChanceWriter.draw_chance,
        ChanceWriter.deal_chance,
        ChanceWriter.either_chance,
    ),
}


class Numbered(NamedTuple):
    """A question on the page. Its pictures are as large as their panel allows."""

    kind: str
    question: Question
    choices: list[Alternative]

    @property
    def choices_in_a_row(self) -> bool:
        """Whether the choices are short enough to stand side by side."""
        worded = any(choice.text and choice.cards for choice in self.choices)
        return not worded and all(len(choice.text) <= 12 for choice in self.choices)

    @property
    def card_points(self) -> float:
        """The size of the question's cards, as a size of type in points."""
        groups = self.question.groups
        largest = 24 if self.choices_in_a_row and not self.question.given else 18
        widths = [group.width + _BETWEEN_GROUPS for group in groups]
        in_one_row = _points(sum(widths), _PANEL, largest)
        in_two_rows = _points(max(sum(widths[:1]), sum(widths[1:])), _PANEL, largest=14)
        return in_one_row if in_one_row >= _CLEAR_CARDS else max(in_one_row, in_two_rows)

    @property
    def choice_points(self) -> float:
        """The size of the cards in the choices, as a size of type in points."""
        if self.choices_in_a_row:
            return _points(sum(choice.width for choice in self.choices), _PANEL - 32, largest=22)
        return _points(max(choice.width for choice in self.choices), 0.45 * _PANEL, largest=13)

    @property
    def choice_width(self) -> float:
        """The width of a choice's cards, in millimetres.

        It is the same for every choice, so that the words beside the cards line up.
        """
        widest = max(choice.width for choice in self.choices)
        return round(widest * self.choice_points * _ZOOM_PER_POINT + 1, 1)

    @property
    def words_beside_cards(self) -> bool:
        """Whether a choice's words stand beside its cards.

        They stand above them where the cards would leave too narrow a column.
        """
        return self.choice_width <= _PANEL / 2

    @property
    def pile_height(self) -> float:
        most = max((score.books for score in self.question.scores), default=1)
        room = _PILE_ROOM - 20 if any(score.note for score in self.question.scores) else _PILE_ROOM
        return round(max(6, min(_LARGEST_PILE, 1.15 * room / max(most, 1))), 1)


def _points(width: float, room: float, largest: float) -> float:
    """Return the size in points at which cards of this width fill the room, within limits."""
    fitting = room / (max(width, PLAYING_CARD[0]) * _ZOOM_PER_POINT)
    return round(min(largest, max(_SMALLEST_CARDS, fitting)), 1)


def build(context: GameContext) -> Content:
    chance = Random(context.seed)
    cards = [small_card(context, card) for card in context.deck.by_name.values()]
    width = fmean(card.width for card in cards)
    best = min(max(2, round(_ROW / width)), 4)
    largest = min(max(best, int(_CROWDED_ROW / width)), 9)
    puzzles = Puzzles(context.setup, chance, len(context.names), best, largest)
    writer = ChanceWriter(context, puzzles)
    places = chance.sample(range(_QUESTIONS), _QUESTIONS)  # so that no letter is mostly right
    page = []
    for place, (kind, question) in zip(places, _questions(writer, context.level), strict=False):
        for game in question.games:
            check_arises(game, context.setup)
        choices = chance.sample(list(question.wrong), len(question.wrong))
        choices.insert(place % (len(choices) + 1), question.right)
        page.append(Numbered(kind, question, choices))
    is_on_chance = context.level == max(LEVELS)
    # Questions of one kind are about as high, so with tall cards they share a row.
    if is_on_chance or any(card.is_tall for card in cards):
        kinds = [kind.__name__ for kind in (*LEVELS[1], *LEVELS[2], *LEVELS[context.level])]
        page.sort(key=lambda each: kinds.index(each.kind))
    return Content(
        {
            "questions": page,
            "level": context.level,
            "version": str(context.seed),
            "has_working": is_on_chance,
        }
    )


def _questions(writer: ChanceWriter, level: int) -> Iterator[tuple[str, Question]]:
    """Yield different questions for this level, each with the name of its kind.

    A tiny deck may run out of questions of one level, and then borrows from the first two.
    """
    own = islice(cycle(LEVELS[level]), 3 * _QUESTIONS)
    borrowed = islice(cycle((*LEVELS[2], *LEVELS[1])), 6 * _QUESTIONS)
    asked: list[Question] = []
    for kind in (*own, *borrowed):
        fresh = (
            each for each in kind(writer) if each.has_distinct_choices and _is_new(each, asked)
        )
        if first := next(fresh, None):
            tries = chain([first], islice(fresh, _TRIES_FOR_ANOTHER_ANSWER))
            question = next((each for each in tries if _is_unlike(each, asked)), first)
            asked.append(question)
            yield kind.__name__, question


def _is_new(question: Question, asked: list[Question]) -> bool:
    """Tell whether a question differs from each one asked, in its answer or in its reason."""
    return all((question.right, question.why) != (other.right, other.why) for other in asked)


def _is_unlike(question: Question, asked: list[Question]) -> bool:
    """Tell whether a question differs from each one asked, in both its answer and its hand."""
    hand = question.groups[:1]
    return not any(
        question.right == other.right or (hand and hand == other.groups[:1]) for other in asked
    )
