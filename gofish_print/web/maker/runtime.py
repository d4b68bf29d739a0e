"""Fetches Pyodide and our libraries, and packs them for a site that runs the maker by itself."""

import gzip
import importlib.util
import io
import json
import pickle
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from babel.core import get_global

from gofish_print.built_in import YAML_LOADER
from gofish_print.cards import emoji
from gofish_print.errors import input_error
from gofish_print.rendering.templates import compile_templates, read
from gofish_print.web.maker.in_browser import EMOJI_NAMES, emoji_file

PYODIDE = "314.0.8"
_PYTHON = "3.14"
# Linux's wheels serve for the two that have none for Pyodide: they run without their C parts.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_WHEELS = (
    "babel==2.19.0",
    "chardet==7.8.0",
    "cssselect2==0.10.1",
    "defusedxml==0.7.1",
    "fontpkg-lexend==1.7",
    "jinja2==3.1.6",
    "markupsafe==3.0.4",
    "pyyaml==6.0.5",
    "tinycss2==1.5.1",
    "uharfbuzz==0.57.0",
    "webencodings==0.6.1",
)
_OUR_PACKAGES = ("gofish_print", "gofish_print_content", "gofish_print_templates")
_OF_PYODIDE = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
_OF_A_LOCALE = (
    "locale_id", "plural_form", "number_symbols", "decimal_formats", "character_order",
    "default_numbering_system",
)  # fmt: skip
# The scripts in bin name the path of whoever builds the site.
_NOT_NEEDED = (
    "bin", "__pycache__", "*linux-gnu.so", "*.c", "*.cpp", "*.h", "*.pyx", "*.pxi", "*.pxd",
    "*.pyi", "*.d.ts", "RECORD", "_harfbuzz_test.*", "babel/messages",
    "chardet/models/training_metadata.yaml",
)  # fmt: skip


def check_tools() -> None:
    if not (shutil.which("npm") and shutil.which("node")):
        raise input_error("maker.needs_npm")
    if not importlib.util.find_spec("pip"):
        raise input_error("maker.needs_pip")


def runtime_files() -> dict[str, bytes]:
    """By their paths in the maker's folder."""
    with TemporaryDirectory() as scratch:
        pyodide, libraries = Path(scratch, "pyodide"), Path(scratch, "libraries")
        _fetch_pyodide(pyodide)
        _fetch_wheels(libraries)
        _add_our_own(libraries)
        _cut_down(libraries)
        _compile(libraries, pyodide)
        return {
            **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in _OF_PYODIDE},
            "libraries.data": _packed(libraries),
            "worker.js": read("maker/worker.js").encode(),
            **dict(_emoji()),
        }


def _run(program: str, arguments: Sequence[str | Path], folder: Path) -> None:
    command = [sys.executable, "-m", "pip"] if program == "pip" else [shutil.which(program) or ""]
    folder.mkdir(exist_ok=True)
    run = subprocess.run(
        [*command, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if run.returncode:
        raise input_error("maker.fetch_failed", program=program, said=run.stderr.strip()[-600:])


def _fetch_pyodide(folder: Path) -> None:
    _run("npm", ["pack", "--prefer-offline", f"pyodide@{PYODIDE}"], folder)
    with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
        for name in _OF_PYODIDE:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def _fetch_wheels(folder: Path) -> None:
    wanted = [f"--python-version={_PYTHON}", *(f"--platform={each}" for each in _PLATFORMS)]
    flags = ["--no-deps", "--no-compile", "--only-binary=:all:", "--target=.", *wanted]
    _run("pip", ["install", *flags, *_WHEELS], folder)


def _add_our_own(libraries: Path) -> None:
    """With what is slow in a browser done beforehand: parsing YAML, and compiling templates."""
    for package in _OUR_PACKAGES:
        shutil.copytree(str(files(package)), libraries / package)
    for path in (libraries / "gofish_print_content").rglob("*.yaml"):
        parsed = yaml.load(path.read_bytes(), Loader=YAML_LOADER)
        path.with_name(f"{path.name}.json").write_text(json.dumps(parsed))
    compile_templates(libraries / "gofish_print_templates")


def _cut_down(libraries: Path) -> None:
    for pattern in _NOT_NEEDED:
        for path in list(libraries.rglob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    paths = list((libraries / "babel" / "locale-data").glob("*.dat"))
    parents = get_global("parent_exceptions")
    related = {*parents, *parents.values(), *(path.stem.rpartition("_")[0] for path in paths)}
    for path in paths:
        locale = pickle.loads(path.read_bytes())
        kept = {key: locale[key] for key in _OF_A_LOCALE if locale.get(key)}
        path.write_bytes(pickle.dumps(kept))
        # Each file takes time to unpack, and most countries add nothing to their language.
        is_a_country = re.fullmatch("[a-z]+_[A-Z]+", path.stem) and path.stem not in related
        if is_a_country and kept.keys() <= {"locale_id"}:
            path.unlink()


def _compile(libraries: Path, pyodide: Path) -> None:
    """To bytecode, which only Pyodide's own Python can write."""
    (pyodide / "compile.mjs").write_text(read("maker/compile.mjs"), encoding="utf-8")
    _run("node", ["compile.mjs", libraries], pyodide)


def _packed(folder: Path) -> bytes:
    """Pyodide unpacks a zip twice as fast as a tar file. Gzipping it whole packs it tighter, and
    leaves that work to the browser. It is not named so, or some servers would unzip it on the way.
    """
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            member = zipfile.ZipInfo(path.relative_to(folder).as_posix())  # with no date
            archive.writestr(member, path.read_bytes())
    return gzip.compress(file.getvalue(), mtime=0)


def _emoji() -> Iterator[tuple[str, bytes]]:
    names = sorted(emoji.drawings.names())
    yield EMOJI_NAMES, json.dumps(names).encode()
    for path, neighbours in groupby(names, emoji_file):
        yield path, json.dumps({name: emoji.drawings.read(name) for name in neighbours}).encode()
