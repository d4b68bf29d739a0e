"""The name that a document is saved under, unless the user gives one."""

import json
import unicodedata
import zlib
from collections.abc import Iterable

from gofish_print.files.inputs import Inputs
from gofish_print.lists.settings import HOW_TO_READ
from gofish_print.loading.levels import level_for
from gofish_print.options import DECLARATIONS, Options, Reference
from gofish_print.sheets.context import GameContext
from gofish_print.source import Source

_LONGEST_STEM = 160  # bytes
_NAMED_FIRST = (
    "deck",
    "each_list",
    "variants",
    "rules",
    "sheets",
    "format",
    "kit",
)  # or in the suffix
_OWN_WORDS = ("title", "notes", "question", "yes", "no", "match_text")


def default_stem(options: Options, context: GameContext, sheets: list[str], inputs: Inputs) -> str:
    """Name what sets this document apart, so that it does not replace a different one."""

    def name(reference: Reference | None) -> str:
        return (
            reference if isinstance(reference, Source) else Source(str(reference or ""), b"")
        ).stem

    game = [name(options.deck), options.tab or "", *map(name, options.variants), *options.rules]
    unusual: dict[str, tuple[str, object]] = {
        "lang": (name(options.lang), options.lang != Options.lang),
        "paper": (context.paper, context.paper != context.language.paper),
        "ink": ("low ink", context.ink == "low"),
        "scenario": (name(options.scenario), context.scenario),
        "names": (" ".join(options.names), options.names),
        "players": (f"{options.players} players", options.players),
        "copies": (f"{options.copies} copies", options.copies),
        "faces": (f"faces {options.faces}", options.faces),
        "find_pictures": ("with pictures", options.find_pictures),
        "match_by": (f"by {options.match_by}", options.match_by),
        "speak": (f"speak {name(options.speak)}", context.spoken),
        "title": (options.title or "", options.title),
        "gap": (f"{options.gap:g} mm gap", options.gap),
        "font": (name(options.font), context.font),
        "card_size": (context.card_size, context.card_size != Options.card_size),
        "backs": (f"{context.backs} backs", context.backs != Options.backs),
        "groups": (f"{context.groups} groups", options.groups > 1),
        "children": (f"{options.children} children", options.children),
        "level": (f"level {context.level}", context.level != level_for(context.deck)),
        "seed": (f"seed {context.seed}", context.seed != Options.seed),
    }
    # Any other option is named with its value, so that a new one needs no line here.
    others = DECLARATIONS.keys() - {*unusual, *_NAMED_FIRST, *_OWN_WORDS, *HOW_TO_READ}
    for option in sorted(others):
        value = getattr(options, option)
        unusual[option] = (f"{option} {value}", value != getattr(Options, option))
    words = (word for word, is_unusual in unusual.values() if is_unusual)
    stem = file_stem(["go fish", *(game if any(game) else ["classic"]), *sheets, *words])
    # Two files or titles can have names that read alike, and one file can be read in two ways.
    own_words = {name: getattr(options, name) for name in _OWN_WORDS if getattr(options, name)}
    if any(not name.isalnum() or name != name.capitalize() for name in options.names):
        own_words["names"] = options.names  # the stem has lost some of what tells them apart
    if not inputs.named and not own_words:
        return stem
    how_to_read = [getattr(options, name) for name in HOW_TO_READ]
    whole = json.dumps([inputs.named, how_to_read, own_words])
    return f"{stem}-{zlib.crc32(whole.encode()):08x}"


def file_stem(parts: Iterable[str]) -> str:
    """Join the parts into a name of letters, digits and hyphens, whatever the user typed."""
    text = unicodedata.normalize("NFC", " ".join(parts).lower())
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    whole = "-".join(words).encode()
    if len(whole) <= _LONGEST_STEM:
        return whole.decode()
    return f"{whole[:_LONGEST_STEM].decode(errors='ignore')}-{zlib.crc32(whole):08x}"
