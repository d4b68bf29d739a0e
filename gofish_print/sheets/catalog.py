"""The sheets that there are. Each has a module, a template and a style of its own name."""

from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple

from gofish_print.sheets.context import Content, PrintContext


class Sheet(NamedTuple):
    name: str
    styles: tuple[str, ...] = ()  # shared ones, beside those that every sheet has
    pictured: bool = False  # it shows the deck's pictures, and so prints their credit
    own_leaf: bool = False  # printed on both sides, it must share no paper with another sheet
    cut_out: bool = False  # the same, but only in a document that has backs

    def build(self, context: PrintContext) -> Content:
        module = import_module(f"gofish_print.sheets.{self.name.replace('-', '_')}")
        content: Content = module.build(context)
        return content


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("rules", ("chart", "basics"), pictured=True),
        Sheet("flowchart", ("chart",)),
        Sheet("examples", ("scene",), pictured=True),
        Sheet("guide", ("chart", "basics", "scene"), pictured=True),
        Sheet("picture-rules", pictured=True),
        Sheet("table-cards", cut_out=True),
        Sheet("worksheet", ("quiz",), pictured=True),
        Sheet("answers", ("quiz",), pictured=True, own_leaf=True),
        Sheet("scores"),
        Sheet("lesson"),
        Sheet("cards", cut_out=True),
        Sheet("phrases", pictured=True),
        Sheet("recording"),
    )
}
SHEET_NAMES = (*SHEETS, "pack")

_PACK = (
    "lesson", "rules", "picture-rules", "flowchart", "examples", "table-cards", "scores",
    "phrases", "recording", "worksheet", "cards", "answers",
)  # fmt: skip
_FOR_OWN_DECKS = ("phrases", "recording", "cards")


def sheets_named(names: Iterable[str], context: PrintContext) -> list[Sheet]:
    """In the order given, and each once."""
    pack = [name for name in _PACK if context.deck.kind != "standard" or name not in _FOR_OWN_DECKS]
    unpacked = (each for name in names for each in (pack if name == "pack" else (name,)))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
