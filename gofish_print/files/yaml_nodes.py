"""YAML as text with line numbers.

PyYAML's own loaders turn `no` into False and `1:4` into 64, keep the last of two equal keys and
expand aliases without limit, so the tree is built from the parser's events.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from gofish_print.built_in import YAML_LOADER
from gofish_print.errors import Message
from gofish_print.files.inputs import text_of
from gofish_print.limits import NESTING
from gofish_print.source import Source


class Node(NamedTuple):
    """Text, a list of nodes, or a mapping as a tuple of (key, value) nodes."""

    value: "str | list[Node] | tuple[tuple[Node, Node], ...]"
    line: int


def parse(source: Source) -> Node:
    """Parse a file's one YAML document into nodes, or raise `InputError`."""
    text = text_of(source)
    events = yaml.parse(text, Loader=YAML_LOADER)
    try:
        starts = (event for event in events if isinstance(event, yaml.NodeEvent))
        documents = [_node(start, events, source, depth=0) for start in starts]
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark or error.problem_mark
        line = mark.line + 1 if mark else None
        raise source.error(Message("files.not_yaml", problem=error.problem), line) from None
    except (yaml.YAMLError, UnicodeError):
        raise source.error(Message("files.control_characters")) from None
    documents = [document for document in documents if document.value != ""]
    if len(documents) > 1:
        raise source.error(Message("files.second_document"), documents[1].line)
    return documents[0] if documents else Node("", 1)


def _node(event: Any, events: Iterator[Any], source: Source, depth: int) -> Node:
    """Build the node that starts at an event, taking its children from the events that follow."""
    line = event.start_mark.line + 1
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, line)
    if isinstance(event, yaml.AliasEvent):
        raise source.error(Message("files.alias"), line)
    if depth >= NESTING:
        raise source.error(Message("files.too_deep", most=NESTING), line)
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(child, events, source, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(children, line)
    return Node(tuple(map(_entry, children[::2], children[1::2])), line)


def _entry(key: Node, value: Node) -> tuple[Node, Node]:
    """Return a mapping's key and value. Read `{2:7}` as `{2: 7}`, though YAML sees only a key."""
    if isinstance(key.value, str) and ":" in key.value and value.value == "":
        name, _, text = key.value.partition(":")
        return Node(name, key.line), Node(text, key.line)
    return key, value
