"""A one-page plan for the teacher."""

from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.options import RANGES
from gofish_print.sheets.kit import Kit

# Minutes for each stage. Hidden hands take as long as a game does.
_STAGES = {"match": 5, "show": 5, "open": 10, "hidden": None, "worksheet": 10}


class Stage(NamedTuple):
    time: Markup
    text: Markup


def build(kit: Kit) -> dict[str, Any]:
    say, setup = kit.voice.say, kit.setup
    shortest, longest = kit.minutes
    fixed = sum(filter(None, _STAGES.values()))
    stages = [
        Stage(
            kit.voice.minutes(minutes or shortest, minutes or longest), say(f"lesson.stage.{name}")
        )
        for name, minutes in _STAGES.items()
    ]
    deck = setup.deck
    could_be_exact = setup.rules.ask_for == "rank" and deck.book_size > 2 and not deck.has_twins

    def those(section: str, **holds: bool) -> list[Markup]:
        return [say(f"lesson.{section}.{name}") for name in holds if holds[name]]

    return {
        "facts": [kit.voice.minutes(fixed + shortest, fixed + longest)],
        "aims": [
            say(f"lesson.aim.{name}", total=deck.total or 0)
            for name in (deck.kind, "turns", "listen")
        ],
        "materials": [
            say(
                "lesson.need.deck",
                count=len(setup.deck.cards),
                players=kit.voice.span(setup.players),
            ),
            say("lesson.need.sheets"),
            say("lesson.need.worksheet"),
            *those("need", recording=deck.kind != "standard"),
        ],
        "stages": stages,
        "watch": those("watch", ask=True, honest=True, lucky=Step.SHOW in kit.flow, books=True),
        "easier": those("easier", pairs=deck.splits_into_pairs, fewer=True, open=True),
        "harder": those(
            "harder", explain=True, exact=could_be_exact, worksheet=kit.level < RANGES["level"][1]
        ),
        "standards": [
            (code, say(f"standard.{code}")) for code in dict.fromkeys((*deck.standards, "SL.K.1a"))
        ],
    }
