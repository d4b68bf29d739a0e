"""What worked in each release still works: its manual, its kits and whole language files.

A folder of stored/releases holds every file and command of that release's manual, but those that
install or open the maker. Its language files are its own text, and so set every key that there was.
"""

import base64
import io
import json
import re
import runpy
import shlex
import shutil
from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup
from helpers import STORED, assert_legible, context_for, file, html, laid_out, notices, words
from PIL import Image, ImageStat
from pypdf import PdfReader
from typer.testing import CliRunner

import gofish_print
from gofish_print import InputError, Options, Source, play, render
from gofish_print.built_in import content
from gofish_print.cli import app
from gofish_print.loading.languages import built_in_language
from gofish_print.sheets.catalog import SHEETS
from gofish_print.text import guide, instructions
from gofish_print.text.voice import Voice

RELEASES = {folder.name: folder for folder in sorted((STORED.parent / "releases").iterdir())}
CODES = ("en", "es", "fr", "de")
KITS = STORED / "maker"
MIGRATIONS = content("migrations.yaml")
each_release = pytest.mark.parametrize("release", RELEASES)
each_language = pytest.mark.parametrize("code", CODES)


def commands():
    """Each command once for each form of the files that it names, with a release that has both."""
    found = {}
    for release, folder in RELEASES.items():
        files = {path.name: path.read_bytes() for path in (folder / "manual").iterdir()}
        for line in files["commands.txt"].decode().splitlines():
            found[line, *map(files.get, line.split())] = (release, line)
    return list(found.values())


def run(line):
    result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def made_quicker(line):
    """Other tests lay out every sheet as a PDF, build a whole site and play many games."""
    if line.startswith("gofish-print site"):
        return f"{line} --variant pairs --lang en"
    if line == "gofish-print simulate --players 4":
        return f"{line} --games 50"
    if line.startswith("gofish-print --") and not re.search("--format|-o ", line):
        return f"{line} --format html"
    return line


@pytest.mark.parametrize(("release", "line"), commands())
@pytest.mark.sweep(20)
def test_a_command_of_the_manual_runs(release, line, folder):
    shutil.copytree(RELEASES[release] / "manual", folder, dirs_exist_ok=True)
    if "--lang polish.yaml" in line:
        run("gofish-print new-language polish.yaml --code pl")
    printed = run(made_quicker(line))
    writes_a_file = line.split()[1].startswith("--") and not line.endswith("-o -")
    assert Path(printed).stat().st_size if writes_a_file else printed


@each_release
def test_the_python_example_of_the_manual_runs(release, folder, capsys):
    names = runpy.run_path(RELEASES[release] / "manual" / "example.py.txt")
    assert [path.suffix for path in (folder / "handouts").iterdir()] == [".pdf"]
    assert b"said" in names["html"]
    assert len(capsys.readouterr().out.splitlines()) == 2


def test_python_keeps_its_names():
    exported = "Choice Document Fault InputError MissingLibraryError Options PlayedGame Source"
    assert [name for name in exported.split() if not hasattr(gofish_print, name)] == []
    options = """kit variants rules deck lang speak title notes question yes no sheets format paper
        ink players names seed scenario level copies header columns separator encoding tab font
        card_size backs gap groups overriding"""
    assert set(options.split()) <= {field.name for field in fields(Options)}
    Image.new("RGB", (9, 9)).save(picture := io.BytesIO(), "png")
    rows = "word,picture\ncat,🐈\ndog,🐕\ncow,🐄\nnight,night.png".encode()
    deck = Source("farm.csv", rows, pictures=(Source("night.png", picture.getvalue()),))
    document = render(Options(deck=deck, format="html"))
    assert document.files == (document.data,)
    assert document.notices[0].startswith("Read farm.csv")


def test_python_answers_a_question_with_a_choices_option_and_value():
    verbs = file("sing, sang\ngo, went\nsee, saw\nrun, ran", "verbs.txt")
    with pytest.raises(InputError) as asked:
        render(Options(deck=verbs))
    (fault,) = asked.value.faults
    assert (fault.source, fault.line, fault.option) == ("verbs.txt", 2, "deck")
    assert "Which cards" in fault.message
    choice = fault.choices[0]
    cards = context_for(deck=verbs, **{choice.option: choice.value}).deck.by_key["go"]
    assert choice.sample == tuple(card.face.text for card in cards) == ("go", "went")


@pytest.mark.parametrize(
    ("kit", "cards", "shown"),
    [
        ("answered", 12, "río"),
        ("deck-file", 12, "egg"),
        ("named-photos", 8, "orange"),
        ("photos", 16, "Our pictures"),
        ("set-aside", 44, "12"),
        ("workbook", 8, "S words"),
    ],
)
def test_a_kit_that_the_maker_saved_prints_its_cards(kit, cards, shown, folder):
    written = run(f"gofish-print --kit {shlex.quote(str(KITS / f'kit-{kit}.json'))} -o kit.html")
    page = BeautifulSoup(Path(written).read_bytes(), "html.parser")
    assert len(page.select(".cards .fronts .full:not(.bag)")) == cards
    assert shown in words(page.select_one("article.cards"))


def colour(photo):
    return ImageStat.Stat(photo.convert("RGB")).mean


@pytest.mark.parametrize("kit", ["kit-photos.json", "kit-named-photos.json"])
def test_each_photo_of_a_kit_reaches_the_pdf(kit, folder):
    shutil.copy(KITS / kit, folder)
    pages = PdfReader(run(f"gofish-print --kit {kit} --sheet cards")).pages
    printed = [colour(each.image) for page in pages for each in page.images]
    saved = json.loads((KITS / kit).read_bytes())["deck"]["pictures"]
    for photo in saved[:4]:  # a fifth is named in no row
        mean = colour(Image.open(io.BytesIO(base64.b64decode(photo["base64"]))))
        assert pytest.approx(mean, abs=3) in printed, photo["name"]


def test_a_kit_that_was_saved_with_a_question_open_asks_it_and_takes_the_answer(command):
    shutil.copy(KITS / "kit-unanswered.json", "kit.json")
    asked = command("--kit", "kit.json")
    assert asked.returncode == 2 and '--separator ","' in asked.stderr
    written = run('gofish-print --kit kit.json --separator "," --format html')
    assert "river" in Path(written).read_text(encoding="utf-8")


def language(release, code):
    return RELEASES[release] / f"language-{code}.yaml"


def stored_messages(release, code):
    return yaml.load(language(release, code).read_bytes(), yaml.BaseLoader)["messages"]


def test_every_key_of_a_release_is_either_kept_or_retired():
    released = {key for release in RELEASES for key in stored_messages(release, "en")}
    assert released - built_in_language("en").messages.keys() == set(MIGRATIONS["retired"])


@each_language
@each_release
def test_a_whole_language_file_keeps_its_words_and_is_told_of_the_rest(release, code):
    stored = stored_messages(release, code)
    loaded = context_for(lang=language(release, code)).language.messages
    left_out = {key for key in stored if loaded.get(key) != stored[key]}
    assert left_out == stored.keys() & MIGRATIONS["retired"]
    told = " ".join(notices(lang=language(release, code)))
    carried = {key for earlier in MIGRATIONS["carried_over"].values() for key in earlier}
    assert [key for key in left_out - carried if key not in told] == []


@pytest.mark.slow
@each_language
@each_release
@pytest.mark.sweep(2)
def test_a_whole_language_file_prints_every_sheet(release, code):
    # Each language meets both games, and so does each release.
    games = [{"level": 3}, {"deck": "make-ten", "variants": ["language-class"]}]
    options = games[(list(RELEASES).index(release) + CODES.index(code)) % 2]
    page = html(lang=language(release, code), sheets=list(SHEETS), **options)
    assert len(page.select("article")) == len(SHEETS)
    assert not re.search(r"[{}]|\*\*", page.body.get_text())


@each_language
@each_release
@pytest.mark.sweep(2)
def test_a_whole_language_file_words_every_kind_of_game(release, code, combinations):
    context = context_for(lang=language(release, code))
    for setup in list(combinations.values())[:100]:
        voice = Voice(context.language, setup)
        said = [instructions.book(voice), instructions.ending(voice)]
        said += [*instructions.turn(voice).values(), *instructions.briefs(voice).values()]
        said += [*instructions.setting_up(voice), *instructions.changes(voice, context.setup)]
        said += [case.answer for case in (*instructions.what_ifs(voice), *guide.questions(voice))]
        assert all(said) and not re.search(r"[{}*]", " ".join(said))
    (game,) = play(Options(lang=language(release, code), players=8))
    assert context_for(lang=code).language.names[0] in game.narration()[0]


@each_release
def test_a_whole_language_file_still_gives_rules_on_one_page(release):
    (page,) = laid_out(lang=language(release, "en"))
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
    voice = context_for(lang=language("1.0.0", code), rules=["ask_whom=left"]).voice
    after_a_catch = instructions.turn(voice)[2]
    assert untrue in stored_messages("1.0.0", code)["turn.again"]
    assert untrue not in after_a_catch and true in after_a_catch


def test_earlier_words_do_not_call_an_open_hand_hidden():
    page = html(lang=language("1.0.0", "en"), rules=["hands=open"])
    assert "nobody else sees" not in str(page) and "secret" not in page.body.get_text()
