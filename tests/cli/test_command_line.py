import json
import os
import re
import shlex
from pathlib import Path

import pytest
from helpers import PRESETS, ROOT, faults, file, pdf_pages

from gofish_print import Document, InputError, Options, render
from gofish_print.rendering import pango, styles


@pytest.mark.slow
def test_the_main_command_writes_the_pairs_sheet_and_prints_its_path(command, folder):
    run = command("--variant", "pairs", "--format", "pdf")
    assert (run.returncode, run.stdout, run.stderr) == (0, "output/go-fish-pairs-rules.pdf\n", "")
    (page,) = pdf_pages((folder / run.stdout.strip()).read_bytes())
    assert "26 pairs" in page


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        (["-o", "a/b.html"], "a/b.html"),
        (["--format", "HTML", "-o", "kit", "--paper", "A4"], "kit/go-fish-classic-rules-a4.html"),
        (["--format", "html", "--rule", "refill=2"], "output/go-fish-refill-2-rules.html"),
    ],
)
def test_output_is_a_file_or_a_folder(command, folder, arguments, path):
    assert command(*arguments).stdout == f"{path}\n"
    assert (folder / path).read_text().startswith("<!DOCTYPE html>")


@pytest.mark.parametrize("line", ["--rule lucky_fish no", "--deck Class trip", "words.txt", "serv"])
def test_a_word_that_belongs_to_no_option_is_explained(command, line):
    run = command(*line.split())
    assert run.returncode == 2
    assert f"Unknown command “{line.split()[-1]}”" in run.stderr and "quotes" in run.stderr


def test_class_sets_without_the_cards_are_pointed_out():
    def notices(*sheets):
        return render(Options(groups=5, sheets=sheets, format="html")).notices

    assert "--sheet cards" in notices("rules")[0]
    assert notices("rules", "cards") == ()


def test_standard_output_is_the_same_document_in_any_process(command):
    runs = [
        command("--format", "html", "-o", "-", env=os.environ | {"PYTHONHASHSEED": seed}).stdout
        for seed in "12"
    ]
    assert runs == [render(Options(format="html")).data.decode()] * 2


@pytest.mark.parametrize(
    "arguments",
    [["--variant", "pears"], ["-o", "x.pdf", "--format", "html"], ["--seed", "2", "play"]],
)
def test_bad_input_exits_with_2_and_writes_nothing(command, folder, arguments):
    run = command(*arguments)
    assert (run.returncode, run.stdout, list(folder.iterdir())) == (2, "", [])
    assert run.stderr
    assert "Traceback" not in run.stderr


def test_an_input_file_is_never_written_over(command, folder):
    (folder / "mine.yaml").write_text("name: ../../Mine")
    (folder / "link.html").symlink_to("mine.yaml")
    assert "is an input file" in command("--variant", "mine.yaml", "-o", "link.html").stderr
    assert (folder / "mine.yaml").read_text() == "name: ../../Mine"
    run = command("--variant", "mine.yaml", "--format", "html")
    assert re.fullmatch(r"output/go-fish-mine-rules-\w{8}\.html\n", run.stdout)


@pytest.fixture
def open_in_a_viewer(monkeypatch):
    """Makes the files of these names behave as open ones do on Windows."""
    names = set()

    def guarded(move):
        def moved(source, target):
            if target.name in names and target.exists():
                raise PermissionError(13, "Access is denied")
            return move(source, target)

        return moved

    monkeypatch.setattr(Path, "rename", guarded(Path.rename))
    monkeypatch.setattr(Path, "replace", guarded(Path.replace))
    return names


def test_a_pdf_that_is_open_is_named_and_kept(folder, open_in_a_viewer):
    (saved,) = Document("rules", "pdf", (b"old",)).save(folder)
    open_in_a_viewer.add("rules.pdf")
    with pytest.raises(InputError, match=r"“rules\.pdf”.* open in a viewer.* Close it"):
        Document("rules", "pdf", (b"new",)).save(folder)
    assert (list(folder.iterdir()), saved.read_bytes()) == ([saved], b"old")


def test_one_open_page_leaves_every_page_as_it_was(folder, open_in_a_viewer):
    Document("cards", "png", (b"1", b"2")).save(folder)
    open_in_a_viewer.add("cards-2.png")
    with pytest.raises(InputError, match=r"“cards-2\.png”"):
        Document("cards", "png", (b"3", b"4")).save(folder)
    assert sorted(path.read_bytes() for path in folder.iterdir()) == [b"1", b"2"]


def restyle(monkeypatch, css):
    read = styles.read
    monkeypatch.setattr(styles, "read", lambda path: read(path) + css * path.endswith("rules.css"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "css",
    [
        ".bubble { white-space: nowrap; width: 9mm }",
        ".what-ifs p { display: block !important; height: 2mm }",
    ],
)
def test_a_clipped_pdf_is_never_written(monkeypatch, css):
    restyle(monkeypatch, css)
    assert "does not fit on the rules sheet" in faults(format="pdf")[0]


@pytest.mark.weasyprint_complains
def test_rendering_opens_no_file(monkeypatch, folder):
    (folder / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    restyle(monkeypatch, f"h1 {{ background: url({(folder / 'dot.svg').as_uri()}) }}")
    with pytest.raises(InputError, match="could not be drawn"):
        render(Options())


@pytest.mark.weasyprint_complains
def test_a_letter_that_no_font_has_is_an_error():
    assert "U+10FF00" in faults(format="pdf", names=["A\U0010ff00", "B"])[0]


def test_a_lack_of_harfbuzz_subset_is_no_error_and_is_not_shown(monkeypatch, caplog):
    monkeypatch.setattr(pango.load_weasyprint().pdf.fonts, "harfbuzz_subset", None)
    made = render(Options())
    assert "13 books" in pdf_pages(made.data)[0]
    assert (made.notices, [r for r in caplog.records if r.name == "weasyprint"]) == ((), [])


def test_a_color_font_keeps_its_letters_under_an_older_harfbuzz(monkeypatch):
    fonts = pango.load_weasyprint().pdf.fonts
    if fonts.harfbuzz_vector:
        pytest.skip("this HarfBuzz paints color fonts")
    options = Options(sheets=["cards"], deck=file("cat\nant\nbat\nyak", "a.txt"), format="png")
    plain, harfbuzz = render(options), fonts.harfbuzz

    class EveryFontIsColored:
        def __getattr__(self, name):
            is_pretended = name in ("hb_version_atleast", "hb_ot_color_has_paint")
            return (lambda *arguments: True) if is_pretended else getattr(harfbuzz, name)

    monkeypatch.setattr(fonts, "harfbuzz", EveryFontIsColored())
    assert render(options) == plain


def test_play_narrates_or_prints_one_record_a_line(command):
    assert "The game is over." in command("play", "--variant", "pairs").stdout
    lines = command("play", "--json", "--games", 3, "--names", "A,B").stdout.splitlines()
    assert [sum(json.loads(line)["end"]["books"].values()) for line in lines] == [13] * 3
    assert len(set(lines)) == 3


def test_list_has_a_line_for_each_choice(command):
    listed = {line.split()[0] for line in command("list").stdout.splitlines() if line}
    assert listed >= {*PRESETS, "lucky_fish", "rules"}


def test_different_documents_get_different_names(folder):
    (folder / "room.yaml").write_text("name: Room 12")
    (folder / "uk.yaml").write_text("extends: en")
    others = [
        {},
        {"rules": ["refill=2"]},
        {"lang": "uk.yaml"},
        {"names": ["A", "B"]},
        {"players": 2},
    ]
    others += [{"deck": "shapes"}, {"deck": "shapes", "copies": 4}]
    others += [{"rules": ["refill=2"] * 30, "seed": seed} for seed in (2, 3)]
    names = {render(Options(variants=["room.yaml"], format="html", **each)).name for each in others}
    assert len(names) == len(others)


@pytest.mark.parametrize(
    "start", [["--format", "html"], ["play", "--games", 2], ["simulate", "--games", 2]]
)
def test_every_command_says_once_what_it_read(command, start):
    assert command(*start, "--deck", "shapes").stderr.count("Read shapes: 12 words, 24 cards.") == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["--lang", "en", "--lang", "es"],
        ["-o", "a.html", "--output=b.html"],
        ["--header", "--no-header"],
        ["play", "--seed", "1", "--seed", "2"],
        ["site", "-o", "a", "-o", "b"],
    ],
)
def test_an_option_of_one_value_cannot_be_given_twice(command, folder, arguments):
    run = command(*arguments)
    assert (run.returncode, "is given twice" in run.stderr, list(folder.iterdir())) == (2, True, [])


@pytest.mark.slow
@pytest.mark.parametrize("start", [["--format", "html"], ["play"], ["simulate", "--games", 2]])
@pytest.mark.sweep(1)
def test_each_answer_to_a_question_can_be_typed_as_it_is_shown(command, folder, start):
    (folder / "a.txt").write_text("sol, sun\nmar, sea\nojo, eye\npan, bread")
    asked = command(*start, "--deck", "a.txt")
    assert asked.returncode == 2
    offers = [line.strip() for line in asked.stderr.splitlines() if re.match(r"  --.*  \d", line)]
    answers = [shlex.split(offer.partition("  ")[0]) for offer in offers]
    said = [command(*start, "--deck", "a.txt", *answer).stderr for answer in answers]
    for notice, read in zip(said, ["4 sets of 2", "4 words", "8 words"], strict=True):
        assert read in notice


def test_list_starts_with_what_a_teacher_came_for_and_takes_a_topic(command):
    headings = re.findall(r"^\S.*", command("list").stdout, re.MULTILINE)
    firsts = list(dict.fromkeys(heading.split()[0] for heading in headings))
    assert firsts[:4] == ["Decks", "Other", "Sheets", "Drawings"]
    drawings = command("list", "drawings").stdout
    assert "tally:7" in drawings and "Sheets" not in drawings
    assert "Did you mean “decks”" in command("list", "deks").stderr


def test_version_is_the_newest_in_the_changelog(command):
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    newest = re.search(r"^## (.*)", changelog, re.MULTILINE)[1]
    assert command("--version").stdout.split() == ["gofish-print", newest]


def test_a_cell_that_nearly_names_a_drawing_points_to_it(command, folder):
    rows = (f"{n},tally {n}" for n in (3, 5, 8, 11))
    (folder / "tallies.csv").write_text("\n".join(["word,picture", *rows]), encoding="utf-8")
    run = command("--deck", "tallies.csv", "--format", "html")
    assert "tally:3" in run.stderr


def test_each_list_writes_a_file_each_or_nothing(command, folder):
    term = "Week 1\nsaid\nlook\ncome\nhere\n\nWeek 2\nplay\nlike\nwent\nthey\n"
    (folder / "term.txt").write_text(term, encoding="utf-8")
    each = ["--deck", "term.txt", "--each-list", "--format", "html"]
    refused = command(*each, "-o", "term.html")
    assert refused.returncode == 2 and "must be a folder" in refused.stderr
    (folder / "short.txt").write_text(term + "\nWeek 3\nonly\n", encoding="utf-8")
    wrong = command("--deck", "short.txt", *each[2:], "-o", "out")
    assert wrong.returncode == 2 and "Week 3" in wrong.stderr
    assert sorted(path.name for path in folder.iterdir()) == ["short.txt", "term.txt"]
    written = command(*each, "-o", "out").stdout.split()
    assert ["week-1" in written[0], "week-2" in written[1], len(written)] == [True, True, 2]


def test_embed_writes_utf_8_whatever_the_code_page(command):
    run = command(
        "embed", "./a.html", "--lang", "fr", env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "page à part" in run.stdout
