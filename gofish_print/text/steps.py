"""The wording of each step of the flow: in the rules, in brief, in a story and in pictures.

Every sheet takes its words for a step from here. A part that a step does not have is `silent`,
which is a choice: a part that is left out is an error.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.game.log import Event
from gofish_print.text.phrasebook import sentences
from gofish_print.text.voice import Voice


class Symbol(Enum):
    """One thing in a row of the picture rules."""

    YOU = auto()
    THEM = auto()
    POND = auto()
    GOES_TO = auto()
    STAR = auto()
    ASKING = auto()
    SAYING_YES = auto()
    SAYING_NO = auto()
    CARD_HELD = auto()
    CARDS_GIVEN = auto()
    CARD_WANTED = auto()
    OTHER_CARD = auto()
    SAME = auto()
    DIFFERENT = auto()
    NEXT_PLAYER = auto()


class Stage(NamedTuple):
    """The title and small picture that head the steps that share a number."""

    title_key: str  # {whom} stands for whom you may ask
    emblems: list[list[Symbol]]  # its small picture: the first of these that has room


_ASK = Stage(
    "step.ask.{whom}", [[Symbol.YOU, Symbol.CARD_HELD, Symbol.ASKING], [Symbol.YOU, Symbol.THEM]]
)
_CATCH = Stage("step.catch", [[Symbol.CARD_HELD, Symbol.CARDS_GIVEN], [Symbol.SAYING_YES]])
_LUCKY = Stage("step.lucky", [[Symbol.CARD_HELD, Symbol.CARD_WANTED, Symbol.STAR], [Symbol.STAR]])
_END = Stage("step.over", [[Symbol.NEXT_PLAYER]])
# By the first of their steps.
STAGES = {
    Step.IS_SHORT: Stage("step.top_up", [[Symbol.POND, Symbol.GOES_TO, Symbol.YOU]]),
    Step.ASK: _ASK,
    Step.TAKE: _CATCH,
    Step.GO_FISH: Stage("chart.go_fish", [[Symbol.POND], [Symbol.SAYING_NO]]),
    Step.SHOW: _LUCKY,
    Step.KEEP: _END,
    Step.PASS_AFTER_MISS: _END,
}


class Occasion(NamedTuple):
    """A step as it was walked in a game."""

    event: Event
    player: str  # the name of whoever took the step
    asked: str  # and of whoever was asked last
    drew: bool  # whether that ask led to a draw


def silent(*_: object, **__: object) -> None:
    """Return None for any arguments, to stand for a part that a step does not have."""


class Telling(ABC):
    """One step's rule, short label, story line and picture."""

    def __init__(self, voice: Voice) -> None:
        self.voice, self.translate = voice, voice.translate
        self.setup, self.flow = voice.setup, voice.flow

    # The "What if…" under which its rule is printed, if it is not printed under its number.
    what_if: str | None = None

    def again_after(self, step: Step) -> Markup | None:
        """Return the sentence that says to ask again, if this step leads to another ask."""
        return (
            self.translate(self.setup.whom.again_key) if self.flow.asks_again_after(step) else None
        )

    @abstractmethod
    def rule(self) -> Markup | None:
        """Return the step's sentences for the full rules."""

    @abstractmethod
    def label(self) -> Markup | None:
        """Return the question at the foot of a box, or else a few words for a table card."""

    @abstractmethod
    def story(self, occasion: Occasion) -> Markup | None:
        """Return what happened at this step of a game, as a line of its story."""

    @abstractmethod
    def picture(self) -> list[Symbol] | None:
        """Return the step's row of symbols for the picture rules."""


class IsShort(Telling):
    rule = label = story = picture = silent  # it is in the sentence of the step that follows


class TopUp(Telling):
    def rule(self) -> Markup:
        """Say to draw from the pond until the hand is full."""
        return self.translate("turn.top_up", cards=self.voice.full_hand())

    def label(self) -> Markup:
        """Say in a few words to top up the hand."""
        return self.translate("brief.top_up")

    def story(self, occasion: Occasion) -> Markup:
        """Say how many cards the player drew to top up."""
        cards = self.voice.some(len(occasion.event.cards))
        return self.translate("story.top_up", name=occasion.player, cards=cards)

    def picture(self) -> list[Symbol]:
        """Return the symbols for cards going from the pond to you."""
        return [Symbol.POND, Symbol.GOES_TO, Symbol.YOU]


class HasHand(Telling):
    rule = label = picture = silent  # the steps that follow from "no" are the answer

    def story(self, occasion: Occasion) -> Markup | None:
        """Say that the player sits out, if the hand is empty and the rules have no refill."""
        if occasion.event.answer or Step.REFILL in self.flow:
            return None
        return self.translate("story.sit_out", name=occasion.player)


class Refill(Telling):
    what_if = "hand_empty"
    label = picture = silent

    def rule(self) -> Markup:
        """Say what to draw when a hand is empty, and to lay down books if it is several cards."""
        one = self.setup.rules.refill.cards == 1
        key = "if.hand_empty.draw" if one else "if.hand_empty.draw_several"
        drawing = self.translate(
            key, cards=self.voice.refill(), asks=2 if self.flow.has_second_asks else 1
        )
        return sentences(drawing, None if one else self.translate("if.hand_empty.then_lay"))

    def story(self, occasion: Occasion) -> Markup:
        """Say how many cards the player drew for an empty hand."""
        cards = self.voice.some(len(occasion.event.cards))
        return self.translate("story.refill", name=occasion.player, cards=cards)


class CanRefill(Telling):
    what_if = "hand_empty"
    label = picture = silent

    def rule(self) -> Markup:
        """Say what a player with no cards does when the pond is empty too."""
        return self.translate("if.hand_empty.no_pond")

    def story(self, occasion: Occasion) -> Markup | None:
        """Say that the player sits out, or return None if the pond has cards to draw."""
        return (
            None if occasion.event.answer else self.translate("story.sit_out", name=occasion.player)
        )


class HasRival(Telling):
    what_if = "no_rival"
    label = picture = silent

    def rule(self) -> Markup:
        """Say what to do when there is nobody to ask."""
        return self.translate("if.no_rival.answer")

    def story(self, occasion: Occasion) -> Markup | None:
        """Say that the player has nobody to ask, or return None if there is somebody."""
        return (
            None
            if occasion.event.answer
            else self.translate("story.no_rival", name=occasion.player)
        )


class Skip(Telling):
    what_if = "hand_empty"
    label = story = picture = silent  # the step before it has said why

    def rule(self) -> Markup | None:
        """Say that a player with no cards waits or is out, and that the turn passes, as ruled."""
        if Step.TOP_UP in self.flow:
            sitting_out = [
                self.translate("if.hand_empty.no_pond"),
                self.translate("if.hand_empty.passes"),
            ]
            can_sit_out = Step.HAS_HAND in self.flow
            return sentences(
                self.translate("if.hand_empty.wait"), *(sitting_out if can_sit_out else ())
            )
        if Step.REFILL not in self.flow:
            return sentences(
                self.translate("if.hand_empty.out"), self.translate("if.hand_empty.passes")
            )
        return self.translate("if.hand_empty.passes") if Step.CAN_REFILL in self.flow else None


class Ask(Telling):
    story = silent  # the players say it themselves

    def rule(self) -> Markup:
        """Say how to ask, preceded by any leeway in whom to ask."""
        setup, key = self.setup, self.setup.whom.leeway_key
        leeway = self.translate(key) if key and setup.plays_on_empty else None
        return sentences(leeway, self._how("rule", setup.ask.rule_key(setup.deck)))

    def label(self) -> Markup:
        """Say in a few words whom to ask, if that is limited, and how."""
        whom = self.translate(key) if (key := self.setup.whom.brief_key) else None
        return sentences(whom, self._how("brief", self.setup.ask.label_key(self.setup.deck)))

    def _how(self, part: str, usual: str) -> Markup:
        """Say how to ask, in the words of the deck's kind of match if it has its own."""
        own = None if self.setup.ask.names_one_card else self.voice.match_key(part)
        said = self.setup.deck.cards[0].asks_with
        return self.translate(own or usual, language=self.voice.language_name(said) if said else "")

    def picture(self) -> list[Symbol]:
        """Return the symbols for holding a card and asking another player."""
        return [Symbol.CARD_HELD, Symbol.YOU, Symbol.ASKING, Symbol.THEM]


class HasMatch(Telling):
    rule = story = picture = silent  # it is a question, and the boxes that follow answer it

    def label(self) -> Markup:
        """Return the question of whether the player asked has the card, or any such cards."""
        return self.translate("chart.has_any" if self.setup.can_hold_several else "chart.has_it")


class Take(Telling):
    def rule(self) -> Markup:
        """Say to take the cards handed over, lay down any book, and ask again if allowed."""
        always_a_book = self.setup.catch_makes_book and not self.setup.catches_several
        return sentences(
            self.translate(f"turn.take.{self.voice.handing_over}"),
            self.translate("turn.lay_it" if always_a_book else "turn.lay_if"),
            self.again_after(Step.TAKE),
        )

    def label(self) -> Markup:
        """Say in a few words to take the cards, and to ask again if allowed."""
        again = self.flow.asks_again_after(Step.TAKE)
        taking = self.translate(f"chart.take.{self.voice.handing_over}")
        return sentences(taking, self.translate("brief.again") if again else None)

    def story(self, occasion: Occasion) -> Markup:
        """Say which cards the player asked handed over, and whether it was one of several."""
        cards = self.voice.cards(occasion.event.cards)
        key = "story.take_one" if occasion.event.left_over else "story.take"
        return self.translate(key, name=occasion.asked, cards=cards)

    def picture(self) -> list[Symbol]:
        """Return the symbols for the other player saying yes and giving you cards."""
        return [Symbol.THEM, Symbol.SAYING_YES, Symbol.CARDS_GIVEN, Symbol.GOES_TO, Symbol.YOU]


class PassAfterCatch(Telling):
    story = picture = silent  # who plays next is told from the flow

    def rule(self) -> Markup:
        """Say to whom the turn passes after a catch."""
        return self.translate(f"turn.pass_{self.flow.turn_ends[Step.PASS_AFTER_CATCH]}")

    def label(self) -> Markup:
        """Say in a few words to whom the turn passes after a catch."""
        return self.translate(f"chart.pass.{self.flow.turn_ends[Step.PASS_AFTER_CATCH]}")


class GoFish(Telling):
    def rule(self) -> Markup:
        """Say to draw a card after a miss, or that there is nothing to draw."""
        return self.translate("turn.fish" if Step.DRAW in self.flow else "turn.miss")

    def label(self) -> Markup:
        """Return the few words that stand for "Go fish" on a chart."""
        return self.translate("chart.go_fish")

    def story(self, occasion: Occasion) -> Markup | None:
        """Say that there was no match or that the pond was empty, unless a card was drawn."""
        if occasion.drew:
            return None
        key = "story.pond_empty" if Step.DRAW in self.flow else "story.no_match"
        return self.translate(key, name=occasion.asked)

    def picture(self) -> list[Symbol]:
        """Return the symbols for the other player saying no."""
        return [Symbol.THEM, Symbol.SAYING_NO]


class CanDraw(Telling):
    what_if = "pond_empty"
    label = story = picture = silent

    def rule(self) -> Markup:
        """Say which numbered step follows a miss when the pond is empty."""
        return self.translate("if.pond_empty.miss", number=self.flow.numbers[Step.PASS_AFTER_MISS])


class Draw(Telling):
    rule = silent  # it is in the sentence of "Go fish!"

    def label(self) -> Markup:
        """Say in a few words to draw a card."""
        return self.translate("chart.draw")

    def story(self, occasion: Occasion) -> Markup:
        """Say which card the player drew."""
        cards = self.voice.cards(occasion.event.cards)
        return self.translate("story.draw", name=occasion.player, cards=cards)

    def picture(self) -> list[Symbol]:
        """Return the symbols for a card going from the pond to you."""
        return [Symbol.POND, Symbol.GOES_TO, Symbol.YOU]


class IsLucky(Telling):
    rule = story = picture = silent

    def label(self) -> Markup:
        """Return the question of whether the card drawn is the one asked for."""
        return self.translate(f"chart.is_lucky.{self.setup.ask.name}")


class Show(Telling):
    def rule(self) -> Markup:
        """Say to show a lucky card, lay down any book, and ask again if allowed."""
        return sentences(
            self.translate("turn.show"),
            self.translate("turn.lay_it" if self.setup.catch_makes_book else "turn.lay_if"),
            self.again_after(Step.SHOW),
        )

    def label(self) -> Markup:
        """Say in a few words to show a lucky card, and to ask again if allowed."""
        again = self.translate("brief.again") if self.flow.asks_again_after(Step.SHOW) else None
        return sentences(self.translate("brief.lucky"), self.translate("chart.show"), again)

    def story(self, occasion: Occasion) -> Markup:
        """Say that the card drawn was the one asked for."""
        return self.translate("story.lucky")

    def picture(self) -> list[Symbol]:
        """Return the symbols for drawing the same card that you asked for, with a star."""
        return [Symbol.YOU, Symbol.ASKING, Symbol.SAME, Symbol.CARD_WANTED, Symbol.STAR]


class Keep(Telling):
    def rule(self) -> Markup:
        """Say to keep the card drawn, as the unlucky case if the rules have a lucky fish."""
        if Step.IS_LUCKY in self.flow:
            return sentences(self.translate("turn.not_lucky"), self.translate("turn.lay_other"))
        return self.translate("turn.keep")

    def label(self) -> Markup:
        """Say in a few words to keep the card drawn, with "if not" where it could be lucky."""
        return self.translate("brief.not_lucky" if Step.IS_LUCKY in self.flow else "chart.keep")

    def story(self, occasion: Occasion) -> Markup | None:
        """Say that the player keeps the card drawn, or return None if it made a book."""
        return None if occasion.event.books else self.translate("story.keep", name=occasion.player)

    def picture(self) -> list[Symbol]:
        """Return the symbols for drawing a card not asked for, or else just for keeping it."""
        if Step.IS_LUCKY in self.flow:
            return [Symbol.YOU, Symbol.ASKING, Symbol.DIFFERENT, Symbol.OTHER_CARD]
        return [Symbol.OTHER_CARD, Symbol.GOES_TO, Symbol.YOU]


class PassAfterMiss(Telling):
    story = silent  # who plays next is told from the flow

    def rule(self) -> Markup:
        """Say whose turn is next after a miss."""
        return self.translate(f"turn.next.{self.flow.turn_ends[Step.PASS_AFTER_MISS]}")

    def label(self) -> Markup:
        """Say in a few words to whom the turn passes after a miss."""
        return self.translate(f"chart.pass.{self.flow.turn_ends[Step.PASS_AFTER_MISS]}")

    def picture(self) -> list[Symbol] | None:
        """Return the symbol for you alone, or None if the step of keeping a card has the row."""
        return None if Step.KEEP in self.flow else [Symbol.YOU]


# Sentences that share a "What if…" are printed in this order.
TELLINGS: dict[Step, type[Telling]] = {
    Step.IS_SHORT: IsShort,
    Step.TOP_UP: TopUp,
    Step.HAS_HAND: HasHand,
    Step.REFILL: Refill,
    Step.CAN_REFILL: CanRefill,
    Step.HAS_RIVAL: HasRival,
    Step.SKIP: Skip,
    Step.ASK: Ask,
    Step.HAS_MATCH: HasMatch,
    Step.TAKE: Take,
    Step.PASS_AFTER_CATCH: PassAfterCatch,
    Step.GO_FISH: GoFish,
    Step.CAN_DRAW: CanDraw,
    Step.DRAW: Draw,
    Step.IS_LUCKY: IsLucky,
    Step.SHOW: Show,
    Step.KEEP: Keep,
    Step.PASS_AFTER_MISS: PassAfterMiss,
}


def tellings(voice: Voice) -> dict[Step, Telling]:
    """Return the telling of each step in this game's flow."""
    return {step: telling(voice) for step, telling in TELLINGS.items() if step in voice.flow}
