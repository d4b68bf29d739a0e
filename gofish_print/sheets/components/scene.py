"""An ask in full: the cards before it, what was said, and the cards after it."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.log import Moment, TableState
from gofish_print.sheets.components.example import HAND_ROOM, Talk, hand_before, talk, told
from gofish_print.sheets.components.small_cards import (
    CardGroup,
    legend,
    shortened,
    small_card,
    small_cards,
)
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.story import Line


class Scene(NamedTuple):
    title: Markup
    before: list[list[CardGroup]]
    pond: Markup | None
    talk: Talk
    lines: list[Line]
    after: list[list[CardGroup]]
    scores: Markup


def legend_for(context: GameContext, scenes: Iterable[Scene]) -> Markup:
    """Return the key to the marks on the cards in these scenes."""
    rows = (row for each in scenes for row in (*each.before, *each.after))
    return legend(context, (group for row in rows for group in row))


def scene(context: GameContext, situation: str, moment: Moment) -> Scene:
    """Return the scene that shows one situation, at this moment of a game."""
    translate, move = context.voice.translate, moment.move
    seats = list(dict.fromkeys((move.player, move.target, *move.empty_handed[:1])))
    keys = [context.setup.wanted(move.want).set_key]

    def row(table: TableState, seat: int) -> list[CardGroup]:
        books = table.books[seat][len(moment.before.books[seat]) :]
        new = set(move.arrivals).difference(moment.before.hands[seat])
        laid = CardGroup("laid", translate("label.laid"), small_cards(context, sum(books, ()), new))
        hand = table.hands[seat]
        shown = shortened(context, hand, keys, new, HAND_ROOM - laid.width)
        label = translate("label.hand", name=context.names[seat])
        held = CardGroup("hand", label, small_cards(context, shown, new), len(hand) - len(shown))
        return [held, laid] if books else [held]

    scores = (
        translate("story.score", name=name, count=len(books))
        for name, books in zip(context.names, moment.after.books, strict=True)
    )
    counted = moment.after.winners and context.setup.counts_books
    pond = translate("label.pond_count", count=len(moment.before.pond))
    return Scene(
        title=translate(f"example.{situation}"),
        before=[[hand_before(context, moment, keys)], *(row(moment.before, s) for s in seats[1:])],
        pond=pond if context.setup.has_pond else None,
        talk=talk(context, moment),
        lines=told(context, moment),
        after=[row(moment.after, seat) for seat in seats],
        scores=sentences(*scores) if counted else Markup(),
    )


def has_tall_cards(context: GameContext) -> bool:
    return any(small_card(context, card).is_tall for card in context.deck.by_name.values())
