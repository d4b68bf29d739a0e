"""What can go wrong, in terms that a user can act on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches

from gofish_print.limits import FAULTS


@dataclass(frozen=True)
class Fault:
    """One thing to mend. `option` is the field of `Options` that led to it."""

    message: str
    source: str = ""
    line: int | None = None
    option: str = ""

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
        if self:
            faults = list(dict.fromkeys(self))
            rest = Fault("There are more faults after these.", option=faults[-1].option)
            raise InputError(*faults[:FAULTS], *[rest] * (len(faults) > FAULTS))


def quoted(text: str) -> str:
    """A user's text, short enough and plain enough to repeat in a terminal."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:60])
    return f"“{shown}…”" if len(text) > 60 else f"“{shown}”"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that `name` is no `what`, and what to write instead."""
    names = {each.lower(): each for each in known}
    nearest = get_close_matches(name[:60].lower(), names, n=1)
    hint = f" Did you mean {quoted(names[nearest[0]])}?" if nearest else ""
    choices = f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 30 else ""
    return f"Unknown {what} {quoted(name)}.{hint}{choices}"
