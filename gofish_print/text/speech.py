"""What the players say, in the language that they speak and the deck's own words if it has some."""

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.game.log import Move
from gofish_print.text.language import Value
from gofish_print.text.voice import Voice


class Speech:
    def __init__(self, instructions: Voice) -> None:
        self._instructions = instructions
        self._voice = Voice(instructions.spoken, instructions.setup, instructions.palette)

    def question(self, want: str) -> Markup:
        return self._said("ask", self._voice.want(want))

    def reply(self, move: Move) -> Markup:
        return (
            self._said("yes", self._voice.want(move.want)) if move.got else self.refusal(move.want)
        )

    def refusal(self, want: str) -> Markup:
        return self._said("go_fish", self._voice.want(want))

    def phrases(self) -> dict[str, Markup]:
        """All that is said in this game, by its occasion."""
        occasions = ["ask", "yes", "go_fish", "lucky", "book", "your_turn"]
        if Step.SHOW not in self._voice.flow:
            occasions.remove("lucky")
        gap = self._voice.say("phrases.gap")
        return {occasion: self._said(occasion, gap) for occasion in occasions}

    def _said(self, occasion: str, what: Value) -> Markup:
        return self._instructions.as_speech(self._voice.talk(occasion, what))
