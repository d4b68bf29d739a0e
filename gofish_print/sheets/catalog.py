"""The sheets that there are. Each has a module and a template of its own name."""

from collections.abc import Iterable, Sequence
from importlib import import_module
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

    def may_share_paper_with(self, other: "Sheet") -> bool:
        """Nothing goes on the back of a cut-out, and no child's page on the back of the answers."""
        if self.cut_out or other.cut_out:
            return False
        has_answers = self.has_answers or other.has_answers
        return not has_answers or (self.for_the_teacher and other.for_the_teacher)

    def build(self, context: PrintContext) -> Content:
        module = import_module(f"gofish_print.sheets.{self.name.replace('-', '_')}")
        content: Content = module.build(context)
        return content


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("rules", ("turn-chart", "basics"), pictured=True),
        Sheet("flowchart", ("turn-chart",), pictured=True),
        Sheet("examples", ("scene",), pictured=True),
        Sheet("guide", ("turn-chart", "basics", "scene"), pictured=True),
        Sheet("picture-rules", pictured=True),
        Sheet("table-cards", pictured=True, cut_out=True),
        Sheet("worksheet", ("quiz",), pictured=True),
        Sheet("answers", ("quiz",), pictured=True, has_answers=True, for_the_teacher=True),
        Sheet("scores"),
        Sheet("lesson", pictured=True, for_the_teacher=True),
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

_LEARNING_THE_GAME = (
    "lesson", "rules", "picture-rules", "flowchart", "examples", "scores", "worksheet", "answers",
    "table-cards",
)  # fmt: skip


def pack(context: GameContext) -> Sequence[str]:
    """With a deck, what its lesson needs: the teacher's two pages, the children's, the cards."""
    from gofish_print.sheets.practice import needs_a_key  # the rules sheet needs no tasks

    deck = context.deck
    if deck.kind == "standard":
        return _LEARNING_THE_GAME
    is_for_speaking = (
        bool(deck.dialogue) or deck.is_wordless or context.voice.speaks_another_language
    )
    needs = {
        "lesson": True,
        "practice-answers": needs_a_key(context),
        "sets": True,
        "rules": True,
        "picture-rules": context.level == 1,
        "phrases": is_for_speaking,
        "recording": not deck.is_wordless,
        "practice": True,
        "cards": not deck.has_suits,
    }
    return [name for name, needed in needs.items() if needed]


def sheets_named(names: Iterable[str], context: GameContext) -> list[Sheet]:
    """In the order given, and each once."""
    unpacked = (each for name in names for each in (pack(context) if name == "pack" else [name]))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
