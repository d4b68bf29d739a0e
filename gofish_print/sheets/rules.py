"""The whole game on one page."""

from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.analysis.examples import find_example
from gofish_print.game.log import Moment
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.example import ask_rows
from gofish_print.sheets.components.small_cards import legend
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import PAPERS
from gofish_print.sheets.rules_height import RulesPage, heights
from gofish_print.text import instructions

_MM_PER_CARD, _WIDEST_ARRIVALS = 7, 44
_EXAMPLES_TRIED = 4
_LEEWAY = 8  # mm, for the pictures' credit and an estimate that is low


def build(context: GameContext) -> Content:
    page = _fitting_page(context)
    game = context.voice.say("title.game")
    says_it_already = context.has_own_title and game.casefold() in context.edition.casefold()
    return Content(
        {**page._asdict(), "title": "" if says_it_already else game}, heights=heights(page, context)
    )


def _fitting_page(context: GameContext) -> RulesPage:
    """Wide cards can make an example too tall. Then another is taken, with less of each book."""
    if scenario := context.scenario:
        return _page(context, scenario.moments, context.teller.opening(scenario.game))

    def height(page: RulesPage) -> float:
        return min(heights(page, context).values())

    usual = _page(context, _example(context, context.seed))
    if height(usual) <= PAPERS[context.paper].text_height(numbered=True) - _LEEWAY:
        return usual
    seeds = range(context.seed, context.seed + _EXAMPLES_TRIED)
    briefer = (_page(context, _example(context, seed), whole_books=False) for seed in seeds)
    return min(briefer, key=height)


def _example(context: GameContext, seed: int) -> Sequence[Moment]:
    # Where going out wins, an example that ran out of cards would end the game at once.
    can_run_out = context.setup.counts_books or context.setup.tops_up
    changed = [name for name in context.variant.changes if name != "refill" or can_run_out]
    return find_example(context.setup, len(context.names), seed, changed)


def _page(
    context: GameContext,
    moments: Sequence[Moment],
    opening: Markup | None = None,
    whole_books: bool = True,
) -> RulesPage:
    rows = ask_rows(context, moments, whole_books)
    turns = 1 + sum(
        moment.move.event(*context.flow.turn_ends) is not None for moment in moments[:-1]
    )
    groups = [group for row in rows for group in (row.hand, row.refilled) if group]
    arrivals = [sum(card.width for card in row.arrived) for row in rows]
    arrivals += [row.refilled.width + min(row.refilled.more, 1) for row in rows if row.refilled]
    return RulesPage(
        basics(context),
        example_heading=context.voice.say("heading.example", turns=turns),
        legend=legend(context, groups),
        opening=opening,
        rows=rows,
        arrivals_width=round(min(max(arrivals, default=0) * _MM_PER_CARD + 2, _WIDEST_ARRIVALS), 1),
        what_ifs=instructions.what_ifs(context.voice),
        speaks_in_pictures=context.deck.is_wordless,
    )
