"""What a `picture` cell may name: a drawing of ours, or a file beside the list."""

import re
from typing import cast, get_args

from gofish_print.cards.faces import Image
from gofish_print.cards.svg_check import checked_svg
from gofish_print.drawing.diagrams import SHAPES, Diagram, DiagramKind
from gofish_print.drawing.svg import data_uri
from gofish_print.errors import Fault, InputError, Message, input_error, unknown
from gofish_print.files.photos import Framed
from gofish_print.files.source import Inputs
from gofish_print.options import Source

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_SVG = "image/svg+xml"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".svg", ".gif", ".webp", ".avif", ".heic")
_MOST_PARTS, _MOST_WHOLES = 24, 4


def read_picture(cell: str, source: Source, inputs: Inputs) -> Image | Diagram:
    kind, colon, subject = (part.strip() for part in cell.lower().partition(":"))
    if colon and kind in get_args(DiagramKind):
        return _diagram(cast(DiagramKind, kind), subject)
    if not cell.isascii() and "." not in cell:
        raise input_error("decks.not_an_emoji", text=cell)
    return read_image(
        Framed(inputs.beside(source, cell).data), cell, Message("decks.file", name=cell), inputs
    )


def read_image(framed: Framed, file_name: str, subject: Message, inputs: Inputs) -> Image:
    """`subject` is what to call the picture if it cannot be used."""
    data = framed.data
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS and b"avif" not in data[8:32]:
        raise input_error("decks.heic", subject=subject)
    try:
        if file_name.lower().endswith(".svg"):
            uri = data_uri(checked_svg(data), _SVG)
            return Image(uri, uri)
        return Image(*inputs.scale_photo(data))
    except InputError as error:
        reason = error.faults[0].problem
        raise input_error("decks.bad_picture", subject=subject, reason=reason) from None


def _diagram(kind: DiagramKind, subject: str) -> Diagram:
    match kind:
        case "shape":
            if subject not in SHAPES:
                raise InputError(Fault(unknown("shape", subject, SHAPES)))
        case "ten-frame":
            if not re.fullmatch(r"1?[0-9]|20", subject):
                raise input_error("decks.bad_ten_frame")
        case "hundred-grid":
            if not re.fullmatch(r"[0-9]{1,2}|100", subject):
                raise input_error("decks.bad_hundred_grid")
        case "fraction" | "fraction-bar":
            found = re.fullmatch(r"([0-9]{1,2})/([0-9]{1,2})", subject)
            shaded, parts = map(int, found.groups()) if found else (0, 0)
            if not 0 < parts <= _MOST_PARTS or shaded > _MOST_WHOLES * parts:
                raise input_error(
                    "decks.bad_fraction", kind=kind, wholes=_MOST_WHOLES, parts=_MOST_PARTS
                )
    return Diagram(kind, subject)
