"""The ready decks that are made from their names, and so have no file."""

import json
import re

from gofish_print import limits
from gofish_print.built_in import ReadyName, content
from gofish_print.errors import input_error
from gofish_print.options import Reference
from gofish_print.source import Source

_LOWEST_SUM, _HIGHEST_TABLE, _USUAL_LAST = 2, 20, 10


def made_up_deck(reference: Reference | None) -> ReadyName | None:
    """Return the name in lower case if a deck is made from it, or else None.

    Such a name is `standard`, a sum such as `make-12`, or tables as in `times-6-7` and
    `times-6-7-up-to-12`.
    """
    name = "" if isinstance(reference, Source) else str(reference).lower()
    is_made_up = re.fullmatch(
        r"standard|make-[0-9]{1,9}|times(-[0-9]{1,9}){1,20}(-up-to-[0-9]{1,9})?", name
    )
    return ReadyName(name) if is_made_up else None


def made_up_file(name: str) -> Source:
    """Write the deck file that such a name stands for."""
    start, _, last = name.partition("-up-to-")
    kind, *numbers = start.split("-")
    if kind == "make":
        deck = _sum(int(numbers[0]))
    else:
        deck = _tables([*dict.fromkeys(map(int, numbers))], int(last or _USUAL_LAST))
    return Source(name, json.dumps(deck, indent=1, ensure_ascii=False).encode(), encoding="utf-8")


def _sum(total: int) -> dict[str, object]:
    if not _LOWEST_SUM <= total <= limits.SUM:
        raise input_error("decks.no_such_sum", least=_LOWEST_SUM, most=limits.SUM)
    return {"sum": total}


def _tables(tables: list[int], last: int) -> dict[str, object]:
    """Return the ready deck of times facts, with each of these tables from 1 to `last`."""
    if not all(1 <= table <= _HIGHEST_TABLE for table in (*tables, last)):
        raise input_error("decks.no_such_table", most=_HIGHEST_TABLE)
    facts, named = content("decks/times.yaml"), ", ".join(map(str, tables))
    rows = [(table, n) for table in tables for n in range(1, last + 1)]
    return {
        **facts,
        "title": {
            lang: f"{title} ({named})" if len(tables) < 7 else title
            for lang, title in facts["title"].items()
        },
        # Its standard is for facts within 100.
        "standards": facts["standards"] if max(*tables, last) <= 10 else [],
        "sets": [[a * b, {"en": f"{a} × {b}", "de": f"{a} · {b}"}] for a, b in rows],
    }
