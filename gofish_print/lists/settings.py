"""How to read a list, where its owner says so."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_print.options import Options


class ListSettings(NamedTuple):
    """Each is the option of the same name, and is worked out unless it is given."""

    header: bool | None = None
    columns: Sequence[str] = ()
    separator: str | None = None
    encoding: str | None = None
    tab: str | None = None
    as_typed: bool = False


def list_settings(options: Options) -> ListSettings:
    return ListSettings(*(getattr(options, name) for name in ListSettings._fields))
