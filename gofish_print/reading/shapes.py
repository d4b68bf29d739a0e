"""The shapes that a value in a YAML file can have. Each reads a node or says what to write."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gofish_print.errors import Fault, Faults, quoted, unknown
from gofish_print.limits import FAULTS
from gofish_print.options import Source
from gofish_print.reading.nodes import Node, parse
from gofish_print.reading.text import fold, text_fault, tidy

Schema = dict[str, Any]
KeyPath = tuple[str | int, ...]


class Reading:
    """One file being read: its faults so far, and the line of each value."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.faults = Faults()
        self.lines: dict[KeyPath, int] = {}

    def read(self, shape: "Shape") -> Any:
        """The file's data. What is faulty is left out, so that the rest can be checked further."""
        return shape.read(parse(self.source), (), self)

    def fault(self, where: KeyPath | int, message: str) -> None:
        """At a value's line, or at a line by its number."""
        line = where if isinstance(where, int) else self.lines.get(where)
        self.faults.append(Fault(message, self.source.name, line))
        if len(self.faults) > FAULTS:
            self.raise_any()

    def raise_any(self) -> None:
        self.faults.sort(key=lambda fault: (fault.source, fault.line or 0))
        self.faults.raise_any()


class Shape(ABC):
    expected: str  # what to write, to follow the word "write"

    @abstractmethod
    def fits(self, node: Node) -> bool: ...

    @abstractmethod
    def convert(self, value: Any, path: KeyPath, reading: Reading) -> Any: ...

    @abstractmethod
    def schema(self) -> Schema:
        """As JSON Schema, for editors, which read `no` and `7` as a boolean and a number."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        """The node's value, or None and a fault."""
        reading.lines.setdefault(path, node.line)
        if self.fits(node):
            return self.convert(node.value, path, reading)
        name = next((quoted(key) for key in reversed(path) if isinstance(key, str)), "The file")
        if isinstance(node.value, str):
            problem = f"cannot be {quoted(node.value)}" if node.value.strip() else "is empty"
        else:
            problem = "cannot be a list" if isinstance(node.value, list) else "cannot hold keys"
        reading.fault(path, f"{name} {problem}. Write {self.expected}.")
        return None


class Text(Shape):
    def __init__(self, longest: int, expected: str = "some text") -> None:
        self.longest, self.expected = longest, expected

    def fits(self, node: Node) -> bool:
        return isinstance(node.value, str) and bool(node.value.strip())

    def convert(self, value: str, path: KeyPath, reading: Reading) -> str | None:
        if problem := text_fault(tidy(value), self.longest):
            reading.fault(path, problem)
            return None
        return tidy(value)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"], "maxLength": self.longest}


class Whole(Shape):
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most
        self.expected = f"a whole number from {least} to {most}"

    def fits(self, node: Node) -> bool:
        text = node.value.strip() if isinstance(node.value, str) else ""
        return text.isdecimal() and len(text) < 10 and self.least <= int(text) <= self.most

    def convert(self, value: str, path: KeyPath, reading: Reading) -> int:
        return int(value)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Choice(Shape):
    def __init__(self, *words: str) -> None:
        self.words = words
        self.expected = " or ".join(map(quoted, words))

    def fits(self, node: Node) -> bool:
        return isinstance(node.value, str) and fold(node.value) in self.words

    def convert(self, value: str, path: KeyPath, reading: Reading) -> Any:
        return fold(value)

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


class Flag(Choice):
    def __init__(self) -> None:
        super().__init__("true", "yes", "on", "false", "no", "off")
        self.expected = "“true” or “false”"

    def convert(self, value: str, path: KeyPath, reading: Reading) -> bool:
        return fold(value) in ("true", "yes", "on")

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Either(Shape):
    def __init__(self, *shapes: Shape) -> None:
        self.shapes = shapes
        self.expected = ", or ".join(shape.expected for shape in shapes)

    def fits(self, node: Node) -> bool:
        return any(shape.fits(node) for shape in self.shapes)

    def convert(self, value: Any, path: KeyPath, reading: Reading) -> Any:
        shape = next(shape for shape in self.shapes if shape.fits(Node(value, 0)))
        return shape.convert(value, path, reading)

    def schema(self) -> Schema:
        return {"anyOf": [shape.schema() for shape in self.shapes]}


class ListOf(Shape):
    """A lone value is a list of one. A faulty item is None, so the others keep their places."""

    def __init__(self, item: Shape, expected: str, longest: int) -> None:
        self.item, self.expected, self.longest = item, expected, longest

    def fits(self, node: Node) -> bool:
        return isinstance(node.value, list) or node.value == "" or self.item.fits(node)

    def convert(self, value: Any, path: KeyPath, reading: Reading) -> list[Any] | None:
        lone = [Node(value, reading.lines[path])] if value else []
        nodes = value if isinstance(value, list) else lone
        if len(nodes) > self.longest:
            reading.fault(path, f"This list may have {self.longest} entries at most.")
            return None
        return [self.item.read(node, (*path, n), reading) for n, node in enumerate(nodes)]

    def schema(self) -> Schema:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": item, "maxItems": self.longest}, item]}


class MapOf(Shape):
    def __init__(self, key: Shape, value: Shape, expected: str) -> None:
        self.key, self.value, self.expected = key, value, expected

    def fits(self, node: Node) -> bool:
        return isinstance(node.value, tuple) and bool(node.value)

    def convert(self, value: Any, path: KeyPath, reading: Reading) -> dict[Any, Any]:
        def read_key(node: Node) -> Any:
            reading.lines[*path, -1] = node.line
            return self.key.read(node, (*path, -1), reading)

        entries = _entries(value, read_key, path, reading)
        return {key: self.value.read(node, (*path, key), reading) for key, node in entries}

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema()}


class Record(Shape):
    """Named fields. Those that are absent or faulty are left out."""

    def __init__(
        self,
        fields: Mapping[str, Shape],
        expected: str,
        required: tuple[str, ...] = (),
        key_name: str = "key",
    ) -> None:
        self.fields, self.expected = fields, expected
        self.required, self.key_name = required, key_name

    def fits(self, node: Node) -> bool:
        return isinstance(node.value, tuple)

    def convert(self, value: Any, path: KeyPath, reading: Reading) -> dict[str, Any]:
        def read_key(node: Node) -> str | None:
            if isinstance(node.value, str) and fold(node.value) in self.fields:
                return fold(node.value)
            message = self._unknown(node.value if isinstance(node.value, str) else "[…]")
            reading.fault(node.line, message)
            return None

        entries = _entries(value, read_key, path, reading)
        data = {
            key: self.fields[key].read(node, (*path, key), reading)
            for key, node in entries
            # A heading with nothing under it, as when its lines are commented out, is as none.
            if node.value != "" or not isinstance(self.fields[key], Record | MapOf)
        }
        for key in self.required:
            if key not in data:
                reading.fault(
                    path, f"“{key}” is missing. Add it, with {self.fields[key].expected}."
                )
        return {key: found for key, found in data.items() if found is not None}

    def schema(self) -> Schema:
        fields = self.fields.items()
        return {
            "type": "object",
            "properties": {
                k: {"description": f"Write {s.expected}.", **s.schema()} for k, s in fields
            },
            "required": list(self.required),
            "additionalProperties": False,
        }

    def _unknown(self, key: str) -> str:
        for name, shape in self.fields.items():
            if isinstance(shape, Record) and fold(key) in shape.fields:
                return f"{quoted(key)} belongs under “{name}:”. Indent it there."
        return unknown(self.key_name, key, self.fields)


def _entries(
    pairs: tuple[tuple[Node, Node], ...],
    read_key: Callable[[Node], Any],
    path: KeyPath,
    reading: Reading,
) -> Iterator[tuple[Any, Node]]:
    for key_node, node in pairs:
        if (key := read_key(key_node)) is None:
            continue
        if first := reading.lines.get((*path, key)):
            message = f"{quoted(str(key))} is already set on line {first}. Keep one of the two."
            reading.fault(key_node.line, message)
            continue
        reading.lines[*path, key] = key_node.line
        yield key, node
