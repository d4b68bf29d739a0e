"""Advice on how to install Pango on this system."""

import platform
import shutil

from gofish_print.errors import Message

_INSTALL = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


def how_to_install() -> Message:
    """Return advice on installing Pango that suits this system and its package manager."""
    if platform.system() == "Darwin":
        return Message("pages.install_with_homebrew")
    if platform.system() == "Windows":
        return Message("pages.install_with_msys2")
    for manager, command in _INSTALL.items():
        if shutil.which(manager):
            return Message("pages.install_with", command=command)
    return Message("pages.install_somehow")
