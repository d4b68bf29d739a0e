"""Pictures from words, where they go, and the ready decks that have them."""

import re
import subprocess
import sys
from collections import Counter

import pytest
from helpers import context_for, faults, file, notices, text
from PIL import Image

from gofish_print import Options, render
from gofish_print.built_in import built_in_names, content
from gofish_print.cards.emoji import is_emoji
from gofish_print.files.inputs import Inputs
from gofish_print.loading.decks import deck_source
from gofish_print.words.picture_words import drawing_for, drawings, languages
from gofish_print.words.senses import senses_of


def cards(rows, **options):
    """Each card as its words and its emoji."""
    deck = context_for(deck=file(rows, "Ours.csv"), **options).deck
    return [card.face.text + getattr(card.face.picture, "emoji", "") for card in deck.cards]


@pytest.mark.parametrize(
    ("word", "language", "emoji"),
    [
        ("The cats", "en", "🐈"), ("la silla", "es", "🪑"), ("L’éléphant", "fr", "🐘"), ("die Hunde", "de", "🐕"),
        ("boxes", "en", "📦"), ("les chevaux", "fr", "🐎"), ("los peces", "es", "🐟"),
        ("mug", "en", ""), ("bat", "en", ""), ("to watch", "en", ""), ("to ring", "en", ""), ("does", "en", ""),
        ("Eisen", "de", ""), ("gatto", "it", ""),
    ],
)  # fmt: skip
def test_a_word_gets_its_drawing_or_none(word, language, emoji):
    assert drawing_for(word, language) == emoji


@pytest.mark.parametrize("language", languages())
def test_each_listed_word_has_one_drawing_that_is_there(language):
    uses = Counter(word.lower() for each in drawings().values() for word in each.get(language, ()))
    assert len(uses) > 500 and max(uses.values()) == 1
    assert all(map(is_emoji, drawings()))


@pytest.mark.parametrize("language", languages())
def test_each_sense_has_a_drawing_that_is_there_and_topics_that_are_known(language):
    known = content("picture_words.yaml")
    topics = {"usual", *known["drawings"], *known["wider_topics"], *known["signs"]}
    for word, senses in known["senses"][language].items():
        assert senses_of(word, language) == senses, word
        assert all(each == "none" or is_emoji(each) for each in senses), word
        assert {topic for each in senses.values() for topic in each} <= topics, word


FARM = "cat\ndog\ncow\nsaid"
PICTURED = "word,picture\ncat,🐈\ndog,🐕\ncow,🐄\npig,🐖"
RHYMES = "word,picture,match,picture\ncat,🐈,hat,🎩\ndog,🐕,log,🪵\nfox,🦊,box,📦\nbee,🐝,tree,🌳"


@pytest.mark.parametrize(
    ("rows", "options", "first"),
    [
        (FARM, {"find_pictures": True}, ["cat🐈", "cat🐈", "dog🐕"]),
        (FARM, {"find_pictures": True, "copies": 3}, ["cat🐈"] * 3),
        ("cat\ndog\ncow\npig", {"find_pictures": True, "faces": "apart"}, ["cat", "🐈", "dog"]),
        ("cat\ndog\ncow\npig", {"find_pictures": True, "faces": "pictures"}, ["🐈", "🐈", "🐕"]),
        ("word,picture\ncat,🐱\ndog,\ncow,\npig,", {"find_pictures": True}, ["cat🐱", "cat🐱", "dog🐕"]),
        ("gato\nperro\nvaca\ncerdo", {"find_pictures": True, "speak": "es"}, ["gato🐈"]),
        ("gato\nperro\nvaca\ncerdo", {"find_pictures": True, "lang": "es"}, ["gato🐈"]),
        ("French,English\nchat,cat\nchien,dog\nvache,cow\nlit,bed", {"find_pictures": True}, ["chat🐈", "cat"]),
        ("Italian,English\ngatto,cat\ncane,dog\nmucca,cow\nletto,bed", {"find_pictures": True}, ["gatto🐈", "cat"]),
        ("fox,box\ndog,log\nbee,tree\ncar,star", {"find_pictures": True, "match_by": "rhyme"}, ["fox🦊", "box📦"]),
        ("orange\nred\nblue\ngreen", {"find_pictures": True}, ["orange🟠"]),
        ("orange\npear\nlemon\ngreen", {"find_pictures": True}, ["orange🍊"]),
        (PICTURED, {}, ["cat", "🐈"]),
        (PICTURED, {"find_pictures": True}, ["cat", "🐈", "dog"]),
        (PICTURED, {"faces": "together"}, ["cat🐈", "cat🐈", "dog🐕"]),
        (PICTURED, {"faces": "pictures", "copies": 4}, ["🐈"] * 4),
        (RHYMES, {}, ["cat", "hat", "🐈", "🎩"]),
        (RHYMES, {"faces": "together"}, ["cat🐈", "hat🎩", "dog🐕"]),
        (RHYMES, {"faces": "pictures"}, ["🐈", "🎩", "🐕"]),
        (RHYMES.replace("cat,🐈", "cat,"), {"faces": "together"}, ["cat", "hat🎩"]),
        ("cat 🐈\n🐕 the dog\nI like 🍎\npig", {}, ["cat🐈", "cat🐈", "the dog🐕", "the dog🐕", "I like 🍎"]),
        ("cat 🐈\ndog 🐕\ncow 🐄\npig 🐖", {"faces": "apart"}, ["cat", "🐈"]),
    ],
)  # fmt: skip
def test_a_picture_goes_where_it_is_asked_to(rows, options, first):
    assert cards(rows, **options)[: len(first)] == first


def test_the_words_that_got_none_are_listed_and_two_words_never_share_a_drawing():
    rows = "word,picture\nrabbit,\nbunny,\nkitty,🐈\ncat,\nsaid,"
    assert cards(rows, find_pictures=True)[::2] == ["rabbit🐇", "bunny", "kitty🐈", "cat", "said"]
    told = notices(deck=file(rows, "a.csv"), find_pictures=True)
    advice = "Type an emoji after such a word to give it one."
    assert f"No picture was found for “bunny”, “cat”, “said”. {advice}" in told


def test_words_of_another_language_get_no_false_friends_picture():
    rows = "pan\npie\ngato\nperro\nvaca\nleche\nluna"
    assert cards(rows, find_pictures=True)[:4] == ["pan", "pan", "pie", "pie"]
    assert "--speak es" in " ".join(notices(deck=file(rows, "a.txt"), find_pictures=True))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            {"deck": file(FARM, "a.txt"), "find_pictures": True, "faces": "apart"},
            "line 4: “said” has no picture",
        ),
        (
            {"deck": file(FARM, "a.txt"), "find_pictures": True, "faces": "pictures"},
            "line 4: “said” has no picture",
        ),
        ({"deck": file(PICTURED, "a.csv"), "faces": "apart", "copies": 2}, "no copies or families"),
        ({"deck": "families", "faces": "apart"}, "no copies or families"),
        ({"deck": "make-ten", "find_pictures": True}, "Only a list"),
        ({"faces": "apart"}, "Only a list"),
        ({"deck": "animals", "faces": "both"}, "together, apart, pictures"),
    ],
)
def test_what_cannot_be_placed_is_refused(options, said):
    assert said in faults(**options)[0]


def test_a_child_who_holds_the_hat_asks_for_a_rhyme_for_it():
    for faces in ("together", "pictures"):
        context = context_for(deck=file(RHYMES, "a.csv"), match_by="rhyme", faces=faces)
        held = context.deck.by_name["hat"]
        assert context.speech.question(held.set_key, held) == "Do you have a rhyme for “hat”?"


def test_a_ready_decks_words_and_pictures_can_be_parted():
    assert "A pair is a word and its picture." in text(deck="animals", faces="apart")


CLOCKS = "word,picture\n16:30,clock:4:30\n2:00,clock:2\n7:15,clock:7:15\n9:45,clock:9:45\n"


@pytest.mark.parametrize("faces", [None, "together"])
def test_a_clock_beside_the_wrong_time_is_caught(faces):
    assert "Check" not in " ".join(notices(deck=file(CLOCKS, "a.csv"), faces=faces))
    told = " ".join(notices(deck=file(f"{CLOCKS}5:30,clock:6:30", "a.csv"), faces=faces))
    assert re.search("Check row 6: “[56]:30” is not equal to “[56]:30”", told)


@pytest.mark.parametrize("lang", built_in_names("language"))
@pytest.mark.parametrize("name", [*built_in_names("deck"), "times-2-5-10"])
def test_a_ready_deck_has_its_kind_and_no_card_that_fits_two_sets(name, lang):
    deck = context_for(deck=name, lang=lang).deck
    assert not deck.lookalikes and deck.age
    assert notices(deck=name, lang=lang)[1:] == []
    # A teacher's copy of it is checked as any list is.
    own = file(deck_source(name, Inputs()).data)
    assert notices(deck=own, lang=lang)[1:] == []
    copy = context_for(deck=own, lang=lang).deck
    assert (copy.match, list(copy.by_key), copy.mistakable) == (
        deck.match,
        list(deck.by_key),
        set(),
    )
    assert all(
        f"standard.{code}" in content("languages/en.yaml")["messages"] for code in deck.standards
    )


def test_any_times_tables_are_a_deck():
    deck = context_for(deck="Times-6-7").deck
    assert len(deck.cards) == 40 and deck.title == "Times facts (6, 7)"
    assert [card.name for card in deck.by_key["42"]] == ["42", "6 × 7", "42", "7 × 6"]
    assert "from 1 to 20" in faults(deck="times-0")[0]


def test_her_own_folder_wins_over_a_ready_deck_but_never_for_a_kit(folder):
    (folder / "food").mkdir()
    assert context_for(deck="food").deck.cards[0].face.text
    for n in range(4):
        Image.new("RGB", (9, 9), (60 * n, 0, 0)).save(folder / "food" / f"{n}.png")
    assert context_for(deck="food").deck.is_wordless
    assert "Your own “food” was opened" in " ".join(notices(deck="food"))
    kit = file('{"gofish_kit": 1, "deck": "food"}', "kit.json")
    assert b"Do you like" in render(Options(kit=kit, format="html")).data


def test_list_groups_the_decks_by_subject_from_the_youngest(command):
    for section in re.findall(r"Decks for \w+\n(.+?)\n\n", command("list").stdout, re.S):
        ages = list(map(int, re.findall(r"age (\d+)", section)))
        assert len(ages) > 5 and ages == sorted(ages)


def test_a_drawing_is_written_alike_once_a_pdf_has_been_made():
    """In a process of its own, since WeasyPrint changes ElementTree as it loads."""
    program = """
from gofish_print import Options, render
cards = Options(deck="colors", sheets=["cards"], format="html")
before = render(cards).data
import weasyprint
assert render(cards).data == before
"""
    subprocess.run([sys.executable, "-c", program], check=True)
