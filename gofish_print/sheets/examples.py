"""A worked example of each thing that can happen."""

from itertools import pairwise
from math import ceil

from gofish_print.sheets.components.scene import Scene, has_tall_cards, legend_for, scene
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import is_worded

_SCENES_A_PAGE = 4


def build(context: GameContext) -> Content:
    scenes = [scene(context, name, moment) for name, moment in context.situations.items()]
    if not scenes:  # at this table every deal ends the game, as the ending says
        return Content({"pages": [([], "")], "ending": instructions.ending(context.voice)})
    pages = _shared_out(scenes, context)
    return Content({"pages": [(page, legend_for(context, page)) for page in pages]}, len(pages))


def _shared_out(scenes: list[Scene], context: GameContext) -> list[list[Scene]]:
    """Share the scenes evenly among pages, with the fewest on the page that has the title.

    The title takes a scene's room if the cards are tall. Where they pair with words, which are
    wide, the hands take more rows and need the room of another.
    """
    places = len(scenes)
    if has_tall_cards(context):
        places += 2 if any(is_worded(card.face) for card in context.deck.cards) else 1
    count = ceil(places / _SCENES_A_PAGE)
    breaks = (len(scenes) * page // count for page in range(count + 1))
    return [scenes[start:end] for start, end in pairwise(breaks)]
