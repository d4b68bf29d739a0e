"""The manual is run, and held to the code."""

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
from gofish_print.cli import app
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


@pytest.mark.parametrize("name", PAGES)
def test_its_links_lead_somewhere(name):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]+)', page(name))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


def flags(command):
    names = (name for option in command.params for name in (*option.opts, *option.secondary_opts))
    return {name for name in names if name.startswith("-")}


def test_the_reference_lists_every_command_and_option_and_no_other():
    main, rows = (
        typer.main.get_command(app),
        re.findall(r"^\| (`.*?) \|(.*)", page("reference.md"), re.MULTILINE),
    )
    options = page("reference.md").partition("## Other commands")[0]
    listed = set(re.findall(r"(?:^\| |, )`(-[\w-]+)`", options, re.MULTILINE))
    assert listed == flags(main)
    for name, command in main.commands.items():
        assert set(re.findall(r"`(-[\w-]+)`", dict(rows)[f"`{name}`"])) == flags(command)


def test_every_sheet_preset_switch_and_limit_is_described():
    assert re.findall(r"`gofish-print --sheet ([\w-]+)", page("sheets.md")) == sorted(
        SHEETS, key=lambda name: page("sheets.md").index(f"--sheet {name}")
    )
    rows = re.findall(r"^\| `(\w[\w-]*)` \|", page("house-rules.md"), re.MULTILINE)
    assert set(rows) == {*preset_names(), *SWITCHES}
    stated = page("reference.md").partition("## Limits")[2]
    for number in (limits.DECK_CARDS, limits.PRINTED_CARDS, limits.TABLE_COLUMNS, limits.GAMES):
        assert f"{number:,}" in stated


def test_the_figures_page_counts_the_games_that_were_played():
    assert f"{figures.GAMES:,} games" in page("figures.md")
