"""The slides of one move: the ask, the answer, and what comes of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.game.flow import Step
from gofish_print.game.log import Moment
from gofish_print.sheets.components.example import talk
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.slide_parts.beats import Beat, beats
from gofish_print.sheets.slide_parts.slide import NOTHING, Bubble, Slide, lines_across
from gofish_print.sheets.slide_parts.table_view import Change
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences

MOST_WORDS = 20  # on a slide for the young
_FIRST_LETTER = re.compile(r"^((?:<[^>]*>|[¿¡])*)(\w)")


class Draft(NamedTuple):
    """A slide, with what its table is to show once the cards have been fitted."""

    slide: Slide
    change: Change
    held: Card | None = None
    asked: int | None = None


def count_words(*texts: Markup) -> int:
    return sum(any(map(str.isalnum, word)) for text in texts for word in plain(text).split())


def question_bubble(context: GameContext, moment: Moment) -> Bubble:
    """Return the ask, with the name of the player to whom it is put."""
    said, translate = talk(context, moment), context.voice.translate
    if "ask" in context.deck.dialogue or context.voice.speaks_another_language:
        # Its first word may need its capital.
        return Bubble(0, translate("slides.call", name=said.target, question=said.question))
    question = Markup(_FIRST_LETTER.sub(lambda found: found[1] + found[2].lower(), said.question))
    return Bubble(0, translate("slides.address", name=said.target, question=question))


def reply_bubble(context: GameContext, moment: Moment) -> Bubble:
    return Bubble(moment.move.target, talk(context, moment).reply)


class MoveTeller:
    """A teller of the first seat's moves. Each rule goes to the teacher where it first comes up."""

    def __init__(self, context: GameContext) -> None:
        self.context, self.translate = context, context.voice.translate
        self.numbers, self.titles = context.flow.numbers, instructions.titles(context.voice)
        self.untold = instructions.turn(context.voice)
        self.age = "young" if context.age_group.oldest else "old"

    def drafts(self, moment: Moment, is_later: bool) -> Iterator[Draft]:
        """Yield the slides of a move. `is_later` is whether other moves were skipped before it."""
        told, fills_up = beats(self.context, moment), self.numbers.get(Step.TOP_UP)
        topics = [beat.topic for beat in told]
        is_own_fill = fills_up in self.untold and fills_up in topics and moment.after.player == 0
        outcome = told[: topics.index(fills_up)] if is_own_fill and fills_up else told
        yield self._ask(moment, is_later)
        yield from self._catch(moment, outcome) if moment.move.got else self._miss(moment, outcome)
        if filling := told[len(outcome) :]:
            line = self.translate("slides.fills_up", name=self.context.names[0])
            slide = Slide(
                "table", self.titles[fills_up or 0], self._note(filling), fills_up, line=line
            )
            yield Draft(slide, Change(outcome[-1].table, moment.after))

    def _ask(self, moment: Moment, is_later: bool) -> Draft:
        number, move, bubble = (
            self.numbers[Step.ASK],
            moment.move,
            question_bubble(self.context, moment),
        )
        name, voice = self.context.names[0], self.context.voice
        if number in self.untold:
            brief = instructions.briefs(voice)[number]
            title = brief if count_words(brief, bubble.text) <= MOST_WORDS else self.titles[number]
            note = sentences(
                self.untold.pop(number), self.translate(f"slides.note.ask.{self.age}", name=name)
            )
        else:
            title = self.translate("story.again", name=name)
            note = self.translate("slides.note.ask.again", name=name)
        slide = Slide(
            "table",
            self.translate("slides.later") if is_later else title,
            note,
            number,
            bubbles=(bubble,),
        )
        return Draft(slide, Change(moment.before, moment.before), move.held, move.target)

    def _catch(self, moment: Moment, outcome: list[Beat]) -> Iterator[Draft]:
        number = self.numbers[Step.TAKE]
        ends_the_turn = moment.move.event(*self.context.flow.turn_ends)
        then = self.translate("step.over") if ends_the_turn else self._laying_down(moment)
        title = sentences(self.titles[number], then)
        bubbles = (reply_bubble(self.context, moment),)
        slide = Slide("table", title, self._note(outcome), number, bubbles=bubbles)
        yield Draft(slide, Change(moment.before, outcome[-1].table), asked=moment.move.target)

    def _miss(self, moment: Moment, outcome: list[Beat]) -> Iterator[Draft]:
        """Yield the slide after a miss. The first miss has one before it, with the answer."""
        move, name, reply = moment.move, self.context.names[0], reply_bubble(self.context, moment)
        first, *_, last = 2 * [beat.topic for beat in outcome if isinstance(beat.topic, int)]
        said: Markup | None = self.translate("chart.go_fish")
        # A game in which hands are filled up needs its twelfth slide for that.
        if first in self.untold and not self.context.setup.tops_up:
            title = self.translate("slides.what_now", name=name)
            note = self.translate("slides.note.predict", answer=self.untold.pop(first))
            slide = Slide("table", title, note, first, bubbles=(reply,))
            yield Draft(slide, Change(moment.before, moment.before), move.held, move.target)
            said = None
        title = self.titles[last] if last != first else self.translate("step.over")
        line = self._short_story(moment, title, said)
        slide = Slide("table", title, self._note(outcome), last, line=line)
        yield Draft(slide, Change(moment.before, outcome[-1].table))

    def _short_story(self, moment: Moment, title: Markup, said: Markup | None) -> Markup:
        """Tell what was drawn and who asks next, as far as the slide has room."""
        move, names, voice = moment.move, self.context.names, self.context.voice
        drawn = [voice.cards((move.drew,)), voice.some(1)] if move.drew else []
        draws = [self.translate("story.draw", name=names[0], cards=each) for each in drawn]
        asks_again = not move.event(*self.context.flow.turn_ends)
        following = self.translate(
            "story.again" if asks_again else "story.next", name=names[moment.after.player]
        )
        following = self.translate("story.over") if moment.after.winners else following
        lines = [
            *(sentences(said, each, self._laying_down(moment), following) for each in draws[:1]),
            *(sentences(said, each, following) for each in draws),
            sentences(said, following),
        ]
        short = (
            each
            for each in lines
            if count_words(title, each) <= MOST_WORDS and lines_across(plain(each)) <= 2
        )
        return next(short, following)

    def _laying_down(self, moment: Moment) -> Markup | None:
        """Say that the first seat lays down what the ask has brought together, if it does."""
        count = len(moment.move.books) - moment.move.books_from_drawing_up
        name = self.context.names[0]
        return self.translate("story.books", name=name, count=count) if count else None

    def _note(self, told: list[Beat]) -> Markup:
        """Return the teacher's line: what happened, and any rule that this is the first to show."""
        rules = (
            self.untold.pop(beat.topic, NOTHING) for beat in told if isinstance(beat.topic, int)
        )
        rule = sentences(*rules)
        story = sentences(*(beat.story for beat in told))
        return sentences(story, self.translate("slides.note.rule", rule=rule) if rule else None)
