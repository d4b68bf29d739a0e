"""What the players say. Every `talk.…` message is read here, and no instruction is."""

from markupsafe import Markup, escape

from gofish_print.game.flow import Step
from gofish_print.game.log import Move
from gofish_print.text.language import Value
from gofish_print.text.voice import Voice


class Speech:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice

    def question(self, want: str) -> Markup:
        return self.question_for(self._voice.want(want))

    def question_for(self, what: Value) -> Markup:
        """In the deck's own frame, if it has one."""
        frame = self._voice.deck.question
        if not frame:
            return self._voice.say("talk.ask", what=what)
        return escape(what).join(frame.split("…"))

    def reply(self, move: Move) -> Markup:
        return self._voice.say("talk.yes" if move.got else "talk.go_fish")

    def phrases(self) -> dict[str, Markup]:
        """All that is said in this game, by its occasion."""
        say = self._voice.say
        said = {
            "ask": self.question_for(say("phrases.gap")),
            "yes": say("talk.yes"),
            "go_fish": say("talk.go_fish"),
            "lucky": say("talk.lucky"),
            "book": say("talk.book"),
            "your_turn": say("talk.your_turn"),
        }
        if Step.SHOW not in self._voice.flow:
            del said["lucky"]
        return said
