"""An input file, held in memory."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath

from gofish_print.errors import Choice, Fault, InputError, Message


@dataclass(frozen=True)
class Source:
    """The content of an input file. With no `path`, it can refer to no file but its own."""

    name: str
    data: bytes
    path: Path | None = None
    encoding: str | None = None
    pictures: tuple["Source", ...] = ()  # that come with it. With no data, they are the deck

    @property
    def suffix(self) -> str:
        """The ending of its name, in small letters. The ".5" of "Unit 3.5" is not one."""
        suffix = PurePath(self.name).suffix.lower()
        return suffix if re.fullmatch(r"\.[a-z][a-z0-9]*", suffix) else ""

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem if self.suffix else PurePath(self.name).name

    def question(
        self, message: Message, choices: Iterable[Choice], line: int | None = None
    ) -> InputError:
        """Make the error that asks the user how to read this file."""
        return InputError(Fault(message, self.name, line, choices=tuple(choices)))

    def error(self, message: Message, line: int | None = None) -> InputError:
        return InputError(Fault(message, self.name, line))
