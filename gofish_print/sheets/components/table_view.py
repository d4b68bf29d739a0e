"""The table on a slide, as the first seat sees it. Lengths are in ems of the slide's 24 pt type."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards
from gofish_print.cards.faces import picture_uri
from gofish_print.drawing import art, icons
from gofish_print.drawing.typeface import lexend
from gofish_print.game.log import Table
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.small_cards import SmallCard, small_card
from gofish_print.sheets.context import GameContext

WIDTH = 37.5
_CARD_HEIGHT, _LINE = 5.6, 1.15
_BESIDE_WORDS, _BESIDE_A_PICTURE = 0.95, 0.6
_PLAYING_CARD = (1.9, 2.7)
_PICTURE = (2.5, 2.5)
_LARGEST_ZOOM, _ZOOM_WORTH_A_CARD = 1.9, 1.3
_LINES_BETWEEN = 6
_MORE = 2.4  # for "+3"
_POND, _NARROWEST_SEAT, _ROOMY_SEAT, _CHILD_AND_BOOKS = 5, 4.5, 10.8, 6.5


class Shown(NamedTuple):
    """A card, with what a script needs to move it."""

    card: Card
    face: SmallCard
    number: int  # the same on every slide
    source: str = ""  # the place that it has just come from


class Row(NamedTuple):
    cards: list[Shown]
    more: int  # those left out for room


class Seat(NamedTuple):
    number: int
    name: str
    width: float
    child: str
    count: int  # of the cards in the hand
    fan: str  # a picture of them, for when none can be read
    hand: Row
    books: int
    look: str  # CSS classes

    @property
    def room(self) -> float:
        """For an open hand."""
        return self.width - _CHILD_AND_BOOKS


class View(NamedTuple):
    near: Seat
    laid: Row  # what the near seat has just laid down
    far: list[Seat]
    pond: int | None


class Viewer:
    """Keeps each seat in its place and each card at its size, from slide to slide."""

    def __init__(self, context: GameContext, hands: Sequence[Cards]) -> None:
        """`hands` are those that the near seat will show."""
        self.context = context
        self._faces: dict[Card, SmallCard] = {}
        self._numbers = {card: number for number, card in enumerate(context.deck.cards)}
        names = [lexend().width(name) + 0.7 for name in context.names]
        near, *far = (max(name, _NARROWEST_SEAT) for name in names)
        room = WIDTH - _POND * context.setup.has_pond
        spare = (room - sum(far)) / len(far)
        self.has_long_names = spare < 0
        self.lines = _LINES_BETWEEN - self.has_long_names  # of words, between the two sides
        self._widths = [min(near, 8), *(each + spare for each in far)]
        self.is_crowded = min(self._widths[1:]) < _ROOMY_SEAT
        self._room = WIDTH - self._widths[0] - 1
        cards = [self.face(card) for hand in hands for card in hand]
        widest = max(sum(self.face(card).width for card in hand) for hand in hands)
        for_a_book = self._room / (max(c.width for c in cards) * (context.deck.book_size + 2))
        zoom = max(self._room / widest, min(_ZOOM_WORTH_A_CARD, for_a_book))
        tallest = max(card.height for card in cards)
        is_open = context.setup.rules.hands.are_open and not self.is_crowded
        fits = (
            c.height <= 3 and c.width + _MORE <= min(self._widths[1:]) - _CHILD_AND_BOOKS
            for c in cards
        )
        self.shows_other_hands = is_open and all(fits)
        self.zoom = int(100 * max(1, min(zoom, _CARD_HEIGHT / tallest, _LARGEST_ZOOM))) / 100

    def face(self, card: Card) -> SmallCard:
        """Its width and height are in ems here, and it is made wider until it is not too tall."""
        if card not in self._faces:
            self._faces[card] = self._sized(card, small_card(self.context, card))
        return self._faces[card]

    def _sized(self, card: Card, face: SmallCard) -> SmallCard:
        if face.line_width is None:
            return face._replace(width=_PLAYING_CARD[0], height=_PLAYING_CARD[1])
        texts = [text for text in (face.family, card.face.text) if text]
        if face.picture and face.text and not card.face.text:
            texts.append(face.text.striptags())

        def words(ems: float) -> float:
            typeface = self.context.card_typeface
            return _LINE * sum(card_text.lines_in(text, typeface, ems) for text in texts)

        width, height = (face.picture_size or _PICTURE) if face.picture else (0, 0)
        ems, room = face.line_width, _CARD_HEIGHT - 0.5
        while words(ems) + min(height, _PICTURE[1]) > room and ems < WIDTH / 2:
            ems += 1
        if face.picture and card.face.picture:
            shrunk = min(1, max(room - words(ems), 1) / height)
            width, height = round(width * shrunk, 2), round(height * shrunk, 2)
            if face.picture_size:
                ems = max(width, ems if texts else 0)
            else:
                face = face._replace(picture=picture_uri(card.face.picture, self.context.palette))
            face = face._replace(picture_size=(width, height))
        ems = max(ems, width)
        tall = max(words(ems) + height + 0.5, 3)
        edges = _BESIDE_A_PICTURE if face.picture else _BESIDE_WORDS
        return face._replace(line_width=ems, width=ems + edges, height=tall)

    def view(
        self, table: Table, before: Table, held: Card | None = None, asked: int | None = None
    ) -> View:
        """It marks what has changed since `before`, and the card and the player of an ask."""
        sources = {card: f"seat-{n}" for n, hand in enumerate(before.hands) for card in hand if n}
        sources |= dict.fromkeys(before.pond, "pond")
        room = self._room / self.zoom
        laid = sum(table.books[0][len(before.books[0]) :], ())
        for_the_hand = _MORE * bool(table.hands[0])
        book = self._row(laid, room - for_the_hand, held, sources)
        room -= sum(each.face.width for each in book.cards) + _MORE * bool(book.more)
        rows = [self._row(table.hands[0], room, held, sources)]
        for hand, width in zip(table.hands[1:], self._widths[1:], strict=True):
            rows.append(self._row(hand, (width - _CHILD_AND_BOOKS) * self.shows_other_hands, held))
        near, *far = (self._seat(table, seat, row, asked) for seat, row in enumerate(rows))
        return View(near, book, far, len(table.pond) if self.context.setup.has_pond else None)

    def _seat(self, table: Table, seat: int, row: Row, asked: int | None) -> Seat:
        palette, count = self.context.palette, len(table.hands[seat])
        looks = {
            "asked": seat == asked,
            "to-play": seat == table.player and not table.winners,
            "winner": seat in table.winners,
        }
        return Seat(
            seat,
            self.context.names[seat],
            round(self._widths[seat], 2),
            icons.child(seat, palette),
            count,
            art.spread(count, self.context.setup.rules.hands.are_open, palette),
            row,
            len(table.books[seat]),
            " ".join(look for look, applies in looks.items() if applies),
        )

    def _row(
        self, cards: Cards, room: float, held: Card | None, sources: dict[Card, str] | None = None
    ) -> Row:
        """As many as fit: first the one held, those that are new, and those that bear on the ask."""
        sources = sources or {}
        keys: Collection[str] = (held.key, held.seeks) if held else ()
        kept = sorted(cards, key=lambda c: (c not in sources, c != held, c.key not in keys))
        widths = [self.face(card).width for card in kept]
        if sum(widths) > room:
            while kept and sum(widths[: len(kept)]) > room - _MORE:
                kept.pop()
        shown = []
        for card in self.context.deck.in_order(kept):
            look = "new" if card in sources else "raised" if card == held else ""
            face = self.face(card).marked(look)
            shown.append(Shown(card, face, self._numbers[card], sources.get(card, "")))
        return Row(shown, len(cards) - len(kept))

    def sample(self, book: Cards, height: float) -> tuple[list[SmallCard], float]:
        """A book by itself, and the zoom at which it fills so much of a slide."""
        faces = [self.face(card) for card in self.context.deck.in_order(book)]
        width, tallest = sum(face.width for face in faces), max(face.height for face in faces)
        rows = ceil(width / WIDTH)
        return faces, round(max(1, min(0.95 * WIDTH / width, height / rows / tallest)), 2)
