"""The turn for children who cannot read yet. The captions are for the adult beside them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.drawing import art, icons
from gofish_print.game.deck import Card
from gofish_print.game.flow import Step
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import Mini, any_of, illustrated, sample_book
from gofish_print.wording import rules
from gofish_print.wording.voice import sentences

_WIDE_CARD = 2.4  # in playing cards: beyond it the pictures shrink to make room
_YOU, _ASKED, _ON_YOUR_LEFT = range(3)


class Picture(NamedTuple):
    kind: str
    uri: str
    alt: Markup


class Frame(NamedTuple):
    """One thing in a row of pictures."""

    kind: str
    pictures: tuple[Picture, ...] = ()
    cards: tuple[Mini, ...] = ()


class Strip(NamedTuple):
    number: int | None
    frames: list[Frame]
    caption: Markup


def build(kit: Kit) -> dict[str, Any]:
    say, setup, flow, palette = kit.voice.say, kit.setup, kit.flow, kit.palette

    def sign(name: str) -> Picture:
        return Picture("sign", icons.sign(name, palette), say(f"alt.sign.{name}"))

    def child(seat: int) -> Picture:
        return Picture("child", icons.child(seat, palette), say(f"alt.child.{seat}"))

    def show(*pictures: Picture) -> Frame:
        return Frame("plain", pictures)

    def shown(cards: Sequence[Card]) -> tuple[Mini, ...]:
        return tuple(illustrated(kit, card) for card in cards)

    book, other = sample_book(kit), sample_book(kit, 2)
    held, wanted, unwanted = (shown([card]) for card in (book[-1], book[0], other[0]))
    given = shown(book[:2]) if setup.catches_several and len(book) > 2 else wanted
    asked_for = wanted if setup.rules.ask_for == "card" else (any_of(kit, book[0]),)
    you, them, to = show(child(_YOU)), show(child(_ASKED)), show(sign("to"))
    again = Frame("again", (Picture("sign", art.clockwise(palette), say("alt.again")),))
    fish = Picture("sign", art.fish(palette), say("alt.fish"))
    pond = show(Picture("pond", art.pond(palette), say("alt.pond")))

    def passes(seat: int) -> Frame:
        return Frame("next", (sign("to"), child(seat)))

    def compared(result: str, drawn: tuple[Mini, ...]) -> list[Frame]:
        return [Frame("asks", cards=asked_for), show(sign(result)), Frame("plain", cards=drawn)]

    after_miss = passes(_ASKED if setup.rules.next_player == "asked" else _ON_YOUR_LEFT)
    after_catch = again if setup.rules.go_again else passes(_ON_YOUR_LEFT)
    kept = [Frame("plain", cards=unwanted), to] if setup.has_pond else []
    frames = {
        Step.ASK: [Frame("plain", cards=held), you, Frame("asks", cards=asked_for), them],
        Step.TAKE: [
            them,
            Frame("says", (sign("yes"),)),
            Frame("plain", cards=given),
            to,
            you,
            after_catch,
        ],
        Step.GO_FISH: [them, Frame("says", (sign("no"), fish)), *[pond, to, you] * setup.has_pond],
        Step.SHOW: [you, *compared("same", wanted), show(sign("star")), again],
        Step.PASS_AFTER_MISS: (
            [you, *compared("different", unwanted), after_miss]
            if Step.SHOW in flow
            else [*kept, you, after_miss]
        ),
    }
    captions = rules.turn(kit.voice, flow)
    strips = [
        Strip(flow.numbers[step], row, captions[flow.numbers[step]])
        for step, row in frames.items()
        if step in flow
    ]
    prize = [Frame("plain", cards=shown(book)), to, show(sign("star"), sign("cup"))]
    last = Strip(None, prize, sentences(say("turn.books"), rules.goal(kit.voice)))
    widest = max(card.width for card in (*shown(book), *unwanted))
    return {"strips": [*strips, last], "wide": widest > _WIDE_CARD}
