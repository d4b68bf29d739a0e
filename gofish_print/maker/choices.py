"""The choices that the maker offers, in the teacher's language.

They come from the same definitions that the command line uses.
"""

from typing import Any, NamedTuple

from gofish_print import limits, menus
from gofish_print.built_in import ReadyName, content
from gofish_print.files.inputs import Inputs
from gofish_print.game.switches import PLAYERS, SWITCHES
from gofish_print.jobs.read_options import read_options
from gofish_print.options import Options
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.text.language import plain
from gofish_print.web.samples import SampleCard, sample_cards


class Tick(NamedTuple):
    """A game or a sheet that the teacher can tick, with a line about it."""

    title: str
    about: str


class ReadyDeck(NamedTuple):
    """A ready deck as its tile in the maker shows it."""

    title: str
    cards: list[SampleCard]
    age: int | None
    is_printed: bool  # or else it is played with an ordinary pack
    has_rows: bool  # a deck made from a sum has none


def words(lang: str) -> Any:
    """Return the words of the maker's page in this language."""
    return content(f"maker/words/{lang}.yaml")


def _rule(lang: str, switch: str) -> dict[str, str]:
    """Return a switch's question, and the text of each answer by its value."""
    english = {"question": SWITCHES[switch].question, **SWITCHES[switch].answers}
    own = words(lang).get("rules", {}).get(switch, {})
    return {key: own.get(key, text) for key, text in english.items()}


def questions(lang: str) -> dict[str, str]:
    return {switch: _rule(lang, switch)["question"] for switch in SWITCHES}


def of_fields(lang: str) -> dict[str, dict[str, str]]:
    """Return the menu of each field: the text of each choice, by its value."""
    ui = words(lang)
    ages = {
        level: ui["level" if "oldest" in age else "last_level"].format(**age)
        for level, age in content("levels.yaml").items()
    }
    listed = {
        "level": ages,
        "players": {str(count): str(count) for count in PLAYERS},
        "copies": {str(count): str(count) for count in range(1, limits.SET_SIZE + 1)},
        "match_by": menus.matches(lang),
        "lang": menus.languages(),
        "speak": menus.languages(),
    }
    rules = {
        f"rule.{name}": {"": ui["as_in_the_game"]}
        | {answer: _rule(lang, name)[answer] for answer in switch.answers}
        for name, switch in SWITCHES.items()
    }
    own: dict[str, dict[str, str]] = ui["choices"]
    return own | {name: own.get(name, {}) | each for name, each in listed.items()} | rules


def games(lang: str) -> dict[str, Tick]:
    """Return each preset but classic, with its title and what it changes."""
    voice = menus.classic_voice(lang)
    return {
        name: Tick(plain(voice.preset(name)), changes)
        for name, changes in menus.variant_changes(lang).items()
        if name != "classic"
    }


def sheets(lang: str) -> dict[str, Tick]:
    translate, abouts = menus.classic_voice(lang).translate, menus.sheets(lang)
    return {name: Tick(plain(translate(f"title.{name}")), abouts[name]) for name in SHEET_NAMES}


def shelves(lang: str) -> dict[str, dict[str, ReadyDeck]]:
    """Return the ready decks, grouped under the heading of each subject."""
    decks = {
        subject: {name: _ready_deck(name, lang) for name in names}
        for subject, names in menus.ready_decks().items()
    }
    for name, title in content("maker.yaml")["made_up_decks"].items():
        decks["maths"][name] = _ready_deck(name, lang)._replace(title=words(lang)[title], age=None)
    return {content("site.yaml")[lang][subject]: each for subject, each in decks.items()}


def _ready_deck(name: str, lang: str) -> ReadyDeck:
    context = read_options(Options(deck=ReadyName(name), lang=lang), Inputs())
    deck = context.deck
    cards = sample_cards(context)
    return ReadyDeck(plain(context.edition), cards, deck.age, not deck.has_suits, not deck.total)
