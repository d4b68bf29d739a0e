"""What is packed for the maker in a browser."""

import hashlib
import os
import pickle
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import babel
import pytest
from babel.localedata import locale_identifiers

from gofish_print import InputError
from gofish_print.built_in import built_in_names, content
from gofish_print.maker.packing.downloads import PYODIDE_FILES, fetch_pyodide, fetch_wheels
from gofish_print.maker.packing.licences import licences_page
from gofish_print.maker.packing.trimming import trim_libraries

HOW_EACH_COUNTS = """
import sys
from babel import Locale, localedata, numbers
for tag in sys.argv[1:]:
    locale = Locale.parse(tag if localedata.exists(tag) else tag.partition("_")[0])
    locale.languages.get("es")  # which must not raise
    plurals = list(map(locale.plural_form, range(25)))
    print(tag, locale.text_direction, plurals, ascii(numbers.format_decimal(12345.5, locale=locale)))
"""


def test_every_locale_counts_the_same_once_babel_istrim_libraries(tmp_path):
    def counted():
        line = [sys.executable, "-c", HOW_EACH_COUNTS, *locale_identifiers()]
        return subprocess.check_output(line, cwd=tmp_path).splitlines()

    shutil.copytree(Path(babel.__file__).parent, tmp_path / "babel")
    whole = counted()
    trim_libraries(tmp_path)
    assert counted() == whole


def test_each_built_in_language_still_names_the_languages_of_columns(tmp_path):
    shutil.copytree(Path(babel.__file__).parent, tmp_path / "babel")
    trim_libraries(tmp_path)
    for code in built_in_names("language"):
        kept = pickle.loads((tmp_path / f"babel/locale-data/{code}.dat").read_bytes())["languages"]
        for tag in content("headers.yaml")["languages"]:
            assert kept.get(tag) == babel.Locale(code).languages.get(tag)


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """The only one that pip can find. It has no licence."""
    path = tmp_path / "minnow-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("minnow.py", "")
        about = "minnow-1.0.dist-info"
        archive.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: minnow\nVersion: 1.0")
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        archive.writestr(f"{about}/RECORD", "")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return path


def test_a_wheel_is_installed_only_if_its_hash_is_right(wheel, tmp_path):
    folder = tmp_path / "libraries"
    with pytest.raises(InputError, match=r"(?s)pip fetched is not the one that was tested.*minnow"):
        fetch_wheels(folder, "3.14", ["any"], {"minnow==1.0": "0" * 64})
    assert list(folder.iterdir()) == []
    fetch_wheels(folder, "3.14", ["any"], {"minnow==1.0": sha256(wheel)})
    assert (folder / "minnow.py").exists()


def test_a_wheel_with_no_licence_is_not_handed_on(wheel, tmp_path):
    fetch_wheels(tmp_path / "libraries", "3.14", ["any"], {"minnow==1.0": sha256(wheel)})
    with pytest.raises(InputError, match="minnow comes with no license text"):
        licences_page(tmp_path / "libraries")


def test_pyodide_is_unpacked_only_if_its_hash_is_right(tmp_path):
    (about := tmp_path / "package.json").write_text('{"name": "minnow", "version": "1.0.0"}')
    with tarfile.open(package := tmp_path / "made.tgz", "w:gz") as archive:
        for name in (about.name, *PYODIDE_FILES):
            archive.add(about, f"package/{name}")
    with pytest.raises(InputError, match="npm fetched is not the one that was tested"):
        fetch_pyodide(tmp_path / "wrong", str(package), "0" * 64)
    assert not (tmp_path / "wrong/pyodide.mjs").exists()
    fetch_pyodide(tmp_path / "right", str(package), sha256(package))
    assert (tmp_path / "right/pyodide.mjs").exists()
