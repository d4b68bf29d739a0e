"""What is packed for the maker in a browser."""

import shutil
import subprocess
import sys
from pathlib import Path

import babel
from babel.localedata import locale_identifiers

from gofish_print.web.maker.runtime import _cut_down

HOW_EACH_COUNTS = """
import sys
from babel import Locale, localedata, numbers
for tag in sys.argv[1:]:
    locale = Locale.parse(tag if localedata.exists(tag) else tag.partition("_")[0])
    plurals = list(map(locale.plural_form, range(25)))
    print(tag, locale.text_direction, plurals, ascii(numbers.format_decimal(12345.5, locale=locale)))
"""


def test_every_locale_counts_the_same_once_babel_is_cut_down(tmp_path):
    def counted():
        line = [sys.executable, "-c", HOW_EACH_COUNTS, *locale_identifiers()]
        return subprocess.check_output(line, cwd=tmp_path).splitlines()

    shutil.copytree(Path(babel.__file__).parent, tmp_path / "babel")
    whole = counted()
    _cut_down(tmp_path)
    assert counted() == whole
