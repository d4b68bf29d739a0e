"""Writes tests/golden/: what the sheets say under each rule. Read the diff before you commit it."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from combinations import samples, setup_of, some_playable

from gofish_print import Options, Source, play
from gofish_print.analysis.players import play_out
from gofish_print.built_in import built_in_names
from gofish_print.files.inputs import Inputs
from gofish_print.game.engine import Game
from gofish_print.game.switches import SWITCHES
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.languages import built_in_language
from gofish_print.sheets import picture_rules
from gofish_print.sheets.components.turn_chart import turn_chart
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.narration import narrate
from gofish_print.text.voice import Voice

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "golden"
_LINES_OF_STORY = 14  # from each end of a game
_SHORT_GAME = """
hands: {Inés: [QS, QH, AD, 8S], Hans: [QC, QD, 2D, JH], Omar: [AS, 8H, JS]}
pond: [AH, KD]
asks:
  - {ask: Hans, for: Q}
  - {ask: Hans, for: A}
  - {ask: Omar, for: 8}
  - {ask: Hans, for: 8}
  - {ask: Omar, for: J}
"""


def changed_rules() -> list[str]:
    """List every sample value of every switch as a rule, except the values of classic."""
    rules = (rule for switch in SWITCHES for rule in samples(switch))
    defaults = {f"{name}={switch.default}" for name, switch in SWITCHES.items()}
    return [rule for rule in rules if rule not in defaults]


def _prose(context: GameContext) -> Iterator[str]:
    voice = context.voice
    yield from (instructions.goal(voice), instructions.book(voice))
    yield from instructions.setting_up(voice)
    yield from (f"{number}. {text}" for number, text in instructions.turn(voice).items())
    yield from (f"{question} {answer}" for question, answer in instructions.what_ifs(voice))
    yield instructions.ending(voice)
    yield from instructions.changes(voice, context.variant.classic)


def _charts(context: GameContext) -> Iterator[str]:
    briefs = instructions.briefs(context.voice)
    for row in turn_chart(context):
        for box in filter(None, (row.box, row.beside)):
            ending = "(Ends the turn)" if box.ends_turn else ""
            parts = (str(box.number), box.title, box.question, box.onward, ending)
            yield " ".join(filter(None, parts))
            yield f"  In brief: {briefs[box.number]}"


def _pictures(context: GameContext) -> Iterator[str]:
    for strip in picture_rules.build(context).values["strips"]:
        frames = (
            [*(each.alt for each in frame.pictures), *(f"{c.text} {c.alt}" for c in frame.cards)]
            for frame in strip.frames
        )
        yield " | ".join(", ".join(shown).strip() for shown in frames)


def _story(context: GameContext) -> list[str]:
    chance = Random(1)
    game = play_out(Game.deal(context.setup, len(context.names), chance), chance)
    lines = narrate(game, context.names, context.voice)
    return [*lines[:_LINES_OF_STORY], "…", *lines[-_LINES_OF_STORY:]]


def with_what_it_needs(rule: str | None) -> list[str]:
    """Return the rule alone, or with the first other rule that makes it playable."""
    if rule is None:
        return []
    tries = ([rule], *([other, rule] for other in changed_rules()))
    return next(rules for rules in tries if setup_of(rules))


def told(rule: str | None) -> str:
    """Return the prose, charts, pictures and story of classic, with this rule changed."""
    context = read_options(Options(rules=with_what_it_needs(rule)), Inputs())
    parts = {"Prose": _prose, "Charts": _charts, "Pictures": _pictures, "Story": _story}
    sections = (
        "\n".join([f"# {heading}", *(plain(line).rstrip() for line in lines(context))]).strip()
        for heading, lines in parts.items()
    )
    return "\n\n".join(sections) + "\n"


def wordings() -> str:
    """Return each way in which the tests' combinations word a numbered step or a "What if…"."""
    found = set()
    for setup in some_playable().values():
        voice = Voice(built_in_language("en"), setup)
        found |= {f"{number}. {text}" for number, text in instructions.turn(voice).items()}
        found |= {f"{question} {answer}" for question, answer in instructions.what_ifs(voice)}
    return "".join(f"{plain(line)}\n" for line in sorted(found))


def short_game(lang: str) -> str:
    """Narrate one short, fixed game in this language."""
    (game,) = play(Options(lang=lang, scenario=Source("game.yaml", _SHORT_GAME.encode())))
    return "".join(f"{line}\n" for line in game.narration())


def path_of(rule: str | None) -> Path:
    return FOLDER / "rules" / f"{rule or 'classic'}.txt"


if __name__ == "__main__":
    for stale in path_of(None).parent.glob("*.txt"):
        stale.unlink()
    for rule in (None, *changed_rules()):
        path_of(rule).write_text(told(rule), encoding="utf-8")
    (FOLDER / "wordings.txt").write_text(wordings(), encoding="utf-8")
    for code in built_in_names("language"):
        (FOLDER / f"game-{code}.txt").write_text(short_game(code), encoding="utf-8")
