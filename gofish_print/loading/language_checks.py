"""The checks on the terms and messages of a user's language file."""

from collections.abc import Iterator
from typing import Any

from gofish_print.errors import Message, unknown
from gofish_print.files.schema import KeyPath, YamlFile
from gofish_print.loading.migrations import Migrated
from gofish_print.text.language import PLACEHOLDER, Entry, Language

_PLURALS = ("zero", "one", "two", "few", "many", "other")
_MOST_REPEATS = 3  # of a placeholder in one text: messages nest, so more could multiply unbounded
_CHOICES_IN_A_QUIZ = 4


def forms_of(entry: Entry | None) -> set[str]:
    """Return the names of all the forms that an entry has, at any depth."""
    if entry is None or isinstance(entry, str):
        return set()
    within = {form for part in entry.values() for form in forms_of(part)}
    return within if "by" in entry else within | set(entry)


def _labels_every_choice(entry: Entry) -> bool:
    """Tell whether the `quiz.letters` message has a label for every choice in a quiz."""
    return isinstance(entry, str) and len(entry.split()) >= _CHOICES_IN_A_QUIZ


def _placeholders(entry: Entry) -> Iterator[str]:
    """Yield the placeholders in an entry and all its forms, and those that it chooses by."""
    if isinstance(entry, str):
        yield from PLACEHOLDER.findall(entry)
    else:
        for key, part in entry.items():
            yield from [part] if key == "by" else _placeholders(part)


class EntryChecker:
    """A checker that notes the faults in a language file's terms and messages.

    A message may use the terms, and the placeholders of its English original.
    """

    def __init__(
        self,
        file: YamlFile,
        english: Language,
        base: Language,
        terms: dict[str, Entry],
        messages: dict[str, Migrated],
    ) -> None:
        """Prepare to check a file's terms and messages, gathering the forms that they may name."""
        self.file, self.terms, self.messages = file, terms, messages
        self.english = english
        entries = [*base.terms.values(), *base.messages.values(), *terms.values()]
        entries += [each.entry for each in messages.values()]
        self.forms = {"word"}.union(*map(forms_of, entries))

    def check(self) -> None:
        """Record a fault for each unknown or badly written term or message in the file."""
        for key, entry in self.terms.items():
            if key not in self.english.terms:
                self.file.fault(("terms", key), unknown("term", key, self.english.terms))
            self._entry(entry, ("terms", key), set())
        for key, (entry, written_as) in self.messages.items():
            path = ("messages", written_as)
            if key not in self.english.messages:
                self.file.fault(path, unknown("message", key, self.english.messages))
                continue
            self._entry(entry, path, self._allowed_in(key))
            if key == "quiz.letters" and not _labels_every_choice(entry):
                self.file.fault(path, Message("languages.too_few_letters"))

    def _allowed_in(self, key: str) -> set[str]:
        """Return the placeholders that a message may use: the English one's, and the terms."""
        original = self.english.messages[key]
        allowed = {name.partition(".")[0].lower() for name in _placeholders(original)}
        if key not in ("talk.go_fish", "talk.no"):  # it would quote itself without end
            allowed.add("go_fish")
        return allowed | set(self.english.terms)

    def _entry(self, entry: Any, path: KeyPath, allowed: set[str]) -> None:
        """Check an entry's placeholders, braces and forms at every depth, and record any faults."""
        if isinstance(entry, str):
            names = PLACEHOLDER.findall(entry)
            for name in dict.fromkeys(names):
                self._placeholder(name, path, allowed)
            stems = [name.partition(".")[0].lower() for name in names]
            if any(stems.count(stem) > _MOST_REPEATS for stem in stems):
                self.file.fault(path, Message("languages.repeated_placeholder", most=_MOST_REPEATS))
            if set("{}") & set(PLACEHOLDER.sub("", entry)):
                self.file.fault(path, Message("languages.lone_brace"))
        elif entry:
            if "by" in entry:
                self._choice(entry, path, allowed)
            elif "text" not in entry:
                self.file.fault(path, Message("languages.no_text_form"))
            for key in entry.keys() - {"by"}:
                self._entry(entry[key], (*path, key), allowed)

    def _choice(self, choice: dict[str, Any], path: KeyPath, allowed: set[str]) -> None:
        """Check the placeholder and cases of an entry that chooses `by`, and record any faults."""
        by = choice["by"] if isinstance(choice["by"], str) else ""
        self._placeholder(by, (*path, "by"), allowed)
        if "other" not in choice:
            self.file.fault(path, Message("languages.no_other_case"))
        for case in choice.keys() - {"by", *_PLURALS}:
            if "." not in by and not case.isdecimal():
                self.file.fault((*path, case), unknown("plural form", case, _PLURALS))

    def _placeholder(self, placeholder: str, path: KeyPath, allowed: set[str]) -> None:
        """Record a fault if a placeholder's name is not allowed or its form is unknown."""
        name, dot, form = placeholder.partition(".")
        if name.lower() not in allowed:
            self.file.fault(path, unknown("placeholder", name, sorted(allowed)))
        elif dot and form not in self.forms:
            problem = unknown("form", form, sorted(self.forms))
            self.file.fault(
                path, Message("languages.in_placeholder", placeholder=placeholder, problem=problem)
            )
