"""The games that tests and sweeps play, from the switches' own sample values."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, product
from random import Random

from gofish_print import InputError
from gofish_print.cards.deck import STANDARD
from gofish_print.files.inputs import Inputs
from gofish_print.game.setup import Setup
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.layers import combine
from gofish_print.loading.variants import read_layers

RuleSet = tuple[str, ...]  # as `--rule` takes them


def samples(switch: str) -> list[str]:
    """List a switch's sample values as rules."""
    values = SWITCHES[switch].samples or SWITCHES[switch].answers
    return [f"{switch}={value}" for value in values]


def setup_of(rules: Iterable[str]) -> Setup | None:
    """Return the setup for these rules with the standard pack, or None if they are refused."""
    try:
        return combine(read_layers((), rules, Inputs()), STANDARD).setup
    except InputError:
        return None


def playable() -> dict[RuleSet, Setup]:
    """Return every combination of the switches that bear on play, less those that are refused."""
    values = (samples(name) for name, switch in SWITCHES.items() if switch.bears_on_play)
    return {rules: setup for rules in product(*values) if (setup := setup_of(rules))}


@cache
def some_playable(tries: int = 1500) -> dict[RuleSet, Setup]:
    """Return the playable ones among seeded draws from all the switches.

    There are too many combinations to test each.
    """
    chance = Random(1)
    draws = (tuple(chance.choice(samples(name)) for name in SWITCHES) for _ in range(tries))
    return {rules: setup for rules in draws if (setup := setup_of(rules))}


def pairwise_covering(rule_sets: Iterable[RuleSet]) -> list[RuleSet]:
    """Choose a few rule sets that hold every pair of values that any of the sets holds."""
    pairs = {rules: set(combinations(rules, 2)) for rules in rule_sets}
    unmet = set().union(*pairs.values())
    chosen = []
    while unmet:
        chosen.append(max(pairs, key=lambda rules: len(pairs[rules] & unmet)))
        unmet -= pairs[chosen[-1]]
    return chosen


if __name__ == "__main__":
    print(f"{len(playable()):,} combinations are playable.")
