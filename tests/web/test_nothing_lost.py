"""Every piece of a list is on a card or is named, by the command and by the maker alike."""

import json
import re
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest
from helpers import context_for, file

from gofish_print import InputError, Options
from gofish_print.files.inputs import Inputs
from gofish_print.jobs.read_options import read_options
from gofish_print.loading.kits import with_kit
from gofish_print.maker.replies import answer

SAMPLES = sorted((Path(__file__).parents[1] / "lists" / "samples").iterdir())
TOKEN = re.compile(r"[Qq]z[a-z]+")


def asked(question, sent):
    return json.loads(answer(question, "en", json.dumps(sent).encode(), Inputs()))


def readings(deck, settings=None):
    """Yields the command's deck, with its settings, for the list or for each answer about it."""
    settings = settings or {}
    try:
        yield settings, context_for(deck=deck, **settings)
    except InputError as error:
        for choice in error.faults[0].choices:
            if choice.flag != "--each-list":  # which gives several decks
                yield from readings(deck, settings | choice.settings)


def in_the_maker(deck, settings):
    sent = {"name": deck.name, "base64": b64encode(deck.data).decode()}
    return asked("open", {"file": sent, "kit": {}, "answers": json.dumps(settings)})


def deck_of(keys):
    kit = file(json.dumps({"gofish_kit": 3, "cards": "own", **keys}), "kit.json")
    return read_options(with_kit(Options(kit=kit), Inputs()).options, Inputs()).deck


def cards(deck):
    return [
        (card.set_key, card.face.text, card.face.caption, card.face.picture) for card in deck.cards
    ]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_the_makers_table_gives_the_commands_cards_for_every_sample_and_answer(path):
    deck = file(path.read_bytes(), path.name)
    found = list(readings(deck))
    assert found
    for settings, context in found:
        assert cards(deck_of(in_the_maker(deck, settings)["kit"])) == cards(context.deck), settings


def made_up_list(chance):
    """Sets out words that are all different in one of the ways that people type them."""
    names = (f"qz{a}{b}" for a in "abcdefghijklm" for b in "nopqrstuvwxyz")
    mark = chance.choice([",", ", ", ";", "\t", " | ", " - ", ": ", " / ", " = ", " ", "\n", ";; "])
    start = chance.choice(["", "", "", "{}. ", "{} ", "• ", "- "])
    width, across = chance.choice([1, 1, 2, 2, 2, 3, 7]), chance.choice([1, 1, 1, 2, 9])
    entries = [
        start.format(n) + mark.join(next(names) for _ in range(width))
        for n in range(1, chance.randint(5, 13))
    ]
    between = chance.choice(["\t", "   ", ", ", "; "])
    lines = [between.join(entries[n : n + across]) for n in range(0, len(entries), across)]
    headings = ["word", "match", "family", "notes", "caption", "ask", "English", "Week 1"]
    if chance.random() < 0.4:
        lines.insert(0, mark.join(chance.sample(headings, width)))
    others = ["{}", "\n{}", "{}:", "# {}", "Week 3 {}", "Bonus words: {}", "{}" + mark, mark + "{}"]
    for _ in range(chance.choice([0, 0, 1, 2, 12])):
        text = chance.choice(others).format(next(names).capitalize())
        lines.insert(chance.choice([0, len(lines), chance.randrange(len(lines))]), text)
    if chance.random() < 0.2:  # a word that is listed again, with something else beside it
        lines.append(f"qzan{mark}{next(names)}")
    return file("\n".join(lines), chance.choice(["a.txt", "a.txt", "a.csv"]))


def told_of(notices):
    """Returns the texts that the notices name, in full, and the columns that they name by number."""
    texts, columns = [], set()
    for notice in notices:
        if notice.code == "lists.column_left_out":
            columns.add(notice.arguments["number"])
        texts.append(repr({k: v for k, v in notice.arguments.items() if k != "taken_for"}))
        more_texts, more_columns = told_of(notice.arguments.get("taken_for", ()))
        texts, columns = texts + more_texts, columns | more_columns
    return texts, columns


def test_every_piece_of_text_is_on_a_card_or_is_named_as_left_out(sample_size):
    decks = 0
    for seed in range(sample_size(1200)):
        deck = made_up_list(Random(seed))
        typed = set(TOKEN.findall(deck.data.decode()))
        for settings, context in readings(deck):
            decks += 1
            opened = in_the_maker(deck, settings)
            table = opened["kit"]["table"]
            assert cards(deck_of(opened["kit"])) == cards(context.deck), (seed, settings)

            faces = [
                (card.rank, *card.face[:1], card.face.caption, card.face.spoken)
                for card in context.deck.cards
            ]
            named, columns = told_of(context.notices)
            skipped = [n for n, column in enumerate(table["columns"]) if column["role"] == "skip"]
            in_named_columns = [row[n] for row in table["rows"] for n in skipped if columns]
            accounted_for = set(
                TOKEN.findall(repr([faces, named, in_named_columns]).replace("\\n", " "))
            )
            assert typed <= accounted_for, (seed, settings)
    assert decks > sample_size(600)


def pasted(text, column, roles="picture word match", **more):
    columns = [{"role": role} for role in roles.split()]
    where = {"columns": columns, "column": column, "keeps_gaps": True, "is_under_cards": False}
    found = asked("paste", {"text": text, **where, **more})
    return found["places"], found["rows"]


@pytest.mark.parametrize(
    ("text", "column", "roles", "places", "rows"),
    [
        ("1. door\n2. roof", 1, "picture word match", [1], [["door"], ["roof"]]),
        ("cat, dog, pig, hen", 1, "picture word match", [1], [["cat"], ["dog"], ["pig"], ["hen"]]),
        ("cat\that", 1, "picture word picture match", [1, 3], [["cat", "hat"]]),
        ("cat\t🐈\that", 1, "picture word match", [1, 0, 2], [["cat", "🐈", "hat"]]),
        ("go\twent\tgone\tgoing", 1, "picture word match", [1, 2, 3, 4], [["go", "went", "gone", "going"]]),
        ("perro\t\tun perro", 1, "picture word match ask", [1, 2, 3], [["perro", "", "un perro"]]),
        ('one\n"two\nlines"\nthree', 2, "picture word match", [2], [["one"], ["two\nlines"], ["three"]]),
        ("\none\n\nthree\nfour", 2, "picture word match", [2], [[""], ["one"], [""], ["three"], ["four"]]),
        ("Year 3\nParis, France\nTotal: 5\na pet: small", 2, "picture word match", [2], [["Year 3"], ["Paris, France"], ["Total: 5"], ["a pet: small"]]),
        ("1 cup\tx\n2 cups\ty\n3 cups\tz", 2, "picture word match caption", [2, 3], [["1 cup", "x"], ["2 cups", "y"], ["3 cups", "z"]]),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_pasted_cells_keep_their_shape(text, column, roles, places, rows):
    assert pasted(text, column, roles) == (places, rows)


def test_a_kit_for_each_list_loses_no_text_either(sample_size):
    opened_lists = 0
    for seed in range(sample_size(400)):
        weeks = (made_up_list(Random(f"{seed} {n}")).data.decode() for n in (1, 2))
        typed = "\n\n".join(f"Week {n}\n{text}" for n, text in enumerate(weeks, 1))
        opened = in_the_maker(file(typed, "term.txt"), {"each_list": True})
        if "lists" in opened:
            opened_lists += 1
            kept = TOKEN.findall(repr(opened).replace("\\n", " "))
            assert set(TOKEN.findall(typed)) <= set(kept), seed
    assert opened_lists
