"""The whole game on one page."""

from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.analysis.examples import find_example, is_later_in_the_game
from gofish_print.drawing.svg import Point
from gofish_print.game.log import Moment
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.example import AskRow, ask_rows
from gofish_print.sheets.components.example_columns import example_columns
from gofish_print.sheets.components.small_cards import legend
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import PAPERS, in_batches
from gofish_print.sheets.rules_height import RulesPage, height_of_rows, heights
from gofish_print.text import instructions

_EXAMPLES_TRIED = 4
_ROWS_IN_ONE_GO, _ROWS_ON_A_PLATE = 50, 4  # a row takes a megabyte while a PDF is laid out
_PLATE_TO_ESTIMATE = 1.1  # in height
_LEEWAY = 8  # mm, for the pictures' credit and an estimate that is low


def build(context: GameContext) -> Content:
    page, its_heights = _fitting_page(context)
    game = context.voice.say("title.game")
    says_it_already = context.has_own_title and game.casefold() in context.edition.casefold()
    values = {
        **page._asdict(),
        "title": "" if says_it_already else game,
        "text_width": PAPERS[context.paper].text_width,
        "first_rows": page.rows[:_ROWS_IN_ONE_GO],
        "later_rows": _on_plates(page, context),
    }
    return Content(values, heights=its_heights)


def _on_plates(page: RulesPage, context: GameContext) -> list[tuple[Point, list[AskRow]]]:
    """Split the rest of a long scenario into plates of a few rows, each with its size."""
    plates = in_batches(page.rows[_ROWS_IN_ONE_GO:], _ROWS_ON_A_PLATE)
    width = PAPERS[context.paper].text_width
    return [
        ((width, _PLATE_TO_ESTIMATE * height_of_rows(rows, page, context)), rows) for rows in plates
    ]


def _fitting_page(context: GameContext) -> tuple[RulesPage, dict[str, float]]:
    """Return the page, and its height at each density.

    Where wide cards make it too tall, its example shows less of each book.
    """
    if scenario := context.scenario:
        page = _page(context, scenario.moments, context.teller.opening(scenario.game))
    else:
        page = _page(context, _example(context, context.seed))
    its_heights, room = heights(page, context), PAPERS[context.paper].text_height(numbered=True)
    if scenario or min(its_heights.values()) <= room - _LEEWAY:
        return page, its_heights
    seeds = range(context.seed, context.seed + _EXAMPLES_TRIED)
    briefer = (_page(context, _example(context, seed), whole_books=False) for seed in seeds)
    page = min(briefer, key=lambda each: min(heights(each, context).values()))
    return page, heights(page, context)


def _example(context: GameContext, seed: int) -> Sequence[Moment]:
    """Find a few moves that show the rules, including those that differ from the classic game."""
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
    """Gather all that is on the page, with these moments as its example."""
    rows = ask_rows(context, moments, whole_books)
    turns = 1 + sum(
        moment.move.event(*context.flow.turn_ends) is not None for moment in moments[:-1]
    )
    groups = [group for row in rows for group in (row.hand, row.refilled) if group]
    is_later = rows and not context.scenario and is_later_in_the_game(moments, context.setup)
    heading = "heading.example.later" if is_later else "heading.example"
    return RulesPage(
        basics(context),
        example_heading=context.voice.say(heading, turns=turns),
        legend=legend(context, groups),
        opening=opening,
        rows=rows,
        columns=example_columns(context, rows),
        what_ifs=instructions.what_ifs(context.voice),
        speaks_in_pictures=context.deck.is_wordless,
    )
