"""What a teacher copies for a lesson: each page, how many times, and on what."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.options import DIFFICULTIES
from gofish_print.sheets.catalog import Sheet
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.pack import in_the_pack
from gofish_print.text.phrasebook import sentences


class ToCopy(NamedTuple):
    """One row of the plan's table of what to copy."""

    sheet: str
    title: Markup
    copies: Markup | int
    on_what: Markup
    page: int | None = None  # counted from 0, if the row is about just one of the sheet's pages


def heading(context: GameContext) -> Markup:
    """Say how the class is shared out among its groups, if its size is known."""
    voice, sizes = context.voice, context.group_sizes
    if not sizes:
        return voice.translate("copy.heading")
    counted = [
        voice.translate("copy.groups_of", count=count, size=size)
        for size, count in Counter(sizes).items()
    ]
    return voice.translate(
        "copy.heading.class", level=context.level, children=sum(sizes), groups=voice.listed(counted)
    )


def sharing(context: GameContext) -> Markup | None:
    """Say that two children play as one, if a group is too large for the game."""
    is_crowded = max(context.group_sizes, default=0) > context.setup.players[-1]
    most = context.setup.players[-1]
    return context.voice.translate("copy.share_a_hand", count=most) if is_crowded else None


def to_copy(context: GameContext) -> Iterator[ToCopy]:
    """Yield a row for each sheet of the pack but the plan, and for each practice page."""
    for sheet in in_the_pack(context)[1:]:
        if sheet.name == "practice" and len(context.difficulties) > 1:
            yield from _practice_pages(context)
        else:
            title = context.voice.translate(f"title.{sheet.name}")
            yield ToCopy(sheet.name, title, *_copies(context, sheet))


def _copies(context: GameContext, sheet: Sheet) -> tuple[Markup | int, Markup]:
    """Return how many copies of a sheet are needed, and what they go on and whom they are for."""
    translate, has_groups = context.voice.translate, context.groups > 1 or context.group_sizes
    one_each = translate("copy.one_each")
    if sheet.for_the_teacher:
        return 1, translate("copy.for_you")
    if sheet.cut_out and has_groups:  # the document has them all
        sets = translate("copy.marked_sets", count=context.groups)
        return 1, sentences(
            sets, translate("copy.both_sides") if _has_backs(context, sheet) else None
        )
    if sheet.cut_out:
        sides = translate("copy.both_sides") if _has_backs(context, sheet) else None
        return one_each, sentences(translate("copy.cards_for_a_group"), sides)
    if sheet.is_for_a_group:
        return context.groups if has_groups else one_each, translate("copy.for_a_group")
    return sum(context.group_sizes) or one_each, translate("copy.for_a_child", level=context.level)


def _has_backs(context: GameContext, sheet: Sheet) -> bool:
    return sheet.name == "cards" and context.backs != "none"


def _practice_pages(context: GameContext) -> Iterator[ToCopy]:
    translate = context.voice.translate
    for n, difficulty in enumerate(DIFFICULTIES):
        title = sentences(translate("title.practice"), Markup("•" * (n + 1)))
        usual = sum(context.group_sizes) or translate("copy.one_each")
        copies = usual if difficulty == "usual" else translate("copy.as_needed")
        yield ToCopy("practice", title, copies, translate(f"copy.{difficulty}"), n)
