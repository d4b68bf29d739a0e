"""The whole game on one page."""

from typing import Any

from markupsafe import Markup

from gofish_print.game.deck import SUITS
from gofish_print.game.examples import find_example
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.cards import minis, sample_book
from gofish_print.sheets.parts.chart import GLANCE, chart
from gofish_print.sheets.parts.comic import panels
from gofish_print.sheets.parts.seating import seating
from gofish_print.wording import rules

_YOUNGEST = 4


def facts(kit: Kit) -> list[Markup]:
    say, players = kit.voice.say, kit.setup.players
    return [
        say("fact.players", players=kit.voice.span(players)),
        say("fact.ages", age=_YOUNGEST),
    ]


def build(kit: Kit) -> dict[str, Any]:
    voice, scenario = kit.voice, kit.scenario
    moments = scenario.moments if scenario else find_example(kit.setup, len(kit.names), kit.seed)
    return {
        "facts": facts(kit),
        "goal": rules.goal(voice),
        "book": rules.book(voice),
        "book_cards": minis(kit, sample_book(kit)),
        "suits": SUITS if kit.setup.rules.ask_for == "card" else (),
        "setting_up": rules.setting_up(voice),
        "seating": seating(kit),
        "turn": rules.turn(voice, kit.flow),
        "chart": chart(kit, GLANCE),
        "opening": kit.teller.opening(scenario.game) if scenario else None,
        "panels": panels(kit, moments),
        "what_ifs": rules.what_ifs(voice, kit.flow),
        "ending": rules.ending(voice),
        "changes": rules.changes(voice, kit.variant.classic),
    }
