"""Sets the project up in `.venv` with only the standard library, then runs a module there."""

import ctypes.util
import hashlib
import importlib.util
import os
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
    # The tests print other scripts, and drive a browser.
    "fonts": {
        "apt-get": "fontconfig fonts-noto-core fonts-wqy-microhei",
        "dnf": "google-noto-sans-hebrew-fonts google-noto-sans-arabic-fonts wqy-microhei-fonts",
        "pacman": "noto-fonts wqy-microhei",
    },
    "chromium": {"brew": "google-chrome"},
    "venv": {"apt-get": "python3-venv"},
}


def _lacks_pango() -> bool:
    if sys.platform == "darwin":
        return not shutil.which("pango-view")
    return not all(map(ctypes.util.find_library, ("pangoft2-1.0", "harfbuzz-subset")))


def _lacks_fonts() -> bool:
    if sys.platform != "linux":
        return False
    queries = (["fc-list", f":lang={script}"] for script in ("ar", "he", "zh-cn"))
    return not shutil.which("fc-list") or not all(map(subprocess.check_output, queries))


def find_browser() -> str | None:
    names = (
        os.environ.get("CHROMIUM", "chromium"),
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def _install_system_packages(needs: Sequence[str]) -> None:
    manager = None if os.name == "nt" else next(filter(shutil.which, _INSTALLERS), None)
    if not manager:
        _say(f"Install these yourself, as no known package manager is here: {', '.join(needs)}.")
        return
    packages = " ".join(_PACKAGES.get(need, {}).get(manager, need) for need in needs).split()
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    _say(f"Installing system packages with {' '.join([*sudo, manager])}: {' '.join(packages)}")
    if manager == "apt-get":
        _run([*sudo, manager, "update"])
    _run([*sudo, manager, *_INSTALLERS[manager].split(), *packages])


def set_up(for_tests: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gofish-print needs Python 3.11 or later.")
    lacking = {"pango": _lacks_pango(), "venv": not importlib.util.find_spec("ensurepip")}
    if for_tests:
        lacking |= {"fonts": _lacks_fonts(), "chromium": not find_browser()}
    if needs := [need for need, lacks in lacking.items() if lacks]:
        _install_system_packages(needs)
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:12]
    done = VENV / (f"installed-{project}-dev" if for_tests else f"installed-{project}")
    if not any(VENV.glob(f"{done.name}*")):
        _say("Installing Python packages into .venv")
        venv.create(VENV, with_pip=True)
        _run(
            [PYTHON, "-m", "pip", "install", "--quiet", "-e", f"{ROOT}[dev]" if for_tests else ROOT]
        )
        # An editable install compiles nothing, and not every system lets a run do it.
        _run([PYTHON, "-m", "compileall", "-q", ROOT / "gofish_print"])
        done.touch()


def run_module(module: str, folder: Path | None = None) -> None:
    """Runs it in `.venv` with this script's arguments, and exits as it does."""
    sys.exit(subprocess.run([PYTHON, "-m", module, *sys.argv[1:]], cwd=folder).returncode)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _run(command: Sequence[str | Path]) -> None:
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
