"""A worked example of each thing that can happen."""

from math import ceil
from typing import Any

from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.scene import scene

_SCENES_A_PAGE = 4


def build(kit: Kit) -> dict[str, Any]:
    scenes = [scene(kit, name, moment) for name, moment in kit.happenings.items()]
    pages = ceil(len(scenes) / _SCENES_A_PAGE)
    return {"scenes": scenes, "per_page": ceil(len(scenes) / pages)}
