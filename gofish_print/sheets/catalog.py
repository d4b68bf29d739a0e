"""The list of all sheets. Each has a template of its name, and all but keys have a module too."""

from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from typing import NamedTuple

from gofish_print.sheets.context import Content, PrintContext


class Sheet(NamedTuple):
    """One kind of sheet, with what is needed to style it and to place it in a document."""

    name: str
    styles: tuple[str, ...] = ()  # shared ones, beside those that every sheet has
    pictured: bool = False  # it shows the deck's pictures, and so prints their credit
    has_own_style: bool = True
    key_to: str = ""  # the sheet that it shows again, with the answers
    cut_out: bool = False
    for_the_teacher: bool = False
    is_for_a_group: bool = False  # or else each child has one
    may_spread_out: bool = False  # it has looser styles, for when it leaves much of its page empty
    runs_on: bool = False  # it takes as many pages as it needs, and they have no numbers
    is_projected: bool = False  # it has a page size of its own, and in a browser a script

    def may_share_paper_with(self, other: "Sheet") -> bool:
        """Tell whether the two sheets may be printed back to back.

        Nothing goes on the back of a cut-out, and no child's page on the back of the answers.
        """
        if self.cut_out or other.cut_out:
            return False
        has_answers = self.key_to or other.key_to
        return not has_answers or (self.for_the_teacher and other.for_the_teacher)

    def build(self, context: PrintContext) -> Content:
        """Return the sheet's content, which its module builds once for each context."""
        name = self.key_to or self.name
        if name not in context.built:
            module = import_module(f"gofish_print.sheets.{name.replace('-', '_')}")
            context.built[name] = module.build(context)
        content = context.built[name]
        return content.key if self.key_to and content.key else content


# In the order of a pack: the plan, the rules, the children's pages, the keys and the cards.
SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("lesson", pictured=True, for_the_teacher=True),
        Sheet(
            "rules",
            ("turn-chart", "basics"),
            pictured=True,
            is_for_a_group=True,
            may_spread_out=True,
        ),
        Sheet("large-print", ("turn-chart", "basics"), pictured=True, runs_on=True),
        Sheet("picture-rules", pictured=True, is_for_a_group=True),
        Sheet("flowchart", ("turn-chart",), pictured=True, is_for_a_group=True),
        Sheet("examples", ("scene",), pictured=True, is_for_a_group=True),
        Sheet("guide", ("turn-chart", "basics", "scene"), pictured=True),
        Sheet("slides", is_projected=True),
        Sheet("slide-notes", pictured=True, for_the_teacher=True),
        Sheet("phrases", ("tiles",), pictured=True, is_for_a_group=True),
        Sheet("scores", is_for_a_group=True),
        Sheet("recording", ("tiles",)),
        Sheet("experiment", ("experiment",), has_own_style=False, pictured=True),
        Sheet("worksheet", ("quiz",), pictured=True),
        Sheet("practice", ("tiles", "tasks"), has_own_style=False, pictured=True),
        Sheet("sets", ("tiles",), pictured=True),
        Sheet("progress", ("tiles",), pictured=True),
        Sheet(
            "experiment-answers",
            ("experiment",),
            has_own_style=False,
            pictured=True,
            key_to="experiment",
            for_the_teacher=True,
        ),
        Sheet("answers", ("quiz",), pictured=True, key_to="worksheet", for_the_teacher=True),
        Sheet(
            "practice-answers",
            ("tiles", "tasks"),
            has_own_style=False,
            pictured=True,
            key_to="practice",
            for_the_teacher=True,
        ),
        Sheet("table-cards", pictured=True, cut_out=True),
        Sheet("cards", cut_out=True),
    )
}
SHEET_NAMES = (*SHEETS, "pack")


def leaf_starts(sheets: Sequence[Sheet], context: PrintContext) -> list[bool]:
    """Tell, for each sheet, whether it must be kept off the back of the page before it."""
    may_follow = (context.prints_one_side or a.may_share_paper_with(b) for a, b in pairwise(sheets))
    return [False, *(not may for may in may_follow)]


def blank_sides(sheets: Sequence[Sheet], pages: Sequence[int], context: PrintContext) -> list[bool]:
    """Tell, for each sheet, whether a blank side must come before it.

    Blank sides keep cut-outs and answers off other sheets' paper.
    """
    blanks, used = [], 0
    for starts_a_leaf, count in zip(leaf_starts(sheets, context), pages, strict=True):
        blanks.append(starts_a_leaf and used % 2 == 1)
        used += count + blanks[-1]
    return blanks


def page_numbers(
    sheets: Sequence[Sheet], pages: Sequence[int], context: PrintContext
) -> dict[str, range]:
    """Return the numbers of each sheet's pages in a document, given how many each takes."""
    numbers, used = {}, 0
    for sheet, count, blank in zip(sheets, pages, blank_sides(sheets, pages, context), strict=True):
        numbers[sheet.name] = range(used + blank + 1, used + blank + count + 1)
        used += blank + count
    return numbers
