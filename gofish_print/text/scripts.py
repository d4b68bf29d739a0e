"""The needs of a user's text that come from its script: a direction, and places to wrap."""

import re
import unicodedata

_ISOLATES = {"ltr": "\u2066", "rtl": "\u2067"}
_END_OF_ISOLATE = "\u2069"
_SPACE_IN_A_SUM = re.compile(r"(?<=[\d)]) (?=[-+−–×÷·*:=<>] ?[\d(?_])|(?<=\d [-+−–×÷·*:=<>]) ")
_PIECE = re.compile(r"(?:[^ /]|/(?=\d))*[ /]?")
_CJK, _THAI_AND_KIN = "\u2e80-\u9fff", "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_LONGEST_UNSPACED_WORD = 10


def direction(text: str) -> str | None:
    """Return the direction of most of the text's letters, or None if it has no letters.

    WeasyPrint does not work this out.
    """
    kinds = [unicodedata.bidirectional(letter) for letter in text]
    rightward, leftward = kinds.count("L"), kinds.count("R") + kinds.count("AL")
    if leftward and leftward >= rightward:
        return "rtl"
    return "ltr" if rightward else None


def sits_on_guide_lines(text: str) -> bool:
    """Tell whether the text suits guide lines, as alphabets with capitals and small letters do."""
    return all(letter.islower() or letter.isupper() for letter in text if letter.isalpha())


def is_written_in_boxes(text: str) -> bool:
    """Tell whether the text takes a box for each character, as Chinese, Japanese and Korean do."""
    widths = {unicodedata.east_asian_width(letter) for letter in text if letter.isalpha()}
    return widths == {"W"}


def isolated(text: str, around: str) -> str:
    """Mark the text, if need be, to keep its place in a sentence that runs the other way."""
    own = direction(text)
    if own is None or {own, *map(direction, text.split())} <= {around, None}:
        return text
    return set_apart(text, own)


def set_apart(text: str, own: str) -> str:
    """Mark the text as running in its own direction."""
    return f"{_ISOLATES[own]}{text}{_END_OF_ISOLATE}"


def without_isolates(text: str) -> str:
    """Remove the marks that `set_apart` adds."""
    return re.sub("[\u2066-\u2069]", "", text)


def with_sums_whole(text: str) -> str:
    """Make the spaces in a sum such as 3 + 4 non-breaking."""
    return _SPACE_IN_A_SUM.sub("\xa0", text)


def pieces(line: str) -> list[str]:
    """Split a line into the parts that stay whole when it wraps.

    Each part keeps the space or slash after it. In a script with no spaces a short run is one word.
    A long one is a phrase, which the page's own dictionary wraps: a few letters at a time is near
    enough to measure it by.
    """
    found = []
    for piece in filter(None, _PIECE.findall(with_sums_whole(line))):
        if len(piece) > _LONGEST_UNSPACED_WORD and re.search(f"[{_CJK}]", piece):
            found += re.findall("..?", piece)
        elif len(piece) > _LONGEST_UNSPACED_WORD and re.search(f"[{_THAI_AND_KIN}]", piece):
            found += re.findall(".{1,7}", piece)
        else:
            found.append(piece)
    return found
