"""Two tasks on the deck's own words, sums or facts."""

from collections.abc import Callable
from itertools import islice
from random import Random

from gofish_print.cards.deck import Deck
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.tasks.matching import join, odd_one_out
from gofish_print.sheets.tasks.material import Material, Task
from gofish_print.sheets.tasks.sums import missing_addends, with_ten_frames
from gofish_print.sheets.tasks.writing import (
    missing_letters,
    sort_into_families,
    trace,
    write_the_match,
)

TaskKind = Callable[[Material], Task | None]
_TASKS = 2


def _kinds(deck: Deck, level: int) -> list[TaskKind]:
    """Those that suit this kind of deck, the best for this level first."""
    if deck.kind == "sums":
        if level == 1:
            return [with_ten_frames, join, missing_addends]
        return [with_ten_frames, missing_addends, join] if level == 2 else [missing_addends, join]
    if deck.kind == "families":
        return [join, odd_one_out] if level == 1 else [sort_into_families, odd_one_out, join]
    if deck.kind == "standard":
        return [join, odd_one_out]
    if level == 1:
        return [trace, join, odd_one_out]
    if deck.kind == "copies" and not any(card.face.picture for card in deck.cards):
        return [trace, missing_letters, odd_one_out, join]
    if deck.kind == "matches" and deck.book_size > 2:
        return [odd_one_out, write_the_match, join]
    return [join, write_the_match, odd_one_out]


def build(context: GameContext) -> Content:
    material = Material(context, context.level, Random(context.seed))
    tasks = filter(None, (kind(material) for kind in _kinds(context.deck, context.level)))
    page = list(islice(tasks, _TASKS))
    if page and page[0].fills_the_page:
        del page[1:]
    return Content({"tasks": page, "facts": context.level_and_version})
