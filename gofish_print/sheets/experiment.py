"""A lesson on chance: predict, deal and tally, pool the results, and compare."""

from fractions import Fraction
from itertools import islice
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.chances import likely_counts
from gofish_print.analysis.first_ask import FirstAsk
from gofish_print.sheets.components.small_cards import CardGroup, sample_ask, small_cards
from gofish_print.sheets.context import Content, GameContext

_DEALS_OF_A_GROUP, _USUAL_GROUPS, _GROUPS_IN_A_ROW = 20, 8, 10
_GAMES_DEALT = (20, 200, 3000)
_DEALS_TO_FORECAST = 600
_MOST_FACTORS = 6
_CARDS_DEALT = 200_000  # in all, which a large deck reaches in fewer games


class Bar(NamedTuple):
    label: Markup
    percent: int | None = None  # None for one that the student draws
    is_an_answer: bool = False


def build(context: GameContext) -> Content:
    translate, sample = context.voice.translate, sample_ask(context)
    ask = FirstAsk(
        context.setup, len(context.names), sample.held, context.setup.ask.want_for(sample.wanted)
    )
    most = min(_GAMES_DEALT[-1], _CARDS_DEALT // ask.others)
    catches = list(islice(ask.dealt_games(Random(context.seed)), most))
    by_the_computer = [
        Bar(
            translate("experiment.computer", count=games),
            _percent(Fraction(sum(catches[:games]), games)),
        )
        for games in dict.fromkeys(min(games, most) for games in _GAMES_DEALT)
    ]
    likely, groups = likely_counts(ask.chance, _DEALS_OF_A_GROUP), context.groups
    exact = _percent(ask.chance)
    facts = {"others": ask.others, "hand": ask.hand, "deals": _DEALS_OF_A_GROUP}
    values = {
        "facts": [translate("quiz.version", version=str(context.seed))],
        **facts,
        "kept": context.voice.cards((ask.held,)),
        "question": context.speech.question(ask.want, ask.held),
        "cards": [
            CardGroup("loose", translate("experiment.yours"), small_cards(context, [ask.held])),
            CardGroup(
                "loose",
                translate("experiment.matches"),
                small_cards(context, ask.matches[:_MOST_FACTORS]),
                len(ask.matches[_MOST_FACTORS:]),
            ),
        ],
        "groups": range(1, (groups if groups > 1 else _USUAL_GROUPS) + 1),
        "across": _GROUPS_IN_A_ROW,
        "factors": [
            (max(0, ask.others - ask.hand - n), ask.others - n) for n in range(len(ask.matches))
        ],
        "no_match": 100 - exact,
        "exact": exact,
        "bars": [
            *(Bar(translate(f"experiment.{name}")) for name in ("prediction", "group", "class")),
            *by_the_computer,
            Bar(translate("experiment.exact"), exact, is_an_answer=True),
        ],
        "likely": translate(
            "experiment.likely", low=likely[0], high=likely[-1], deals=_DEALS_OF_A_GROUP
        ),
        "forecast": _DEALS_TO_FORECAST,
        "expected": _DEALS_TO_FORECAST * exact // 100,
    }
    return Content(values, pages=2)


def _percent(chance: Fraction) -> int:
    """Return a chance as a whole percentage, rounding a half up."""
    return int(100 * chance + Fraction(1, 2))
