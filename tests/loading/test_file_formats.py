"""Files in stored/ are as users saved them under each format version. Never edit one."""

import json

import jsonschema
import pytest
import schemas
import yaml
from helpers import STORED, context_for, text

from gofish_print.game.switches import SWITCHES


def test_a_stored_variant_and_scenario_open_whole():
    context = context_for(variants=[STORED / "variant.yaml"], scenario=STORED / "scenario.yaml")
    assert (context.variant.title, context.setup.players) == ("Room 12 rules", range(2, 5))
    assert context.variant.changes == ["deal", "book", "lucky_fish"]
    assert [len(books) for books in context.scenario.game.books] == [1, 0]


def test_a_stored_deck_opens_whole():
    context = context_for(deck=STORED / "deck.yaml", lang="es")
    assert (context.edition, len(context.deck.cards)) == ("Merienda", 12)
    assert (context.variant.changes, context.deck.standards) == (
        ["lucky_fish", "refill"],
        ("L.K.1f",),
    )
    assert context.speech.question("egg", context.deck.by_name["egg"]) == "Have you got an egg?"


def test_a_stored_language_opens_whole():
    page = text(lang=STORED / "language.yaml", sheets=["guide", "pack"])
    assert all(
        said in page for said in ("the pool", "13 sets", "Have you got any", "a single card")
    )
    assert "pond" not in page


def test_the_variant_schema_takes_every_answer_to_every_switch():
    validator = jsonschema.Draft7Validator(json.loads(schemas.schema_text("variant")))
    for name, switch in SWITCHES.items():
        for answer in switch.answers:
            assert validator.is_valid(yaml.safe_load(f"rules: {{{name}: {answer}}}")), answer


@pytest.mark.parametrize("kind", schemas.SCHEMAS)
def test_the_schema_is_current_accepts_real_files_and_refuses_a_typo(kind):
    shipped = (schemas.FOLDER / f"{kind}.json").read_text(encoding="utf-8")
    assert shipped == schemas.schema_text(kind), "run scripts/schemas.py"
    validator = jsonschema.Draft7Validator(json.loads(shipped))
    built_in = [] if kind == "language" else (schemas.FOLDER.parent / f"{kind}s").glob("*.yaml")
    for path in (STORED / f"{kind}.yaml", *built_in):
        data = yaml.safe_load(path.read_bytes())
        validator.validate(data)
        assert not validator.is_valid(data | {"colour": "red"})
