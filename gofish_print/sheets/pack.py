"""The pack: all the sheets that a lesson needs, in an order that wastes no paper."""

from collections.abc import Iterable
from itertools import groupby, permutations

from gofish_print.sheets.catalog import SHEETS, Sheet, blank_sides
from gofish_print.sheets.context import GameContext


def in_the_pack(context: GameContext) -> list[Sheet]:
    """List the level's sheets, less those that this deck has no use for."""
    deck, names = context.deck, context.age_group.pack
    unneeded = {
        "phrases": not (deck.dialogue or deck.is_wordless or context.voice.speaks_another_language),
        "recording": deck.is_wordless,
        "cards": deck.has_suits,
        "practice-answers": "practice" in names and not _needs_a_key(context),
    }
    return [SHEETS[name] for name in names if not unneeded.get(name)]


def _needs_a_key(context: GameContext) -> bool:
    """Tell whether any practice page has answers to mark."""
    return any(page.has_answers for page in SHEETS["practice"].build(context).values["pages"])


def pack(context: GameContext) -> list[str]:
    """List the names of the pack's sheets, in the order in which they are printed.

    That is the plan, the keys, the children's pages and the cut-outs, unless it wastes paper.
    """
    sheets = in_the_pack(context)
    parts = [
        list(part)
        for _, part in groupby(
            sheets, lambda each: (each.for_the_teacher, bool(each.key_to), each.cut_out)
        )
    ]
    orders = ([each for part in order for each in part] for order in permutations(parts))

    def blanks(order: list[Sheet]) -> int:
        return sum(blank_sides(order, [each.build(context).pages for each in order], context))

    return [each.name for each in min(orders, key=blanks)]


def sheets_named(names: Iterable[str], context: GameContext) -> list[Sheet]:
    """Return the sheets with these names, in the order given and each once.

    The name "pack" stands for all of the pack's sheets.
    """
    unpacked = (each for name in names for each in (pack(context) if name == "pack" else [name]))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
