"""Cards on a slide. Their sizes are in ems of the slide's 24 pt type, which is their least too."""

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import picture_uri
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.small_cards import SmallCard, illustrated, small_card
from gofish_print.sheets.context import PrintContext

LEAST_HEIGHT = 3.1
_PLAYING_CARD, _PICTURE = (1.9, 2.7), (2.5, 2.5)
_LINE, _WIDEST_LINE = 1.15, 28
_BESIDE_WORDS, _BESIDE_A_PICTURE, _ABOVE_AND_BELOW = 0.95, 0.6, 0.5
_LEAST_PICTURE = 1.4


def slide_card(context: PrintContext, card: Card, tallest: float) -> SmallCard:
    """Return a card as a slide shows it, no taller than `tallest` if that can be done.

    To keep to that height its picture shrinks, and its lines grow longer.
    """
    face = small_card(context, card)
    if face.family and card.face.picture:  # a slide has room for both
        face = illustrated(context, card)._replace(family=face.family, line_width=face.line_width)
    if face.line_width is None:
        return face._replace(width=_PLAYING_CARD[0], height=_PLAYING_CARD[1])
    texts = [text for text in (face.family, card.face.text or context.colour_name(card)) if text]

    def words(ems: float) -> float:
        return _LINE * sum(card_text.lines_in(text, context.card_typeface, ems) for text in texts)

    ems, room = face.line_width, tallest - _ABOVE_AND_BELOW
    while words(ems) + _LEAST_PICTURE * bool(face.picture) > room and ems < _WIDEST_LINE:
        ems += 1
    height, edges = words(ems), _BESIDE_WORDS
    if face.picture and card.face.picture:
        across, down = face.picture_size or _PICTURE
        scale = min(1, max(room - height, _LEAST_PICTURE) / down)
        if not face.picture_size:  # a photo's miniature would be blurred
            face = face._replace(picture=picture_uri(card.face.picture, context.palette))
        face = face._replace(picture_size=(round(across * scale, 2), round(down * scale, 2)))
        ems = round(max(across * scale, ems if texts else 0), 2)
        height, edges = height + down * scale, _BESIDE_A_PICTURE
    height = round(max(height + _ABOVE_AND_BELOW, LEAST_HEIGHT), 2)
    return face._replace(line_width=ems, width=ems + edges, height=height)
