"""Tells what happened in a game, from its log alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.deck import Cards
from gofish_print.game.engine import Game
from gofish_print.game.flow import TURN_ENDS, Step, build_flow
from gofish_print.game.log import Event, Move
from gofish_print.wording.voice import Voice, sentences


class Line(NamedTuple):
    """Sentences, with the number of the step that they belong to."""

    number: int | None
    text: Markup


class Storyteller:
    def __init__(self, voice: Voice, names: Sequence[str]) -> None:
        self.voice = voice
        self.names = names
        self.numbers = build_flow(voice.setup).numbers

    def reply(self, move: Move) -> Markup:
        return self.voice.say("talk.yes" if move.got else "talk.go_fish")

    def opening(self, game: Game) -> Markup:
        """What happens before the first ask."""
        dealt = (
            self.voice.say("story.dealt_books", name=name, count=len(books))
            for name, books in zip(self.names, game.dealt_books, strict=True)
            if books
        )
        return sentences(*dealt, *map(self._between_asks, game.opening))

    def move(self, move: Move, winners: Sequence[int], next_player: int) -> list[Line]:
        lines: list[Line] = []
        for step, text in self._told(move, winners, next_player):
            number = self.numbers.get(step) if step else None
            if lines and number in (None, lines[-1].number):
                lines[-1] = Line(lines[-1].number, sentences(lines[-1].text, text))
            else:
                lines.append(Line(number, text))
        return lines

    def result(self, winners: Sequence[int]) -> Markup:
        names = self.voice.listed([self.names[seat] for seat in winners])
        return self.voice.say("story.wins" if len(winners) == 1 else "story.tie", names=names)

    def _told(
        self, move: Move, winners: Sequence[int], next_player: int
    ) -> Iterator[tuple[Step | None, Markup]]:
        say, name = self.voice.say, self.names[move.player]
        for event in move.events:
            step = event.step
            if step is Step.TAKE:
                cards = self.voice.cards(event.cards)
                yield step, say("story.take", name=self.names[move.target], cards=cards)
            elif step is Step.DRAW:
                yield step, say("story.draw", name=name, cards=self.voice.cards(event.cards))
            elif step is Step.SHOW:
                yield step, say("story.lucky")
            elif step is Step.GO_FISH and not move.drew:
                why = "story.pond_empty" if self.voice.setup.has_pond else "story.no_match"
                yield step, say(why, name=self.names[move.target])
            elif step is Step.KEEP and not event.books:
                yield step, say("story.keep", name=name)
            elif text := self._between_asks(event):
                yield None, text
            if event.books and step is not Step.REFILL:
                yield step, self._made(event.books)
        if winners:
            yield None, sentences(say("story.over"), self.result(winners))
        else:
            again = not move.event(*TURN_ENDS)
            passed = Step.PASS_AFTER_MISS if move.event(Step.PASS_AFTER_MISS) else None
            yield (
                passed,
                say("story.again" if again else "story.next", name=self.names[next_player]),
            )

    def _made(self, books: Sequence[Cards]) -> Markup:
        return self.voice.say("story.books", count=len(books))

    def _between_asks(self, event: Event) -> Markup | None:
        say, name = self.voice.say, self.names[event.player]
        if event.step is Step.REFILL:
            cards = self.voice.some(len(event.cards))
            made = self._made(event.books) if event.books else None
            return sentences(say("story.refill", name=name, cards=cards), made)
        if event.answer is not False:
            return None
        if event.step is Step.HAS_RIVAL:
            return say("story.no_rival", name=name)
        no_refill = event.step is Step.HAS_HAND and not self.voice.setup.has_pond
        return (
            say("story.sit_out", name=name) if no_refill or event.step is Step.CAN_REFILL else None
        )
