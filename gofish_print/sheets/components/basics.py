"""The goal, the set-up, the turn and the end, as on the rules sheet and in the guide."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.measuring import youngest_age
from gofish_print.sheets.components.seating import Seating, seating
from gofish_print.sheets.components.small_cards import (
    SmallCard,
    sample_ask,
    sample_book,
    small_cards,
)
from gofish_print.sheets.components.turn_chart import ChartRow, turn_chart
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences

_SAMPLE_ZOOM, _WIDEST_SAMPLE = 1.125, 85


class Basics(NamedTuple):
    facts: list[Markup]
    goal: Markup
    book: Markup
    suits: tuple[str, ...]
    book_cards: list[SmallCard]
    setting_up: list[Markup]
    seating: Seating
    chart: list[ChartRow]
    ending: Markup
    notes: tuple[str, ...]
    changes: list[Markup]

    @property
    def sample_width(self) -> float:
        """The width of the picture of a sample book, in millimetres."""
        width = sum(card.width for card in self.book_cards) * _SAMPLE_ZOOM + 2
        return round(min(width, _WIDEST_SAMPLE), 1)


def facts(context: GameContext) -> list[Markup]:
    """List the number of players, the youngest age if it is known, and the playing time."""
    voice, setup = context.voice, context.setup
    found = [voice.translate("fact.players", players=voice.span(setup.players))]
    age = youngest_age(setup) if setup.deck.is_ordinary_pack else setup.deck.age
    if age:  # a list does not say whom it suits
        found.append(voice.translate("fact.ages", age=age))
    return [*found, voice.minutes(*context.minutes)]


def basics(context: GameContext) -> Basics:
    """Gather the parts of the rules that the rules sheet and the guide share."""
    voice, setup, book = context.voice, context.setup, sample_book(context)
    return Basics(
        facts=facts(context),
        goal=instructions.goal(voice),
        book=sentences(
            instructions.book(voice), _how_to_ask(context), voice.translate("turn.books")
        ),
        suits=setup.suits_to_name,
        book_cards=small_cards(context, book),
        setting_up=instructions.setting_up(voice),
        seating=seating(context),
        chart=turn_chart(context),
        ending=instructions.ending(voice),
        notes=context.notes,
        changes=instructions.changes(voice, context.variant.classic),
    )


def _how_to_ask(context: GameContext) -> Markup | None:
    """Explain how to ask, with a card of the pictured book as the example.

    Return None where asking is no more than saying the card.
    """
    voice, held = context.voice, sample_ask(context).held
    is_the_teachers_own = "ask" in context.deck.dialogue and context.deck.match
    if not (held.asks_with or is_the_teachers_own) or context.setup.ask.names_one_card:
        return None
    card = voice.face_in_sentence(
        held.face._replace(depicts="") if not held.face.amount else held.face
    )
    asking = voice.translate(
        "book.ask", card=card, question=context.speech.question(held.set_key, held)
    )
    return sentences(asking, voice.translate("book.ask.by_cards") if is_the_teachers_own else None)
