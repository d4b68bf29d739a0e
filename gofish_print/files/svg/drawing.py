"""Copies from an SVG only what draws. The rest can name its author, or hold a hidden layer."""

import re
from collections.abc import Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from gofish_print.errors import input_error
from gofish_print.files.svg.checking import SVG, svg_bytes
from gofish_print.files.svg.styles import styles_of
from gofish_print.limits import SVG_ELEMENTS

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_TEXTS = {"text", "tspan", "textPath"}
_GROUPS = {"svg", "g", "a", "switch"}
# These draw only where something refers to them.
_DEFINITIONS = {
    "linearGradient",
    "radialGradient",
    "pattern",
    "clipPath",
    "mask",
    "marker",
    "filter",
}
_KNOWN = _SHAPES | _TEXTS | _GROUPS | _DEFINITIONS | {"use", "symbol"}
_FILTER_INPUT = re.compile("(Source|Background)(Graphic|Image|Alpha)|(Fill|Stroke)Paint")
_EFFECTS = re.compile("stop|fe[A-Z][A-Za-z]+")
_ATTRIBUTES = re.compile(
    r"""[cdfr]?[xy]|[xy][12]|f?r|z|d|points|width|height|viewBox|preserveAspectRatio|pathLength
    |(gradient|pattern|patternContent|clipPath|mask|maskContent|marker|filter|primitive)Units
    |(gradient|pattern)Transform|spreadMethod|offset|marker(Width|Height)|ref[XY]|orient|rotate
    |textLength|lengthAdjust|startOffset|method|spacing|side|path|systemLanguage|\{.*\}(space|lang)
    |required(Extensions|Features)|in2?|result|mode|type|values|operator|k[1-4]|stdDeviation|radius
    |edgeMode|tableValues|slope|intercept|amplitude|exponent|order|kernel(Matrix|UnitLength)|divisor
    |bias|target[XY]|preserveAlpha|(surfaceS|s)cale|(diffuse|specular)Constant|specularExponent|seed
    |[xy]ChannelSelector|baseFrequency|numOctaves|stitchTiles|azimuth|elevation|pointsAt[XYZ]
    |limitingConeAngle""",
    re.VERBOSE,
)
_PROPERTIES = re.compile(
    r"""(fill|stroke|marker|stop|flood|font|text|clip|mask|color|transform|background)(-[a-z-]+)?
    |opacity|display|visibility|overflow|filter|paint-order|vector-effect|mix-blend-mode|isolation
    |(shape|image)-rendering|lighting-color|(letter|word)-spacing|(dominant|alignment)-baseline
    |baseline-shift|direction|writing-mode|unicode-bidi|white-space|line-height|rotate|scale
    |translate|[cr]?[xy]|r|d|width|height""",
    re.VERBOSE,
)
_URL = re.compile(r"""url\(\s*(['"]?)\s*#(.*?)\1\s*\)""", re.IGNORECASE)
_VARIABLE = re.compile(r"--[\w-]+")
_ZERO = re.compile(r"[+-]?[0.]+%?|-.*")
# What an element inherits that says whether it leaves a mark, with the values that it starts from.
_INHERITED = {
    "visibility": "visible", "fill": "black", "fill-opacity": "1", "stroke": "none",
    "stroke-opacity": "1", "marker": "none", "marker-start": "none", "marker-mid": "none",
    "marker-end": "none",
}  # fmt: skip


def only_what_draws(root: Element) -> bytes:
    """Rewrite an SVG that has been checked, keeping only what draws."""
    try:
        return svg_bytes(_Drawing(root).copy(root))
    except RecursionError:  # as from a style sheet's brackets
        raise input_error("decks.svg_too_many_parts") from None


def _kind(element: Element) -> str:
    """Return an element's tag without the SVG namespace."""
    return element.tag.removeprefix(f"{{{SVG}}}")


def _link(element: Element) -> str:
    """Return the id that an element's `href` refers to. A hyperlink gives empty text."""
    link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
    return "" if _kind(element) == "a" else unquote(link[1:])


def _leaves_a_mark(look: Mapping[str, str]) -> bool:
    """Tell whether a shape with these properties has a marker, or a visible fill or stroke."""
    return any(look[name] != "none" for name in look if name.startswith("marker")) or any(
        look[paint] not in ("none", "transparent") and not _ZERO.fullmatch(look[f"{paint}-opacity"])
        for paint in ("fill", "stroke")
    )


class _Drawing:
    """Follows the drawing as a renderer would, and notes each element that it needs."""

    def __init__(self, root: Element) -> None:
        self._styles = styles_of(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._by_id = {e.attrib["id"]: e for e in reversed(list(root.iter())) if e.get("id")}
        self._needed: set[Element] = set()
        self._with_words: set[Element] = set()
        self._defined: set[Element] = set()
        self._names: dict[str, str] = {}
        self._room = 2 * SVG_ELEMENTS  # of elements to follow, which references can multiply
        self._draw(root, _INHERITED)
        self._ids = {name for element in self._needed for name in self._references(element)}
        values = (value for each in self._needed for value in self._properties(each).values())
        self._variables = set(_VARIABLE.findall(" ".join(values).lower()))
        self._kept = {above for element in self._needed for above in self._line_to(element)}

    def _properties(self, element: Element) -> dict[str, str]:
        """Return an element's attributes, overridden by its styles."""
        return element.attrib | self._styles[element]

    def _references(self, element: Element) -> list[str]:
        """List the ids that an element refers to, by `url()` or by `href`."""
        values = self._properties(element).values()
        urls = [unquote(name) for value in values for _, name in _URL.findall(value)]
        return [*urls, *filter(None, [_link(element)])]

    def _line_to(self, element: Element) -> list[Element]:
        """Return the elements from the root down to this one."""
        parent = self._parents.get(element)
        return [element] if parent is None else [*self._line_to(parent), element]

    def _look(self, element: Element, inherited: Mapping[str, str]) -> dict[str, str]:
        """Return an element's value for each inherited property: its own, if it sets one."""
        own = {name: value.strip().lower() for name, value in self._properties(element).items()}
        return {
            name: usual if own.get(name, "inherit") in ("inherit", "unset") else own[name]
            for name, usual in inherited.items()
        }

    def _draw(self, element: Element, inherited: Mapping[str, str], clips: bool = False) -> bool:
        """Follow an element, note what it needs, and tell whether it draws anything.

        In a clipping path only its outline counts, and not its paint.
        """
        self._room -= 1
        if self._room < 0:
            raise input_error("decks.svg_too_many_parts")
        kind, look = _kind(element), self._look(element, inherited)
        own = self._look(element, {"display": "inline", "opacity": "1", "filter": "none"})
        if own["display"] == "none" or (_ZERO.fullmatch(own["opacity"]) and not clips):
            return False
        is_filtered = own["filter"] != "none"  # a filter can paint by itself
        shows = look["visibility"] not in ("hidden", "collapse") and (
            clips or is_filtered or _leaves_a_mark(look)
        )
        if kind == "use":
            target = self._by_id.get(_link(element))
            draws = target is not None and self._draw(target, look, clips)
        elif kind in _GROUPS | _TEXTS | {"symbol"}:
            drawn = [self._draw(part, look, clips) for part in element if _kind(part) != "symbol"]
            draws = any(drawn)
            if shows and kind in _TEXTS | {"a"} and self._is_in_text(element):
                self._with_words.add(element)
                draws = True
        else:
            draws = shows and kind in _SHAPES
        if draws:
            self._need(element)
        return draws

    def _is_in_text(self, element: Element) -> bool:
        """Tell whether an element is a `text` element or lies within one."""
        return any(_kind(each) == "text" for each in self._line_to(element))

    def _need(self, element: Element) -> None:
        """Note that an element is needed, and so are the definitions that it refers to."""
        self._needed.add(element)
        for target in map(self._by_id.get, self._references(element)):
            if target is None or target in self._defined:
                continue
            if _kind(target) in _DEFINITIONS:
                self._define(target)
            elif _kind(element) == "textPath":
                self._needed.add(target)

    def _define(self, definition: Element) -> None:
        """Note that a definition, such as a gradient, is needed, and follow its parts.

        Its parts inherit from where it stands, and not from what refers to it.
        """
        self._defined.add(definition)
        look = _INHERITED
        for above in self._line_to(definition):
            look = self._look(above, look)
            self._need(above)
        self._needed.update(e for e in definition.iter() if _EFFECTS.fullmatch(_kind(e)))
        for part in definition:
            self._draw(part, look, clips=_kind(definition) == "clipPath")

    def copy(self, element: Element) -> Element:
        """Copy an element with only the children, words and attributes that the drawing needs."""
        # What is kept only for a part that is used elsewhere must go on hiding that part.
        is_known = _kind(element) in _KNOWN or _EFFECTS.fullmatch(_kind(element))
        copy = Element(element.tag if is_known else f"{{{SVG}}}defs", self._attributes(element))
        has_words = element in self._with_words
        copy.text = element.text if has_words else None
        for child in element:
            if child in self._kept:
                copy.append(self.copy(child))
            if has_words and child.tail and len(copy):
                copy[-1].tail = (copy[-1].tail or "") + child.tail
            elif has_words and child.tail:
                copy.text = (copy.text or "") + child.tail
        return copy

    def _attributes(self, element: Element) -> dict[str, str]:
        """Return the attributes to write for an element: only those allowed, with ids renamed."""
        styles = self._styles[element]
        kept = {
            name: self._renamed(name, value)
            for name, value in element.attrib.items()
            if _ATTRIBUTES.fullmatch(name) or (_PROPERTIES.fullmatch(name) and name not in styles)
        }
        if style := ";".join(
            self._renamed("style", f"{name}:{value}")
            for name, value in styles.items()
            if _PROPERTIES.fullmatch(name) or name in self._variables
        ):
            kept["style"] = style
        if element.get("id") in self._ids:
            kept["id"] = self._name(element.attrib["id"])
        if link := _link(element):
            kept["href"] = f"#{self._name(link)}"
        return kept

    def _renamed(self, attribute: str, value: str) -> str:
        """Replace the ids and other names of the author's in an attribute's value."""
        if attribute in ("in", "in2", "result") and not _FILTER_INPUT.fullmatch(value):
            return self._name(value)
        value = _URL.sub(lambda found: f"url(#{self._name(unquote(found[2]))})", value)
        return _VARIABLE.sub(lambda found: f"--{self._name(found[0].lower())}", value)

    def _name(self, telling: str) -> str:
        """Return the neutral name, such as "n0", that stands for one which the author chose."""
        return self._names.setdefault(telling, f"n{len(self._names)}")
