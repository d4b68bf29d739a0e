"""Errors and notices as data. `content/errors/` words them, and the maker may reword them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from string import Formatter
from typing import Any

from gofish_print.limits import FAULTS
from gofish_print.shell import OptionValue, typed_option

_LONGEST_QUOTE = 60
_MOST_CHOICES_SHOWN = 30
_WIDEST_COLUMN = 24  # characters of a cell that a question shows in a terminal
_JOINERS = "\u200c\u200d"  # part of the spelling of Persian words, and of emoji


@dataclass(init=False)
class Message:
    """Something to tell the user. The code `files.empty` is `empty` in `errors/files.yaml`."""

    code: str
    arguments: dict[str, Any]

    def __init__(self, code: str, /, **arguments: Any) -> None:
        self.code, self.arguments = code, arguments

    def worded(self, rewordings: Mapping[str, str]) -> str:
        """Put it into words: those of `rewordings` if it has some for this code."""
        from gofish_print.built_in import content  # `--help` loads no YAML

        topic, _, name = self.code.partition(".")
        template = rewordings.get(self.code, content(f"errors/{topic}.yaml")[name])
        return _Wording(rewordings).vformat(template, (), self.arguments)

    def __str__(self) -> str:
        return self.worded({})


class _Wording(Formatter):
    """Fills in a message. An argument may be another message, a list, or None for nothing."""

    def __init__(self, rewordings: Mapping[str, str]) -> None:
        self.rewordings = rewordings

    def format_field(self, value: Any, format_spec: str) -> str:
        if value is None:
            return ""
        if isinstance(value, Message):
            return value.worded(self.rewordings)
        match format_spec:
            case "quoted":
                return self._quoted(str(value))
            case "list":
                return ", ".join(map(str, value))
            case "or":
                return self._mark("marks.or").join(map(str, value))
            case "quoted_list":
                return ", ".join(map(self._quoted, value))
            case "quoted_or":
                return self._mark("marks.or").join(map(self._quoted, value))
            case "joined":
                return "".join(self.format_field(each, "") for each in value)
            case "quoted_and":
                return self._mark("marks.and").join(map(self._quoted, value))
        return format(value, format_spec)

    def _mark(self, code: str) -> str:
        return Message(code).worded(self.rewordings)

    def _quoted(self, text: str) -> str:
        return Message("marks.quoted", text=_shortened(text)).worded(self.rewordings)


@dataclass(frozen=True)
class Choice:
    """One answer to a question: `replace(options, **choice.settings)` gives it."""

    option: str  # a field of `Options`
    value: OptionValue
    label: Message = field(hash=False)  # what it means, to be followed by the sample
    sample: tuple[str, ...]  # the cards that one line of the list would then make
    also: tuple[tuple[str, OptionValue], ...] = ()  # what would otherwise be asked next

    @property
    def settings(self) -> dict[str, OptionValue]:
        return {self.option: self.value, **dict(self.also)}

    @property
    def flag(self) -> str:
        """This answer as it is typed on the command line."""
        return " ".join(typed_option(*setting) for setting in self.settings.items())


@dataclass(frozen=True)
class Excerpt:
    """The rows of a list that a question is about, in the columns that the user can name."""

    rows: tuple[tuple[str, ...], ...]
    naming: Choice  # an example of naming those columns

    def lines(self) -> list[str]:
        """Set the rows out for a terminal, under the numbers of their columns."""
        numbers = [str(number) for number in range(1, len(self.rows[0]) + 1)]
        longest = _WIDEST_COLUMN if len(numbers) > 1 else _LONGEST_QUOTE
        rows = [numbers, *([_shortened(text, longest) for text in row] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return [" | ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


@dataclass(frozen=True)
class Fault:
    """One thing to mend, and where. With `choices`, it is a question."""

    problem: Message = field(hash=False)
    source: str = ""
    line: int | None = None
    option: str = ""  # the field of `Options` that led to it
    switch: str = ""  # the switch, if that field is `rules`
    choices: tuple[Choice, ...] = ()
    excerpt: Excerpt | None = None

    @property
    def message(self) -> str:
        if not self.choices:
            return str(self.problem)
        lines = [str(self.problem)]
        if self.excerpt:
            lines += [f"    {line}" for line in self.excerpt.lines()]
        lines.append(str(Message("lists.choose")))
        width = max(len(choice.flag) for choice in self.choices)
        for each in self.choices:
            setting = each.flag.ljust(width)
            offer = Message("lists.choice", setting=setting, label=each.label, sample=each.sample)
            lines.append(f"  {offer}")
        if self.excerpt:
            lines.append(str(Message("lists.name_columns", setting=self.excerpt.naming.flag)))
        return "\n".join(lines)

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}, line {self.line}"
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """Bad input, with every fault that was found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class MissingLibraryError(Exception):
    """This system lacks a library that the chosen format needs."""


class Faults(list[Fault]):
    """Gathers the faults of several readers, so that one run reports them all."""

    @contextmanager
    def gather(self, option: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.extend(replace(fault, option=fault.option or option) for fault in error.faults)

    def raise_any(self) -> None:
        if not self:
            return
        faults = list(dict.fromkeys(self))
        if len(faults) > FAULTS:
            faults[FAULTS:] = [Fault(Message("options.more"), option=faults[-1].option)]
        raise InputError(*faults)


def input_error(code: str, /, **arguments: Any) -> InputError:
    """Make an error of one fault, which belongs to no file."""
    return InputError(Fault(Message(code, **arguments)))


def quoted(text: str) -> str:
    return f"“{_shortened(text)}”"


def _shortened(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """Make a user's text short enough and plain enough to repeat in a terminal."""
    start = re.sub(r"\s", " ", text[:longest])
    shown = "".join(char if char.isprintable() or char in _JOINERS else "?" for char in start)
    return f"{shown}…" if len(text) > longest else shown


def unknown(what: str, name: str, known: Iterable[str]) -> Message:
    """Say that `name` is no `what`, one of `errors/things.yaml`, and what to write instead."""
    names = {each.lower(): each for each in known}
    nearest = get_close_matches(name[:_LONGEST_QUOTE].lower(), names, n=1)
    can_list = 0 < len(names) <= _MOST_CHOICES_SHOWN
    return Message(
        "options.unknown",
        what=Message("things." + what.replace(" ", "_")),
        name=name,
        nearest=Message("options.nearest", name=names[nearest[0]]) if nearest else None,
        known=Message("options.known", names=list(names.values())) if can_list else None,
    )
