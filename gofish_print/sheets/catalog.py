"""The sheets that there are."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gofish_print.sheets import rules
from gofish_print.sheets.kit import Kit


class Sheet(NamedTuple):
    name: str
    build: Callable[[Kit], dict[str, Any]]
    one_page: bool = True


SHEETS = {sheet.name: sheet for sheet in (Sheet("rules", rules.build),)}
