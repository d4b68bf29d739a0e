"""A one-page plan for the teacher."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Step
from gofish_print.options import RANGES
from gofish_print.sheets.context import Content, GameContext

# Minutes for each stage. Hidden hands take as long as a game does.
_STAGES = {"match": 5, "show": 5, "open": 10, "hidden": None, "worksheet": 10}


class Stage(NamedTuple):
    time: Markup
    text: Markup


def build(context: GameContext) -> Content:
    say, setup = context.voice.say, context.setup
    shortest, longest = context.minutes
    open_hands = setup.has_open_hands
    fixed = sum(filter(None, _STAGES.values()))
    stages = [
        Stage(
            context.voice.minutes(minutes or shortest, minutes or longest),
            say("lesson.stage.game" if name == "hidden" and open_hands else f"lesson.stage.{name}"),
        )
        for name, minutes in _STAGES.items()
    ]
    deck = setup.deck
    could_be_exact = not setup.ask.names_one_card and deck.book_size > 2 and not deck.has_twins

    def those(section: str, **holds: bool) -> list[Markup]:
        return [say(f"lesson.{section}.{name}") for name in holds if holds[name]]

    return Content(
        {
            "facts": [context.voice.minutes(fixed + shortest, fixed + longest)],
            "aims": [
                say(f"lesson.aim.{name}")
                for name in (deck.kind, "turns", "listen")
                if name != "listen" or not open_hands
            ],
            "materials": [
                say(
                    "lesson.need.deck",
                    count=len(setup.deck.cards),
                    players=context.voice.span(setup.players),
                ),
                say("lesson.need.sheets"),
                say("lesson.need.worksheet"),
                *those("need", recording=deck.kind != "standard"),
            ],
            "stages": stages,
            "watch": those(
                "watch", ask=True, honest=True, lucky=Step.SHOW in context.flow, books=True
            ),
            "easier": those(
                "easier", pairs=deck.splits_into_pairs, fewer=True, open=not open_hands
            ),
            "harder": those(
                "harder",
                explain=True,
                hide=open_hands,
                exact=could_be_exact and not open_hands,
                worksheet=context.level < RANGES["level"][1],
            ),
            "standards": [
                (code, say(f"standard.{code}"))
                for code in dict.fromkeys((*deck.standards, "SL.K.1a"))
            ],
        }
    )
