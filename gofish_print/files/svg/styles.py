"""Works out which styles each element of an SVG has, so that its style sheets can be dropped."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from gofish_print.errors import input_error
from gofish_print.files.svg.checking import SVG
from gofish_print.limits import SVG_BYTES, SVG_ELEMENTS

_MEDIA = {"all", "print", "screen", "only"}


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def styles_of(root: Element) -> dict[Element, dict[str, str]]:
    """Return each element's styles, from the style sheets and from its own `style`.

    They outrank its other attributes.
    """
    sheets = (each.text or "" for each in root.iter(f"{{{SVG}}}style"))
    rules = [rule for sheet in sheets for rule in _rules(sheet)]
    if len(rules) > SVG_ELEMENTS:
        raise input_error("decks.svg_too_many_parts")
    matcher = cssselect2.Matcher()
    for selector, declarations in rules:
        matcher.add_selector(selector, declarations)
    styles, room = {}, 4 * SVG_BYTES  # a rule is copied to every element that it matches
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        found = [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
        found += _declarations(element.get("style", ""))
        room -= sum(len(each.name) + len(each.value) for each in found)
        if room < 0:
            raise input_error("decks.svg_too_many_parts")
        found.sort(key=lambda each: each.is_important)
        styles[element] = {each.name: each.value for each in found}
    return styles


def _rules(sheet: str) -> Iterator[tuple[object, list[_Declaration]]]:
    """Yield each selector of a style sheet with its declarations, in the media that apply."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
        if rule.type == "qualified-rule":
            declarations = _declarations(tinycss2.serialize(rule.content))
            with suppress(cssselect2.SelectorError):  # a browser passes over such a rule too
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    yield selector, declarations
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            media = tinycss2.serialize(rule.prelude).lower().replace(",", " ").split()
            if _MEDIA.issuperset(media):
                yield from _rules(tinycss2.serialize(rule.content or []))


def _declarations(text: str) -> list[_Declaration]:
    """Parse CSS declarations into their names, values and importance."""
    return [
        _Declaration(each.lower_name, tinycss2.serialize(each.value).strip(), each.important)
        for each in tinycss2.parse_blocks_contents(text, skip_comments=True)
        if each.type == "declaration"
    ]
