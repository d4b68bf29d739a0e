"""The sheets that there are. Each has a module and a template of its own name."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import groupby, pairwise, permutations
from typing import NamedTuple

from gofish_print.sheets.context import Content, GameContext, PrintContext


class Sheet(NamedTuple):
    name: str
    styles: tuple[str, ...] = ()  # shared ones, beside those that every sheet has
    pictured: bool = False  # it shows the deck's pictures, and so prints their credit
    has_answers: bool = False
    cut_out: bool = False
    for_the_teacher: bool = False
    has_own_style: bool = True
    is_for_a_group: bool = False  # or else each child has one
    is_projected: bool = False  # it has a page size of its own, and in a browser a script

    def may_share_paper_with(self, other: "Sheet") -> bool:
        """Nothing goes on the back of a cut-out, and no child's page on the back of the answers."""
        if self.cut_out or other.cut_out:
            return False
        has_answers = self.has_answers or other.has_answers
        return not has_answers or (self.for_the_teacher and other.for_the_teacher)

    def build(self, context: PrintContext) -> Content:
        module = import_module(f"gofish_print.sheets.{self.name.replace('-', '_')}")
        if module.build not in context.built:
            context.built[module.build] = module.build(context)
        return context.built[module.build]


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("rules", ("turn-chart", "basics"), pictured=True, is_for_a_group=True),
        Sheet("flowchart", ("turn-chart",), pictured=True, is_for_a_group=True),
        Sheet("examples", ("scene",), pictured=True, is_for_a_group=True),
        Sheet("guide", ("turn-chart", "basics", "scene"), pictured=True),
        Sheet("picture-rules", pictured=True, is_for_a_group=True),
        Sheet("table-cards", pictured=True, cut_out=True),
        Sheet("worksheet", ("quiz",), pictured=True),
        Sheet("answers", ("quiz",), pictured=True, has_answers=True, for_the_teacher=True),
        Sheet("experiment", ("experiment",), pictured=True, has_own_style=False),
        Sheet(
            "experiment-answers",
            ("experiment",),
            pictured=True,
            has_answers=True,
            for_the_teacher=True,
            has_own_style=False,
        ),
        Sheet("scores", is_for_a_group=True),
        Sheet("lesson", pictured=True, for_the_teacher=True),
        Sheet("slides", is_projected=True),
        Sheet("slide-notes", pictured=True, for_the_teacher=True),
        Sheet("cards", cut_out=True),
        Sheet("phrases", ("tiles",), pictured=True),
        Sheet("recording", ("tiles",)),
        Sheet("sets", ("tiles",), pictured=True),
        Sheet("practice", ("tiles", "tasks"), pictured=True, has_own_style=False),
        Sheet(
            "practice-answers",
            ("tiles", "tasks"),
            pictured=True,
            has_answers=True,
            for_the_teacher=True,
            has_own_style=False,
        ),
    )
}
SHEET_NAMES = (*SHEETS, "pack")


def in_the_pack(context: GameContext) -> list[Sheet]:
    """The level's sheets, less those that this deck has no use for."""
    deck, names = context.deck, context.age.pack
    unneeded = {
        "phrases": not (deck.dialogue or deck.is_wordless or context.voice.speaks_another_language),
        "recording": deck.is_wordless,
        "cards": deck.has_suits,
        "practice-answers": "practice" in names and not _needs_a_key(context),
    }
    return [SHEETS[name] for name in names if not unneeded.get(name)]


def _needs_a_key(context: GameContext) -> bool:
    return any(task.kind != "trace" for task in SHEETS["practice"].build(context).values["tasks"])


def pack(context: GameContext) -> list[str]:
    """The plan, the keys, the children's pages and the cut-outs, unless that wastes paper."""
    sheets = in_the_pack(context)
    parts = [
        list(part)
        for _, part in groupby(
            sheets, lambda each: (each.for_the_teacher, each.has_answers, each.cut_out)
        )
    ]
    orders = ([each for part in order for each in part] for order in permutations(parts))

    def blanks(order: list[Sheet]) -> int:
        return sum(blank_sides(order, [each.build(context).pages for each in order], context))

    return [each.name for each in min(orders, key=blanks)]


def blank_sides(sheets: Sequence[Sheet], pages: Sequence[int], context: PrintContext) -> list[bool]:
    """Whether one comes before each sheet, to keep cut-outs and answers off other sheets' paper."""
    blanks, used = [False], pages[0]
    for (before, each), count in zip(pairwise(sheets), pages[1:], strict=True):
        is_apart = not (context.prints_one_side or before.may_share_paper_with(each))
        blanks.append(is_apart and used % 2 == 1)
        used += count + blanks[-1]
    return blanks


def sheets_named(names: Iterable[str], context: GameContext) -> list[Sheet]:
    """In the order given, and each once."""
    unpacked = (each for name in names for each in (pack(context) if name == "pack" else [name]))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
