"""The slides of one move: the ask, the answer, and what comes of it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.game.flow import Step
from gofish_print.game.log import Moment
from gofish_print.sheets.components.example import talk
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.slide_parts.beats import Beat, beats
from gofish_print.sheets.slide_parts.slide import Bubble, Slide, lines_across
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


def first_that_fits(lines: Sequence[Markup], most_words: int) -> Markup:
    """Return the first line that is short enough for a slide, or else the last."""
    short = (each for each in lines if count_words(each) <= most_words)
    return next((each for each in short if lines_across(plain(each)) <= 2), lines[-1])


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
            full = self.context.setup.hand_size(len(self.context.names))
            line = self.translate("slides.fill_up", count=full)
            slide = Slide(
                "table", self.titles[fills_up or 0], self._note(filling), fills_up, line=line
            )
            yield Draft(slide, Change(outcome[-1].table, moment.after))

    def _ask(self, moment: Moment, is_later: bool) -> Draft:
        number, move, name = self.numbers[Step.ASK], moment.move, self.context.names[0]
        bubble = question_bubble(self.context, moment)
        later = self.translate("slides.later") if is_later else None
        if rule := self.untold.pop(number, None):
            titles = [instructions.briefs(self.context.voice)[number], self.titles[number]]
            title = first_that_fits(titles, MOST_WORDS - count_words(bubble.text))
            asking = self.translate(f"slides.note.ask.{self.age}", name=name)
            note = sentences(self.titles[number], rule, asking)
        else:
            title = self.translate("story.again", name=name)
            note = self.translate("slides.note.ask.again", name=name)
        setup = self.context.setup
        if setup.rules.hands.are_open and move.drew and setup.whom.place is None:
            note = sentences(note, self.translate("slides.note.none_in_sight", name=name))
        slide = Slide("table", later or title, sentences(later, note), number, bubbles=(bubble,))
        return Draft(slide, Change(moment.before, moment.before), move.held, move.target)

    def _catch(self, moment: Moment, outcome: list[Beat]) -> Iterator[Draft]:
        number, handing_over = self.numbers[Step.TAKE], self.context.voice.handing_over
        # Where only one card can match, there is no need to say how many change hands.
        then = self._laying_down(moment)
        if handing_over != "it":
            then = self.translate(f"slides.take.{handing_over}")
        if moment.move.event(*self.context.flow.turn_ends):
            then = self.translate("step.over")
        title, reply = sentences(self.titles[number], then), reply_bubble(self.context, moment)
        slide = Slide("table", title, self._note(outcome), number, bubbles=(reply,))
        yield Draft(slide, Change(moment.before, outcome[-1].table), asked=moment.move.target)

    def _miss(self, moment: Moment, outcome: list[Beat]) -> Iterator[Draft]:
        """Yield the slide after a miss. The first miss has one before it, with the answer."""
        move, name, reply = moment.move, self.context.names[0], reply_bubble(self.context, moment)
        first = self.numbers[Step.GO_FISH]
        said: Markup | None = self.translate("chart.go_fish")
        # A game in which hands are filled up needs its twelfth slide for that.
        if first in self.untold and not self.context.setup.tops_up:
            title = self.translate("slides.what_now", name=name)
            note = self.translate("slides.note.predict", answer=self.untold.pop(first))
            slide = Slide("table", title, note, first, bubbles=(reply,))
            yield Draft(slide, Change(moment.before, moment.before), move.held, move.target)
            said = None
        last = self.numbers[Step.SHOW if move.lucky else Step.PASS_AFTER_MISS]
        lines = self._stories(moment, said)
        line = first_that_fits(lines, MOST_WORDS - count_words(self.titles[last]))
        slide = Slide("table", self.titles[last], self._note(outcome), last, line=line)
        yield Draft(slide, Change(moment.before, outcome[-1].table))

    def _stories(self, moment: Moment, said: Markup | None) -> list[Markup]:
        """Tell what was drawn and who asks next, in ever fewer words."""
        move, names, voice = moment.move, self.context.names, self.context.voice
        asks_again = not move.event(*self.context.flow.turn_ends)
        following = self.translate(
            "story.again" if asks_again else "story.next", name=names[moment.after.player]
        )
        following = self.translate("story.over") if moment.after.winners else following
        if not move.drew:
            return [sentences(said, following)]
        named, unnamed = (
            self.translate("story.draw", name=names[0], cards=each)
            for each in (voice.cards((move.drew,)), voice.some(1))
        )
        if move.lucky:
            named = unnamed = self.translate("slides.lucky_draw", name=names[0])
        has_filled_up = any(each.step is Step.TOP_UP and not each.player for each in move.events)
        filling = self.translate("slides.fills_up", name=names[0]) if has_filled_up else None
        return [
            sentences(said, named, self._laying_down(moment), filling, following),
            sentences(said, named, filling, following),
            sentences(said, unnamed, filling, following),
            sentences(unnamed, filling or following),
        ]

    def _laying_down(self, moment: Moment) -> Markup | None:
        """Say that the first seat lays down what the ask has brought together, if it does."""
        count = len(moment.move.books) - moment.move.books_from_drawing_up
        name = self.context.names[0]
        return self.translate("story.books", name=name, count=count) if count else None

    def _note(self, told: list[Beat]) -> Markup:
        """Return the teacher's line: what happened, and any rule that this is the first to show."""
        rules = []
        for beat in told:
            if isinstance(beat.topic, int) and beat.topic in self.untold:
                if beat.topic == self.numbers.get(Step.SHOW):
                    rules.append(self.translate("slides.note.lucky"))
                rules.append(self.untold.pop(beat.topic))
        rule = sentences(*rules)
        story = sentences(*(beat.story for beat in told))
        return sentences(story, self.translate("slides.note.rule", rule=rule) if rule else None)
