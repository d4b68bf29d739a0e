"""Pages of cards to cut out, with their backs if asked. They need no game."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing import card_pages
from gofish_print.drawing.svg import Point
from gofish_print.sheets.context import Content, PrintContext
from gofish_print.sheets.cut_outs.card_faces import CardDesigner, Front
from gofish_print.sheets.cut_outs.card_grid import SIZES, CardGrid, grid
from gofish_print.sheets.cut_outs.class_sets import ClassSet, class_sets
from gofish_print.sheets.paper import PAPERS, SPARE, in_batches

_CHECK_LINE = 50  # mm


class BagLabel(NamedTuple):
    """The label for the bag of one group's cards, which is cut out with them."""

    class_set: ClassSet
    cards: int
    look: str = "bag"


class FrontPage(NamedTuple):
    class_set: ClassSet
    cards: list[tuple[Point, Front | BagLabel]]
    cut_lines: str
    number: Markup
    is_front: bool = True


class BackPage(NamedTuple):
    class_set: ClassSet
    corners: list[Point]
    pattern: str
    is_front: bool = False


def build(context: PrintContext) -> Content:
    """Gather the pages of card fronts for each group, and their backs in the order for printing."""
    translate = context.voice.translate
    layout = grid(PAPERS[context.paper], SIZES[context.card_size], context.gap)
    designer = CardDesigner(context)
    by_name = {name: designer.front(card) for name, card in context.deck.by_name.items()}
    cards = [by_name[card.name] for card in context.deck.cards]
    sides = _sides(class_sets(context), cards, layout.columns * layout.rows)
    fronts = [
        _front_page(
            context, layout, *side, translate("cards.page", number=number, count=len(sides))
        )
        for number, side in enumerate(sides, 1)
    ]
    pages: list[FrontPage | BackPage] = list(fronts)
    if context.backs == "separate":
        pages += [_back_page(context, layout, front) for front in fronts]
    elif context.backs != "none":
        pages = [page for front in fronts for page in (front, _back_page(context, layout, front))]
    values = {
        "grid": layout,
        "area": _area(layout),
        "pages": pages,
        "name": context.edition if context.has_own_title else context.deck.title or context.edition,
        "flip": context.backs,
        "how_to_print": translate(f"cards.print.{context.backs}"),
        "check_line": _CHECK_LINE,
        "how_to_check": translate("cards.check", length=_CHECK_LINE // 10),
        "in_groups": context.groups > 1,
        "credit": context.credit,
    }
    return Content(values, len(pages))


def _sides(
    groups: Sequence[ClassSet], cards: Sequence[Front], on_a_page: int
) -> list[tuple[ClassSet, list[Front | BagLabel]]]:
    """Share the cards among pages. Each group starts one, so that it can have its own colour.

    A group's label follows its cards. If it would need a page to itself, all the labels come last.
    """
    labels = [BagLabel(each, len(cards)) for each in groups] if len(groups) > 1 else []
    is_beside = len(cards) % on_a_page > 0
    runs: list[tuple[ClassSet, list[Front | BagLabel]]] = [
        (each, [*cards, *(labels[n : n + 1] if is_beside else [])]) for n, each in enumerate(groups)
    ]
    runs.append((groups[0], [] if is_beside else [*labels]))
    return [(each, batch) for each, cells in runs for batch in in_batches(cells, on_a_page)]


def _area(layout: CardGrid) -> Point:
    """Return the width and height of the part of the paper that is drawn on, in millimetres."""
    return round(layout.paper.width - SPARE, 1), round(layout.paper.height - SPARE, 1)


def _front_page(
    context: PrintContext,
    layout: CardGrid,
    class_set: ClassSet,
    cells: list[Front | BagLabel],
    number: Markup,
) -> FrontPage:
    corners = [layout.corner(place) for place in range(len(cells))]
    lines = card_pages.cut_lines(_area(layout), layout.size, corners, context.palette)
    return FrontPage(class_set, list(zip(corners, cells, strict=True)), lines, number)


def _back_page(context: PrintContext, layout: CardGrid, front: FrontPage) -> BackPage:
    places = (n for n, (_, cell) in enumerate(front.cards) if isinstance(cell, Front))
    corners = [layout.corner(layout.behind(place, context.backs)) for place in places]
    inverted = context.backs == "short-edge"
    pattern = card_pages.backs(
        _area(layout),
        layout.size,
        layout.gap,
        corners,
        front.class_set.shape,
        inverted,
        context.palette,
    )
    return BackPage(front.class_set, corners, pattern)
