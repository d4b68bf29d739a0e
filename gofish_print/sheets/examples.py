"""A worked example of each thing that can happen."""

from math import ceil

from gofish_print.sheets.components.scene import legend_for, scene
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import in_batches
from gofish_print.text import instructions

_SCENES_A_PAGE = 4


def build(context: GameContext) -> Content:
    scenes = [scene(context, name, moment) for name, moment in context.situations.items()]
    if not scenes:  # at this table every deal ends the game, as the ending says
        return Content({"pages": [([], "")], "ending": instructions.ending(context.voice)})
    per_page = ceil(len(scenes) / ceil(len(scenes) / _SCENES_A_PAGE))
    pages = in_batches(scenes, per_page)
    return Content({"pages": [(page, legend_for(context, page)) for page in pages]}, len(pages))
