"""The players' lines, in the language that they speak and the deck's own words if it has some."""

from markupsafe import Markup

from gofish_print.cards.deck import Card
from gofish_print.cards.faces import Face
from gofish_print.game.flow import Step
from gofish_print.game.log import Move
from gofish_print.text.language import Value, plain
from gofish_print.text.voice import Voice


class Speech:
    def __init__(self, instructions: Voice) -> None:
        self._instructions = instructions
        self._voice = Voice(instructions.spoken, instructions.setup, instructions.palette)

    def question(self, want: str, held: Card) -> Markup:
        """Return what a player says to ask for a want, while holding this card."""
        return self.line("ask", want, held)

    def refusal(self, want: str, held: Card) -> Markup:
        """Return what a player says to answer an ask with "Go fish"."""
        return self.line("go_fish", want, held)

    def reply(self, move: Move) -> Markup:
        """Return what the player asked says in a move: a yes, or "Go fish"."""
        return self.line("yes" if move.got else "go_fish", move.want, move.held)

    def phrases(self) -> dict[str, Markup]:
        """Return all that is said in this game, keyed by its occasion."""
        occasions = ["ask", "yes", "go_fish", "lucky", "book", "your_turn"]
        if Step.SHOW not in self._voice.flow:
            occasions.remove("lucky")
        gap, own = self._voice.translate("phrases.gap"), self._voice.deck.dialogue
        framed = self._voice.in_its_frame(gap)
        return {each: self.line_about(each, gap if each in own else framed) for each in occasions}

    def time(self, face: Face) -> str:
        """Return the time that a face shows, as it fills the question's gap.

        The result is empty with the teacher's own question, which has its own article.
        """
        return "" if "ask" in self._voice.deck.dialogue else plain(self._voice.time(face) or "")

    def line(self, occasion: str, want: str, held: Card) -> Markup:
        """Return what is said on this occasion, about the ask of a player who holds this card."""
        voice, face = self._voice, self._voice.face_named(want, held)
        if face and occasion in voice.deck.dialogue:
            return self.line_about(occasion, voice.word_for_gap(face, occasion))
        return self.line_about(occasion, voice.want(want, held))

    def line_about(self, occasion: str, what: Value) -> Markup:
        """Return what is said on this occasion, with `what` in its gap."""
        return self._instructions.as_speech(self._voice.player_line(occasion, what))
