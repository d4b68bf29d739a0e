"""An ask as a comic panel: what was said, the cards afterwards, and what it led to."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.log import Moment
from gofish_print.sheets.components.small_cards import Group, hand_and_books
from gofish_print.sheets.context import GameContext
from gofish_print.text.story import Line

_NAME_BESIDE_A_BUBBLE = 12  # letters


class Talk(NamedTuple):
    asker: str
    question: Markup
    target: str
    reply: Markup

    @property
    def has_long_names(self) -> bool:
        return max(len(self.asker), len(self.target)) > _NAME_BESIDE_A_BUBBLE


class Panel(NamedTuple):
    talk: Talk
    groups: list[Group]
    lines: list[Line]


def talk(context: GameContext, moment: Moment) -> Talk:
    move = moment.move
    question, reply = context.speech.question(move.want), context.speech.reply(move)
    return Talk(context.names[move.player], question, context.names[move.target], reply)


def told(context: GameContext, moment: Moment) -> list[Line]:
    return context.teller.move(moment.move, moment.after.winners, moment.after.player)


def panels(context: GameContext, moments: Sequence[Moment]) -> list[Panel]:
    asked = [context.setup.wanted(moment.move.want).key for moment in moments]
    return [
        _panel(context, moment, [asked[n], *asked[max(0, n - 2) : n + 3]])
        for n, moment in enumerate(moments)
    ]


def _panel(context: GameContext, moment: Moment, keys: list[str]) -> Panel:
    move = moment.move
    laid = [card for book in move.books for card in book]
    groups = hand_and_books(
        context, context.names[move.player], moment.hand, laid, keys, move.gained
    )
    return Panel(talk(context, moment), groups, told(context, moment))
