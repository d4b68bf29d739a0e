"""This module tells what happened in a game, from its log alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.log import Event, Move
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import TELLINGS, Occasion
from gofish_print.text.voice import Voice


class Line(NamedTuple):
    """Sentences, with the number of the step that they belong to."""

    number: int | None
    text: Markup


class Storyteller:
    def __init__(self, voice: Voice, names: Sequence[str]) -> None:
        self.voice = voice
        self.names = names
        # All of them: a scenario with cards gone can take steps that its rules would never reach.
        self._tellings = {step: telling(voice) for step, telling in TELLINGS.items()}

    def opening(self, game: Game, whose_turn: Markup | None = None) -> Markup:
        """Tell what happens before the first ask. Filling a hand is part of the first turn."""
        dealt = (
            self.voice.translate("story.dealt_books", name=name, count=len(books))
            for name, books in zip(self.names, game.dealt_books, strict=True)
            if books
        )
        events = [self._event(event, "", False) for event in game.opening]
        if all(event.player == game.player for event in game.opening):
            return sentences(*dealt, whose_turn, *events)
        return sentences(*dealt, *events, whose_turn)

    def move(
        self, move: Move, winners: Sequence[int], next_player: int, drawing_up: bool = True
    ) -> list[Line]:
        """Tell what followed an ask, with a line for each numbered step.

        `drawing_up` is whether to tell of the cards that are drawn to refill a hand.
        """
        if not drawing_up:
            events = (each for each in move.events if each.step not in (Step.TOP_UP, Step.REFILL))
            move = move._replace(events=tuple(events))
        lines: list[Line] = []
        for _, (number, text) in self.by_event(move, winners, next_player):
            if lines and number in (None, lines[-1].number):
                lines[-1] = Line(lines[-1].number, sentences(lines[-1].text, text))
            else:
                lines.append(Line(number, text))
        return lines

    def result(self, winners: Sequence[int]) -> Markup:
        """Return the sentence that names the winner, or the players who tie."""
        names = self.voice.listed([self.names[seat] for seat in winners])
        return self.voice.translate("story.wins" if len(winners) == 1 else "story.tie", names=names)

    def by_event(
        self, move: Move, winners: Sequence[int], next_player: int
    ) -> Iterator[tuple[int, Line]]:
        """Yield each line of a move, with the index of the event that it tells or follows."""
        translate, flow, last = self.voice.translate, self.voice.flow, len(move.events) - 1
        passes = [event for event in move.events if event.step in flow.turn_ends]
        for place, event in enumerate(move.events):
            if text := self._event(event, self.names[move.target], move.drew is not None):
                yield place, Line(flow.numbers.get(event.step), text)
            if passes and event is passes[-1]:
                yield place, self._passing(event, next_player)
        if winners:
            yield last, Line(None, sentences(translate("story.over"), self.result(winners)))
        elif not passes:
            yield last, Line(None, translate("story.again", name=self.names[next_player]))

    def _passing(self, event: Event, next_player: int) -> Line:
        """Return the line that says to whom the turn passes, with its step's number."""
        flow = self.voice.flow
        key = flow.turn_ends[event.step].story_key
        return Line(
            flow.numbers.get(event.step), self.voice.translate(key, name=self.names[next_player])
        )

    def _event(self, event: Event, asked: str, drew: bool) -> Markup:
        """Word one event of a move, followed by any books that it made and their sums."""
        occasion = Occasion(event, self.names[event.player], asked, drew)
        books = None
        if event.books:
            books = self.voice.translate(
                "story.books", name=occasion.player, count=len(event.books)
            )
        sums = [
            self.voice.translate("story.sum", sum=self.voice.equation(book))
            for book in event.books
            if self.voice.deck.total
        ]
        return sentences(self._tellings[event.step].story(occasion), books, *dict.fromkeys(sums))
