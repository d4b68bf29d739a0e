"""The table on a slide, as the first seat sees it. Lengths are in millimetres."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards
from gofish_print.drawing import art, icons
from gofish_print.drawing.typeface import MM_PER_POINT, lexend
from gofish_print.game.log import TableState
from gofish_print.sheets.components.small_cards import Scale, SmallCard, small_card
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.slide_parts.hands import HandFitter, Holding

EM = 24 * MM_PER_POINT  # of a slide's words
WIDTH = 37.5 * EM
_NEAR = Scale(
    24, (16, 23), picture=(21, 21), edges=(8, 4), beside_a_picture=5.4, lowest=26.3, tallest=45
)
_FAR = _NEAR._replace(tallest=_NEAR.lowest)
_TABLE_HEIGHT, _FAR_PICTURE, _NAME_LINE, _NEAR_SEAT_HEIGHT = 160, 27, 10.2, 47
_POND, _CHILD_AND_BOOKS, _ROUND_A_NAME, _BESIDE_THE_HAND = 42.3, 42, 6, 8.5
_NARROWEST_SEAT, _ROOMY_SEAT, _WIDEST_NEAR_SEAT = 38, 91, 68
_STAGGERED = 1.75  # seats
_SAMPLE_ZOOM = 1.5


class Change(NamedTuple):
    """The table on one slide, and as it was before."""

    before: TableState
    after: TableState

    @property
    def laid(self) -> Cards:
        """The cards that the first seat has just laid down."""
        return sum(self.after.books[0][len(self.before.books[0]) :], ())


class Shown(NamedTuple):
    """A card, with what a script needs to move it."""

    card: Card
    face: SmallCard | None  # or None if it lies face down
    number: int  # the same on every slide
    source: str  # the place that it has just come from, if any


class SeatView(NamedTuple):
    number: int
    name: str
    width: float
    child: str
    hand_size: int
    fan: str  # a picture of the hand, for when it cannot be read
    rows: list[list[Shown]]  # of its hand
    books: int
    look: str  # CSS classes


class TableView(NamedTuple):
    viewer: "Viewer"
    near: SeatView
    laid: list[list[Shown]]  # what the near seat has just laid down
    far: list[SeatView]
    pond: int | None


class Viewer:
    """A maker of views that keep each seat in its place and each card at its size."""

    def __init__(
        self,
        context: GameContext,
        changes: Sequence[Change],
        played: Collection[Card],
        middle: float,
    ) -> None:
        """Fit the table to all these changes, leaving at least `middle` for the words.

        Cards that are `played` stay face up, even in a hand that is too large to read.
        """
        self._context = context
        self._numbers = {card: number for number, card in enumerate(context.deck.cards)}
        near, *names = (lexend().width(name) * 1.05 * EM + _ROUND_A_NAME for name in context.names)
        far = _shared_out(WIDTH - _POND * context.setup.has_pond, names)
        self._widths = [min(max(near, _NARROWEST_SEAT), _WIDEST_NEAR_SEAT), *far]
        name_lines = max(ceil(name / seat) for name, seat in zip(names, far, strict=True))
        # Rather than break, names take turns on two lines, and reach under their neighbours.
        self.staggers = name_lines > 1 and max(names) <= _STAGGERED * sum(far) / len(far)
        if self.staggers:
            name_lines, self._widths[1:] = 2, [sum(far) / len(far)] * len(far)
        self.is_crowded = min(far) < _ROOMY_SEAT
        self.far_height = _FAR_PICTURE + name_lines * _NAME_LINE + 1
        self.beside_a_name = max(_CHILD_AND_BOOKS, *names)

        room = WIDTH - self._widths[0] - _BESIDE_THE_HAND, _TABLE_HEIGHT - self.far_height - middle
        holdings = [Holding(self._sorted(each.after.hands[0]), each.laid) for each in changes]
        self.near_cards = HandFitter(
            cache(partial(small_card, context, scale=_NEAR)), room, holdings
        )
        self.near_cards.turn_down(played)
        near_seat = _NEAR_SEAT_HEIGHT + _NAME_LINE * (near > _WIDEST_NEAR_SEAT)
        self.near_height = max(self.near_cards.height, near_seat)
        self.middle_height = _TABLE_HEIGHT - self.far_height - self.near_height
        self.far_cards = self._open_hands(changes)

    def _open_hands(self, changes: Sequence[Change]) -> HandFitter | None:
        """Fit the other players' cards, if they lie face up and all of them can be read."""
        room = min(self._widths[1:]) - self.beside_a_name - 3, self.far_height
        if not self._context.setup.rules.hands.are_open or self.is_crowded:
            return None
        holdings = [
            Holding(self._sorted(hand)) for each in changes for hand in each.after.hands[1:]
        ]
        fitter = HandFitter(cache(partial(small_card, self._context, scale=_FAR)), room, holdings)
        return fitter if fitter.can_be_read else None

    def _sorted(self, hand: Cards) -> Cards:
        return tuple(self._context.deck.in_order(hand))

    def place_of(self, seat: int) -> float:
        """Return how far from the left a player's picture is."""
        if not seat:
            return self._widths[0] / 2
        has_passed_the_pond = seat > len(self._widths) // 2 and self._context.setup.has_pond
        start = sum(self._widths[1:seat]) + _POND * has_passed_the_pond
        if self.far_cards:
            return start + self.beside_a_name / 2
        return start + self._widths[seat] / 2 - (_BESIDE_THE_HAND if self.is_crowded else 0)

    def view(self, change: Change, held: Card | None = None, asked: int | None = None) -> TableView:
        """Return the table as a slide shows it, with marks on what is new and on an ask."""
        before, table = change
        sources = {card: f"seat-{n}" for n, hand in enumerate(before.hands) for card in hand if n}
        sources |= dict.fromkeys(before.pond, "pond")
        hand, laid = self.near_cards.rows(Holding(self._sorted(table.hands[0]), change.laid))
        hands = [self._shown(hand, self.near_cards, held, sources)]
        for cards in table.hands[1:]:
            rows = self.far_cards.rows(Holding(self._sorted(cards)))[0] if self.far_cards else []
            hands.append(self._shown(rows, self.far_cards or self.near_cards, None, {}))
        near, *far = (self._seat(table, seat, rows, asked) for seat, rows in enumerate(hands))
        pond = len(table.pond) if self._context.setup.has_pond else None
        return TableView(self, near, self._shown(laid, self.near_cards, None, sources), far, pond)

    def _seat(
        self, table: TableState, seat: int, rows: list[list[Shown]], asked: int | None
    ) -> SeatView:
        context, count = self._context, len(table.hands[seat])
        looks = {
            "asked": seat == asked,
            "to-play": seat == table.player and not table.winners,
            "winner": seat in table.winners,
        }
        return SeatView(
            seat,
            context.names[seat],
            self._widths[seat],
            icons.child(seat, context.palette),
            count,
            art.spread(count, context.setup.rules.hands.are_open, context.palette),
            rows,
            len(table.books[seat]),
            " ".join(look for look, applies in looks.items() if applies),
        )

    def _shown(
        self, rows: list[Cards], fitter: HandFitter, held: Card | None, sources: Mapping[Card, str]
    ) -> list[list[Shown]]:
        """Give each card of these rows its face, with a mark if it is new or allows the ask."""

        def shown(card: Card) -> Shown:
            face = fitter.face(card).marked("new" if card in sources else "raised" * (card == held))
            is_up = card not in fitter.face_down
            return Shown(card, face if is_up else None, self._numbers[card], sources.get(card, ""))

        return [list(map(shown, row)) for row in rows]


def sample(context: GameContext, book: Cards, height: float) -> tuple[list[list[Shown]], float]:
    """Return the rows of a book that is shown by itself, and the zoom that fills this height."""
    face = cache(partial(small_card, context, scale=_NEAR))
    # On a slide of its own, a book may be half as large again as a hand.
    fitter = HandFitter(face, (WIDTH / _SAMPLE_ZOOM, height / _SAMPLE_ZOOM), [Holding(book)])
    rows, _ = fitter.rows(Holding(book))
    shown = [
        [Shown(card, face(card), context.deck.cards.index(card), "") for card in row]
        for row in rows
    ]
    return shown, round(fitter.zoom * _SAMPLE_ZOOM, 2)


def _shared_out(room: float, names: list[float]) -> list[float]:
    """Share the room among the far seats: equally, but for what long names need."""
    needs = [max(0, name - _NARROWEST_SEAT) for name in names]
    spare = room - _NARROWEST_SEAT * len(names)
    met = min(1, spare / sum(needs)) if any(needs) else 0
    rest = (spare - met * sum(needs)) / len(names)
    return [_NARROWEST_SEAT + met * need + rest for need in needs]
