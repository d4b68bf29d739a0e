"""The whole game on one page."""

from gofish_print.analysis.examples import find_example
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.comic import panels
from gofish_print.sheets.components.small_cards import legend
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions


def build(context: GameContext) -> Content:
    if scenario := context.scenario:
        moments, opening = scenario.moments, context.teller.opening(scenario.game)
    else:
        moments, opening = find_example(context.setup, len(context.names), context.seed), None
    example, what_ifs = panels(context, moments), instructions.what_ifs(context.voice)
    values = {
        **basics(context),
        "opening": opening,
        "panels": example,
        "legend": legend(context, (group for panel in example for group in panel.groups)),
        "what_ifs": what_ifs,
    }
    prose = [values["book"], *values["setting_up"], *values["turn"].values(), values["ending"]]
    prose += [*values["changes"], *(text for case in what_ifs for text in case)]
    prose += [line.text for panel in example for line in panel.lines]
    return Content(values, prose=prose)
