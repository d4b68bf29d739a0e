"""The whole game on one page."""

from typing import Any

from gofish_print.game.deck import SUITS
from gofish_print.game.examples import find_example
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import minis, sample_book
from gofish_print.sheets.parts.chart import GLANCE, chart
from gofish_print.sheets.parts.comic import panels
from gofish_print.sheets.parts.seating import seating
from gofish_print.wording import rules
from gofish_print.wording.guide import YOUNGEST
from gofish_print.wording.voice import sentences


def basics(kit: Kit) -> dict[str, Any]:
    """The goal, the set-up, the turn and the end, with which the guide opens too."""
    voice, book = kit.voice, sample_book(kit)
    by_one_name = rules.ask_key(kit.setup) == "matches"
    name = voice.say("book.say", what=voice.one_of(book[0].rank)) if by_one_name else None
    return {
        "facts": [
            voice.say("fact.players", players=voice.span(kit.setup.players)),
            # The cards of any other deck decide whom it suits.
            *[voice.say("fact.ages", age=YOUNGEST)] * (kit.setup.deck.kind == "standard"),
            voice.minutes(*kit.minutes),
        ],
        "goal": rules.goal(voice),
        "book": sentences(rules.book(voice), name),
        "book_cards": minis(kit, book),
        "suits": SUITS if rules.ask_key(kit.setup) == "card" else (),
        "setting_up": rules.setting_up(voice),
        "seating": seating(kit),
        "turn": rules.turn(voice, kit.flow),
        "chart": chart(kit, GLANCE),
        "ending": rules.ending(voice),
        "changes": rules.changes(voice, kit.variant.classic),
    }


def build(kit: Kit) -> dict[str, Any]:
    scenario = kit.scenario
    moments = scenario.moments if scenario else find_example(kit.setup, len(kit.names), kit.seed)
    return {
        **basics(kit),
        "opening": kit.teller.opening(scenario.game) if scenario else None,
        "panels": panels(kit, moments),
        "what_ifs": rules.what_ifs(kit.voice, kit.flow),
    }
