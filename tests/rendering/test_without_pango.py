"""Windows and macOS, as far as they can be played here: where things are, and how browsers fail."""

import io
import os
import platform
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from multiprocessing import get_start_method

import pytest
from bootstrap import find_browser
from helpers import pdf_pages
from PIL import Image

from gofish_print import InputError, MissingLibraryError, Options, render
from gofish_print.rendering import browser_pdf, pango
from gofish_print.rendering.browser_pdf import Browser

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in browsers are shell scripts")

WITHOUT_PANGO = """
import cffi
def refuse(*arguments): raise OSError('cannot load library')
cffi.FFI.dlopen = refuse
from gofish_print.cli import main; main()
"""
PRINTS = """for flag; do case $flag in --print-to-pdf=*)
    printf '<</Type /Page %%%%EOF' > "${flag#*=}";; esac; done"""
IS_SWITCHED_OFF = "echo 'Headless mode is disallowed by the system admin.' >&2; exit 13"
HANGS = "exec sleep 600"


def program(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def no_pango(monkeypatch):
    monkeypatch.setattr(pango, "_weasyprint", lambda: None)


@pytest.fixture
def install(no_pango, monkeypatch, tmp_path):
    """Leaves only stand-in browsers, each of which runs a shell script."""
    monkeypatch.setattr(browser_pdf, "SECONDS_TO_CLOSE", 0)

    def only(**scripts):
        found = [Browser(name, program(tmp_path / name, each)) for name, each in scripts.items()]
        monkeypatch.setattr(browser_pdf, "installed_browsers", lambda: found)

    return only


@pytest.mark.slow
def test_the_command_prints_with_a_browser_and_says_so(folder):
    line = [sys.executable, "-c", WITHOUT_PANGO, "--variant", "pairs"]
    run = subprocess.run(line, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "output/go-fish-pairs-rules.pdf\n")
    notice, remedy = run.stderr.splitlines()
    assert "not PDF/UA" in notice
    assert "pango" in remedy
    (page,) = pdf_pages((folder / run.stdout.strip()).read_bytes())
    assert "26 pairs" in page
    assert "page.html" not in page


@pytest.mark.slow
@pytest.mark.skipif(get_start_method() != "fork", reason="its workers would find Pango")
@pytest.mark.release
def test_a_site_is_built_with_a_browser_and_says_so(folder):
    line = [sys.executable, "-c", WITHOUT_PANGO, "site", "--variant", "pairs", "--lang", "en"]
    run = subprocess.run(line, capture_output=True, text=True, check=True)
    assert "not PDF/UA" in run.stderr
    assert "26 pairs" in pdf_pages((folder / "output/site/en/pairs-rules-a4.pdf").read_bytes())[0]


def test_pictures_come_from_a_browser_too(no_pango):
    made = render(Options(format="png", paper="a4", sheets=["rules", "scores"]))
    sizes = [Image.open(io.BytesIO(each)).size for each in made.files]
    assert sizes == [pytest.approx((1654, 2339), abs=3)] * 2
    assert made.notices == ()


def test_a_browser_writes_no_pdf_with_text_cut_off(no_pango):
    with pytest.raises(InputError, match="does not fit"):
        render(Options(title="W" * 60))


def test_the_browser_runs_the_script_and_can_fetch_nothing(monkeypatch):
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    monkeypatch.setattr(browser_pdf, "installed_browsers", lambda: [Browser("", find_browser())])
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        data, _ = browser_pdf.print_page(
            f'<img alt="" src="http://127.0.0.1:{server.server_port}/a.png">'
            "<script>setTimeout(() => document.body.append('Later'), 2000)</script>"
        )
        server.shutdown()
    assert (pdf_pages(data), asked) == (["Later"], [])


@pytest.mark.parametrize(
    ("system", "remedy"),
    [("Windows", "pacman -S mingw-w64-ucrt-x86_64-pango"), ("Darwin", "brew install pango")],
)
def test_with_no_browser_html_works_and_pdf_says_what_to_do(install, monkeypatch, system, remedy):
    install()
    monkeypatch.setattr(platform, "system", lambda: system)
    assert render(Options(format="html")).data.startswith(b"<!DOCTYPE html>")
    with pytest.raises(MissingLibraryError, match=f"(?s)--format html.*Edge or Chrome.*{remedy}"):
        render(Options())


@pytest.mark.parametrize(
    ("script", "said"),
    [(IS_SWITCHED_OFF, "has switched off its headless mode"), ("exit 0", "could not make the PDF")],
)
def test_a_browser_that_does_not_print_is_named(install, script, said):
    install(Edge=script)
    with pytest.raises(MissingLibraryError, match=f"(?s)^Edge .*{said}.*--format html"):
        render(Options())


def test_a_browser_that_hangs_is_stopped(install, monkeypatch):
    started, start = [], subprocess.Popen

    def watched(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    install(Edge=HANGS)
    monkeypatch.setattr(subprocess, "Popen", watched)
    monkeypatch.setattr(browser_pdf, "SECONDS_TO_PRINT", 0)
    with pytest.raises(MissingLibraryError, match=r"(?s)^Edge .* was stopped.*--format html"):
        render(Options())
    assert started[-1].poll() is not None


def test_the_next_browser_is_tried_and_need_not_exit(install):
    install(Edge=IS_SWITCHED_OFF, Chrome=f"{PRINTS}\n{HANGS}")
    (notice,) = render(Options()).notices
    assert notice.startswith("Chrome made this PDF")


def test_a_browser_that_an_administrator_starts_does_not_hand_over_to_another(install):
    """As Chrome does on Windows from version 138: it exits at once, with nothing printed."""
    install(Chrome=f'case "$*" in *--do-not-de-elevate*) ;; *) exit 0 ;; esac\n{PRINTS}')
    assert render(Options()).notices[0].startswith("Chrome made this PDF")


def test_a_page_too_many_is_told(install):
    install(Edge=PRINTS.replace("<</Type /Page", "<</Type /Pages <</Type /Page <</Type /Page"))
    assert "2 pages" in render(Options()).notices[-1]


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_goes_without_the_sandbox(install, monkeypatch, tmp_path, user):
    install(Edge=f'echo "$@" > "{tmp_path}/flags"\n{PRINTS}')
    monkeypatch.setattr(os, "geteuid", lambda: user)
    browser_pdf.print_page("")
    assert ("--no-sandbox" in (tmp_path / "flags").read_text()) == (user == 0)


@pytest.mark.parametrize(
    ("variable", "path", "name"),
    [
        ("PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe", "Edge"),
        ("LOCALAPPDATA", "Google/Chrome/Application/chrome.exe", "Chrome"),
        ("HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "Chrome"),
        ("PATH", "chromium-browser", "Chromium"),
    ],
)
def test_browsers_are_found_in_their_usual_places(monkeypatch, tmp_path, variable, path, name):
    monkeypatch.setattr(browser_pdf, "_MAC_FOLDERS", browser_pdf._MAC_FOLDERS[1:])
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(variable, str(tmp_path))
    wanted = Browser(name, program(tmp_path / path))
    assert browser_pdf.installed_browsers() == [wanted]


def test_homebrews_folders_are_searched_after_the_users_own(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    folders = pango.library_paths()["DYLD_FALLBACK_LIBRARY_PATH"].split(":")
    assert folders[:3] == ["/mine", "/opt/homebrew/lib", "/usr/local/lib"]


@pytest.mark.parametrize("place", ["C:/msys64/clangarm64/bin", "on-the-path"])
def test_msys2s_pango_is_found_unless_the_user_names_a_folder(monkeypatch, folder, place):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setenv("PATH", str(folder / "on-the-path"))
    program(folder / place / "libpangoft2-1.0-0.dll")
    assert pango.library_paths() == {"WEASYPRINT_DLL_DIRECTORIES": str(folder / place)}
    monkeypatch.setenv("WEASYPRINT_DLL_DIRECTORIES", "mine")
    assert pango.library_paths() == {}
