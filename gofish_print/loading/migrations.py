"""Brings the messages of a stored language file up to date. `content/migrations.yaml` says how."""

from collections.abc import Mapping

from gofish_print.built_in import content
from gofish_print.errors import Message
from gofish_print.text.language import Entry


def migrated(messages: Mapping[str, Entry], file: str, notices: list[Message]) -> dict[str, Entry]:
    changes = content("migrations.yaml")
    found = dict(messages)
    for key, earlier in changes["carried_over"].items():
        entries = [messages[each] for each in earlier if each in messages]
        if key in messages or len(entries) < len(earlier):
            continue
        if len(entries) == 1:
            found[key] = entries[0]
        elif all(isinstance(entry, str) for entry in entries):
            found[key] = " ".join(map(str, entries))
    carried = {
        each for key, earlier in changes["carried_over"].items() if key in found for each in earlier
    }
    retired = [key for key in messages if key in changes["retired"]]
    if unused := [key for key in retired if key not in carried]:
        notices.append(Message("languages.retired", file=file, keys=unused))
    return {key: entry for key, entry in found.items() if key not in retired}
