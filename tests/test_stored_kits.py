"""A kit that printed in an earlier release opens with all its words and photos, and no question.

Each printed-kits.json holds kits as that release's maker saved them, and the cards that it printed.
"""

import json
import re
from base64 import b64encode

import pytest
from helpers import STORED, file

from gofish_print import Options
from gofish_print.cards.faces import Image
from gofish_print.files.inputs import Inputs
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.kits import with_kit
from gofish_print.maker.replies import answer

PRINTED = {
    f"version {version}, {name}": record
    for version in (1, 2)
    for name, record in json.loads(
        (STORED.parent / f"{version}/printed-kits.json").read_bytes()
    ).items()
}
SIGN_OFF = "Thank you for your support!"  # under a list in a letter, and once taken for a card


def context_of(kit):
    options = with_kit(Options(kit=file(json.dumps(kit), "kit.json")), Inputs()).options
    return read_options(options, Inputs())


def opened_in_the_maker(kit):
    sent = {
        "file": {"name": "kit.json", "base64": b64encode(json.dumps(kit).encode()).decode()},
        "kit": {},
    }
    return json.loads(answer("open", "en", json.dumps(sent).encode(), Inputs()))["kit"]


def words(texts):
    """Leaves out list numbers, marks and file names, some of which used to be printed by mistake."""
    bare = (re.sub(r"^\d+\. |\w+\.png", "", text) for text in texts)
    return set(re.findall(r"[^\W_]+", " ".join(bare)))


@pytest.mark.parametrize("name", PRINTED)
def test_it_prints_all_its_words_and_photos_by_the_command_and_in_the_maker(name):
    stored, printed = PRINTED[name]["kit"], set(PRINTED[name]["texts"]) - {SIGN_OFF}
    deck = stored.get("deck")
    photos = stored.get("photos") or (deck.get("pictures", []) if isinstance(deck, dict) else [])
    for kit in (stored, opened_in_the_maker(stored)):
        faces = [card.face for card in context_of(kit).deck.cards]
        assert words(printed) - words(f"{face.text} {face.caption}" for face in faces) == set()
        shown = {face.picture for face in faces if isinstance(face.picture, Image)}
        assert len([picture for picture in shown if not picture.emoji]) == len(photos)


def test_a_note_that_was_once_a_card_is_named_and_stays_in_the_kit():
    stored = PRINTED["version 1, 16-letter-home.txt"]["kit"]
    assert SIGN_OFF in str(context_of(stored).notices[0])
    assert opened_in_the_maker(stored)["pasted"] == stored["deck"]["text"]


def test_a_list_with_photos_for_only_some_words_keeps_them():
    stored = json.loads((STORED / "maker/kit-part-photos.json").read_bytes())
    for kit in (stored, opened_in_the_maker(stored)):
        faces = [(card.face.text, bool(card.face.picture)) for card in context_of(kit).deck.cards]
        names = ["apple", "banana", "cherry", "grape", "lemon", "mango"]
        assert faces == [(name, n < 2) for n, name in enumerate(names) for _ in range(2)]


def test_the_question_of_a_copied_deck_moves_to_its_table_and_its_pictures_are_known_as_found():
    kit = opened_in_the_maker(PRINTED["version 2, copy of actions"]["kit"])
    assert (kit["table"]["question"], "question" in kit) == ("Can you …?", False)
    table = opened_in_the_maker(PRINTED["version 2, found pictures and a photo"]["kit"])["table"]
    assert [row[0] for row in table["origins"]] == ["found", "found", "found", "", ""]
