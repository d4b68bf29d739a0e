"""Embeds the typeface, cut down to the letters that a document uses."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import uharfbuzz as hb

from gofish_print.drawing.svg import data_uri

_WEIGHTS = (400, 600)


@cache
def _lexend() -> hb.Face:
    return hb.Face((files("fontpkg_lexend") / "files" / "Lexend[wght].ttf").read_bytes())


def font_faces(letters: Iterable[str], family: str) -> str:
    """`@font-face` rules. Fixed weights are a tenth the size of the variable font, and faster."""
    rules = []
    for weight in _WEIGHTS:
        request = hb.SubsetInput()
        request.unicode_set.update(set(map(ord, letters)))
        request.layout_feature_tag_set.discard(int.from_bytes(b"liga"))
        request.pin_axis_location(_lexend(), "wght", weight)
        uri = data_uri(hb.subset(_lexend(), request).blob.data, "font/ttf")
        rules.append(f"@font-face{{font-family:{family};font-weight:{weight};src:url({uri})}}")
    return "\n".join(rules)
