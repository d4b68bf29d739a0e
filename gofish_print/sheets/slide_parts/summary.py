"""The steps of the turn, for the slide that stays on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.sheets.components.frames import Illustrator, StripFrame
from gofish_print.sheets.components.turn_chart import chart_boxes
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.slide_parts.moves import MOST_WORDS, count_words
from gofish_print.text import instructions

_WIDEST_STRIP = 62  # mm, as on paper


class Reminder(NamedTuple):
    """One step of the turn, in a few words and pictures."""

    number: int
    text: Markup
    frames: Sequence[StripFrame]


def reminders(context: GameContext, is_young: bool) -> list[Reminder]:
    """List the steps of the turn: in pictures for the young, and in brief for older classes."""
    frames: dict[int, Sequence[StripFrame]] = {
        number: box.emblem for number, box in chart_boxes(context).items()
    }
    if is_young:
        frames |= _strips(context)
    texts = _fewest_words(context) if is_young else instructions.briefs(context.voice)
    return [Reminder(number, texts[number], each) for number, each in frames.items()]


def _strips(context: GameContext) -> dict[int, list[StripFrame]]:
    """Return each step's pictures from the picture rules, or none if any are too large."""
    illustrator = Illustrator(context)
    strips = {number: illustrator.strip(steps) for number, steps in context.flow.stages.items()}
    are_small = all(
        sum(frame.width for frame in strip) <= _WIDEST_STRIP
        and not any(card.is_tall for frame in strip for card in frame.cards)
        for strip in strips.values()
    )
    return strips if are_small else {}


def _fewest_words(context: GameContext) -> dict[int, Markup]:
    """Say what to do at each step. If that takes too many words, some steps are only named."""
    voice, flow = context.voice, context.flow
    taking = f"chart.take.{voice.handing_over}"
    if flow.asks_again_after(Step.TAKE):
        taking = "slides.step.all" if voice.handing_over == "all" else "slides.step.again"
    keys = {
        Step.ASK: f"slides.step.ask.{context.setup.whom}",
        Step.TAKE: taking,
        Step.DRAW: "slides.step.draw",
        Step.SHOW: "slides.step.lucky",
        Step.PASS_AFTER_MISS: "slides.step.over",
    }
    titles = instructions.titles(voice)
    told = {flow.numbers[step]: voice.translate(key) for step, key in keys.items() if step in flow}
    texts = titles | told
    catch = flow.numbers[Step.TAKE]
    shorter = [(catch, voice.translate("slides.step.again"))] if taking == "slides.step.all" else []
    # The catch is the last to lose its words, since its name does not say to ask again.
    shorter += [(number, titles[number]) for number in sorted(told, key=lambda n: n == catch)]
    for number, text in shorter:
        if count_words(voice.translate("heading.turn"), *texts.values()) > MOST_WORDS:
            texts[number] = min(texts[number], text, key=count_words)
    return texts
