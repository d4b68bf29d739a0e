"""The turn for children who cannot read yet. The captions are for the adult beside them."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.sheets.components.frames import Illustrator, StripFrame
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences

_WIDE_CARD = 15.3  # mm: beyond it the cards shrink to make room


class Strip(NamedTuple):
    number: int | None
    frames: list[StripFrame]
    title: Markup
    caption: Markup


def build(context: GameContext) -> Content:
    voice, illustrator = context.voice, Illustrator(context)
    titles, captions = instructions.titles(voice), instructions.turn(voice)
    strips = [
        Strip(number, illustrator.strip(steps), titles[number], captions[number])
        for number, steps in context.flow.stages.items()
    ]
    laying = sentences(voice.translate("turn.books"))
    strips.append(Strip(None, illustrator.prize(), instructions.goal(voice), laying))
    cards = [card for strip in strips for frame in strip.frames for card in frame.cards]
    wide = any(card.width > _WIDE_CARD or card.is_tall for card in cards)
    return Content({"strips": strips, "wide": wide})
