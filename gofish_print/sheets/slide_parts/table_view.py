"""The table on a slide, as the first seat sees it. Lengths are in millimetres."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards
from gofish_print.drawing import art, icons
from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.game.log import TableState
from gofish_print.sheets.components.small_cards import Scale, SmallCard, small_card
from gofish_print.sheets.context import GameContext

EM = 24 * MM_PER_POINT  # of a slide's smallest type
WIDTH = 37.5 * EM
_LINES_BETWEEN = 7  # for the far side's names, and the words in the middle of the table
_NEAR = Scale(
    24, (16, 23), picture=(21, 21), edges=(8, 4), beside_a_picture=5, lowest=26.3, tallest=45
)
_FAR = _NEAR._replace(tallest=_NEAR.lowest)
_LARGEST_ZOOM, _ZOOM_WORTH_A_CARD = 1.9, 1.3
_MORE = 20  # for "+3"
_POND, _CHILD_AND_BOOKS, _ROUND_A_NAME, _BESIDE_THE_HAND = 42.3, 55, 6, 8.5
_NARROWEST_SEAT, _ROOMY_SEAT, _WIDEST_NEAR_SEAT = 38, 91, 68
_STAGGERED = 1.75  # seats


class Shown(NamedTuple):
    """A card, with what a script needs to move it."""

    card: Card
    face: SmallCard
    number: int  # the same on every slide
    source: str  # the place that it has just come from, if any


class ShownCards(NamedTuple):
    cards: list[Shown]
    more: int  # those left out for room


class SeatView(NamedTuple):
    number: int
    name: str
    width: float
    child: str
    hand_size: int
    fan: str  # a picture of them, for when they cannot be read
    hand: ShownCards
    books: int
    look: str  # CSS classes

    @property
    def room(self) -> float:
        """The width that the seat has for an open hand."""
        return self.width - _CHILD_AND_BOOKS


class TableView(NamedTuple):
    near: SeatView
    laid: ShownCards  # what the near seat has just laid down
    far: list[SeatView]
    pond: int | None


class Viewer:
    """A maker of views that keep each seat in its place and each card at its size on all slides."""

    def __init__(self, context: GameContext, hands: Sequence[Cards]) -> None:
        """Work out the seats' widths and the zoom, for the `hands` that the near seat shows."""
        self._context = context
        self._numbers = {card: number for number, card in enumerate(context.deck.cards)}
        self._near_face = cache(partial(small_card, context, scale=_NEAR))
        self._far_face = cache(partial(small_card, context, scale=_FAR))
        near, *names = (lexend().width(name) * 1.05 * EM + _ROUND_A_NAME for name in context.names)
        far = _shared_out(WIDTH - _POND * context.setup.has_pond, names)
        self._widths = [min(max(near, _NARROWEST_SEAT), _WIDEST_NEAR_SEAT), *far]
        self._room = WIDTH - self._widths[0] - _BESIDE_THE_HAND
        self.name_lines = max(ceil(name / seat) for name, seat in zip(names, far, strict=True))
        # Rather than break, names take turns on two lines, and reach under their neighbours.
        self.staggers = self.name_lines > 1 and max(names) <= _STAGGERED * sum(far) / len(far)
        if self.staggers:
            self.name_lines, self._widths[1:] = 2, [sum(far) / len(far)] * len(far)
        self.lines = _LINES_BETWEEN - self.name_lines
        self.is_crowded = min(far) < _ROOMY_SEAT
        self.zoom = self._zoom(hands)
        self.shows_other_hands = context.setup.rules.hands.are_open and all(
            face.height <= _FAR.tallest + 0.1 and face.width + _MORE <= min(far) - _CHILD_AND_BOOKS
            for face in map(self._far_face, context.deck.cards)
        )

    def _zoom(self, hands: Sequence[Cards]) -> float:
        """Return the zoom at which the widest hand fits, unless cards would be needlessly small."""
        faces = [self._near_face(card) for hand in hands for card in hand]
        widest = max(sum(self._near_face(card).width for card in hand) for hand in hands)
        a_book_and_more = max(face.width for face in faces) * (self._context.deck.book_size + 2)
        across = max(self._room / widest, min(_ZOOM_WORTH_A_CARD, self._room / a_book_and_more))
        down = _NEAR.tallest / max(self._near_face(c).height for c in self._context.deck.cards)
        return int(100 * max(1, min(across, down, _LARGEST_ZOOM))) / 100

    def view(
        self,
        table: TableState,
        before: TableState,
        held: Card | None = None,
        asked: int | None = None,
    ) -> TableView:
        """Return the table as a slide shows it.

        The view marks what has changed since `before`, and the card and the player of an ask.
        """
        sources = {card: f"seat-{n}" for n, hand in enumerate(before.hands) for card in hand if n}
        sources |= dict.fromkeys(before.pond, "pond")
        room, laid = self._room / self.zoom, sum(table.books[0][len(before.books[0]) :], ())
        book = self._row(laid, self._near_face, room - _MORE * bool(table.hands[0]), held, sources)
        room -= sum(each.face.width for each in book.cards) + _MORE * bool(book.more)
        rows = [self._row(table.hands[0], self._near_face, room, held, sources)]
        for hand, width in zip(table.hands[1:], self._widths[1:], strict=True):
            readable = hand if self.shows_other_hands else ()
            rows.append(self._row(readable, self._far_face, width - _CHILD_AND_BOOKS, held, {}))
        near, *far = (self._seat(table, seat, row, asked) for seat, row in enumerate(rows))
        return TableView(near, book, far, len(table.pond) if self._context.setup.has_pond else None)

    def _seat(self, table: TableState, seat: int, row: ShownCards, asked: int | None) -> SeatView:
        context, count = self._context, len(table.hands[seat])
        looks = {
            "asked": seat == asked,
            "to-play": seat == table.player and not table.winners,
            "winner": seat in table.winners,
        }
        return SeatView(
            seat,
            context.names[seat],
            round(self._widths[seat], 2),
            icons.child(seat, context.palette),
            count,
            art.spread(count, context.setup.rules.hands.are_open, context.palette),
            row,
            len(table.books[seat]),
            " ".join(look for look, applies in looks.items() if applies),
        )

    def _row(
        self,
        cards: Cards,
        face: Callable[[Card], SmallCard],
        room: float,
        held: Card | None,
        sources: Mapping[Card, str],
    ) -> ShownCards:
        """Return a row of as many of these cards as fit.

        It prefers the new ones, then the one held, those that bear on it, and the latest.
        """
        keys = (held.set_key, held.wanted_key) if held else ()
        room -= _MORE * (sum(face(card).width for card in cards) > room)
        kept: list[Card] = []
        latest = reversed(cards)
        for card in sorted(
            latest, key=lambda c: (c not in sources, c != held, c.set_key not in keys)
        ):
            if sum(face(each).width for each in (*kept, card)) <= room:
                kept.append(card)
        shown = []
        for card in self._context.deck.in_order(kept):
            marked = face(card).marked("new" if card in sources else "raised" * (card == held))
            shown.append(Shown(card, marked, self._numbers[card], sources.get(card, "")))
        return ShownCards(shown, len(cards) - len(kept))

    def sample(self, book: Cards, height: float) -> tuple[ShownCards, float]:
        """Return a book to show by itself, and the zoom at which it fills so much of a slide."""
        faces = list(map(self._near_face, book))
        tallest, widest = max(face.height for face in faces), max(face.width for face in faces)
        rows = max(1, int(height / tallest))
        row = self._row(book, self._near_face, rows * WIDTH - (rows - 1) * widest, None, {})
        zoom = min(0.95 * WIDTH / sum(face.width for face in faces), height / tallest)
        return row, round(max(1, zoom), 2)


def _shared_out(room: float, names: list[float]) -> list[float]:
    """Share the room among the far seats: equally, but for what long names need."""
    needs = [max(0, name - _NARROWEST_SEAT) for name in names]
    spare = room - _NARROWEST_SEAT * len(names)
    met = min(1, spare / sum(needs)) if any(needs) else 0
    rest = (spare - met * sum(needs)) / len(names)
    return [_NARROWEST_SEAT + met * need + rest for need in needs]
