"""The sheets that there are. Each has a template and a style of its own name."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from gofish_print.sheets import (
    examples,
    flowchart,
    guide,
    lesson,
    picture_rules,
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
    own_leaf: bool = False  # printed on both sides, it must share no paper with another sheet


SHEETS = {
    sheet.name: sheet
    for sheet in (
        Sheet("rules", rules.build, ("chart", "basics")),
        Sheet("flowchart", flowchart.build, ("chart",)),
        Sheet("examples", examples.build, ("scene",)),
        Sheet("guide", guide.build, ("chart", "basics", "scene")),
        Sheet("picture-rules", picture_rules.build),
        Sheet("table-cards", table_cards.build),
        Sheet("worksheet", worksheet.build, ("quiz",)),
        Sheet("answers", worksheet.build, ("quiz",), own_leaf=True),
        Sheet("scores", scores.build),
        Sheet("lesson", lesson.build),
    )
}
SHEET_NAMES = (*SHEETS, "pack")

_PACK = (
    "lesson", "rules", "picture-rules", "flowchart", "examples", "table-cards", "scores",
    "worksheet", "answers",
)  # fmt: skip


def sheets_named(names: Iterable[str]) -> list[Sheet]:
    """In the order given, and each once."""
    unpacked = (each for name in names for each in (_PACK if name == "pack" else (name,)))
    return [SHEETS[name] for name in dict.fromkeys(unpacked)]
