"""A move cut into beats: one for each numbered step or "What if…" that it passes through."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.game.log import Event, Moment, TableState
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import TELLINGS

Topic = int | str  # the number of a step, or the case of a "What if…"


class Beat(NamedTuple):
    topic: Topic
    story: Markup
    table: TableState  # once it is over


def beats(context: GameContext, moment: Moment) -> list[Beat]:
    """Cut a move into beats, and return those after the ask."""
    before, move, after = moment
    lines = list(context.teller.by_event(move, after.winners, after.player))
    topics = _topics(context, move.events)
    found: list[Beat] = []
    table = before
    for place, (event, topic) in enumerate(zip(move.events, topics, strict=True)):
        following = move.events[place + 1 :]
        table = _after(event, table, following[0].player) if following else after
        begun = found.pop().story if found and found[-1].topic == topic else None
        story = sentences(begun, *(line.text for at, line in lines if at == place))
        found.append(Beat(topic, story, table))
    return found[1:]


def _topics(context: GameContext, events: tuple[Event, ...]) -> list[Topic]:
    """Return the topic of each event.

    A question that changes nothing goes with what follows it, or else with what went before.
    """
    flow = context.flow
    own: list[Topic | None] = []
    for event in events:
        case = None if event.answer else TELLINGS[event.step].what_if
        if event.step is Step.SKIP:  # the step before it may have said why
            case = next((each for each in own[-1:] if isinstance(each, str)), case)
        own.append(case or (None if flow.is_question(event.step) else flow.numbers[event.step]))
    return [next(filter(None, [*own[n:], *own[::-1]])) for n in range(len(own))]


def _after(event: Event, table: TableState, to_play: int) -> TableState:
    """Return the table as it is after one event."""
    laid = sum(event.books, ())
    hands = [tuple(card for card in hand if card not in event.cards) for hand in table.hands]
    hands[event.player] = tuple(c for c in hands[event.player] + event.cards if c not in laid)
    books = list(table.books)
    books[event.player] += event.books
    pond = tuple(card for card in table.pond if card not in event.cards)
    return TableState(tuple(hands), pond, tuple(books), to_play, ())
