"""Emoji as OpenMoji's drawings, so that they print alike everywhere and have a line version."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import cache
from xml.etree import ElementTree

from gofish_print.cards.faces import Image
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.hatching import hatching, tone_on
from gofish_print.drawing.svg import data_uri
from gofish_print.files.emoji_files import emoji_names, installed_emoji
from gofish_print.files.svg.checking import SVG, svg_bytes

_MEDIA_TYPE = "image/svg+xml"
_SELECTOR = "\ufe0f"  # which keyboards add or leave out
_LONGEST = 10  # code points
# WeasyPrint garbles these arcs, which by the SVG standard are straight lines.
_ARC_WITHOUT_RADIUS = re.compile(r"([aA]) ?0[, ]0[, ]0[, ][01][, ][01][, ]")
_COLOURED = re.compile(
    r"(?:(?:LARGE|MEDIUM|HEAVY|LIGHT|CLOSED|RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN|BLACK|WHITE"
    r"|PINK|GREY) )+(?P<thing>CIRCLE|SQUARE|DIAMOND|HEART|BOOK|APPLE)"
)
# Light blue, grey and pink, which are too new for Python 3.11 to know their names.
_NEWER_HEARTS = ("\U0001fa75", "\U0001fa76", "\U0001fa77")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_HEX_COLOUR = re.compile("#(?:[0-9a-fA-F]{3}){1,2}")
# Unicode has the twelve hours in a row, and then the twelve half hours.
_CLOCKS = {chr(0x1F550 + n): Clock(n % 12 + 1, 30 * (n // 12)) for n in range(24)}

Read = Callable[[str], str]  # the text of a drawing's file, by its name


@cache
def _files() -> dict[str, str]:
    """Map each emoji's code points, less any variation selector, to the name of its drawing."""
    return {name.replace("-FE0F", ""): name for name in emoji_names()}


def _name(emoji: str) -> str:
    """Return an emoji's code points in hexadecimal, without selectors, as a key of `_files()`."""
    return "-".join(f"{ord(char):04X}" for char in emoji if char != _SELECTOR)


def is_emoji(text: str) -> bool:
    """Tell whether the whole text is one emoji for which there is a drawing."""
    return len(text) <= _LONGEST and _name(text) in _files()


def emoji_in(text: str) -> Iterator[str]:
    """Yield each emoji in a text.

    Signs such as © and ♥ count as letters, unless a selector makes them pictures.
    """
    at = 0
    while at < len(text):
        found = ""
        if _starts_a_picture(text[at : at + 2]):
            runs = (text[at : at + length] for length in range(_LONGEST, 0, -1))
            found = next(filter(is_emoji, runs), "")
        if found:
            yield found
        at += len(found) or 1


def _starts_a_picture(text: str) -> bool:
    """Tell whether a text's first character looks like an emoji, with a drawing or without."""
    is_wide_symbol = (
        unicodedata.category(text[0]) == "So" and unicodedata.east_asian_width(text[0]) == "W"
    )
    return is_wide_symbol or ord(text[0]) >= 0x1F1E6 or text[1:] == _SELECTOR


def _drawing(emoji: str, read: Read) -> bytes:
    """Return an emoji's SVG, with any arc that has no radius turned into a line."""
    text = read(_files()[_name(emoji)])
    return _ARC_WITHOUT_RADIUS.sub(lambda arc: "l" if arc[1] == "a" else "L", text).encode()


def _is_line(layer: ElementTree.Element) -> bool:
    """Tell whether a layer of an emoji's SVG holds its outlines, as one with no id is taken to."""
    return layer.get("id", "line").startswith("line")


def _outline(emoji: str, read: Read) -> bytes:
    """Return an emoji's SVG with only its lines, for low ink. A flag keeps its colours."""
    root = ElementTree.fromstring(_drawing(emoji, read))
    is_flag = _name(emoji).startswith(("1F1", "1F3F4"))  # its colours are all that there is to it
    if not is_flag and any(layer.get("id") == "line" for layer in root):
        root[:] = list(filter(_is_line, root))
    return svg_bytes(root)


def _hatched(emoji: str, number: int, read: Read) -> bytes:
    """Return an emoji's SVG with a black pattern in place of its colours."""
    root = ElementTree.fromstring(_drawing(emoji, read))
    for layer in root:
        for element in () if _is_line(layer) else layer.iter():
            if element.get("fill", "none") != "none":
                element.set("fill", "url(#hatching)")
            element.attrib.pop("stroke", None)
    return _with_patterns(root, hatching("hatching", number, "#000"))


def _patterned(emoji: str, number: int, read: Read) -> bytes:
    """Return an emoji's SVG with a pattern over its colours, for a child who is colour-blind.

    The pattern is the one that `_hatched` uses for the same number.
    """
    root = ElementTree.fromstring(_drawing(emoji, read))
    patterns = {}
    for parent in [each for layer in root if not _is_line(layer) for each in layer.iter()]:
        for place, shape in reversed(list(enumerate(parent))):
            if _HEX_COLOUR.fullmatch(fill := shape.get("fill", "")):
                name = f"on{fill[1:]}"
                patterns[name] = hatching(name, number, tone_on(fill))
                overlay = deepcopy(shape)
                overlay.attrib.update(fill=f"url(#{name})", stroke="none")
                parent.insert(place + 1, overlay)
    return _with_patterns(root, "".join(patterns.values()))


def _with_patterns(root: ElementTree.Element, patterns: str) -> bytes:
    """Insert definitions of patterns into an SVG's root, and return the SVG as bytes."""
    root.insert(0, ElementTree.fromstring(f'<defs xmlns="{SVG}">{patterns}</defs>'))
    return svg_bytes(root)


def emoji_pictures(
    all_emoji: Iterable[str], read: Read = installed_emoji
) -> dict[str, Image | Diagram]:
    """Return a picture for each emoji of one deck.

    Emoji that differ only in colour, as 🔴 and 🔵 do, are given different patterns too.
    """
    pictures: dict[str, Image | Diagram] = {}
    by_outline: dict[str, dict[str, list[str]]] = {}
    for emoji in dict.fromkeys(all_emoji):
        # OpenMoji's hour hands point at the hour even at half past.
        if clock := _CLOCKS.get(emoji.rstrip(_SELECTOR)):
            pictures[emoji] = clock
        else:
            twins = by_outline.setdefault(_shape(emoji, read), {})
            twins.setdefault(_name(emoji), []).append(emoji)
    for twins in by_outline.values():
        is_skin = any(_SKIN_TONE.search(spellings[0]) for spellings in twins.values())
        for number, spellings in enumerate(twins.values()):
            emoji = spellings[0]
            image = _twin(emoji, number, is_skin, read) if len(twins) > 1 else _image(emoji, read)
            pictures |= dict.fromkeys(spellings, image)
    return pictures


def _image(emoji: str, read: Read) -> Image:
    """Return an emoji's drawing as an image, with an outline version for low ink."""
    uri = data_uri(_drawing(emoji, read), _MEDIA_TYPE)
    return Image(uri, uri, data_uri(_outline(emoji, read), _MEDIA_TYPE), emoji=emoji)


def _twin(emoji: str, number: int, is_skin: bool, read: Read) -> Image:
    """Make the image of an emoji that differs only in colour from another in the deck.

    Skin tones get no pattern over their colour: they differ in lightness, which every child sees.
    """
    uri = data_uri(
        _drawing(emoji, read) if is_skin else _patterned(emoji, number, read), _MEDIA_TYPE
    )
    line_work = data_uri(_hatched(emoji, number, read), _MEDIA_TYPE)
    return Image(uri, uri, line_work, needs_colour=True, emoji=emoji, is_patterned=not is_skin)


def _shape(emoji: str, read: Read) -> str:
    """Return a key that is the same for emoji that differ only in colour.

    It is the emoji's name without its colour, or else its geometry. That is rounded, since such
    drawings are not alike to the last digit.
    """
    symbol = emoji.rstrip(_SELECTOR)
    if symbol in _NEWER_HEARTS:
        return "HEART"
    if len(symbol) == 1 and (named := _COLOURED.fullmatch(unicodedata.name(symbol, ""))):
        return named["thing"]
    outline = _outline(emoji, read)
    numbers = (round(float(number)) for number in re.findall(rb"\d*\.?\d+", outline))
    colours = re.findall(rb'fill="#(?!000)\w+"', outline)
    return repr((sorted(set(numbers)), colours))
