"""A worked example of each thing that can happen."""

from itertools import pairwise
from math import ceil

from gofish_print.sheets.components.scene import Scene, legend_for, scene, scenes_a_page
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions


def build(context: GameContext) -> Content:
    scenes = [scene(context, name, moment) for name, moment in context.situations.items()]
    if not scenes:  # at this table every deal ends the game, as the ending says
        return Content({"pages": [([], "")], "ending": instructions.ending(context.voice)})
    pages = _shared_out(scenes, context)
    return Content({"pages": [(page, legend_for(context, page)) for page in pages]}, len(pages))


def _shared_out(scenes: list[Scene], context: GameContext) -> list[list[Scene]]:
    """Share the scenes evenly among pages, with the fewest on the page that has the title."""
    count = ceil(len(scenes) / scenes_a_page(context))
    breaks = (len(scenes) * page // count for page in range(count + 1))
    return [scenes[start:end] for start, end in pairwise(breaks)]
