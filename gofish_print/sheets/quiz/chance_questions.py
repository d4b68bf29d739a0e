"""Worksheet questions on chance."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.chances import at_least_one
from gofish_print.cards.deck import Card
from gofish_print.game.engine import Game
from gofish_print.sheets.quiz.questions import Alternative, Question, QuestionWriter

_PILE_SIZES = range(4, 8)
_DRAWS_FOR_EACH_CARD = 10


class PileDraw(NamedTuple):
    """A small pile from which one card is to be drawn."""

    pile: list[Card]
    wanted: Card
    matches: int
    games: list[Game]  # the one whose pond this is, if any


def _fractions(right: Fraction, *near: Fraction) -> tuple[Alternative, list[Alternative]]:
    """Return the right fraction and up to three wrong ones, taken first from those in `near`."""
    wrong = dict.fromkeys(f for f in (*near, right / 2, right / 3) if f != right and 0 < f < 1)
    return Alternative(str(right)), [Alternative(str(fraction)) for fraction in wrong][:3]


class ChanceWriter(QuestionWriter):
    """A question writer that also writes questions on chance."""

    def _draws(self) -> Iterator[PileDraw]:
        """Yield draws from the last cards of a real pond, and then from a few loose cards."""
        ponds = ((list(game.pond), [game]) for game in self.puzzles.last_of_the_pond(_PILE_SIZES))
        heaps = (cards[: self.chance.choice(_PILE_SIZES)] for cards in self.puzzles.heaps(4))
        for pile, games in chain(ponds, ((cards, []) for cards in heaps)):
            wanted = self.chance.choice(pile)
            matches = sum(
                card.rank == wanted.rank if card.suit else card.set_key == wanted.set_key
                for card in pile
            )
            if matches < len(pile):
                yield PileDraw(pile, wanted, matches, games)

    def _on_a_draw(
        self, key: str, draw: PileDraw, choices: tuple[Alternative, list[Alternative]], why: Markup
    ) -> Question:
        """Return a question about a draw, which shows the pile."""
        many_faces = self.context.deck.has_partners
        prompt = self.translate(
            f"{key}.or_match" if many_faces else key,
            card=self.voice.one_like(draw.wanted),
            count=_DRAWS_FOR_EACH_CARD * len(draw.pile),
        )
        given = self.translate("quiz.draw_chance.given" if draw.games else "quiz.draw_chance.loose")
        pile = self._loose(self.translate("label.pond") if draw.games else Markup(), draw.pile)
        return Question(prompt, *choices, why, given, [pile], games=draw.games)

    def draw_chance(self) -> Iterator[Question]:
        """Yield questions on the chance of drawing a match from a pile."""
        for draw in self._draws():
            size = len(draw.pile)
            chance, odds = Fraction(draw.matches, size), Fraction(draw.matches, size - draw.matches)
            why = self.translate("quiz.draw_chance.why", count=draw.matches, size=size)
            choices = _fractions(chance, odds, 1 - chance)
            yield self._on_a_draw("quiz.draw_chance", draw, choices, why)

    def miss_chance(self) -> Iterator[Question]:
        """Yield questions on the chance of not drawing a match from a pile."""
        for draw in self._draws():
            size = len(draw.pile)
            chance = 1 - Fraction(draw.matches, size)
            choices = _fractions(chance, 1 - chance, Fraction(size - 1, size), Fraction(1, 2))
            why = self.translate("quiz.draw_chance.why", count=size - draw.matches, size=size)
            yield self._on_a_draw("quiz.miss_chance", draw, choices, why)

    def how_often(self) -> Iterator[Question]:
        """Yield questions on how many matches to expect in many draws."""
        for draw in self._draws():
            size, each = len(draw.pile), _DRAWS_FOR_EACH_CARD
            right = each * draw.matches
            wrong = {each * n for n in (draw.matches + 1, size - draw.matches, size)} - {right}
            choices = Alternative(str(right)), [Alternative(str(count)) for count in sorted(wrong)]
            why = Markup("{}/{} {} {} = {}").format(
                draw.matches, size, self.translate("sign.times"), each * size, right
            )
            yield self._on_a_draw("quiz.how_often", draw, choices, why)

    def deal_chance(self) -> Iterator[Question]:
        """Yield questions on the chance that another player was dealt the one card needed."""
        return self._lacking(1)

    def either_chance(self) -> Iterator[Question]:
        """Yield questions on the chance that another player was dealt either of two cards."""
        return self._lacking(2)

    def _lacking(self, count: int) -> Iterator[Question]:
        """Yield questions on the chance that the second player was dealt a card the first needs.

        The first player lacks `count` of the cards that answer one ask.
        """
        setup = self.context.setup
        can_lack = max(map(len, setup.askable.values())) > count or count == 1 or setup.deck.total
        for game in self.puzzles.deals() if can_lack and not setup.rules.hands.are_open else ():
            if game.winners or game.player != 0 or any(event.cards for event in game.opening):
                continue
            mine, theirs = game.dealt[0], len(game.dealt[1])
            unseen = len(setup.deck.cards) - len(mine)
            wants = (want for want in game.wants() if want in self.puzzles.wants)
            needs = ([card for card in setup.askable[want] if card not in mine] for want in wants)
            lacking = next((cards for cards in needs if len(cards) == count), None)
            if lacking and (chance := at_least_one(count, unseen, theirs)) < 1:
                times = Markup(" {} ").format(self.translate("sign.times"))
                none = times.join(f"{unseen - theirs - n}/{unseen - n}" for n in range(count))
                who = {"name": self.names[0], "target": self.names[1]}
                yield Question(
                    self.translate("quiz.deal_chance", **who, count=count),
                    *_fractions(chance, Fraction(count, unseen), 1 - chance),
                    self.translate("quiz.deal_chance.why", none=none),
                    self.translate("quiz.deal_chance.given", **who, unseen=unseen, count=theirs),
                    [self._loose(self.translate("label.needed", **who), lacking)],
                    games=[game],
                )
