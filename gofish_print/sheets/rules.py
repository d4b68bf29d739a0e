"""The whole game on one page."""

from gofish_print.analysis.examples import find_example
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.example import ask_rows
from gofish_print.sheets.components.small_cards import legend
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.rules_height import RulesPage, heights
from gofish_print.text import instructions

_MM_PER_CARD, _WIDEST_ARRIVALS = 7, 44


def build(context: GameContext) -> Content:
    say = context.voice.say
    if scenario := context.scenario:
        moments, opening = scenario.moments, context.teller.opening(scenario.game)
    else:
        changed = context.variant.changes
        moments = find_example(context.setup, len(context.names), context.seed, changed)
        opening = None
    rows = ask_rows(context, moments)
    turns = 1 + sum(
        moment.move.event(*context.flow.turn_ends) is not None for moment in moments[:-1]
    )
    groups = [group for row in rows for group in (row.hand, row.refilled) if group]
    arrivals = [sum(card.width for card in row.arrived) for row in rows]
    arrivals += [row.refilled.width + min(row.refilled.more, 1) for row in rows if row.refilled]
    page = RulesPage(
        basics(context),
        example_heading=say("heading.example", turns=turns),
        legend=legend(context, groups),
        opening=opening,
        rows=rows,
        arrivals_width=round(min(max(arrivals) * _MM_PER_CARD + 2, _WIDEST_ARRIVALS), 1),
        what_ifs=instructions.what_ifs(context.voice),
        speaks_in_pictures=context.deck.is_wordless,
    )
    game = say("title.game")
    says_it_already = context.has_own_title and game.casefold() in context.edition.casefold()
    return Content(
        {**page._asdict(), "title": "" if says_it_already else game}, heights=heights(page, context)
    )
