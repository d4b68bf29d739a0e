"""What the maker makes of the files that it is given, and of all that its first release stored."""

import json
from base64 import b64encode
from random import Random

import pytest
from helpers import STORED, context_for, faults, file

from gofish_print import Options, render
from gofish_print.built_in import built_in_names, content
from gofish_print.files.inputs import Inputs
from gofish_print.lists.columns import ROLES
from gofish_print.maker.replies import answer

FIRST = STORED / "maker"
SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'
SHEETS = ["rules", "cards"]


def asked(question, sent):
    return json.loads(answer(question, "en", json.dumps(sent).encode(), Inputs()))


def opened(name, data, **more):
    return asked(
        "open", {"file": {"name": name, "base64": b64encode(data).decode()}, "kit": {}, **more}
    )


def made(kit):
    return render(Options(kit=file(json.dumps(kit), "kit.json"), format="html")).data


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Words: [a, b]", {"table", "photos"}),
        ("sum: 12", {"cards", "deck"}),
        ("extends: fr", {"lang"}),
        ("extends: pairs", {"variants"}),
        ("hands: {}", {"scenario"}),
        ("name: Ours\nrules: {deal: 4}", {"variants"}),
    ],
)
def test_a_dropped_yaml_file_goes_to_its_place(text, keys):
    assert opened("x.yaml", text.encode())["kit"].keys() == keys


@pytest.mark.parametrize("name", ["answered", "deck-file", "named-photos", "photos", "set-aside"])
def test_a_released_kit_prints_the_same_once_the_maker_has_opened_it(name):
    data = (FIRST / f"kit-{name}.json").read_bytes()
    assert made(opened("kit.json", data)["kit"]) == made(json.loads(data))


def test_a_released_kit_with_a_workbook_keeps_its_cards_and_not_the_workbook():
    data = (FIRST / "kit-workbook.json").read_bytes()
    kit = opened("kit.json", data)["kit"]
    assert "deck" not in kit
    counts = [html.count(b'class="full') for html in (made(kit), made(json.loads(data)))]
    assert counts[0] == counts[1] > 0


@pytest.mark.parametrize(
    "name", ["answered", "deck-file", "named-photos", "photos", "set-aside", "workbook"]
)
def test_a_released_memory_prints_as_the_kit_that_was_saved_from_it(name):
    stored = json.loads((FIRST / f"memory-{name}.json").read_bytes())
    (fields,) = stored["localStorage"].values()
    memory = {"fields": json.loads(fields), "files": stored["indexedDB"].get("value", {})}
    saved = opened("kit.json", (FIRST / f"kit-{name}.json").read_bytes())["kit"]
    kit = asked("memory", memory)["kit"]
    assert made(kit) == made(saved)
    if name == "set-aside":  # all that the form held, but did not use
        assert (kit["pasted"].split()[0], kit["table"]["rows"][0][1]) == ("typed", "said")
        assert (kit["spare"]["lang"]["name"], kit["spare"]["variants"][0]["name"]) == (
            "pool.yaml",
            "room-12.yaml",
        )


@pytest.mark.parametrize(
    "deck", [name for name in built_in_names("deck") if "sum" not in content(f"decks/{name}.yaml")]
)
@pytest.mark.sweep(12)
def test_a_ready_deck_that_is_copied_into_the_table_prints_the_same(deck):
    kit = {"gofish_kit": 2, "cards": "ready", "deck": deck, "sheets": SHEETS, "lang": "fr"}
    copy = kit | asked("copy", kit)["kit"] | {"cards": "own"}
    assert made(copy) == made(kit)


@pytest.mark.parametrize(
    "table",
    [
        {"columns": [], "rows": []},
        {"columns": [{"role": "word"}], "rows": [["a", "b"]]},
        {"columns": [{"role": "path"}], "rows": [["a"]]},
        {"columns": [{"role": "word"}], "rows": [[1]]},
        {"columns": [{"role": "word", "language": '"><b>'}], "rows": [["a"]]},
        {"columns": [{"role": "word"}], "rows": [["a"]] * 3001},
        {"columns": [{"role": "word"}], "rows": [["a"]], "origins": [[]]},
        {"columns": [{"role": "word"}], "rows": [["a"]], "notes": [1]},
    ],
    ids=range(8),
)
def test_a_damaged_table_is_refused(table):
    (fault,) = faults(
        kit=file(json.dumps({"gofish_kit": 2, "cards": "own", "table": table}), "k.json")
    )
    assert "“table” is damaged" in fault


CELLS = [
    "", "", "", " ", "cat", "Cat", "la silla", "dog", "sun", "b", "B", "7", "3 + 4", "4:30", "🐈", "cat 🐈",
    "clock:4:30", "dice:7", "a.png", "Word", "Farm:", "<b>", "one\ntwo", "שלום", "\ud800", "long " * 40,
]  # fmt: skip
SEEDS = range(150)


def test_whatever_is_pasted_gives_a_table_or_a_message_and_so_does_each_offer():
    def outcomes(text, answers):
        found = asked(
            "open", {"file": {"name": "", "text": text}, "kit": {}, "answers": json.dumps(answers)}
        )
        for offer in found.get("offers", ()):
            yield from outcomes(text, answers | json.loads(offer["answers"]))
        if "offers" not in found:
            yield "kit" in found or (not answers and bool(found["notes"]))

    for random in map(Random, SEEDS):
        marks = random.sample([" - ", ",", "\t", " ", ": ", "\n", "\n\n"], 2)
        text = "".join(
            random.choice(CELLS) + random.choice(marks) for _ in range(random.randrange(14))
        )
        assert all(outcomes(text, {})), text
    assert all(outcomes("cat - gatodog - perrosun - solmoon - luna", {}))


def test_whatever_a_table_holds_it_opens_whole_and_its_notes_stand_in_it():
    for random in map(Random, SEEDS):
        roles = random.choices([*ROLES, "word", "match", "picture"], k=random.randint(1, 4))
        cells = random.sample(CELLS, random.randint(3, len(CELLS)))
        rows = [random.choices(cells, k=len(roles)) for _ in range(random.randrange(7))]
        table = {"columns": [{"role": role} for role in roles], "rows": rows}
        settings = {
            "faces": random.choice(["together", "apart", "pictures"]),
            "copies": 3,
            "match_by": "rhyme",
        }
        table |= random.sample(sorted(settings.items()), random.randrange(3))
        kit = {"gofish_kit": 3, "cards": "own", "table": table, "sheets": ["cards"]}
        assert opened("kit.json", json.dumps(kit).encode())["kit"]["table"] == table
        for note in asked("preview", kit)["notes"]:
            assert "row" not in note or (note["row"] < len(rows) and note["column"] < len(roles)), (
                table
            )
        assert len(asked("find", kit)["kit"]["table"]["rows"]) == len(rows)


@pytest.mark.parametrize(
    "headings", ["word,picture,match,picture,match", "word,match,picture,match,picture"]
)
def test_a_picture_joins_the_word_on_its_left_in_a_list_and_in_the_table(headings):
    roles = headings.split(",")
    rows = [
        [
            f"dice:{n}+{place}" if role == "picture" else f"w{n}{place}"
            for place, role in enumerate(roles)
        ]
        for n in range(1, 5)
    ]
    text = "\n".join(map(",".join, [roles, *rows]))
    deck = context_for(deck=file(text, "a.csv"), faces="together").deck
    pictured = {card.face.text for card in deck.distinct_sets[0] if card.face.picture}
    assert pictured == {f"w1{place - 1}" for place, role in enumerate(roles) if role == "picture"}
    kit = opened("a.csv", text.encode())["kit"]
    kit["table"]["faces"] = "together"
    listed = render(
        Options(deck=file(text, "a.csv"), faces="together", sheets=["cards"], format="html")
    )
    assert made({"gofish_kit": 2, "cards": "own", "sheets": ["cards"], **kit}) == listed.data


def test_a_search_puts_the_whole_word_before_those_that_hold_it():
    found = asked("search", {"word": "bat", "languages": ["en"]})["pictures"]
    assert {each["cell"] for each in found[:2]} == {"🦇", "🏏"}


def test_an_error_does_not_call_a_photo_by_a_name_that_she_never_saw():
    photo = {"name": "photo-57hcfuzj.svg", "base64": b64encode(SQUARE).decode()}
    rows = [["🐈", "cat"], ["🐕", "dog"], ["🐎", "horse"], ["🐟", "fish"], [photo["name"], ""]]
    table = {"columns": [{"role": "picture"}, {"role": "word"}], "rows": rows, "faces": "apart"}
    kit = {"gofish_kit": 2, "cards": "own", "table": table, "photos": [photo]}
    (note,) = asked("preview", kit)["notes"]
    assert note["text"] == "“🖼 5” has no match. Type one, or remove the row."
    assert faults(kit=file(json.dumps(kit), "kit.json")) == [
        "Our words, line 5: “🖼 5” has no partner. Give it one, or remove it."
    ]


@pytest.mark.parametrize(
    "word", ["main", "hand", "finger", "middle", "gun", "pistol", "beer", "poo"]
)
def test_a_search_offers_nothing_that_has_no_place_in_a_classroom(word):
    found = asked("search", {"word": word, "languages": ["fr"]})["pictures"]
    assert not {each["cell"] for each in found} & set("🖕🔫🍺🍻💩")


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"variants": ["color-pairs"]}, "The game “Color pairs” needs playing cards"),
        ({"rules": ["jokers=true"]}, "Jokers need playing cards"),
        ({"rules": ["ranks=A-6"]}, "all of this deck is used"),
        ({"copies": 4}, "the number of copies that you chose is not used"),
        ({"faces": "pictures"}, "your choice for word and picture is not used"),
        ({"backs": "long-edge"}, "You chose how the cards are printed"),
    ],
)
def test_a_choice_that_cannot_apply_is_named(keys, told):
    kit = {"gofish_kit": 3, "cards": "ready", "deck": "contractions", "sheets": ["rules"]}
    answer = asked("preview", kit | keys)
    assert answer["html"] == asked("preview", kit)["html"]
    assert [note for note in answer["notes"] if told in note["text"]]
    notices = [
        render(Options(kit=file(json.dumps(each)), format="html")).notices
        for each in (kit, kit | keys)
    ]
    assert len(notices[1]) == len(notices[0]) + 1
