"""Sets the project up in `.venv` with only the standard library, then runs a module there.

An old Python must be able to load this file, so that it can be told that it is too old.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_INSTALLERS = {
    "apt-get": "install -y --no-install-recommends",
    "dnf": "install -y",
    "pacman": "-S --noconfirm --needed",
    "brew": "install",
}
# What each package manager calls the things that we need. Most call Pango "pango".
_PACKAGES = {
    "pango": {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"},
    # The tests print other scripts, drive two browsers, and fetch Pyodide with npm.
    "fonts": {
        "apt-get": "fontconfig fonts-noto-core fonts-wqy-microhei",
        "dnf": "google-noto-sans-hebrew-fonts google-noto-sans-arabic-fonts wqy-microhei-fonts",
        "pacman": "noto-fonts wqy-microhei",
    },
    # By a pattern, apt takes the shell only where it has one: Debian does, and Ubuntu does not.
    "chromium": {
        "apt-get": "chromium ?exact-name(chromium-headless-shell)",
        "brew": "google-chrome",
    },
    "firefox": {"apt-get": "firefox-esr"},
    "node": {"apt-get": "nodejs npm", "dnf": "nodejs npm", "pacman": "nodejs npm"},
    "venv": {"apt-get": "python3-venv"},
}


def set_up(for_tests: bool) -> None:
    """Make `.venv` if it is missing or stale, and install whichever packages are missing."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            f"gofish-print needs Python 3.11 or later, and this is {platform.python_version()}. "
            "Install a newer one from python.org, and run this again."
        )
    if VENV.exists() and _is_stale():
        _say(".venv was made in another folder or by another Python. Making it again.")
        _remove_venv()
    if not VENV.exists():
        _create_venv()
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    done = VENV / (f"installed-{project}-dev" if for_tests else f"installed-{project}")
    is_first_run = not any(VENV.glob(f"{done.name}*"))
    if is_first_run:
        _install_python_packages(for_tests)
        done.touch()
    # Someone who may not install Pango is not asked for a password on every run.
    needs = ["pango"] if (is_first_run or for_tests) and not _has_pango() else []
    if for_tests:
        found = {
            "fonts": _has_fonts(),
            "chromium": find_browser(),
            "firefox": find_firefox(),
            "node": shutil.which("node") and shutil.which("npm"),
        }
        needs += [need for need, is_there in found.items() if not is_there]
    if needs and (missing := _install_system_packages(needs)):
        _say(f"Going on without these, which could not be installed: {', '.join(missing)}.")


def run_module(module: str, folder: Path | None = None) -> None:
    """Run a module in `.venv` with this script's arguments, and exit with its status."""
    sys.exit(subprocess.run([PYTHON, "-m", module, *sys.argv[1:]], cwd=folder).returncode)


def find_browser() -> str | None:
    return _first_program(
        os.environ.get("CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
        "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
    )


def find_firefox() -> str | None:
    return _first_program(
        os.environ.get("FIREFOX", "firefox-esr"),
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox.exe",
    )


def _first_program(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _has_pango() -> bool:
    """Tell whether Pango loads. Our package knows where Homebrew and MSYS2 keep it."""
    return _holds_in_venv("from gofish_print.rendering.pango import has_pango", "has_pango()")


def _has_fonts() -> bool:
    if sys.platform != "linux":
        return True
    queries = (["fc-list", f":lang={script}"] for script in ("ar", "he", "zh-cn"))
    return bool(shutil.which("fc-list")) and all(map(subprocess.check_output, queries))


def _is_stale() -> bool:
    """Tell whether `.venv` was moved or left half made, or its Python is gone or has changed."""
    try:
        lines = (VENV / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return True
    settings = dict(line.split(" = ", 1) for line in lines if " = " in line)
    # The command that made it ends with the folder where it was made.
    here = (f" {VENV}", f" {VENV.resolve()}")
    if "command" in settings and not settings["command"].endswith(here):
        return True
    if not Path(settings.get("home", "")).is_dir():
        return True
    return not _holds_in_venv("import pip", f"sys.version_info[:2] == {sys.version_info[:2]}")


def _holds_in_venv(imports: str, condition: str) -> bool:
    """Tell whether a condition is true in the Python of `.venv`, after these imports."""
    program = f"import sys; {imports}; sys.exit(not ({condition}))"
    try:
        return subprocess.run([PYTHON, "-I", "-c", program], capture_output=True).returncode == 0
    except OSError:
        return False


def _remove_venv() -> None:
    try:
        shutil.rmtree(VENV)
    except OSError:
        sys.exit(f"Cannot remove {VENV}. Close any program that uses it, delete it, and try again.")


def _create_venv() -> None:
    if not importlib.util.find_spec("ensurepip") and _install_system_packages(["venv"]):
        sys.exit("This Python lacks its venv module. Install python3-venv, and try again.")
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {VENV}: {error}")


def _install_python_packages(for_tests: bool) -> None:
    _say("Installing Python packages into .venv")
    if reason := _pip_failure(f"{ROOT}[dev]" if for_tests else str(ROOT)):
        sys.exit(f"The Python packages could not be installed. This is what pip said:\n\n{reason}")
    # Building OpenSpiel takes a compiler and many minutes.
    if for_tests and _pip_failure(f"{ROOT}[open-spiel]", "--only-binary=open-spiel"):
        _say("OpenSpiel could not be installed here, so the tests that need it will be skipped.")
    # An editable install compiles nothing, and not every system lets a run do it.
    _succeeds([PYTHON, "-m", "compileall", "-q", ROOT / "gofish_print"])


def _pip_failure(project: str, *options: str) -> str:
    """Install the project with pip, and return why that failed, or nothing if it did not."""
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", *options, "-e", project]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return (run.stderr.strip() or f"It stopped with {run.returncode}.") if run.returncode else ""


def _install_system_packages(needs: Sequence[str]) -> list[str]:
    """Install what is needed with the system's package manager, and return what is left."""
    manager = None if os.name == "nt" else next(filter(shutil.which, _INSTALLERS), None)
    if not manager:
        return list(needs)
    command = [manager] if manager == "brew" or os.geteuid() == 0 else ["sudo", manager]
    packages = {need: _PACKAGES[need].get(manager, need) for need in needs}
    _say(f"Installing system packages with {' '.join(command)}: {' '.join(packages.values())}")
    if manager == "apt-get":
        _succeeds([*command, "update"])  # the lists that it has may do
    # One at a time, so that a name which this system does not know holds no other back.
    install = [*command, *_INSTALLERS[manager].split()]
    return [need for need in needs if not _succeeds([*install, *packages[need].split()])]


def _succeeds(command: Sequence[str | Path]) -> bool:
    try:
        return subprocess.run(command, stdout=sys.stderr).returncode == 0
    except OSError:  # as when there is no sudo
        return False


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
