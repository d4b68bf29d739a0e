"""Tells what happened in a game, from its log alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.log import Event, Move
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import Occasion, tellings
from gofish_print.text.voice import Voice


class Line(NamedTuple):
    """Sentences, with the number of the step that they belong to."""

    number: int | None
    text: Markup


class Storyteller:
    def __init__(self, voice: Voice, names: Sequence[str]) -> None:
        self.voice = voice
        self.names = names
        self._tellings = tellings(voice)

    def opening(self, game: Game) -> Markup:
        """What happens before the first ask."""
        dealt = (
            self.voice.say("story.dealt_books", name=name, count=len(books))
            for name, books in zip(self.names, game.dealt_books, strict=True)
            if books
        )
        return sentences(*dealt, *(self._event(event, "", False) for event in game.opening))

    def move(self, move: Move, winners: Sequence[int], next_player: int) -> list[Line]:
        lines: list[Line] = []
        for number, text in self._told(move, winners, next_player):
            if lines and number in (None, lines[-1].number):
                lines[-1] = Line(lines[-1].number, sentences(lines[-1].text, text))
            else:
                lines.append(Line(number, text))
        return lines

    def result(self, winners: Sequence[int]) -> Markup:
        names = self.voice.listed([self.names[seat] for seat in winners])
        return self.voice.say("story.wins" if len(winners) == 1 else "story.tie", names=names)

    def _told(self, move: Move, winners: Sequence[int], next_player: int) -> Iterator[Line]:
        say, flow = self.voice.say, self.voice.flow
        for event in move.events:
            if text := self._event(event, self.names[move.target], move.drew is not None):
                yield Line(flow.numbers.get(event.step), text)
        name = self.names[next_player]
        if winners:
            yield Line(None, sentences(say("story.over"), self.result(winners)))
        elif move.event(Step.PASS_AFTER_MISS):
            to_the_asked = (
                flow.turn_ends[Step.PASS_AFTER_MISS] == "asked" and next_player == move.target
            )
            key = "story.next_asked" if to_the_asked else "story.next"
            yield Line(flow.numbers[Step.PASS_AFTER_MISS], say(key, name=name))
        elif move.event(*flow.turn_ends):
            yield Line(None, say("story.next", name=name))
        else:
            yield Line(None, say("story.again", name=name))

    def _event(self, event: Event, asked: str, drew: bool) -> Markup:
        occasion = Occasion(event, self.names[event.player], asked, drew)
        books = None
        if event.books:
            books = self.voice.say("story.books", name=occasion.player, count=len(event.books))
        return sentences(self._tellings[event.step].story(occasion), books)
