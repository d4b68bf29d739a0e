"""Lets through only SVG pictures that are self-contained, inert and quick to draw."""

import re
from xml.etree import ElementTree

from gofish_print.limits import SVG_ELEMENTS

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)

_ACTIVE = {"script", "foreignobject", "image", "feimage", "animate", "set", "iframe", "embed"}
_OUTSIDE = re.compile(r"url\(\s*(?!['\"]?\s*#)|@import|@font-face|\\", re.IGNORECASE)
_INSIDE = re.compile(r"^#(.+)$|url\(\s*['\"]?\s*#([^)'\"\s]+)")
_DEEPEST = 40


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def checked_svg(data: bytes) -> bytes:
    """Raises ValueError with the reason, which follows the file's name."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise ValueError("is not a PNG, JPEG or SVG picture that opens") from None
    if root.tag != f"{{{SVG}}}svg":
        raise ValueError("is not an SVG picture")
    for element in root.iter():
        names = {_local(name): value for name, value in element.attrib.items()}
        if _local(element.tag) in _ACTIVE or any(name.startswith("on") for name in names):
            raise ValueError("holds a script, an animation or another picture")
        css = [element.text or ""] if _local(element.tag) == "style" else []
        css += [value for name, value in element.attrib.items() if "}" not in name]
        links = [value for name, value in element.attrib.items() if _local(name) == "href"]
        if any(not link.startswith("#") for link in links) or any(map(_OUTSIDE.search, css)):
            raise ValueError("refers to another file or a web address")
    _check_effort(root)
    if "viewBox" not in root.attrib:
        size = [re.match(r"[\d.]*", root.get(side, "")) for side in ("width", "height")]
        root.set("viewBox", " ".join(["0 0", *((found and found[0]) or "100" for found in size)]))
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _check_effort(root: ElementTree.Element) -> None:
    """Counts each element as often as it would be drawn, since `use` can multiply them."""
    by_id = {element.get("id"): element for element in root.iter()}
    waiting, drawn = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        found = (ids for value in element.attrib.values() for ids in _INSIDE.findall(value))
        used = [by_id[name] for ids in found for name in ids if name in by_id]
        waiting += [(part, depth + 1) for part in (*element, *used)]
        drawn += 1
        if drawn > SVG_ELEMENTS or depth > _DEEPEST:
            raise ValueError("has too many parts to draw")
