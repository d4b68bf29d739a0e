"""The sheets that there are. Each has a template and a style of its own name."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from gofish_print.sheets import (
    cards,
    examples,
    flowchart,
    guide,
    lesson,
    phrases,
    picture_rules,
    recording,
    rules,
    scores,
    table_cards,
    worksheet,
)
from gofish_print.sheets.kit import Kit


class Sheet(NamedTuple):
    name: str
    build: Callable[[Kit], dict[str, Any]]
    styles: tuple[str, ...] = ()  # shared ones, beside those that every sheet has
    pictured: bool = False  # it shows the deck's pictures, and so prints their credit
    own_leaf: bool = False  # printed on both sides, it must share no paper with another sheet
    cut_out: bool = False  # the same, but only in a document that has backs


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("rules", rules.build, ("chart", "basics"), pictured=True),
        Sheet("flowchart", flowchart.build, ("chart",)),
        Sheet("examples", examples.build, ("scene",), pictured=True),
        Sheet("guide", guide.build, ("chart", "basics", "scene"), pictured=True),
        Sheet("picture-rules", picture_rules.build, pictured=True),
        Sheet("table-cards", table_cards.build, cut_out=True),
        Sheet("worksheet", worksheet.build, ("quiz",), pictured=True),
        Sheet("answers", worksheet.build, ("quiz",), pictured=True, own_leaf=True),
        Sheet("scores", scores.build),
        Sheet("lesson", lesson.build),
        Sheet("cards", cards.build, cut_out=True),
        Sheet("phrases", phrases.build, pictured=True),
        Sheet("recording", recording.build),
    )
}
SHEET_NAMES = (*SHEETS, "pack")

_PACK = (
    "lesson", "rules", "picture-rules", "flowchart", "examples", "table-cards", "scores",
    "phrases", "recording", "worksheet", "cards", "answers",
)  # fmt: skip
_FOR_OWN_DECKS = ("phrases", "recording", "cards")


def sheets_named(names: Iterable[str], kit: Kit) -> list[Sheet]:
    """In the order given, and each once."""
    pack = [
        name for name in _PACK if kit.setup.deck.kind != "standard" or name not in _FOR_OWN_DECKS
    ]
    unpacked = (each for name in names for each in (pack if name == "pack" else (name,)))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
