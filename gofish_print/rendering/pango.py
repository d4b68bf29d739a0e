"""The loading of WeasyPrint, which needs the system's Pango library."""

import ctypes.util
import io
import os
import platform
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

# Homebrew on Apple silicon, Homebrew on Intel, MacPorts, and the system's own.
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")
_MSYS2_ROOTS = ("C:/msys64", "C:/tools/msys64")
_MSYS2_FLAVOURS = ("ucrt64", "mingw64", "clang64", "clangarm64")
_NO_FONTS = Path(__file__).with_name("no-fonts.conf")
_ONE_AT_A_TIME = threading.Lock()  # loading changes the environment and standard output


def has_pango() -> bool:
    """Tell whether WeasyPrint can be loaded, which needs the Pango library."""
    return load_weasyprint() is not None


def load_weasyprint() -> Any:
    """Return the WeasyPrint module, or None where there is no Pango."""
    with _ONE_AT_A_TIME:
        return _weasyprint()


def font_configuration(with_system_fonts: bool) -> Any:
    """Return a font configuration for WeasyPrint, with or without the system's fonts.

    It is faster without them, as Pango searches them all afresh for each size of type.
    """
    load_weasyprint()
    from weasyprint.text.fonts import FontConfiguration

    if with_system_fonts or "FONTCONFIG_FILE" in os.environ:
        return FontConfiguration()
    os.environ["FONTCONFIG_FILE"] = str(_NO_FONTS)
    try:
        return FontConfiguration()
    finally:
        del os.environ["FONTCONFIG_FILE"]


@cache
def _weasyprint() -> Any:
    """Import WeasyPrint quietly and adapt its fonts, or return None if a library is missing."""
    os.environ.update(library_paths())
    try:
        # It gives advice of its own as it loads, and more before it fails.
        with (
            redirect_stdout(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
            _no_library_search(),
        ):
            import weasyprint
    except OSError:
        return None
    _keep_outlines_of_color_fonts()
    return weasyprint


@contextmanager
def _no_library_search() -> Iterator[None]:
    """Switch off the search for libraries by ctypes, on Linux.

    WeasyPrint tries each library's Windows names first, and on Linux the search for each of those
    runs the compiler and the linker: a tenth of a whole run. Its Linux names need no search.
    """
    search = ctypes.util.find_library
    if platform.system() == "Linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def library_paths() -> dict[str, str]:
    """Return environment variables that lead WeasyPrint to a Pango outside the system's search."""
    if platform.system() == "Darwin":
        # The system read this at start-up, but ctypes.util.find_library reads it afresh.
        name = "DYLD_FALLBACK_LIBRARY_PATH"
        return {name: ":".join(filter(None, [os.environ.get(name), *_MAC_FOLDERS]))}
    if platform.system() == "Windows" and "WEASYPRINT_DLL_DIRECTORIES" not in os.environ:
        msys2 = [Path(root, each, "bin") for root in _MSYS2_ROOTS for each in _MSYS2_FLAVOURS]
        for folder in [*msys2, *map(Path, os.get_exec_path())]:
            # Unlike Path.is_file, this passes over a folder that may not be read.
            if os.path.isfile(folder / "libpangoft2-1.0-0.dll"):  # noqa: PTH113
                return {"WEASYPRINT_DLL_DIRECTORIES": str(folder.absolute())}
    return {}


def _keep_outlines_of_color_fonts() -> None:
    """Make WeasyPrint draw a color font's letters as outlines, if it cannot paint them.

    With HarfBuzz 7 to 12, it would erase those letters.
    """
    from weasyprint.pdf import fonts, stream

    class OutlinedFont(fonts.Font):  # type: ignore[misc]
        def __init__(self, *arguments: Any) -> None:
            """Load a font, and have it treated as one with no colour glyphs."""
            super().__init__(*arguments)
            self.colr = False

    if not fonts.harfbuzz_vector:
        stream.Font = OutlinedFont
