"""The goal, the set-up, the turn and the end, as on the rules sheet and in the guide."""

from typing import Any

from gofish_print.cards.deck import SUITS
from gofish_print.sheets.components.chart import GLANCE, chart
from gofish_print.sheets.components.seating import seating
from gofish_print.sheets.components.small_cards import sample_book, small_cards
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.guide import YOUNGEST
from gofish_print.text.phrasebook import sentences

_MM_PER_CARD, _WIDEST_SAMPLE = 7.6, 80


def basics(context: GameContext) -> dict[str, Any]:
    voice, setup, book = context.voice, context.setup, sample_book(context)
    by_one_name = setup.deck.kind == "matches" and not setup.ask.names_one_card
    name = voice.say("book.say", what=voice.one_like(book[0])) if by_one_name else None
    facts = [voice.say("fact.players", players=voice.span(setup.players))]
    if setup.deck.has_suits:  # the cards of any other deck decide whom it suits
        facts.append(voice.say("fact.ages", age=YOUNGEST))
    book_cards = small_cards(context, book)
    sample_width = sum(card.width for card in book_cards) * _MM_PER_CARD + 4
    return {
        "facts": [*facts, voice.minutes(*context.minutes)],
        "goal": instructions.goal(voice),
        "book": sentences(instructions.book(voice), name),
        "book_cards": book_cards,
        "sample_width": round(min(sample_width, _WIDEST_SAMPLE), 1),
        "suits": SUITS if setup.deck.has_suits and setup.ask.names_one_card else (),
        "setting_up": instructions.setting_up(voice),
        "seating": seating(context),
        "turn": instructions.turn(voice),
        "chart": chart(context, GLANCE),
        "ending": instructions.ending(voice),
        "changes": instructions.changes(voice, context.variant.classic),
    }
