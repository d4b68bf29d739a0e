"""Looking words up in the pronouncing dictionary."""

from gofish_print.built_in import content_bytes
from gofish_print.words.pronouncing import pronunciations


def test_every_word_of_the_dictionary_is_found_with_all_its_ways():
    lines = content_bytes("pronunciations.txt").decode().splitlines()
    entries = dict(line.split(":") for line in lines if not line.startswith("#"))
    found = {word: ",".join(map(" ".join, pronunciations(word))) for word in entries}
    assert [word for word in entries if found[word] != entries[word]] == []


def test_a_word_before_between_or_after_those_of_the_dictionary_is_not_found():
    assert [pronunciations(word) for word in ("", "caz", "zzzzzz", "été")] == [()] * 4
