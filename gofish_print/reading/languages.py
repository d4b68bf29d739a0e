"""Loads a language."""

from functools import cache

from gofish_print.reading.source import content
from gofish_print.wording.language import Language, SoundChange


@cache
def built_in_language(code: str) -> Language:
    data = content(f"languages/{code}.yaml")
    changes = tuple(SoundChange(**change) for change in data["sound_changes"])
    return Language(**{**data, "sound_changes": changes})
