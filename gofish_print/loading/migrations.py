"""This module updates the messages of a stored language file, as `content/migrations.yaml` says."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.text.language import Entry


class Migrated(NamedTuple):
    entry: Entry
    written_as: str  # the key under which the file has these words


def migrated(messages: Mapping[str, Entry]) -> tuple[dict[str, Migrated], list[str]]:
    """Return the messages by their present keys, and the retired keys whose words have no use."""
    changes = content("migrations.yaml")
    retired = [key for key in messages if key in changes["retired"]]
    found = {key: Migrated(entry, key) for key, entry in messages.items() if key not in retired}
    carried: set[str] = set()
    for key, earlier in changes["carried_over"].items():
        if key not in found and (entry := _joined(messages, earlier)):
            found[key] = Migrated(entry, earlier[0])
            carried.update(earlier)
    return found, [key for key in retired if key not in carried]


def _joined(messages: Mapping[str, Entry], keys: list[str]) -> Entry | None:
    """Join the messages with these keys, if the file has them all. Only plain texts can join."""
    entries = [messages.get(key) for key in keys]
    if len(entries) == 1:
        return entries[0]
    texts = [entry for entry in entries if isinstance(entry, str)]
    return " ".join(texts) if len(texts) == len(keys) else None
