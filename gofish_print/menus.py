"""What there is to choose from, for `list` and for the maker's menus."""

from itertools import chain

from gofish_print.analysis.measuring import RIVALS
from gofish_print.analysis.players import ASKS_A_CHILD_REMEMBERS
from gofish_print.built_in import built_in_names, content
from gofish_print.cards.deck import STANDARD
from gofish_print.cards.kinds import kind_names
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.deck_files import SUBJECTS
from gofish_print.loading.decks import LoadedDeck
from gofish_print.loading.languages import built_in_language
from gofish_print.loading.layers import combine, preset_variants
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.voice import Voice


def classic_voice(lang: str = "en") -> Voice:
    return Voice(built_in_language(lang), combine([], STANDARD).setup)


def variant_changes(lang: str = "en", deck: LoadedDeck | None = None) -> dict[str, str]:
    """Say of each preset how it differs from the classic game."""
    language = built_in_language(lang)
    variants = preset_variants(*deck) if deck else preset_variants(STANDARD)
    return {
        name: plain(instructions.summary(Voice(language, variant.setup), variant.classic))
        for name, variant in variants.items()
    }


def switches() -> dict[str, str]:
    """Give each switch its question and its answers."""
    return {
        name: f"{switch.question} {' | '.join(switch.answers)}" for name, switch in SWITCHES.items()
    }


def sheets(lang: str = "en") -> dict[str, str]:
    """Give each sheet the line that says what it is."""
    translate = classic_voice(lang).translate
    return {name: plain(translate(f"about.{name}")) for name in SHEET_NAMES}


def ready_decks() -> dict[str, list[str]]:
    """List the ready decks by their subjects, and within each from the youngest."""
    files = {name: content(f"decks/{name}.yaml") for name in built_in_names("deck")}
    by_age = sorted(files, key=lambda name: int(files[name]["age"]))
    return {each: [name for name in by_age if files[name]["subject"] == each] for each in SUBJECTS}


def decks() -> dict[str, str]:
    """Give each ready deck its English title."""
    titles = {}
    for name in chain(*ready_decks().values()):
        title = content(f"decks/{name}.yaml")["title"]
        titles[name] = title if isinstance(title, str) else title["en"]
    return titles


def decks_of(subject: str) -> dict[str, str]:
    """Give each ready deck of a subject its title and its age."""
    titles = decks()
    ages = {name: content(f"decks/{name}.yaml")["age"] for name in ready_decks()[subject]}
    return {name: f"{titles[name]} (age {age}+)" for name, age in ages.items()}


def drawings() -> dict[str, str]:
    """Give an example of each kind of drawn picture, with its name."""
    examples = {"shape": ["triangle"], **content("maker.yaml")["drawings"]}
    names = content("maker/words/en.yaml")["drawings"]
    return {f"{kind}:{examples[kind][0]}": name for kind, name in names.items()}


def matches(lang: str = "en") -> dict[str, str]:
    translate = classic_voice(lang).translate
    return {kind: plain(translate(f"match.{kind}")) for kind in kind_names()}


def languages() -> dict[str, str]:
    codes = sorted(built_in_names("language"), key=lambda code: code != "en")
    return {code: built_in_language(code).name for code in codes}


def strategies() -> dict[str, str]:
    translate = classic_voice().translate
    tips = {tip: plain(translate(f"tip.{tip}")) for tip in RIVALS}
    return {
        "random": "Guesses.",
        "memory": "Remembers all that the table saw and heard.",
        "child": f"Remembers the last {ASKS_A_CHILD_REMEMBERS} asks. Games are timed with it.",
        **tips,
    }
