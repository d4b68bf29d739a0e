"""What worked in the first release still works: its manual's examples, and whole language files.

stored/1/manual holds every command and file of that manual. Each stored/1/language-*.yaml is that
release's own text, and so sets every key that there was.
"""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from helpers import STORED, assert_legible, context_for, html, laid_out, notices
from typer.testing import CliRunner

from gofish_print import Options, play
from gofish_print.built_in import content
from gofish_print.cli import app
from gofish_print.loading.languages import built_in_language
from gofish_print.sheets.catalog import SHEETS
from gofish_print.text import guide, instructions
from gofish_print.text.voice import Voice

COMMANDS = (STORED / "manual" / "commands.txt").read_text(encoding="utf-8").splitlines()
LANGUAGES = {code: STORED / f"language-{code}.yaml" for code in ("en", "es", "fr", "de")}
MIGRATIONS = content("migrations.yaml")


@pytest.fixture
def manual(folder):
    shutil.copytree(STORED / "manual", folder, dirs_exist_ok=True)
    return folder


def run(line):
    result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def made_quicker(line):
    """Other tests lay out classic's sheets as PDFs, build a whole site and play many games."""
    if line.startswith("gofish-print site"):
        return f"{line} --variant pairs --lang en"
    if line == "gofish-print simulate --players 4":
        return f"{line} --games 50"
    if re.fullmatch(r"gofish-print --sheet \S+", line):
        return f"{line} --format html"
    return line


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_of_the_manual_runs(line, manual):
    if "--lang polish.yaml" in line:
        run(COMMANDS[COMMANDS.index(line) - 1])
    printed = run(made_quicker(line)).strip()
    writes_a_file = line.split()[1].startswith("--") and not line.endswith("-o -")
    assert Path(printed).stat().st_size if writes_a_file else printed


def test_the_python_example_of_the_manual_runs(manual, capsys):
    names = runpy.run_path("example.py.txt")
    assert [path.suffix for path in (manual / "handouts").iterdir()] == [".pdf"]
    assert b"said" in names["html"]
    assert len(capsys.readouterr().out.splitlines()) == 2


def stored_messages(code):
    return yaml.load(LANGUAGES[code].read_bytes(), yaml.BaseLoader)["messages"]


def test_every_key_of_that_release_is_either_kept_or_retired():
    gone = stored_messages("en").keys() - built_in_language("en").messages.keys()
    assert gone == set(MIGRATIONS["retired"])


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_whole_language_file_keeps_its_words_and_is_told_of_the_rest(code):
    stored, loaded = stored_messages(code), context_for(lang=LANGUAGES[code]).language.messages
    left_out = {key for key in stored if loaded.get(key) != stored[key]}
    assert left_out == set(MIGRATIONS["retired"])
    told = " ".join(notices(lang=LANGUAGES[code]))
    carried = {key for earlier in MIGRATIONS["carried_over"].values() for key in earlier}
    assert [key for key in left_out - carried if key not in told] == []


@pytest.mark.parametrize(
    "options",
    [{"level": 3}, {"deck": "make-ten", "variants": ["language-class"]}],
    ids=["classic", "classroom"],
)
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_whole_language_file_prints_every_sheet(code, options):
    page = html(lang=LANGUAGES[code], sheets=list(SHEETS), **options)
    assert len(page.select("h1")) >= len(SHEETS) - 1
    assert not re.search(r"[{}]|\*\*", page.body.get_text())


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_whole_language_file_words_every_kind_of_game(code, combinations):
    context = context_for(lang=LANGUAGES[code])
    for setup in list(combinations.values())[:100]:
        voice = Voice(context.language, setup)
        said = [instructions.book(voice), instructions.ending(voice)]
        said += [*instructions.turn(voice).values(), *instructions.briefs(voice).values()]
        said += [*instructions.setting_up(voice), *instructions.changes(voice, context.setup)]
        said += [case.answer for case in (*instructions.what_ifs(voice), *guide.questions(voice))]
        assert all(said) and not re.search(r"[{}*]", " ".join(said))
    (game,) = play(Options(lang=LANGUAGES[code], players=8))
    assert context_for(lang=code).language.names[0] in game.narration()[0]


def test_a_whole_language_file_still_gives_rules_on_one_page():
    (page,) = laid_out(lang=LANGUAGES["en"])
    assert_legible(page)


@pytest.mark.parametrize(
    ("code", "untrue", "true"),
    [
        ("en", "Pick any player", "Ask again."),
        ("es", "a quien quieras.", "Pide otra vez."),
        ("fr", "à qui tu veux.", "Rejoue."),
        ("de", "wen du willst.", "Frag noch mal."),
    ],
)
def test_earlier_words_do_not_let_you_ask_anyone_where_you_must_ask_left(code, untrue, true):
    voice = context_for(lang=LANGUAGES[code], rules=["ask_whom=left"]).voice
    after_a_catch = instructions.turn(voice)[2]
    assert untrue in stored_messages(code)["turn.again"]
    assert untrue not in after_a_catch and true in after_a_catch


def test_earlier_words_do_not_call_an_open_hand_hidden():
    page = html(lang=LANGUAGES["en"], rules=["hands=open"])
    assert "nobody else sees" not in str(page) and "secret" not in page.body.get_text()
