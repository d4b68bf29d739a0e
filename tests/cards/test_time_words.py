"""A time in words gets its clock, and is checked against one."""

import re

import pytest
from helpers import context_for, file, notices, text

from gofish_print.maker.picture_search import search
from gofish_print.words.time_words import clock_for

TIMES = {
    "4:30": ["Half past four", "four-thirty", "It’s half past 4.", "las cuatro y media", "halb fünf",
             "Il est quatre heures et demie", "vier Uhr dreißig", "16:30"],
    "12:45": ["a quarter to one", "twelve forty-five", "Es la una menos cuarto", "Viertel vor eins",
              "une heure moins le quart", "dreiviertel eins", "las doce y cuarenta y cinco"],
    "1:00": ["one o'clock", "la una en punto", "1 heure", "ein Uhr", "1 pm"],
    "12:00": ["noon", "midi", "mediodía", "son las doce"],
    "11:35": ["twenty-five to twelve", "25 minutes to 12", "midi moins vingt-cinq", "fünf nach halb zwölf"],
    "6:07": ["seven minutes past six", "six heures sept", "las seis y siete"],
}  # fmt: skip
LIST = "half past four,clock:4:30\nquarter to six,clock:{}\none o'clock,clock:1\nnoon,clock:12"


@pytest.mark.parametrize("time", TIMES)
def test_each_way_to_say_a_time_has_its_clock(time):
    assert {clock_for(words) for words in TIMES[time]} == {f"clock:{time}"}


@pytest.mark.parametrize(
    "words",
    ["four", "once", "quatre", "10 + 15", "2-45", "$4.30", "1/15", "half", "ten to", "halb"],
)
def test_what_is_no_time_gets_no_clock(words):
    assert clock_for(words) == ""


def test_words_beside_their_clocks_match_by_time_and_a_slip_is_named():
    assert context_for(deck=file(LIST.format("5:45"), "a.csv")).deck.match == "time"
    told = notices(deck=file(LIST.format("6:45"), "a.csv"))
    assert "Check row 2: “6:45” is not equal to “quarter to six”." in told


def test_words_beside_figures_are_checked_too():
    rows = "half past six,7:30\nten to two,1:50\nnoon,12:00\nquarter past one,1:15"
    told = notices(deck=file(rows, "a.csv"), header=False)
    assert "Check row 1: “7:30” is not equal to “half past six”." in told


def test_by_themselves_they_are_translations():
    rows = "English,Spanish\n" + "".join(
        f"{english} o'clock,las {spanish}\n"
        for english, spanish in zip(
            ["two", "three", "four", "six"], ["dos", "tres", "cuatro", "seis"], strict=True
        )
    )
    assert context_for(deck=file(rows, "a.csv")).deck.match == "translation"


def test_the_command_line_and_the_makers_search_find_the_clock():
    times = file("half past four\nten to six\n7:30\nnoon", "a.txt")
    cards = context_for(deck=times, find_pictures=True).deck.cards
    assert {card.face.picture.value for card in cards} == {"4:30", "5:50", "7:30", "12:00"}
    assert next(iter(search("ten to six", ["en"], "en"))) == "clock:5:50"


def test_a_time_that_is_a_sentence_is_quoted():
    times = file("Es la una.\nSon las dos.\nSon las tres y diez.\nSon las seis y media.", "a.txt")
    told = text(deck=times, find_pictures=True, faces="apart", lang="es", sheets=["pack"])
    assert re.search(r"marque «(Es|Son) la", told) and re.search(r"de «(Es|Son) la", told)
    assert not re.search(r"(marque|de) (Es|Son) la", told)
