"""Pages of cards to cut out, with their backs if asked."""

from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.drawing.diagrams import picture_uri
from gofish_print.drawing.playing_cards import back, group_shape
from gofish_print.game.faces import Diagram
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.card_faces import SIZES, Front, Size, front

_PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}
BAG_LABEL = "bag label"


class Group(NamedTuple):
    """One set of the cards, and what tells it from the others."""

    name: Markup
    mark: str
    back: str


class Leaf(NamedTuple):
    group: Group
    rows: list[list[Front | str]]
    backs: list[list[bool]]  # where a card lies behind, seen from the other side


def build(kit: Kit) -> dict[str, Any]:
    size, deck = SIZES[kit.card_size], kit.setup.deck
    by_code = {code: front(kit, card) for code, card in deck.by_code.items()}
    cells: list[Front | str] = [by_code[card.code] for card in deck.cards]
    cells += [BAG_LABEL] * (kit.groups > 1)
    rows = [cells[n : n + size.columns] for n in range(0, len(cells), size.columns)]
    pages = [rows[n : n + size.rows] for n in range(0, len(rows), size.rows)]
    return {
        "size": size,
        # Each group starts a page, so that each can go on paper of its own colour.
        "leaves": [
            Leaf(_group(kit, number), page, _mirrored(page, size, kit.backs))
            for number in range(1, kit.groups + 1)
            for page in pages
        ],
        "flip": kit.backs,
        "in_groups": kit.groups > 1,
        "count": len(deck.cards),
    }


def margins(kit: Kit) -> tuple[float, float]:
    """Above and beside the cards. They are centred, so that backs fall on them either way up."""
    size, (width, height) = SIZES[kit.card_size], _PAPERS[kit.paper]
    above, beside = (height - size.rows * size.height) / 2, (width - size.columns * size.width) / 2
    return round(above, 2), round(beside, 2)


def _group(kit: Kit, number: int) -> Group:
    mark = picture_uri(Diagram("shape", group_shape(number)), kit.palette)
    return Group(kit.voice.say("cards.group", number=number), mark, back(number, kit.palette))


def _mirrored(page: list[list[Front | str]], size: Size, flip: str) -> list[list[bool]]:
    taken = {(x, y) for y, row in enumerate(page) for x, c in enumerate(row) if c != BAG_LABEL}
    if flip == "none":
        return []
    grid = [[(x, y) in taken for x in range(size.columns)] for y in range(size.rows)]
    return [row[::-1] for row in grid] if flip == "long-edge" else grid[::-1]
