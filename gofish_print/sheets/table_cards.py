"""A reminder to cut out for each player."""

from typing import Any

from gofish_print.sheets.kit import Kit
from gofish_print.wording import rules


def build(kit: Kit) -> dict[str, Any]:
    return {"owners": kit.name_slots, "turn": rules.turn(kit.voice, kit.flow)}
