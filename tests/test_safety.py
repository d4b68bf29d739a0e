"""Output is whole or absent, and a stranger's file reaches nothing."""

import errno
import io
import os
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from helpers import faults, pdf_pages

from gofish_print import Document, InputError, Options, render
from gofish_print.files.svg.checking import checked_svg

resource = pytest.importorskip("resource")
PRODUCT = [sys.executable, "-m", "gofish_print"]


@pytest.fixture
def earlier(folder):
    """A file from an earlier run, which must come through unharmed and alone."""
    (folder / "rules.html").write_text("earlier")
    yield "rules.html"
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"rules.html": "earlier"}


def test_a_write_that_runs_out_of_room_harms_no_earlier_file(command, earlier):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    run = command("-o", earlier, preexec_fn=little_room)
    assert (run.returncode, run.stderr) == (2, "Cannot write “rules.html”: File too large.\n")


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.EROFS, "Read-only"), InputError)],
    ids=["interrupt", "read-only"],
)
def test_a_failure_on_a_later_page_leaves_no_page(monkeypatch, earlier, failure, raised):
    write = Path.write_bytes

    def fail_on_second(path, data):
        write(path, data[:1])
        if data == b"two":
            raise failure

    monkeypatch.setattr(Path, "write_bytes", fail_on_second)
    with pytest.raises(raised):
        Document("slides", "png", (b"one", b"two")).save(".")


def test_a_file_in_the_way_of_a_folder_is_a_message(command, earlier):
    run = command("-o", f"{earlier}/inner.html")
    assert (run.returncode, run.stderr.startswith("Cannot write")) == (2, True)


def test_a_closed_pipe_ends_quietly():
    line = [*PRODUCT, "play", "--games", "1000"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_is_a_message(command):
    with Path("/dev/full").open("w") as full:
        run = command(
            "--format", "html", "-o", "-", capture_output=False, stdout=full, stderr=subprocess.PIPE
        )
    assert (run.returncode, run.stderr) == (2, "Cannot write: No space left on device.\n")


@pytest.mark.slow
def test_two_runs_at_once_leave_one_whole_file_and_no_scraps(folder):
    line, scratch = [*PRODUCT, "-o", "same.pdf", "--variant"], os.environ | {"TMPDIR": str(folder)}
    runs = [subprocess.Popen([*line, name], env=scratch) for name in ("pairs", "authors")]
    assert [run.wait() for run in runs] == [0, 0]
    assert [path.name for path in folder.iterdir()] == ["same.pdf"]
    assert "Who wins?" in pdf_pages((folder / "same.pdf").read_bytes())[0]


def svg(inside="", attributes=""):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{inside}</svg>"


@pytest.fixture
def strangers_deck(folder):
    (folder / "private.svg").write_text(svg("<text>private</text>"))
    (folder / "deck").mkdir()
    (folder / "deck" / "link.svg").symlink_to(folder / "private.svg")

    def with_picture(cell, picture=None):
        if picture:
            (folder / "deck" / cell).write_text(picture)
        (folder / "deck" / "list.csv").write_text(
            f"word,picture\na,{cell}\nb,🐈\nc,🐕\nd,🐄", "utf-8"
        )
        return "deck/list.csv"

    return with_picture


@pytest.mark.parametrize(
    "cell", ["../private.svg", "..\\private.svg", "link.svg", "{folder}/private.svg"]
)
def test_a_picture_outside_the_decks_folder_is_refused(strangers_deck, folder, cell):
    assert (
        "outside this file’s folder" in faults(deck=strangers_deck(cell.format(folder=folder)))[0]
    )


@pytest.mark.parametrize(
    "picture",
    [
        svg("<script>alert(1)</script>"),
        svg(attributes='onload="alert(1)"'),
        svg("<foreignObject/>"),
        svg('<image href="../private.svg"/>'),
        svg('<use xlink:href="../private.svg#a"/>'),
        svg('<a href="javascript:alert(1)"><rect/></a>'),
        svg('<style>@import "../private.svg";</style>'),
        svg("<rect style=\"fill: url( '../private.svg')\"/>"),
        svg('<rect fill="u\\72l(../private.svg)"/>'),
        '<!DOCTYPE svg [<!ENTITY x SYSTEM "../private.svg">]>' + svg("<text>&x;</text>"),
    ],
    ids=range(10),
)
def test_an_svg_that_reaches_out_or_runs_is_refused(strangers_deck, picture):
    (fault,) = faults(deck=strangers_deck("a.svg", picture))
    assert fault.startswith("deck/list.csv, line 2: “a.svg”")


def test_an_svg_from_a_drawing_program_is_drawn(strangers_deck):
    picture = svg(
        '<style>.a{fill:url(#g)}</style><linearGradient id="g"><stop stop-color="red"/></linearGradient>'
        '<defs><circle id="c" r="4"/></defs><use xlink:href="#c" class="a"/>',
        'width="10mm" height="10mm"',
    )
    document = render(Options(deck=strangers_deck("a.svg", picture), sheets=["cards"]))
    assert len(pdf_pages(document.data)) == 1


def test_an_svg_that_is_sized_in_centimetres_is_shown_whole():
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="2.54cm" height="144pt"/>'
    assert checked_svg(svg).get("viewBox") == "0 0 96 192"


def test_a_cut_down_font_keeps_its_licence():
    (font, _) = re.findall(
        r"data:font/ttf;base64,([^)]+)", render(Options(format="html")).data.decode()
    )
    names = TTFont(io.BytesIO(b64decode(font)))["name"]
    assert "Copyright" in names.getDebugName(0)
    assert "SIL Open Font License" in names.getDebugName(13)
