"""Makes the drawings that picture cells name. The page shows photos without Python's help."""

from gofish_print.cards.emoji import emoji_pictures, is_emoji
from gofish_print.cards.faces import picture_uri
from gofish_print.cards.pictures import read_picture
from gofish_print.drawing.svg import PALETTES
from gofish_print.errors import InputError
from gofish_print.files.inputs import Inputs
from gofish_print.maker.protocol import Picture
from gofish_print.maker.wording import worded_in
from gofish_print.source import Source


def thumbnail(cell: str, name: str, lang: str, inputs: Inputs) -> Picture:
    """Return the drawing that a picture cell names, or what is wrong with the cell."""
    try:
        if not cell.isascii() and is_emoji(cell):
            picture = emoji_pictures([cell], inputs.read_emoji)[cell]
        else:
            picture = read_picture(cell, Source("", b""), inputs)
    except InputError as error:
        problem = worded_in(error.faults[0].problem, lang)
        return {"cell": cell, "name": name, "uri": "", "problem": problem}
    return {"cell": cell, "name": name, "uri": picture_uri(picture, PALETTES["color"], small=True)}
