"""Pages of cards to cut out, with their backs if asked."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.diagrams import Diagram, draw
from gofish_print.drawing.playing_cards import back, group_shape
from gofish_print.sheets.components.card_faces import SIZES, Front, Size, front
from gofish_print.sheets.context import Content, PrintContext

_PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}


class Group(NamedTuple):
    """One set of the cards, and what tells it from the others."""

    name: Markup
    mark: str
    back: str


class BagLabel(NamedTuple):
    cards: int
    look: str = "bag"


Cell = Front | BagLabel


class Leaf(NamedTuple):
    group: Group
    rows: list[list[Cell]]
    backs: list[list[bool]]  # where a card lies behind, seen from the other side


def build(context: PrintContext) -> Content:
    size, deck = SIZES[context.card_size], context.deck
    by_code = {code: front(context, card) for code, card in deck.by_code.items()}
    cells: list[Cell] = [by_code[card.code] for card in deck.cards]
    if context.groups > 1:
        cells.append(BagLabel(len(deck.cards)))
    rows = [cells[n : n + size.columns] for n in range(0, len(cells), size.columns)]
    pages = [rows[n : n + size.rows] for n in range(0, len(rows), size.rows)]
    # Each group starts a page, so that each can go on paper of its own colour.
    leaves = [
        Leaf(_group(context, number), page, _mirrored(page, size, context.backs))
        for number in range(1, context.groups + 1)
        for page in pages
    ]
    values = {
        "size": size,
        "leaves": leaves,
        "flip": context.backs,
        "in_groups": context.groups > 1,
        "credit": context.credit,
    }
    return Content(values, pages=sum(2 if leaf.backs else 1 for leaf in leaves))


def margins(context: PrintContext) -> tuple[float, float]:
    """Above and beside the cards. They are centred, so that backs fall on them either way up."""
    size, (width, height) = SIZES[context.card_size], _PAPERS[context.paper]
    above, beside = (height - size.rows * size.height) / 2, (width - size.columns * size.width) / 2
    return round(above, 2), round(beside, 2)


def _group(context: PrintContext, number: int) -> Group:
    mark = draw(Diagram("shape", group_shape(number)), context.palette)
    return Group(
        context.voice.say("cards.group", number=number), mark, back(number, context.palette)
    )


def _mirrored(page: list[list[Cell]], size: Size, flip: str) -> list[list[bool]]:
    taken = {
        (x, y) for y, row in enumerate(page) for x, c in enumerate(row) if isinstance(c, Front)
    }
    if flip == "none":
        return []
    grid = [[(x, y) in taken for x in range(size.columns)] for y in range(size.rows)]
    return [row[::-1] for row in grid] if flip == "long-edge" else grid[::-1]
