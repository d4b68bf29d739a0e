"""The turn's symbols as pictures: children, cards and signs. Every sheet draws them from here."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.drawing import art, icons
from gofish_print.game.flow import Step
from gofish_print.sheets.components.small_cards import SmallCard, any_of, illustrated, sample_ask
from gofish_print.sheets.context import GameContext
from gofish_print.text.steps import Symbol, tellings

# Each child's seat in the picture of the table, and the message that says who they are.
_CHILDREN = {"you": (0, "alt.child.0"), "left": (1, "alt.child.2"), "asked": (2, "alt.child.1")}
_WIDTHS = {"child": 9.6, "pond": 17.2, "sign": 6.4}  # mm
_AROUND_A_BUBBLE = 7.6
_FOR_THE_YOUNGEST = {"same": "yes", "different": "no"}  # who have not met = and ≠


class Icon(NamedTuple):
    kind: str
    uri: str
    alt: Markup


class StripFrame(NamedTuple):
    """One thing in a row of pictures."""

    kind: str
    pictures: tuple[Icon, ...] = ()
    cards: tuple[SmallCard, ...] = ()
    mark: Markup | None = None
    number: int | None = None  # of the step that it leads back to

    @property
    def width(self) -> float:
        """The frame's width in millimetres."""
        pictures = sum(_WIDTHS[picture.kind] for picture in self.pictures)
        bubble = _AROUND_A_BUBBLE if self.kind in ("asks", "says") else 0
        return pictures + sum(card.width for card in self.cards) + bubble


class Illustrator:
    """A maker of the pictures for the turn's steps, which uses the deck's own cards."""

    def __init__(self, context: GameContext) -> None:
        self.context, self.translate, self.palette = (
            context,
            context.voice.translate,
            context.palette,
        )
        self.sample = sample_ask(context)
        self._asked = context.setup.whom.child if context.setup.players[-1] > 2 else "left"

    def strip(self, steps: list[Step]) -> list[StripFrame]:
        """Return the pictures of the steps under one number, and of who asks next."""
        told = tellings(self.context.voice)
        symbols = [symbol for step in steps for symbol in told[step].picture() or ()]
        return [*map(self.frame, symbols), *self._what_follows(steps[-1])]

    def prize(self) -> list[StripFrame]:
        """Return the pictures that show a book leading to a star and a cup."""
        trophies = _plain(self._sign("star"), self._sign("cup"))
        return [self._cards(self.sample.book), self.frame(Symbol.GOES_TO), trophies]

    def frame(self, symbol: Symbol) -> StripFrame:
        """Return the picture of one symbol."""
        setup, sample = self.context.setup, self.sample
        match symbol:
            case Symbol.YOU:
                return _plain(self._child("you"))
            case Symbol.THEM:
                return _plain(self._child(self._asked))
            case Symbol.POND:
                return _plain(Icon("pond", art.pond(self.palette), self.translate("alt.pond")))
            case Symbol.GOES_TO:
                return _plain(self._sign("to"))
            case Symbol.STAR | Symbol.SAME | Symbol.DIFFERENT:
                return _plain(self._sign(symbol.name.lower()))
            case Symbol.ASKING:
                return self._asking()
            case Symbol.SAYING_YES:
                return StripFrame("says", (self._sign("yes"),))
            case Symbol.SAYING_NO if not setup.has_pond:
                return StripFrame("says", (self._sign("no"),))
            case Symbol.SAYING_NO:
                fish = Icon("sign", art.fish(self.palette), self.translate("alt.fish"))
                return StripFrame("says", (self._sign("no"), fish))
            case Symbol.CARD_HELD:
                return self._cards([sample.held])
            case Symbol.CARDS_GIVEN:
                rest = [card for card in sample.book if card is not sample.held]
                several = setup.catches_several and len(rest) > 1
                return self._cards(rest[:2] if several else [sample.wanted], new=True)
            case Symbol.CARD_WANTED:
                return self._cards([sample.wanted], new=True)
            case Symbol.OTHER_CARD:
                return self._cards([sample.other], new=True)
            case Symbol.NEXT_PLAYER:
                return self._what_follows(Step.PASS_AFTER_MISS)[0]
            case _:
                assert_never(symbol)

    def _asking(self) -> StripFrame:
        """Return the speech bubble of an ask.

        It shows the card that is wanted, or the one that is held if the ask does not name that.
        """
        held, wanted, query = self.sample.held, self.sample.wanted, "pictures.query"
        if self.context.setup.ask.names_one_card:
            card = illustrated(self.context, wanted)
        elif held.asks_with in (None, wanted.face):
            card = any_of(self.context, wanted)
        else:
            card = illustrated(self.context, held)
            query = query if held.face.amount else "pictures.partner_query"
        return StripFrame("asks", cards=(card,), mark=self.translate(query))

    def _what_follows(self, step: Step) -> list[StripFrame]:
        """Return the picture of who asks after this step, or none if the turn just goes on."""
        flow = self.context.flow
        if step in flow.turn_ends:
            whom = flow.turn_ends[step].name
            child = self._child(self._asked if whom == "asked" else whom)
            return [StripFrame("next", (self._sign("to"), child))]
        if flow.asks_again_after(step):
            arrow = Icon("sign", art.clockwise(self.palette), self.translate("alt.again"))
            return [StripFrame("again", (arrow,), number=min(flow.stages))]
        return []

    def _sign(self, name: str) -> Icon:
        drawn = _FOR_THE_YOUNGEST.get(name, name) if self.context.level == 1 else name
        return Icon("sign", icons.sign(drawn, self.palette), self.translate(f"alt.sign.{name}"))

    def _child(self, who: str) -> Icon:
        seat, alt = _CHILDREN[who]
        return Icon("child", icons.child(seat, self.palette), self.translate(alt))

    def _cards(self, cards: Iterable[Card], new: bool = False) -> StripFrame:
        shown = (illustrated(self.context, card) for card in cards)
        return StripFrame(
            "plain", cards=tuple(card.marked("new") if new else card for card in shown)
        )


def _plain(*pictures: Icon) -> StripFrame:
    return StripFrame("plain", pictures)
