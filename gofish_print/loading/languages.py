"""The built-in languages, and files that add a language or change a few of its words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from gofish_print.built_in import built_in_name, built_in_names, content
from gofish_print.errors import Message
from gofish_print.files.inputs import Inputs, built_in_source, text_of
from gofish_print.files.schema import (
    Either,
    ListOf,
    MapOf,
    OneOf,
    Record,
    Schema,
    Text,
    YamlFile,
)
from gofish_print.game.switches import PLAYERS, USUAL_MOST_PLAYERS
from gofish_print.limits import MESSAGE_LENGTH, NAME_LENGTH
from gofish_print.loading.language_checks import EntryChecker, forms_of
from gofish_print.loading.migrations import migrated
from gofish_print.options import Reference
from gofish_print.source import Source
from gofish_print.text.language import Entry, Language, SoundChange


def _entry(depth: int) -> Schema:
    """Return the schema of an entry: a text, or forms nested no deeper than this."""
    text = Text(MESSAGE_LENGTH, "expected.entry")
    return Either(text, MapOf(Text(30), _entry(depth - 1), "expected.forms")) if depth else text


_SOUNDS = ListOf(Text(10), "expected.sounds", 100)
_SOUND_CHANGE = Record(
    {"word": Text(20), "becomes": Text(20), "before": _SOUNDS, "unless": _SOUNDS},
    "expected.sound_change",
    required=("word", "becomes", "before"),
)
LANGUAGE = Record(
    {
        "extends": OneOf(*built_in_names("language")),
        "code": Text(20, "expected.tag"),
        "name": Text(40),
        "paper": OneOf("letter", "a4"),
        "direction": OneOf("ltr", "rtl"),
        "names": ListOf(Text(NAME_LENGTH), "expected.names", PLAYERS[-1]),
        "sound_changes": ListOf(_SOUND_CHANGE, "expected.list", 50),
        "terms": MapOf(Text(60), _entry(1), "expected.terms"),
        "messages": MapOf(Text(60), _entry(3), "expected.messages"),
    },
    "expected.language",
    required=("extends",),
)


@cache
def built_in_language(code: str) -> Language:
    return Language(**_fields(content(f"languages/{code}.yaml")), base=code)


def _fields(data: Mapping[str, Any]) -> dict[str, Any]:
    """Turn a language file's data into the arguments of `Language`, leaving out `extends`."""
    fields = {key: value for key, value in data.items() if key != "extends"}
    if "sound_changes" in fields:
        fields["sound_changes"] = [SoundChange(**change) for change in data["sound_changes"]]
    return fields


def load_language(reference: Reference, inputs: Inputs) -> Language:
    """Return the built-in language that a reference names, or else read its file."""
    if code := built_in_name("language", reference):
        return built_in_language(code)
    return read_language(inputs.find("language", reference))


def read_language(source: Source) -> Language:
    """Read and check a language file, and lay it over the built-in language that it extends."""
    file = YamlFile(source)
    data = file.read(LANGUAGE) or {}
    base = built_in_language(data.get("extends", "en"))
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", data.get("code", base.code)):
        file.fault(("code",), Message("languages.not_a_tag"))
    if len(set(data.get("names", base.names))) < USUAL_MOST_PLAYERS:
        file.fault(("names",), Message("languages.too_few_names", count=USUAL_MOST_PLAYERS))
    terms = data.get("terms", {})
    if "book" in terms:  # which serves for any four cards, unless the file tells them apart
        terms = {"four": terms["book"], **terms}
    own, retired = migrated(data.get("messages", {}))
    EntryChecker(file, built_in_language("en"), base, terms, own).check()
    file.raise_any()
    messages = {key: each.entry for key, each in own.items()}
    notices = [Message("languages.retired", file=source.name, keys=retired)] if retired else []

    merged: dict[str, Any] = {
        "names": list(dict.fromkeys((*data.get("names", ()), *base.names))),
        "terms": {**base.terms, **terms},
        "messages": {**base.messages, **messages},
    }
    language = replace(base, **(_fields(data) | merged))
    if language.primary == base.primary:
        return replace(language, notices=[*notices, *_lacking_forms(source, base, terms)])
    if lacking := [key for key in (*base.terms, *base.messages) if key not in terms | messages]:
        notices.append(
            Message(
                "languages.lacks_entries",
                file=source.name,
                count=len(lacking),
                language=base.name,
                keys=lacking,
            )
        )
    if language.text_direction == "rtl":
        borrowed = {key: _left_to_right(entry) for key, entry in base.messages.items()}
        language = replace(language, messages=borrowed | messages)
    sound_changes = _fields(data).get("sound_changes", ())
    paper = data.get("paper", "a4")
    return replace(language, paper=paper, sound_changes=sound_changes, notices=notices)


def _left_to_right(entry: Entry) -> Entry:
    """Mark a sentence borrowed from the base language as left-to-right, and drop its bold.

    It must be in one piece, since a right-to-left line reverses the order of pieces.
    """
    is_sentence = isinstance(entry, str) and entry.endswith((".", "?", "!"))
    return f"\u200e{str(entry).replace('**', '')}\u200e" if is_sentence else entry


def _lacking_forms(source: Source, base: Language, terms: Mapping[str, Entry]) -> Iterator[Message]:
    """Yield a notice for each term that lacks a form which the base language gives it.

    It is not an error, so that a file still opens when a term gains a form.
    """
    for name, entry in terms.items():
        if lacking := sorted(forms_of(base.terms[name]) - forms_of(entry) - {"text"}):
            yield Message("languages.lacks_forms", file=source.name, term=name, forms=lacking)


def starter_file(extends: str, code: str | None) -> str:
    """Return a language file for the user to fill in.

    It is the built-in file with every entry commented out, under a heading that says what to do.
    """
    entries = text_of(built_in_source("language", extends)).partition("\nterms:\n")[2]
    commented = re.sub(r"^  (?=.)", "  # ", entries, flags=re.MULTILINE)
    names = ", ".join(built_in_language(extends).names)
    heading = [
        "# Remove the “# ” before each entry that you want to change, and rewrite its text.",
        "# Keep what is in {braces}. Whatever you leave out comes from the language it extends.",
        f"extends: {extends}",
        f"code: {code}" if code else "# code: pl  # only for a new language",
        "# paper: a4",
        f"# names: [{names}]",
    ]
    return "\n".join([*heading, "", "terms:", commented])
