"""The sheets that there are. Each has a module, a template and a style of its own name."""

from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from gofish_print.sheets.context import Content, PrintContext


class Sheet(NamedTuple):
    name: str
    styles: tuple[str, ...] = ()  # shared ones, beside those that every sheet has
    pictured: bool = False  # it shows the deck's pictures, and so prints their credit
    has_answers: bool = False
    cut_out: bool = False

    @property
    def has_own_paper(self) -> bool:
        """Printed on both sides, it must share no paper with another sheet."""
        return self.has_answers or self.cut_out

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
        Sheet("answers", ("quiz",), pictured=True, has_answers=True),
        Sheet("scores"),
        Sheet("lesson"),
        Sheet("cards", cut_out=True),
        Sheet("phrases", pictured=True),
        Sheet("recording"),
    )
}
SHEET_NAMES = (*SHEETS, "pack")

_PACK = (
    "lesson", "rules", "picture-rules", "flowchart", "examples", "scores", "phrases", "recording",
    "worksheet", "answers", "table-cards", "cards",
)  # fmt: skip
_FOR_OWN_DECKS = ("phrases", "recording", "cards")


def sheets_named(names: Iterable[str], context: PrintContext) -> list[Sheet]:
    """In the order given, and each once."""
    pack = [name for name in _PACK if context.deck.kind != "standard" or name not in _FOR_OWN_DECKS]
    unpacked = (each for name in names for each in (pack if name == "pack" else (name,)))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
