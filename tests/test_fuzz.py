"""Seeded damage to good files: each gives a document or a message, and nothing else."""

import io
import re
import zipfile
from random import Random

import pytest
from helpers import STORED, file
from saved_lists import AWKWARD_PAIRS, table, workbook

from gofish_print import InputError, Options, render
from gofish_print.files.inputs import Inputs
from gofish_print.loading.deck_files import Languages
from gofish_print.loading.decks import load_deck
from gofish_print.loading.languages import built_in_language
from gofish_print.sheets.catalog import SHEETS

ENGLISH = built_in_language("en").fallbacks
SPLINTERS = [
    *"{}[]:,;-\"'#&*!|>?%@`\\\t\r\n\0 …",
    *[
        "",
        "0",
        "-1",
        "7",
        "9" * 30,
        "1e9",
        "²",
        "٣",
        "~",
        "null",
        "true",
        "all",
        "\n  ",
        "\n- ",
        ": ",
    ],
    *[
        "{what}",
        "{by: count}",
        "by",
        "other",
        "text",
        "[[]]",
        "{}",
        "word",
        "family",
        "picture",
        "sum: 9",
    ],
    *[
        "\ufeff",
        "\u202e",
        "\U0001f41f",
        "x" * 130,
        "../",
        "<b>",
        "shape:",
        "fraction:1/0",
        '"\\ud800"',
    ],
]
SEEDS = {
    "variant.yaml": lambda source: {"variants": [source]},
    "scenario.yaml": lambda source: {"scenario": source, "variants": ["pairs"]},
    "deck.yaml": lambda source: {"deck": source, "sheets": ["rules", "cards", "phrases"]},
    "language.yaml": lambda source: {"lang": source},
}
LISTS = {
    "pairs.csv": table(";", above=[["Week 3"]]),
    "families.csv": "family,word,ask\n" + "".join(f"F{n // 3},w{n},a w\n" for n in range(15)),
    "dashes.txt": "Week 3\n\n1. sol - sun\n2. mar - sea\n3. ojo - eye\n4. pan - bread\n5. pez - fish\n",
    "anki.txt": "#separator:tab\n#html:true\n#tags column:3\n"
    + "".join(f'<b>w{n}</b>[sound:a]\t"m{n}<br>x"\ttag\n' for n in range(6)),
    "table.md": "# Words\n| id | Spanish | English |\n|---|---|---|\n"
    + "".join(f"| {n} | **s{n}** | e{n} |\n" for n in range(6)),
    "words.txt": "yes\nno\n\non\noff\nice cream\n",
}


def damaged(text, chance):
    pieces = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(pieces))
        pieces[at : at + chance.choice([0, 1, 1, 4])] = [chance.choice([*SPLINTERS, *pieces[::4]])]
    return "".join(pieces)


def outcomes(options_for, tries):
    found = set()
    for seed in range(tries):
        try:
            found.add(type(render(Options(format="html", **options_for(Random(seed))))).__name__)
        except InputError as error:
            assert str(error).strip()
            found.add("message")
    return found


@pytest.mark.slow
@pytest.mark.parametrize("name", SEEDS)
def test_damaged_yaml(name, sample_size):
    text = (STORED / name).read_text(encoding="utf-8")
    found = outcomes(lambda chance: SEEDS[name](file(damaged(text, chance))), sample_size(400))
    assert found == {"Document", "message"}


@pytest.mark.slow
@pytest.mark.parametrize("name", LISTS)
def test_damaged_lists(name, sample_size):
    def options(chance):
        encoding = chance.choice(["utf-8", "utf-16", "cp1252"])
        deck = file(damaged(LISTS[name], chance).encode(encoding, "replace"), name)
        sheet = chance.choice([name for name in SHEETS if name not in ("guide", "examples")])
        return {"deck": deck, "sheets": [sheet], "level": chance.randint(1, 4)}

    assert outcomes(options, sample_size(70)) == {"Document", "message"}


@pytest.mark.slow
def test_any_list_gives_a_deck_or_a_message_and_every_answer_settles_its_question():
    cells = [
        "",
        "",
        "a",
        "b",
        "Cat",
        "Dog",
        "word",
        "match",
        "family",
        "id",
        "1",
        "2",
        "3.",
        "Week 1",
    ]
    cells += [
        "x y",
        "group",
        "fact",
        "picture",
        "a - b",
        "c: d",
        "1,5",
        "#",
        "é",
        "- e",
        "# T",
        "---",
    ]
    found = set()
    for seed in range(500):
        chance = Random(seed)
        mark, width = (
            chance.choice([",", ", ", ";", "\t", "|", " - ", " / ", "  "]),
            chance.randint(1, 4),
        )
        rows = [
            [chance.choice([*cells, *[f"w{row}{n}"] * (seed % 3 * 40)]) for n in range(width)]
            for row in range(chance.randint(1, 8))
        ]
        text = "\n".join(map(mark.join, rows))
        deck = file(
            text.encode(chance.choice(["utf-8", "cp1252"])), chance.choice(["a.txt", "a.csv"])
        )
        answers = {}
        while True:
            try:
                load_deck(deck, Options(**answers), Inputs(), Languages(ENGLISH, ENGLISH))
                found.add("deck")
                break
            except InputError as error:
                assert str(error).strip()
                if not error.faults[0].choices:
                    break
                choice = chance.choice(error.faults[0].choices)
                assert not choice.settings.keys() & answers, (text, answers)
                answers |= choice.settings
                found |= choice.settings.keys()
    assert found == {"deck", "encoding", "separator", "header", "columns"}


def test_damaged_workbooks():
    good = zipfile.ZipFile(
        io.BytesIO(workbook([["word", "match"], *AWKWARD_PAIRS, [0.5, 7]], {"A8": "0.00"}))
    )

    def options(chance):
        victim = chance.choice(good.namelist())
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
            for name in good.namelist():
                text = good.read(name).decode()
                book.writestr(name, damaged(text, chance) if name == victim else text)
        return {"deck": file(saved.getvalue(), "list.xlsx"), "sheets": ["recording"]}

    assert outcomes(options, 100) == {"Document", "message"}


@pytest.mark.parametrize("name", ["a.yaml", "a.csv", "a.txt", "a.xlsx"])
def test_noise(name):
    assert "message" in outcomes(lambda chance: {"deck": file(chance.randbytes(60), name)}, 40)
