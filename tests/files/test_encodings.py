"""Files that do not say how their letters are written."""

import pytest
from helpers import file
from saved_lists import question, sets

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


SPANISH = "niño;boy árbol;tree corazón;heart lápiz;pencil baño;bath casa;house"
GERMAN = "Vögel;birds Füße;feet Bäume;trees Tür;door Hund;dog"
FRENCH = "élève;pupil école;school garçon;boy mère;mother chat;cat"


def pairs(text):
    return [tuple(row.split(";")) for row in text.split(" ")]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("text", [SPANISH, GERMAN, FRENCH], ids=["es", "de", "fr"])
def test_mac_and_dos_text_is_a_question_with_the_right_answer(text, encoding):
    saved = text.replace(" ", "\r\n").encode(encoding)
    offers = [choice.value for choice in question(saved, "a.csv").choices]
    assert pairs(text) in [sets(saved, "a.csv", encoding=offer) for offer in offers]


@pytest.mark.parametrize(
    "text",
    [
        SPANISH,
        GERMAN,
        FRENCH,
        "can’t;cannot we’ll;will he’s;is up;down",
        "cat;dog wait…;go sun;moon up;down",
        "cat\xa0;dog red\xa0;blue sun\xa0;moon up;down",
    ],
)
def test_an_ordinary_windows_list_raises_no_question(text):
    saved = text.replace(" ", "\r\n").encode("cp1252")
    assert sets(saved, "a.csv") == pairs(text.replace("\xa0", ""))
