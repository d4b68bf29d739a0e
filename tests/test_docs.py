"""The manual is run, and held to the code."""

import json
import re
import shlex
import subprocess
import sys

import figures
import pytest
import typer
from helpers import ROOT
from typer.testing import CliRunner

from gofish_print import limits
from gofish_print.built_in import content
from gofish_print.cards.kinds import kind_names
from gofish_print.cli import app
from gofish_print.drawing.diagrams.kinds import KINDS
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.variants import preset_names
from gofish_print.sheets.catalog import SHEETS

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [name for name in PAGES if "```sh" in page(name)])
def test_its_examples_run(name, folder):
    """A block that starts with a file's name is that file. CI itself runs the set-up scripts.

    Packs are made as HTML, which is quick: other tests lay them out.
    """
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL):
        if named := re.match(r"# (\S+)\n", block):
            (folder / named[1]).write_text(block[named.end() :], encoding="utf-8")
        elif kind == "python":
            subprocess.run([sys.executable, "-c", block], check=True, capture_output=True)
        for line in re.findall(
            r"^(?:gofish-print|python3 scripts/start.py) (.*)", block, re.MULTILINE
        ):
            if kind == "sh":
                as_html = ["--format", "html"] if "--sheet pack" in line else []
                run = CliRunner().invoke(app, [*shlex.split(line, comments=True), *as_html])
                assert (run.exit_code, bool(run.stdout)) == (0, True), run.exception


def leads_somewhere(link, start):
    file, _, anchor = link.partition("#")
    target = start.parent / file if file else start
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^##+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("path", [*PAGES.values(), ROOT / "CHANGELOG.md"], ids=lambda p: p.name)
def test_its_links_lead_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', path.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(link, path)] == []


def flags(command):
    names = (name for option in command.params for name in (*option.opts, *option.secondary_opts))
    return {name for name in names if name.startswith("-")}


def first_cells(text):
    return re.findall(r"^\| `(\w[\w-]*)` \|", text, re.MULTILINE)


def section(name, heading):
    return page(name).partition(f"## {heading}\n")[2].partition("\n## ")[0]


def test_the_manual_names_every_command_and_option_of_a_document_and_no_other():
    main = typer.main.get_command(app)
    assert set(first_cells(page("reference.md").partition("\n## ")[0])) == set(main.commands)
    # The developers' pages also name the options of other programs.
    manual = " ".join(page(name) for name in PAGES.keys() - {"architecture.md", "figures.md"})
    named = set(re.findall(r"[` ](--?[a-z][a-z-]*)", manual))
    assert (
        flags(main) <= named <= flags(main).union(["--help"], *map(flags, main.commands.values()))
    )


def test_help_explains_every_option_as_the_reference_leaves_that_to_it():
    main = typer.main.get_command(app)
    options = [option for command in (main, *main.commands.values()) for option in command.params]
    assert [option.name for option in options if not option.help] == []


def test_every_kind_of_match_drawn_picture_and_deck_key_is_described():
    assert first_cells(section("lists.md", "Why cards match")) == kind_names()
    assert set(re.findall(r"`([a-z-]+):\w", section("decks.md", "Pictures"))) == set(KINDS)
    keys = re.findall(r"^\| (`.*?) \|", section("files.md", "A deck"), re.MULTILINE)
    schema = json.loads((ROOT / "content/schemas/deck.json").read_text(encoding="utf-8"))
    assert set(re.findall(r"\w+", " ".join(keys))) == set(schema["properties"])


def test_each_level_is_given_its_age():
    for number, level in content("levels.yaml").items():
        ages = level["youngest"] + (f"–{level['oldest']}" if "oldest" in level else "+")
        assert f"| {number} | {ages} |" in section("sheets.md", "Levels")


def test_every_sheet_preset_switch_and_limit_is_described():
    assert re.findall(r"`gofish-print --sheet ([\w-]+)", page("sheets.md")) == sorted(
        SHEETS, key=lambda name: page("sheets.md").index(f"--sheet {name}")
    )
    assert set(first_cells(page("house-rules.md"))) == {*preset_names(), *SWITCHES}
    stated = section("reference.md", "Limits")
    for number in (limits.DECK_CARDS, limits.PRINTED_CARDS, limits.TABLE_COLUMNS, limits.GAMES):
        assert f"{number:,}" in stated


def test_the_figures_page_counts_the_games_that_were_played():
    assert f"{figures.GAMES:,} games" in page("figures.md")
