"""Loads WeasyPrint, which needs the system's Pango library."""

import io
import platform
import shutil
from contextlib import redirect_stdout
from typing import Any

from gofish_print.errors import MissingLibraryError

_INSTALL = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


def install_command() -> str:
    if platform.system() == "Darwin":
        return "brew install pango"
    if platform.system() == "Windows":
        return "pacman -S mingw-w64-ucrt-x86_64-pango   (in a shell of MSYS2, from msys2.org)"
    found = (command for manager, command in _INSTALL.items() if shutil.which(manager))
    return next(found, "your package manager’s “pango” package")


def load_weasyprint() -> Any:
    try:
        with redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import weasyprint
    except OSError:
        raise MissingLibraryError(
            "PDF and PNG need the Pango library, which this system lacks. Install it with:\n"
            f"    {install_command()}\n"
            "HTML needs no library: add --format html, and print from a browser."
        ) from None
    return weasyprint
