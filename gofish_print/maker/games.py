"""The games and house rules that are worth offering with a kit's deck."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gofish_print import menus
from gofish_print.built_in import ReadyName
from gofish_print.cards.deck import STANDARD
from gofish_print.errors import InputError
from gofish_print.files.inputs import Inputs
from gofish_print.game.setup import Setup
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.applicable import is_the_whole_pack
from gofish_print.loading.deck_files import Languages
from gofish_print.loading.decks import LoadedDeck, load_deck
from gofish_print.loading.kits import read_kit
from gofish_print.loading.layers import combine, suits
from gofish_print.loading.levels import with_small_hands
from gofish_print.loading.variants import Setting, read_layers
from gofish_print.maker.protocol import Games
from gofish_print.options import Options, Reference
from gofish_print.source import Source

_STAND_IN = ReadyName("letters")  # for a deck that is not finished


def games(kit: bytes, lang: str, inputs: Inputs) -> Games:
    """Return the games and house rules that suit a kit's deck, and the game's own answers."""
    options = read_kit(Source("", kit)).options
    loaded = _deck(options, inputs)
    own = LoadedDeck(loaded.deck, list(with_small_hands(loaded.layers, loaded.deck, options)))
    game = _setup(own, options.variants, ())
    played = _setup(own, options.variants, options.rules)
    answers = {
        name: [each for each in switch.answers if _suits(loaded, f"{name}={each}")]
        for name, switch in SWITCHES.items()
        if not played or played.matters(name)
    }
    return {
        "games": menus.variant_changes(lang, loaded),
        "answers": {name: offered for name, offered in answers.items() if len(offered) > 1},
        "usual": {name: game.rules.typed(name) for name in SWITCHES} if game else {},
        "changing": _changing(options.rules, game),
    }


def _deck(options: Options, inputs: Inputs) -> LoadedDeck:
    """Load the chosen deck, or a stand-in if it has a fault."""
    if options.deck is None or is_the_whole_pack(options):
        return LoadedDeck(STANDARD, [])
    languages = Languages(("en", "en"), ("en", "en"))
    try:
        return load_deck(options.deck, replace(options, speak=None), inputs, languages)
    except InputError:
        return load_deck(_STAND_IN, Options(), inputs, languages)


def _setup(loaded: LoadedDeck, variants: Sequence[Reference], rules: Sequence[str]) -> Setup | None:
    """Combine the deck with these variants and rules, or return None if they are refused."""
    with suppress(InputError):
        return combine(read_layers(variants, rules, Inputs()), *loaded).setup
    return None


def _suits(loaded: LoadedDeck, rule: str) -> bool:
    setting = _setting(rule)
    return suits(loaded.deck, setting.name, setting.value)


def _setting(rule: str) -> Setting:
    return read_layers((), [rule], Inputs())[0].settings[0]


def _changing(rules: Sequence[str], game: Setup | None) -> list[str]:
    """List the switches that the house rules set to something other than the game's answer."""
    settings = map(_setting, rules)
    return [
        each.name for each in settings if not game or getattr(game.rules, each.name) != each.value
    ]


def as_in_the_menus(rules: Sequence[str]) -> list[str]:
    """Keep the last rule for each switch, spelled as in its menu if the menu has that answer."""
    spelled = {}
    for rule in rules:
        name, value, *_ = _setting(rule)
        offered = (f"{name}={answer}" for answer in SWITCHES[name].answers)
        same = (each for each in offered if _setting(each).value == value)
        spelled[name] = next(same, f"{name}={rule.partition('=')[2].strip()}")
    return list(spelled.values())
