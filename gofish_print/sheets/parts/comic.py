"""An ask as a comic panel: what was said, the cards afterwards, and what it led to."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.log import Moment
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import Group, hand_and_books
from gofish_print.wording.story import Line


class Talk(NamedTuple):
    asker: str
    question: Markup
    target: str
    reply: Markup


class Panel(NamedTuple):
    talk: Talk
    groups: list[Group]
    lines: list[Line]


def talk(kit: Kit, moment: Moment) -> Talk:
    move = moment.move
    question, reply = kit.voice.question(move.want), kit.teller.reply(move)
    return Talk(kit.names[move.player], question, kit.names[move.target], reply)


def told(kit: Kit, moment: Moment) -> list[Line]:
    return kit.teller.move(moment.move, moment.after.winners, moment.after.player)


def panels(kit: Kit, moments: Sequence[Moment]) -> list[Panel]:
    asked = [kit.setup.rank_asked(moment.move.want) for moment in moments]
    return [
        _panel(kit, moment, [asked[n], *asked[max(0, n - 2) : n + 3]])
        for n, moment in enumerate(moments)
    ]


def _panel(kit: Kit, moment: Moment, ranks: list[str]) -> Panel:
    move = moment.move
    laid = [card for book in move.books for card in book]
    groups = hand_and_books(kit, kit.names[move.player], moment.hand, laid, ranks, move.gained)
    return Panel(talk(kit, moment), groups, told(kit, moment))
