"""The figures that `scripts/figures.py` measured for the presets."""

from typing import Any

from gofish_print.analysis import measuring
from gofish_print.analysis.measuring import Trial
from gofish_print.built_in import content
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.layers import Variant


def signature(variant: Variant) -> str:
    """Return a key that is the same for any two variants that play alike."""
    rules = variant.setup.rules
    changes = [name for name in variant.changes if SWITCHES[name].bears_on_play]
    return " ".join(f"{name}={rules.typed(name)}" for name in changes) or "classic"


def _measured(variant: Variant) -> Any:
    """Return the stored figures for this variant, or None if it was not measured."""
    standard = variant.classic.deck.is_ordinary_pack
    return content("figures.yaml").get(signature(variant)) if standard else None


def playing_minutes(variant: Variant) -> tuple[int, int]:
    """Return the shortest and the longest playing time, over the numbers of players."""
    setup = variant.setup
    figures = _measured(variant)
    if figures and all(str(players) in figures["asks"] for players in setup.players):
        asks = [float(figures["asks"][str(players)]) for players in setup.players]
    else:
        asks = [
            measuring.asks_in_a_short_run(setup, n) for n in {setup.players[0], setup.players[-1]}
        ]
    return measuring.minutes(min(asks)), measuring.minutes(max(asks))


def helpful_tips(variant: Variant) -> dict[str, Trial | None]:
    """Return the tips that help, each with its trial at the smallest table where it helped.

    A game that was not measured gets the tips that help in classic, and no trial.
    """
    setup = variant.setup
    own = [trial for trial in _trials(_measured(variant)) if trial.players in setup.players]
    found: dict[str, Trial | None] = {}
    for trial in own or _trials(content("figures.yaml")["classic"]):
        if trial.helps and trial.tip in measuring.tips_for(setup):
            found.setdefault(trial.tip, trial if own else None)
    return found


def _trials(figures: Any) -> list[Trial]:
    """Turn stored figures into the trials of the tips, or none if there are no figures."""
    return [
        Trial(row["tip"], int(row["players"]), float(row["share"]), float(row["margin"]))
        for row in (figures["trials"] if figures else ())
    ]
