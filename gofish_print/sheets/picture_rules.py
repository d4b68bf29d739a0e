"""The turn for children who cannot read yet. The captions are for the adult beside them."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.drawing import art, icons
from gofish_print.game.flow import Step
from gofish_print.game.switches import NextPlayer
from gofish_print.sheets.components.small_cards import SmallCard, any_of, illustrated, sample_book
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import Symbol, tellings

_WIDE_CARD = 2.4  # in playing cards: beyond it the pictures shrink to make room
_YOU = 0
_SEATS: dict[NextPlayer, int] = {"asked": 1, "left": 2}


class Picture(NamedTuple):
    kind: str
    uri: str
    alt: Markup


class Frame(NamedTuple):
    """One thing in a row of pictures."""

    kind: str
    pictures: tuple[Picture, ...] = ()
    cards: tuple[SmallCard, ...] = ()
    mark: Markup | None = None
    number: int | None = None  # of the step that it leads back to


class Strip(NamedTuple):
    number: int | None
    frames: list[Frame]
    caption: Markup


def build(context: GameContext) -> Content:
    illustrator, told = _Illustrator(context), tellings(context.voice)
    captions = instructions.turn(context.voice)
    strips = []
    for number, steps in context.flow.stages.items():
        symbols = [symbol for step in steps for symbol in told[step].picture() or ()]
        frames = [*map(illustrator.frame, symbols), *illustrator.what_follows(steps[-1])]
        strips.append(Strip(number, frames, captions[number]))
    goal = sentences(context.voice.say("turn.books"), instructions.goal(context.voice))
    strips.append(Strip(None, illustrator.prize(), goal))
    cards = (card for strip in strips for frame in strip.frames for card in frame.cards)
    return Content({"strips": strips, "wide": any(card.width > _WIDE_CARD for card in cards)})


class _Illustrator:
    def __init__(self, context: GameContext) -> None:
        self.context, self.say, self.palette = context, context.voice.say, context.palette
        self.book, self.other_book = sample_book(context), sample_book(context, 2)

    def frame(self, symbol: Symbol) -> Frame:
        setup, book = self.context.setup, self.book
        match symbol:
            case Symbol.YOU:
                return _plain(self._child(_YOU))
            case Symbol.THEM:
                return _plain(self._child(_SEATS["asked"]))
            case Symbol.POND:
                return _plain(Picture("pond", art.pond(self.palette), self.say("alt.pond")))
            case Symbol.GOES_TO:
                return _plain(self._sign("to"))
            case Symbol.STAR | Symbol.SAME | Symbol.DIFFERENT:
                return _plain(self._sign(symbol.name.lower()))
            case Symbol.ASKING:
                show = illustrated if setup.ask.names_one_card else any_of
                card = show(self.context, book[0])
                return Frame("asks", cards=(card,), mark=self.say("pictures.query"))
            case Symbol.SAYING_YES:
                return Frame("says", (self._sign("yes"),))
            case Symbol.SAYING_NO:
                fish = Picture("sign", art.fish(self.palette), self.say("alt.fish"))
                return Frame("says", (self._sign("no"), fish))
            case Symbol.CARD_HELD:
                return self._cards(book[-1:])
            case Symbol.CARDS_GIVEN:
                return self._cards(
                    book[:2] if setup.catches_several and len(book) > 2 else book[:1]
                )
            case Symbol.CARD_WANTED:
                return self._cards(book[:1])
            case Symbol.OTHER_CARD:
                return self._cards(self.other_book[:1])
            case _:
                assert_never(symbol)

    def what_follows(self, step: Step) -> list[Frame]:
        """Another ask or another player, as the flow has it."""
        flow = self.context.flow
        if step in flow.turn_ends:
            return [Frame("next", (self._sign("to"), self._child(_SEATS[flow.turn_ends[step]])))]
        if flow.asks_again_after(step):
            arrow = Picture("sign", art.clockwise(self.palette), self.say("alt.again"))
            return [Frame("again", (arrow,), number=flow.numbers[Step.ASK])]
        return []

    def prize(self) -> list[Frame]:
        trophies = _plain(self._sign("star"), self._sign("cup"))
        return [self._cards(self.book), self.frame(Symbol.GOES_TO), trophies]

    def _sign(self, name: str) -> Picture:
        return Picture("sign", icons.sign(name, self.palette), self.say(f"alt.sign.{name}"))

    def _child(self, seat: int) -> Picture:
        return Picture("child", icons.child(seat, self.palette), self.say(f"alt.child.{seat}"))

    def _cards(self, cards: Sequence[Card]) -> Frame:
        return Frame("plain", cards=tuple(illustrated(self.context, card) for card in cards))


def _plain(*pictures: Picture) -> Frame:
    return Frame("plain", pictures)
