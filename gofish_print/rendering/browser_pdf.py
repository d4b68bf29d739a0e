"""Printing of the HTML page by an installed Edge or Chrome, on a system without Pango."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote

from gofish_print.errors import Message, MissingLibraryError, input_error
from gofish_print.rendering.filling import FilledDocument
from gofish_print.rendering.html import page
from gofish_print.rendering.pango_advice import how_to_install

SECONDS_TO_PRINT = 120
SECONDS_TO_CLOSE = 2
_FLAGS = (
    "--headless",
    "--no-pdf-header-footer",
    "--virtual-time-budget=10000",  # lets the page's script fit the sheets; idle time is skipped
    # The page asks for nothing. These keep the browser itself off the network.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    # These keep it from asking the user anything, or handing over to another process.
    "--no-first-run",
    "--password-store=basic",
    "--use-mock-keychain",
    "--edge-skip-compat-layer-relaunch",
    "--do-not-de-elevate",  # as Chrome does when an Administrator starts it on Windows
    "--disable-gpu",
    "--enable-logging=stderr",
)
_SWITCHED_OFF = b"Headless mode is disallowed"
_CLIPPED = re.compile(r"Clipped on ([a-z-]+): (\S*);")  # from templates/web/before-print.js
_PAGE = re.compile(rb"<</Type /Page\b")  # as these browsers begin each page of a PDF


class Browser(NamedTuple):
    name: str
    program: str


class _Places(NamedTuple):
    """The places where a browser may be installed on Windows, on macOS and on the PATH."""

    windows: str
    mac: str
    commands: tuple[str, ...]


_PLACES = {
    "Edge": _Places(
        "Microsoft/Edge/Application/msedge.exe",
        "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        ("microsoft-edge", "microsoft-edge-stable", "msedge"),
    ),
    "Chrome": _Places(
        "Google/Chrome/Application/chrome.exe",
        "Google Chrome.app/Contents/MacOS/Google Chrome",
        ("google-chrome", "google-chrome-stable", "chrome"),
    ),
    "Chromium": _Places(
        "Chromium/Application/chrome.exe",
        "Chromium.app/Contents/MacOS/Chromium",
        ("chromium", "chromium-browser"),
    ),
}
_WINDOWS_FOLDERS = ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA")
_MAC_FOLDERS = ("/Applications", "~/Applications")


def browser_pdf(document: FilledDocument, file_format: str) -> tuple[bytes, list[Message]]:
    """Have a browser print the document, and return the PDF with the notices about it."""
    data, browser = print_page(page(document))
    notices = []
    if file_format == "pdf":
        notices.append(
            Message("pages.made_by_browser", browser=browser.name, install=how_to_install())
        )
    planned = sum(each.pages + 1 if each.after_a_blank else each.pages for each in document.sheets)
    if (pages := len(_PAGE.findall(data))) > planned:
        notices.append(Message("pages.more_than_planned", pages=pages, planned=planned))
    return data, notices


def installed_browsers() -> list[Browser]:
    """List the known browsers that are found in their usual folders or on the PATH."""
    windows_folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    found = []
    for name, places in _PLACES.items():
        candidates = [
            *(str(Path(folder, places.windows)) for folder in windows_folders),
            *(str(Path(folder, places.mac).expanduser()) for folder in _MAC_FOLDERS),
            *places.commands,
        ]
        if program := next(filter(None, map(shutil.which, candidates)), None):
            found.append(Browser(name, program))
    return found


class _NotPrintedError(Exception):
    """A browser's failure to print. Its argument is the `Message` that says why."""


def print_page(html: str) -> tuple[bytes, Browser]:
    """Return the PDF from the first installed browser that makes one, and that browser."""
    reasons = []
    for browser in installed_browsers():
        try:
            with _folder_for(browser) as folder:
                return _print(html, browser, Path(folder)), browser
        except _NotPrintedError as error:
            reasons.append(error.args[0])
    if reasons:
        problem = Message("pages.no_browser_prints", reasons=reasons, install=how_to_install())
    else:
        problem = Message("pages.no_pango", install=how_to_install())
    raise MissingLibraryError(problem)


def _folder_for(browser: Browser) -> TemporaryDirectory[str]:
    """Return a temporary folder that this browser can read and write."""
    # Ubuntu's Chromium is a snap, which has a /tmp of its own but shares the home folder.
    is_snap = browser.name == "Chromium" and Path("/snap/bin/chromium").exists()
    parent = Path.home() if is_snap else None
    return TemporaryDirectory(prefix="gofish-print-", dir=parent, ignore_cleanup_errors=True)


def _print(html: str, browser: Browser, folder: Path) -> bytes:
    """Run one browser on the page, and return the PDF that it writes."""
    source, pdf, log = folder / "page.html", folder / "page.pdf", folder / "log.txt"
    source.write_text(html, encoding="utf-8")
    command = [browser.program, *_FLAGS, f"--user-data-dir={folder / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")  # without which it refuses to start as root
    command += [f"--print-to-pdf={pdf}", source.as_uri()]
    with log.open("wb") as said:
        try:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=said, stderr=said)
        except OSError:
            raise _NotPrintedError(Message("pages.browser_failed", browser=browser.name)) from None
    try:
        # The file is the sign of success: on macOS, Chrome may print and then never exit.
        deadline = time.monotonic() + SECONDS_TO_PRINT
        while process.poll() is None and not _is_whole(pdf):
            if time.monotonic() > deadline:
                hung = Message("pages.browser_hung", browser=browser.name, seconds=SECONDS_TO_PRINT)
                raise _NotPrintedError(hung)
            time.sleep(0.1)
    finally:
        _close(process)
    if clipped := _CLIPPED.search(log.read_text(errors="replace")):
        raise input_error("pages.does_not_fit", sheet=clipped[1], text=unquote(clipped[2]))
    if _is_whole(pdf):
        return pdf.read_bytes()
    if _SWITCHED_OFF in log.read_bytes():
        raise _NotPrintedError(Message("pages.browser_switched_off", browser=browser.name))
    raise _NotPrintedError(Message("pages.browser_failed", browser=browser.name))


def _is_whole(pdf: Path) -> bool:
    """Tell whether the PDF has been written to its end."""
    try:
        return pdf.read_bytes().rstrip().endswith(b"%%EOF")
    except OSError:  # not there yet, or locked while it is written
        return False


def _close(process: subprocess.Popen[bytes]) -> None:
    """Make sure that the browser's process has ended.

    It gets a moment to let go of its files before each firmer way of stopping it.
    """
    for stop in (process.terminate, process.kill):
        try:
            process.wait(SECONDS_TO_CLOSE)
            return
        except subprocess.TimeoutExpired:
            stop()
    process.wait()
