"""A wall poster of the whole turn."""

from gofish_print.sheets.components.turn_chart import turn_chart
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions


def build(context: GameContext) -> Content:
    voice = context.voice
    return Content(
        {
            "chart": turn_chart(context),
            "what_ifs": instructions.what_ifs(voice),
            "ending": instructions.ending(voice),
        }
    )
