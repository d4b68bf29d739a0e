"""An ask in full: the cards before it, what was said, and the cards after it."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.game.log import Moment, Table
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import Group, hand_and_books
from gofish_print.sheets.parts.comic import Talk, talk, told
from gofish_print.wording.story import Line
from gofish_print.wording.voice import sentences


class Scene(NamedTuple):
    title: Markup
    before: list[list[Group]]
    pond: Markup | None
    talk: Talk
    lines: list[Line]
    after: list[list[Group]]
    scores: Markup


def scene(kit: Kit, happening: str, moment: Moment) -> Scene:
    say, move = kit.voice.say, moment.move
    refills = [event for event in move.events if event.step is Step.REFILL]
    seats = dict.fromkeys((move.player, move.target, *move.empty_handed[:1]))
    new = {*move.gained, *(card for event in refills for card in event.cards)}
    asked = [kit.setup.rank_asked(move.want)]

    def row(table: Table, seat: int) -> list[Group]:
        books = table.books[seat][len(moment.before.books[seat]) :]
        laid = [card for book in books for card in book]
        marked = new - set(moment.before.hands[seat])
        return hand_and_books(kit, kit.names[seat], table.hands[seat], laid, asked, marked)

    scores = (
        say("story.score", name=name, count=len(books))
        for name, books in zip(kit.names, moment.after.books, strict=True)
    )
    counted = moment.after.winners and kit.setup.counts_books
    return Scene(
        title=say(f"example.{happening}"),
        before=[row(moment.before, seat) for seat in seats],
        pond=say("label.pond_count", count=len(moment.before.pond)) if kit.setup.has_pond else None,
        talk=talk(kit, moment),
        lines=told(kit, moment),
        after=[row(moment.after, seat) for seat in seats],
        scores=sentences(*scores) if counted else Markup(),
    )
