"""The confining of a style sheet to one element of someone else's page."""

from collections.abc import Iterator
from typing import Any

import tinycss2

_HOLD_RULES = ("media", "container", "supports")


def scoped(css: str, class_name: str) -> str:
    """Rewrite the CSS so that each selector matches only inside the element of that class.

    The selector `:scope` names that element itself.
    """
    # No element has the id "_": naming it twice outweighs the selectors of a host.
    return _rules(css, f".{class_name}:not(#_):not(#_)")


def _rules(source: str | list[Any], scope: str) -> str:
    """Return the rules as CSS, with every selector confined to the scope."""
    written = []
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            selectors = ",".join(_within(scope, each) for each in _selectors(rule.prelude))
            written.append(f"{selectors}{{{tinycss2.serialize(rule.content)}}}")
        elif rule.type == "at-rule" and rule.lower_at_keyword in _HOLD_RULES:
            condition = tinycss2.serialize(rule.prelude)
            written.append(f"@{rule.at_keyword}{condition}{{{_rules(rule.content, scope)}}}")
        else:
            written.append(rule.serialize())
    return "\n".join(written)


def _selectors(tokens: list[Any]) -> Iterator[str]:
    """Split a list of selectors at its commas."""
    selector: list[Any] = []
    for token in [*tokens, ","]:
        if token == ",":
            yield tinycss2.serialize(selector).strip()
            selector = []
        else:
            selector.append(token)


def _within(scope: str, selector: str) -> str:
    """Return one selector, confined to the scope."""
    if selector.startswith(":scope"):
        return scope + selector.removeprefix(":scope")
    return f"{scope} {selector}"
