"""Every playable combination of the switches that bear on play, for tests and sweeps."""

from itertools import product

from gofish_print import InputError
from gofish_print.game.deck import STANDARD
from gofish_print.game.setup import Setup
from gofish_print.reading.layers import combine
from gofish_print.reading.source import Inputs
from gofish_print.reading.variants import read_layers

VALUES = {
    "deal": ("{2: 7, 4: 5}", "all"),
    "book": ("set", "pair"),
    "ask_for": ("rank", "card"),
    "hand_over": ("all", "one"),
    "go_again": ("true", "false"),
    "lucky_fish": ("true", "false"),
    "next_player": ("left", "asked"),
    "refill": ("1", "5", "deal"),
    "ending": ("all_books", "hand_or_pond_empty", "first_out"),
}


def playable() -> dict[tuple[str, ...], Setup]:
    """Each game, under the `--rule` values that give it."""
    found = {}
    for rules in product(*([f"{name}={value}" for value in VALUES[name]] for name in VALUES)):
        try:
            found[rules] = combine(read_layers((), rules, Inputs()), STANDARD).setup
        except InputError:
            continue
    return found
