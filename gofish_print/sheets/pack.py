"""The pack: the plan, and every sheet that a stage of its lesson uses."""

from collections.abc import Iterable

from gofish_print.sheets.catalog import SHEETS, Sheet
from gofish_print.sheets.context import GameContext


def in_the_pack(context: GameContext) -> list[Sheet]:
    """List the pack's sheets in their order, less those that this deck has no use for."""
    deck, names = context.deck, ["lesson", *context.age_group.sheets]
    unneeded = {
        "phrases": not (deck.dialogue or deck.is_wordless or context.voice.speaks_another_language),
        "recording": deck.is_wordless,
        "cards": deck.has_suits,
        "practice-answers": "practice" in names and not _needs_a_key(context),
    }
    return [sheet for name, sheet in SHEETS.items() if name in names and not unneeded.get(name)]


def _needs_a_key(context: GameContext) -> bool:
    """Tell whether any practice page has answers to mark."""
    return any(page.needs_a_key for page in SHEETS["practice"].build(context).values["pages"])


def sheets_named(names: Iterable[str], context: GameContext) -> list[Sheet]:
    """Return the sheets with these names, in the order given and each once.

    The name "pack" stands for all of the pack's sheets.
    """
    named = (in_the_pack(context) if name == "pack" else [SHEETS[name]] for name in names)
    return list(dict.fromkeys(sheet for sheets in named for sheet in sheets))
