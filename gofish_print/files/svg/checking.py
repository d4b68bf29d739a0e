"""Lets through only SVG pictures that are self-contained, inert and quick to draw."""

import re
from xml.etree import ElementTree

from gofish_print.errors import input_error
from gofish_print.limits import SVG_BYTES, SVG_ELEMENTS

SVG = "http://www.w3.org/2000/svg"

_ACTIVE = {"script", "foreignobject", "image", "feimage", "animate", "set", "iframe", "embed"}
_OUTSIDE = re.compile(r"url\(\s*(?!['\"]?\s*#)|@import|@font-face|\\", re.IGNORECASE)
_INSIDE = re.compile(r"^#(.+)$|url\(\s*['\"]?\s*#([^)'\"\s]+)")
_PAINTS = {"lineargradient", "radialgradient", "clippath"}
_DEEPEST = 40
_PIXELS_PER_UNIT = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}


def _local(name: str) -> str:
    """Return a tag's or an attribute's name in small letters, without its namespace."""
    return name.rpartition("}")[2].lower()


def checked_svg(data: bytes) -> ElementTree.Element:
    """Parse and check an SVG, and return its root with a `viewBox`.

    A refused file raises `InputError` with the reason, which is worded to follow the file's name.
    """
    if len(data) > SVG_BYTES:
        raise input_error("decks.svg_too_large", kilobytes=SVG_BYTES // 1000)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise input_error("decks.svg_broken") from None
    if root.tag != f"{{{SVG}}}svg":
        raise input_error("decks.not_svg")
    for element in root.iter():
        names = {_local(name): value for name, value in element.attrib.items()}
        if _local(element.tag) in _ACTIVE or any(name.startswith("on") for name in names):
            raise input_error("decks.svg_active")
        css = [element.text or ""] if _local(element.tag) == "style" else []
        css += [value for name, value in element.attrib.items() if "}" not in name]
        links = [value for name, value in element.attrib.items() if _local(name) == "href"]
        if any(not link.startswith("#") for link in links) or any(map(_OUTSIDE.search, css)):
            raise input_error("decks.svg_reaches_out")
    _check_effort(root)
    if "viewBox" not in root.attrib:
        root.set("viewBox", f"0 0 {_pixels(root.get('width')):g} {_pixels(root.get('height')):g}")
    return root


def svg_bytes(root: ElementTree.Element) -> bytes:
    """Write an SVG's tree as bytes.

    This takes the namespace off its tags, since WeasyPrint claims ElementTree's one empty prefix.
    """
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
    root.attrib = {"xmlns": SVG, **root.attrib}
    return ElementTree.tostring(root, encoding="unicode").encode()


def _pixels(length: str | None) -> float:
    """Convert an SVG length to pixels, or return 100 if it is missing or cannot be read."""
    found = re.fullmatch(r" *(\d+\.?\d*|\.\d+) *([a-z]*) *", length or "")
    return float(found[1]) * _PIXELS_PER_UNIT.get(found[2], 1) if found else 100


def _check_effort(root: ElementTree.Element) -> None:
    """Raise `InputError` if an SVG would take too much work to draw.

    Each element is counted as often as it would be drawn, since references can multiply them.
    """
    by_id = {element.get("id"): element for element in root.iter()}

    def referred_to(text: str) -> list[ElementTree.Element]:
        """List the elements that a text refers to by id."""
        return [by_id[name] for ids in _INSIDE.findall(text) for name in ids if name in by_id]

    # What a style sheet refers to cannot be counted, so it may only be a paint or a clip.
    sheets = (element.text or "" for element in root.iter(f"{{{SVG}}}style"))
    uncounted = any(_local(e.tag) not in _PAINTS for sheet in sheets for e in referred_to(sheet))
    waiting, elements, size = [(root, 0)], 0, 0
    while waiting:
        element, depth = waiting.pop()
        used = [part for value in element.attrib.values() for part in referred_to(value)]
        waiting += [(part, depth + 1) for part in (*element, *used)]
        elements, size = elements + 1, size + sum(map(len, element.attrib.values()))
        if uncounted or elements > SVG_ELEMENTS or size > SVG_BYTES or depth > _DEEPEST:
            raise input_error("decks.svg_too_many_parts")
