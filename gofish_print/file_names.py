"""The name that a document is saved under, unless the user gives one."""

import re
import zlib
from collections.abc import Iterable
from pathlib import PurePath

from gofish_print.options import Options, Reference, Source
from gofish_print.sheets.context import GameContext

_LONGEST_STEM = 160  # bytes


def default_stem(options: Options, context: GameContext, sheets: list[str]) -> str:
    """Names what sets this document apart, so that it does not replace a different one."""

    def name(reference: Reference | None) -> str:
        return PurePath(reference.name if isinstance(reference, Source) else reference or "").stem

    game = [name(options.deck), *map(name, options.variants), *options.rules]
    unusual = {
        name(options.lang): options.lang != Options.lang,
        context.paper: context.paper != context.language.paper,
        "low ink": context.ink == "low",
        name(options.scenario): context.scenario,
        " ".join(options.names): options.names,
        f"{options.players} players": options.players,
        f"{options.copies} copies": options.copies,
        name(options.font): context.font,
        context.card_size: context.card_size != Options.card_size,
        f"{context.backs} backs": context.backs != Options.backs,
        f"{context.groups} groups": context.groups > 1,
        f"level {context.level}": context.level != Options.level,
        f"seed {context.seed}": context.seed != Options.seed,
    }
    words = (word for word in unusual if unusual[word])
    return _file_stem(["go fish", *(game if any(game) else ["classic"]), *sheets, *words])


def _file_stem(parts: Iterable[str]) -> str:
    """Letters, digits and hyphens only, whatever the user called things."""
    words = re.findall(r"[^\W_]+", " ".join(parts).lower())
    whole = "-".join(words).encode()
    if len(whole) <= _LONGEST_STEM:
        return whole.decode()
    return f"{whole[:_LONGEST_STEM].decode(errors='ignore')}-{zlib.crc32(whole):08x}"
