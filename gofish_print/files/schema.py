"""What a value in a YAML file may be. Each schema reads a node or says what to write.

`scripts/schemas.py` describes each kind to editors.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import Any

from gofish_print.errors import Fault, Faults, Message, unknown
from gofish_print.files.typed_text import fold, text_fault, tidy, tidy_lines
from gofish_print.files.yaml_nodes import Node, parse
from gofish_print.limits import FAULTS
from gofish_print.source import Source

KeyPath = tuple[str | int, ...]


class YamlFile:
    """One file being read: its faults so far, and the line of each value."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.faults = Faults()
        self.lines: dict[KeyPath, int] = {}

    def read(self, schema: "Schema") -> Any:
        """Return the file's data. What is faulty is left out, so that the rest can be checked."""
        return schema.read(parse(self.source), (), self)

    def fault(self, where: KeyPath | int, message: Message) -> None:
        """Record a fault at a value's line, or at a line given by its number."""
        line = where if isinstance(where, int) else self.lines.get(where)
        self.faults.append(Fault(message, self.source.name, line))
        if len(self.faults) > FAULTS:
            self.raise_any()

    def raise_any(self) -> None:
        """Raise the recorded faults together, in order of file and line, if there are any."""
        self.faults.sort(key=lambda fault: (fault.source, fault.line or 0))
        self.faults.raise_any()


class Schema(ABC):
    expected: Message  # what to write. A schema is given its code, from `errors/expected.yaml`

    @abstractmethod
    def fits(self, node: Node) -> bool:
        """Tell whether a node has the form that this schema reads."""

    @abstractmethod
    def convert(self, value: Any, path: KeyPath, file: YamlFile) -> Any:
        """Turn the value of a node that fits into data, and record any faults inside it."""

    def read(self, node: Node, path: KeyPath, file: YamlFile) -> Any:
        """Return the node's value, or record a fault and return None."""
        file.lines.setdefault(path, node.line)
        if self.fits(node):
            return self.convert(node.value, path, file)
        keys = [key for key in path if isinstance(key, str)]
        subject = Message("files.the_key", key=keys[-1]) if keys else Message("files.the_file")
        if isinstance(node.value, str):
            code = "files.wrong_text" if node.value.strip() else "files.empty"
        else:
            code = "files.wrong_list" if isinstance(node.value, list) else "files.wrong_keys"
        file.fault(path, Message(code, subject=subject, text=node.value, expected=self.expected))
        return None


class Text(Schema):
    def __init__(
        self, longest: int, expected: str = "expected.text", keeps_lines: bool = False
    ) -> None:
        self.longest, self.expected, self.keeps_lines = longest, Message(expected), keeps_lines

    def fits(self, node: Node) -> bool:
        """Tell whether a node is text that is not blank."""
        return isinstance(node.value, str) and bool(node.value.strip())

    def convert(self, value: str, path: KeyPath, file: YamlFile) -> str | None:
        """Return the text tidied, or record a fault and return None if it cannot be printed."""
        text = tidy_lines(value) if self.keeps_lines else tidy(value)
        if problem := text_fault(text, self.longest):
            file.fault(path, problem)
            return None
        return text


class Whole(Schema):
    """A whole number within a range."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most
        self.expected = Message("expected.whole", least=least, most=most)

    def fits(self, node: Node) -> bool:
        """Tell whether a node is a whole number within the bounds."""
        text = node.value.strip() if isinstance(node.value, str) else ""
        return text.isdecimal() and len(text) < 10 and self.least <= int(text) <= self.most

    def convert(self, value: str, path: KeyPath, file: YamlFile) -> int:
        return int(value)


class OneOf(Schema):
    def __init__(self, *words: str) -> None:
        self.words = {fold(word): word for word in words}
        self.expected = Message("expected.one_of", words=words)

    def fits(self, node: Node) -> bool:
        """Tell whether a node is one of the words, however it is capitalised."""
        return isinstance(node.value, str) and fold(node.value) in self.words

    def convert(self, value: str, path: KeyPath, file: YamlFile) -> Any:
        """Return the chosen word as the schema spells it."""
        return self.words[fold(value)]


class Pattern(Schema):
    """A keyword with a part that varies, such as first_to_5. It is matched as `fold` leaves it."""

    def __init__(self, pattern: str, expected: str) -> None:
        self.pattern, self.expected = pattern, Message(expected)

    def fits(self, node: Node) -> bool:
        """Tell whether a node is text that, once folded, matches the whole pattern."""
        return isinstance(node.value, str) and bool(re.fullmatch(self.pattern, fold(node.value)))

    def convert(self, value: str, path: KeyPath, file: YamlFile) -> str:
        """Return the text in the folded form that matched the pattern."""
        return fold(value)


class Flag(OneOf):
    def __init__(self) -> None:
        super().__init__("true", "yes", "on", "false", "no", "off")
        self.expected = Message("expected.one_of", words=("true", "false"))

    def convert(self, value: str, path: KeyPath, file: YamlFile) -> bool:
        """Return True for "true", "yes" or "on", and False for their opposites."""
        return fold(value) in ("true", "yes", "on")


class Either(Schema):
    def __init__(self, *schemas: Schema) -> None:
        self.schemas = schemas
        self.expected = reduce(
            lambda first, second: Message("expected.either", first=first, second=second),
            (schema.expected for schema in schemas),
        )

    def fits(self, node: Node) -> bool:
        return any(schema.fits(node) for schema in self.schemas)

    def convert(self, value: Any, path: KeyPath, file: YamlFile) -> Any:
        """Convert the value with the first of the schemas that it fits."""
        schema = next(schema for schema in self.schemas if schema.fits(Node(value, 0)))
        return schema.convert(value, path, file)


class ListOf(Schema):
    """A list of items that have one schema.

    A lone value is a list of one. A faulty item is None, so the others keep their places.
    """

    def __init__(self, item: Schema, expected: str, longest: int) -> None:
        self.item, self.expected, self.longest = item, Message(expected), longest

    def fits(self, node: Node) -> bool:
        """Tell whether a node is a list, is empty, or is a lone item."""
        return isinstance(node.value, list) or node.value == "" or self.item.fits(node)

    def convert(self, value: Any, path: KeyPath, file: YamlFile) -> list[Any] | None:
        """Read each item, taking a lone value as a list of one; a list too long is a fault."""
        lone = [Node(value, file.lines[path])] if value else []
        nodes = value if isinstance(value, list) else lone
        if len(nodes) > self.longest:
            file.fault(path, Message("files.list_too_long", longest=self.longest))
            return None
        return [self.item.read(node, (*path, n), file) for n, node in enumerate(nodes)]


class MapOf(Schema):
    def __init__(self, key: Schema, value: Schema, expected: str) -> None:
        self.key, self.value, self.expected = key, value, Message(expected)

    def fits(self, node: Node) -> bool:
        """Tell whether a node is a mapping with at least one entry."""
        return isinstance(node.value, tuple) and bool(node.value)

    def convert(self, value: Any, path: KeyPath, file: YamlFile) -> dict[Any, Any]:
        """Read each key and value of a mapping with its schema, and return them as a dict."""

        def read_key(node: Node) -> Any:
            """Note a key's line for any fault, and read the key with its schema."""
            file.lines[*path, -1] = node.line
            return self.key.read(node, (*path, -1), file)

        entries = _entries(value, read_key, path, file)
        return {key: self.value.read(node, (*path, key), file) for key, node in entries}


class Record(Schema):
    """A mapping with named fields. Those that are absent or faulty are left out."""

    def __init__(
        self,
        fields: Mapping[str, Schema],
        expected: str,
        required: tuple[str, ...] = (),
        key_name: str = "key",
    ) -> None:
        self.fields, self.expected = fields, Message(expected)
        self.required, self.key_name = required, key_name

    def fits(self, node: Node) -> bool:
        """Tell whether a node is a mapping, whatever its keys."""
        return isinstance(node.value, tuple)

    def convert(self, value: Any, path: KeyPath, file: YamlFile) -> dict[str, Any]:
        """Read the known fields into a dict, and record a fault for each unknown or missing key."""

        def read_key(node: Node) -> str | None:
            """Return the field that a key names, or record a fault and return None."""
            if isinstance(node.value, str) and fold(node.value) in self.fields:
                return fold(node.value)
            message = self._unknown(node.value if isinstance(node.value, str) else "[…]")
            file.fault(node.line, message)
            return None

        entries = _entries(value, read_key, path, file)
        data = {
            key: self.fields[key].read(node, (*path, key), file)
            for key, node in entries
            # A heading with nothing under it, as when its lines are commented out, is as none.
            if node.value != "" or not isinstance(self.fields[key], Record | MapOf)
        }
        for key in self.required:
            if key not in data:
                file.fault(
                    path, Message("files.missing_key", key=key, expected=self.fields[key].expected)
                )
        return {key: found for key, found in data.items() if found is not None}

    def _unknown(self, key: str) -> Message:
        """Say that a key is unknown, or which field it belongs under if it is only misplaced."""
        for name, schema in self.fields.items():
            if isinstance(schema, Record) and fold(key) in schema.fields:
                return Message("files.misplaced_key", key=key, parent=name)
        return unknown(self.key_name, key, self.fields)


def _entries(
    pairs: tuple[tuple[Node, Node], ...],
    read_key: Callable[[Node], Any],
    path: KeyPath,
    file: YamlFile,
) -> Iterator[tuple[Any, Node]]:
    """Yield each readable key with its value's node, and report any key that is repeated."""
    for key_node, node in pairs:
        if (key := read_key(key_node)) is None:
            continue
        if first := file.lines.get((*path, key)):
            message = Message("files.repeated_key", key=key, line=first)
            file.fault(key_node.line, message)
            continue
        file.lines[*path, key] = key_node.line
        yield key, node
