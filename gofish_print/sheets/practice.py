"""Two tasks on the deck's own words, sums or facts."""

from collections.abc import Callable
from itertools import islice
from random import Random

from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.tasks.matching import join, odd_one_out
from gofish_print.sheets.tasks.practice_sets import HEIGHT, PracticeSets, Task, fair_sets
from gofish_print.sheets.tasks.sums import missing_addends, with_ten_frames
from gofish_print.sheets.tasks.writing import (
    missing_letters,
    sort_into_families,
    trace,
    write_the_match,
)
from gofish_print.text.scripts import sits_on_guide_lines

TaskKind = Callable[[PracticeSets], Task | None]
_FEWEST_SETS, _SETS_IN_A_SECOND_TASK = 3, 5


def _kinds(context: GameContext) -> list[TaskKind]:
    """List the kinds of task that suit this deck, the best for this level first."""
    deck, level = context.deck, context.level
    if deck.adds_up:
        if level == 1:
            return [with_ten_frames, join, missing_addends]
        return [with_ten_frames, missing_addends, join] if level == 2 else [missing_addends, join]
    if deck.has_families:
        return [join, odd_one_out] if level == 1 else [sort_into_families, odd_one_out, join]
    if deck.is_ordinary_pack:
        return [join, odd_one_out]
    if level == 1:
        return [trace, join, odd_one_out]
    if deck.repeats_cards and not any(map(context.has_a_clear_picture, deck.cards)):
        if not sits_on_guide_lines("".join(deck.ranks)):  # then no letter can be left out
            return [trace, odd_one_out]
        return [trace, missing_letters, odd_one_out] if level < 4 else [missing_letters, trace]
    if deck.has_partners and deck.book_size > 2:
        return [odd_one_out, write_the_match, join]
    return [join, write_the_match, odd_one_out]


def build(context: GameContext) -> Content:
    return Content({"tasks": tasks(context), "facts": context.level_and_version})


def tasks(context: GameContext) -> list[Task]:
    """Make the page's tasks.

    There are two where there are sets enough for neither to give the other's answers away, or else
    one.
    """
    chance, kinds = Random(context.seed), _kinds(context)
    sets = fair_sets(context.deck, chance)
    first_share = max(len(sets) // 2, len(sets) - _SETS_IN_A_SECOND_TASK)
    shares = [sets[:first_share], sets[first_share:]]
    if context.deck.total or (kinds[0] is trace and missing_letters not in kinds):
        shares = [sets, sets]  # these show no answers
    if kinds[0] is missing_letters:
        shares = [sets]
    untried = iter(kinds)
    page: list[Task] = []
    for share in shares if min(map(len, shares)) >= _FEWEST_SETS or context.deck.total else ():
        practice = PracticeSets(context, chance, share)
        page += islice(filter(None, (kind(practice) for kind in untried)), 1)
    if len(page) > 1 and not page[0].fills_the_page:
        return page
    alone = PracticeSets(context, chance, sets, height=2 * HEIGHT)
    if context.level >= 3:
        kinds.sort(key=lambda kind: kind not in (write_the_match, missing_letters))
    return list(islice(filter(None, (kind(alone) for kind in kinds)), 1))
