"""Reads what a `picture` cell names: a built-in diagram, or a file beside the list."""

from codecs import BOM_UTF8

from gofish_print.cards.faces import Image
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.diagrams.kinds import as_it_is_typed, read_diagram
from gofish_print.drawing.svg import data_uri
from gofish_print.errors import InputError, Message, input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import FRAME_SHAPES, Frame, Framed
from gofish_print.files.svg.checking import checked_svg
from gofish_print.source import Source

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_SVG = "image/svg+xml"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".svg", ".gif", ".webp", ".avif", ".heic")


def read_picture(cell: str, source: Source, inputs: Inputs) -> Image | Diagram:
    """Return the diagram that a cell describes, or else the image in the file that it names."""
    if diagram := read_diagram(cell):
        return diagram
    if typed := as_it_is_typed(cell):
        raise input_error("diagrams.needs_a_colon", text=cell, typed=typed)
    if not cell.isascii() and "." not in cell:
        raise input_error("decks.not_an_emoji", text=cell)
    return read_image(
        Framed(inputs.beside(source, cell).data), cell, Message("decks.file", name=cell), inputs
    )


def read_image(framed: Framed, file_name: str, subject: Message, inputs: Inputs) -> Image:
    """Check a photo or an SVG, and make a card's image of it.

    `subject` is what an error calls the picture if it cannot be used.
    """
    data = framed.data
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS and b"avif" not in data[8:32]:
        raise input_error("decks.heic", subject=subject)
    if framed.frame.shape not in FRAME_SHAPES:
        raise input_error("decks.cut_to_a_shape", subject=subject)
    try:
        if file_name.lower().endswith(".svg") or data.lstrip(BOM_UTF8 + b" \r\n").startswith(b"<"):
            if framed.frame != Frame():  # what a crop hides would still be in the drawing
                raise input_error("decks.svg_framed")
            from gofish_print.files.svg.drawing import only_what_draws  # few decks need CSS read

            uri = data_uri(only_what_draws(checked_svg(data)), _SVG)
            return Image(uri, uri)
        return Image(*inputs.scale_photo(framed))
    except InputError as error:
        reason = error.faults[0].problem
        raise input_error("decks.bad_picture", subject=subject, reason=reason) from None
