"""Packs Pyodide and our libraries for a site that runs the maker by itself."""

import gzip
import json
import shutil
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from gofish_print.built_in import YAML_LOADER, content_bytes
from gofish_print.files.emoji_files import LISTED, emoji_names, installed_emoji
from gofish_print.maker.in_browser import ON_DEMAND, emoji_file
from gofish_print.maker.packing.build_name import OUR_PACKAGES, build_name
from gofish_print.maker.packing.downloads import PYODIDE_FILES, fetch_pyodide, fetch_wheels, run
from gofish_print.maker.packing.licences import licences_page
from gofish_print.maker.packing.trimming import trim_libraries, trim_pyodide
from gofish_print.rendering.templates import compile_templates, read

_READ_LIKE_A_USERS_FILE = ("decks", "languages", "variants")  # so their YAML is needed too


def runtime_files() -> dict[str, bytes]:
    """Return the files that run Python in a browser, by their paths in the maker's folder."""
    pinned = json.loads(content_bytes("maker/downloads.json"))
    with TemporaryDirectory() as scratch:
        pyodide, libraries = Path(scratch, "pyodide"), Path(scratch, "libraries")
        fetch_pyodide(pyodide, **pinned["pyodide"])
        fetch_wheels(libraries, **pinned["wheels"])
        licences = licences_page(libraries)
        _add_our_own(libraries)
        on_demand = dict(_taken_out(libraries))
        trim_libraries(libraries)
        trim_pyodide(pyodide, libraries)
        _compile(libraries, pyodide)
        of_the_build = {
            **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES},
            "libraries.data": _packed(libraries),
            **on_demand,
            **dict(_emoji()),
        }
    in_its_folder = {f"{build_name()}/{path}": data for path, data in of_the_build.items()}
    return {"licences/index.html": licences.encode(), **in_its_folder}


def _add_our_own(libraries: Path) -> None:
    """Copy our packages into the libraries, with their YAML parsed and templates compiled.

    Both jobs are slow in a browser.
    """
    for package in OUR_PACKAGES:
        shutil.copytree(str(files(package)), libraries / package)
    for path in list((libraries / "gofish_print_content").rglob("*.yaml")):
        parsed = yaml.load(path.read_bytes(), Loader=YAML_LOADER)
        path.with_name(f"{path.name}.json").write_text(json.dumps(parsed))
        if path.parent.name not in _READ_LIKE_A_USERS_FILE:
            path.unlink()
    (libraries / "gofish_print_content" / LISTED).write_text(json.dumps(sorted(emoji_names())))
    compile_templates(libraries / "gofish_print_templates")


def _taken_out(libraries: Path) -> Iterator[tuple[str, bytes]]:
    """Take the files that are fetched on demand out of the libraries, and yield each."""
    for name, package in ON_DEMAND.items():
        path = libraries / package / name
        yield name, path.read_bytes()
        path.unlink()


def _compile(libraries: Path, pyodide: Path) -> None:
    """Compile the libraries to bytecode, which only Pyodide's own Python can write."""
    (pyodide / "compile.mjs").write_text(read("maker/compile.mjs"), encoding="utf-8")
    run("node", ["compile.mjs", libraries], pyodide)


def _packed(folder: Path) -> bytes:
    """Pack a folder as a line of JSON with each file's size, and then the files, all gzipped.

    A script unpacks that several times as fast as Pyodide unpacks a zip file. Its name does not
    end in .gz, or some servers would unzip it on the way.
    """
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    sizes = json.dumps({name: len(data) for name, data in contents.items()})
    return gzip.compress(b"".join([f"{sizes}\n".encode(), *contents.values()]), mtime=0)


def _emoji() -> Iterator[tuple[str, bytes]]:
    for path, neighbours in groupby(sorted(emoji_names()), emoji_file):
        yield path, json.dumps({name: installed_emoji(name) for name in neighbours}).encode()
