"""Takes out of the browser's download what the maker never uses."""

import io
import json
import pickle
import re
import shutil
import zipfile
from pathlib import Path

from babel.core import get_global

from gofish_print.built_in import built_in_names, content

_OF_A_LOCALE = (
    "locale_id", "plural_form", "number_symbols", "decimal_formats", "character_order",
    "default_numbering_system", "currency_formats",
)  # fmt: skip
# The scripts in bin name the path of whoever builds the site. Licences have a page of their own.
_NOT_NEEDED = (
    "bin", "__pycache__", "*linux-gnu.so", "*.c", "*.cpp", "*.h", "*.pyx", "*.pxi", "*.pxd",
    "*.pyi", "*.d.ts", "RECORD", "_harfbuzz_test.*", "babel/messages",
    "chardet/models/training_metadata.yaml", "LICENSE*", "maker/licences",
    "gofish_print_content/schemas", "maker/words", "gofish_print_templates/maker",
    "gofish_print/cli", "gofish_print/site", "maker/packing",
)  # fmt: skip
# Python's tools for a terminal, for tests, and for servers and mail.
_UNUSED_MODULES = (
    "_pyrepl", "bdb", "cProfile", "dbm", "doctest", "ftplib", "imaplib", "mailbox",
    "multiprocessing", "optparse", "pdb", "pickletools", "poplib", "profile", "pstats", "pydoc",
    "smtplib", "socketserver", "sqlite3", "trace", "unittest", "wsgiref", "xmlrpc",
)  # fmt: skip
# These go among our libraries, which are compiled beforehand. Pyodide would compile them each time.
_USED_AT_THE_START = (
    "_compat_pickle", "difflib", "fractions", "hashlib", "html", "ipaddress", "numbers", "pickle",
    "shlex", "statistics", "urllib", "xml",
)  # fmt: skip


def trim_libraries(libraries: Path) -> None:
    for pattern in _NOT_NEEDED:
        for path in list(libraries.rglob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    _trim_locales(libraries / "babel" / "locale-data")


def _trim_locales(folder: Path) -> None:
    """Cut Babel's locales down to the data that we use, and delete those that add nothing."""
    paths = list(folder.glob("*.dat"))
    parents = get_global("parent_exceptions")
    related = {*parents, *parents.values(), *(path.stem.rpartition("_")[0] for path in paths)}
    can_head_a_column = content("headers.yaml")["languages"]
    for path in paths:
        locale = pickle.loads(path.read_bytes())
        kept = {key: locale[key] for key in _OF_A_LOCALE if locale.get(key)}
        # Every other locale inherits root's empty list, and so calls a language by its own name.
        if path.stem in ("root", *built_in_names("language")):
            names = locale["languages"]
            kept["languages"] = {tag: names[tag] for tag in can_head_a_column if tag in names}
        path.write_bytes(pickle.dumps(kept))
        # Each file takes time to unpack, and most countries add nothing to their language.
        is_a_country = re.fullmatch("[a-z]+_[A-Z]+", path.stem) and path.stem not in related
        if is_a_country and kept.keys() <= {"locale_id"}:
            path.unlink()


def trim_pyodide(folder: Path, libraries: Path) -> None:
    """Cut down Python's own library, and move what every start needs to our libraries."""
    lock = folder / "pyodide-lock.json"  # which lists packages that the site does not have
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}))
    standard = folder / "python_stdlib.zip"
    with (
        zipfile.ZipFile(io.BytesIO(standard.read_bytes())) as whole,
        zipfile.ZipFile(standard, "w") as kept,
    ):
        for member in whole.infolist():
            module = member.filename.partition("/")[0].removesuffix(".py")
            if module in _USED_AT_THE_START:
                whole.extract(member, libraries)
            elif module not in _UNUSED_MODULES:
                kept.writestr(member, whole.read(member), compresslevel=9)
