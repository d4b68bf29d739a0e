"""An ask as a row: the hand before it, what was said, what happened, and what arrived."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.log import Moment
from gofish_print.sheets.components.small_cards import (
    CardGroup,
    SmallCard,
    shortened,
    small_card,
    small_cards,
)
from gofish_print.sheets.context import GameContext
from gofish_print.text.phrasebook import sentences
from gofish_print.text.story import Line

HAND_ROOM, _REFILL_ROOM = 51.3, 25.7  # mm, which hold eight playing cards and four
_NAME_BESIDE_A_BUBBLE = 9  # letters


class Talk(NamedTuple):
    """The question and the reply of one ask, with the names of those who speak."""

    asker: str
    question: Markup
    target: str
    reply: Markup

    @property
    def has_long_names(self) -> bool:
        return max(len(self.asker), len(self.target)) > _NAME_BESIDE_A_BUBBLE


class AskRow(NamedTuple):
    hand: CardGroup
    talk: Talk
    lines: list[Line]
    arrived: list[SmallCard]  # with the rest of any book that they make, if there is room
    refilled: CardGroup | None  # what the asker then drew to go on with

    @property
    def in_words(self) -> Markup:
        """The row's talk and story as running text."""
        asker, question, target, reply = self.talk
        said = Markup("{}: {} {}: {}").format(asker, question, target, reply)
        return sentences(said, *(line.text for line in self.lines))


def talk(context: GameContext, moment: Moment) -> Talk:
    """Return what the two players say in this ask."""
    move = moment.move
    question, reply = context.speech.question(move.want, move.held), context.speech.reply(move)
    return Talk(context.names[move.player], question, context.names[move.target], reply)


def told(context: GameContext, moment: Moment) -> list[Line]:
    """Return the lines of the story of this move."""
    return context.teller.move(moment.move, moment.after.winners, moment.after.player)


def hand_before(
    context: GameContext, moment: Moment, keys: list[str], whole_books: bool = True
) -> CardGroup:
    """Return the asker's hand before the ask, with a mark on the card that allows it."""
    move, deck = moment.move, context.deck
    hand, marked = moment.before.hands[move.player], move.held
    shown = deck.in_order(shortened(context, hand, keys, [marked], HAND_ROOM, whole_books))
    cards = [small_card(context, card) for card in shown]
    cards[shown.index(marked)] = small_card(context, marked).marked("allows")
    label = context.voice.translate("label.hand", name=context.names[move.player])
    return CardGroup("hand", label, cards, len(hand) - len(shown))


def ask_rows(context: GameContext, moments: Sequence[Moment], whole_books: bool) -> list[AskRow]:
    """Make a row for each ask. A shortened hand keeps the cards that bear on nearby asks."""
    keys = [context.setup.wanted(moment.move.want).set_key for moment in moments]
    return [
        _row(context, moment, [keys[n], *keys[max(0, n - 2) : n + 3]], whole_books)
        for n, moment in enumerate(moments)
    ]


def _pond_note(context: GameContext, moment: Moment) -> list[Line]:
    """Return a line that says that the pond is empty, if the row needs one.

    A row shows no pond, and an empty one explains a short hand. A miss says so by itself.
    """
    is_unsaid = context.setup.has_pond and not moment.before.pond and moment.move.got
    return [Line(None, context.voice.translate("label.pond_count", count=0))] if is_unsaid else []


def _row(context: GameContext, moment: Moment, keys: list[str], whole_books: bool) -> AskRow:
    move = moment.move
    arrived = {*move.gained, *(card for book in move.books if whole_books for card in book)}
    refill = tuple(card for card in moment.after.hands[move.player] if card not in moment.hand)
    refilled = None
    if refill:
        drawn = shortened(context, refill, keys[1:], (), _REFILL_ROOM)
        refilled = CardGroup(
            "hand", Markup(), small_cards(context, drawn, drawn), len(refill) - len(drawn)
        )
    return AskRow(
        hand_before(context, moment, keys, whole_books),
        talk(context, moment),
        [*_pond_note(context, moment), *told(context, moment)],
        small_cards(context, arrived, move.gained),
        refilled,
    )
