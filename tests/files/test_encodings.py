"""Files that do not say how their letters are written."""

import pytest
from helpers import file

from gofish_print.files.yaml_nodes import parse


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Żółw и кот", "utf-8"),
        ("Żółw и кот", "utf-8-sig"),
        ("Żółw и кот", "utf-16"),
        ("El niño pequeño", "cp1252"),
        ("£5, 8 ÷ 2, 3²", "cp1252"),
        ("koło", "cp1250"),
        ("да", "cp1251"),
    ],
)
def test_a_yaml_file_opens_as_it_was_written(title, encoding):
    assert parse(file(title.join(['"', '"']).encode(encoding))).value == title
