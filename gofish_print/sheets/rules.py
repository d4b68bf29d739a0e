"""The whole game on one page."""

from collections.abc import Sequence

from gofish_print.analysis.examples import find_example, is_later_in_the_game
from gofish_print.game.log import Moment
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.example import AskRow, ask_rows
from gofish_print.sheets.components.example_columns import example_columns
from gofish_print.sheets.components.scene import has_tall_cards
from gofish_print.sheets.components.small_cards import legend
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.paper import PAPERS, in_batches
from gofish_print.text import instructions

_EXAMPLES_TRIED = 4
_ROWS_IN_ONE_GO, _ROWS_ON_A_PLATE = 50, 4  # a row takes a megabyte while a PDF is laid out
# In square millimetres. An example with more would crowd the rules off the page.
_ROOM_FOR_CARDS, _ROOM_UNDER_A_LONG_CHART = 3200, 1170
_USUAL_STEPS = 5


def build(context: GameContext) -> Content:
    """Gather the rules, with the user's scenario or else an example that leaves them room."""
    moments: Sequence[Moment]
    if scenario := context.scenario:
        moments, rows = scenario.moments, ask_rows(context, scenario.moments, whole_books=True)
    else:
        moments, rows = _fitting_example(context)
    translate = context.voice.translate
    game = translate("title.game")
    says_it_already = context.has_own_title and game.casefold() in context.edition.casefold()
    turn_ends = (moment.move.event(*context.flow.turn_ends) for moment in moments[:-1])
    turns = 1 + sum(event is not None for event in turn_ends)
    is_later = rows and not scenario and is_later_in_the_game(moments, context.setup)
    groups = [group for row in rows for group in (row.hand, row.refilled) if group]
    values = {
        "title": "" if says_it_already else game,
        "basics": basics(context),
        "example_heading": translate(
            "heading.example.later" if is_later else "heading.example", turns=turns
        ),
        "legend": legend(context, groups),
        "opening": context.teller.opening(scenario.game) if scenario else None,
        "rows": rows,
        "first_rows": rows[:_ROWS_IN_ONE_GO],
        "later_rows": in_batches(rows[_ROWS_IN_ONE_GO:], _ROWS_ON_A_PLATE),
        "columns": example_columns(context, rows),
        "text_width": PAPERS[context.paper].text_width,
        "what_ifs": instructions.what_ifs(context.voice),
    }
    return Content(values)


def _fitting_example(context: GameContext) -> tuple[Sequence[Moment], list[AskRow]]:
    """Return an example and its rows. If its cards are very large, it shows less of each book."""
    moments = _example(context, context.seed)
    rows = ask_rows(context, moments, whole_books=True)
    is_long = len(context.flow.stages) > _USUAL_STEPS and not context.deck.has_suits
    if _room_taken(rows) <= (_ROOM_UNDER_A_LONG_CHART if is_long else _ROOM_FOR_CARDS):
        return moments, rows
    examples = (_example(context, context.seed + n) for n in range(_EXAMPLES_TRIED))
    briefer = ((each, ask_rows(context, each, whole_books=False)) for each in examples)
    return min(briefer, key=lambda example: _room_taken(example[1]))


def _room_taken(rows: Sequence[AskRow]) -> float:
    """Return the area of the cards that these rows show."""
    cards = (card for row in rows for card in (*row.hand.cards, *row.arrived))
    return sum(card.width * card.height for card in cards)


def _example(context: GameContext, seed: int) -> Sequence[Moment]:
    """Find a few moves that show the rules, including those that differ from the classic game."""
    changed = [name for name in context.variant.changes if name != "refill" or _can_refill(context)]
    return find_example(context.setup, len(context.names), seed, changed)


def _can_refill(context: GameContext) -> bool:
    """Tell whether an example may show a hand that runs out and is filled again.

    Where going out wins, that would end the game. With tall cards, it would crowd the page.
    """
    can_run_out = context.setup.counts_books or context.setup.tops_up
    return can_run_out and not has_tall_cards(context)
