"""The `list` command."""

from collections.abc import Mapping

import typer

from gofish_print.game.advice import RIVALS
from gofish_print.game.deck import STANDARD
from gofish_print.reading.decks.loading import ready_decks
from gofish_print.reading.languages import built_in_language
from gofish_print.reading.source import built_in_names, content
from gofish_print.reading.variants import preset_variants
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.wording import rules
from gofish_print.wording.language import plain
from gofish_print.wording.voice import Voice, sentences


def list_all() -> None:
    """Show what there is to choose from."""
    english = built_in_language("en")
    variants = {}
    for name, variant in preset_variants(STANDARD).items():
        voice = Voice(english, variant.setup)
        changes = sentences(*rules.changes(voice, variant.classic))
        variants[name] = plain(changes or voice.say("change.none"))
    switches = {
        name: f"{switch['question']} {' | '.join(switch['answers'])}"
        for name, switch in content("switches.yaml").items()
    }
    voice = Voice(english, preset_variants(STANDARD)["classic"].setup)
    _section("Variants (--variant)", variants)
    _section("Switches (--rule NAME=VALUE)", switches)
    _section("Sheets (--sheet)", {name: plain(voice.say(f"about.{name}")) for name in SHEET_NAMES})
    decks = {"standard": "The 52 playing cards", **ready_decks()}
    _section("Decks (--deck)", decks | {"make-N": "Numbers that make any other sum, as in make-20"})
    languages = {code: built_in_language(code).name for code in built_in_names("language")}
    _section("Languages (--lang)", languages)
    strategies = {"random": "Guesses.", "memory": "Remembers all that the table saw and heard."}
    strategies |= {tip: plain(voice.say(f"tip.{tip}")) for tip in RIVALS}
    _section("Strategies (--strategy)", strategies)


def _section(heading: str, lines: Mapping[str, str]) -> None:
    typer.secho(heading, bold=True)
    for name, text in lines.items():
        typer.echo(f"  {name:<20} {text}")
    typer.echo()
