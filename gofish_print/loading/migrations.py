"""Brings the messages of a stored language file up to date. `content/migrations.yaml` says how."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.errors import Message
from gofish_print.text.language import Entry, capitalized


class Migrated(NamedTuple):
    entry: Entry
    written_as: str  # the key under which the file has these words


def migrated(
    messages: Mapping[str, Entry], file: str, notices: list[Message]
) -> dict[str, Migrated]:
    changes = content("migrations.yaml")
    retired = [key for key in messages if key in changes["retired"]]
    # Files have no version, but only one that was written for earlier sheets has a retired key.
    outdated = [key for key in changes["outdated"] if key in messages and retired]
    found = {
        key: Migrated(entry, key)
        for key, entry in messages.items()
        if key not in (*retired, *outdated)
    }
    carried_over = changes["carried_over"] | {key: changes["outdated"][key] for key in outdated}
    carried: set[str] = set()
    for key, earlier in carried_over.items():
        if key not in found and (entry := _joined(messages, earlier)):
            if key in changes["made_sentences"] and isinstance(entry, str):
                entry = f"{capitalized(entry)}."
            found[key] = Migrated(entry, earlier[0])
            carried.update(earlier)
    if unused := [key for key in retired if key not in carried]:
        notices.append(Message("languages.retired", file=file, keys=unused))
    if outdated:
        notices.append(Message("languages.outdated", file=file, keys=outdated))
    return found


def _joined(messages: Mapping[str, Entry], keys: list[str]) -> Entry | None:
    """Their words in a row, if the file has them all. Only plain texts can be joined."""
    entries = [messages.get(key) for key in keys]
    if len(entries) == 1:
        return entries[0]
    texts = [entry for entry in entries if isinstance(entry, str)]
    return " ".join(texts) if len(texts) == len(keys) else None
