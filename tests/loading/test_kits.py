"""The file that the maker saves."""

import json
from base64 import b64encode
from dataclasses import fields

import pytest
from helpers import ROOT, STORED, faults, file

from gofish_print import Options, play, render
from gofish_print.loading.kits import KEYS

CONTENT = ROOT / "content"
PAIRS = {"name": "Ours.txt", "text": "sol,sun\nmar,sea\nojo,eye\npan,bread\nuva,grape"}


def kit(**keys):
    return file(json.dumps({"gofish_kit": 1, **keys}), "kit.json")


def made(**options):
    return render(Options(format="html", **options)).data


def test_a_kit_can_hold_every_option():
    assert set(KEYS) == {field.name for field in fields(Options)} - {"format", "kit", "overriding"}


def test_the_stored_kit_opens():
    html = made(kit=STORED / "kit.json").decode()
    assert all(text in html for text in ("Sala 4", "No peeking.", "¿Ves ", "bread", "3 cards each"))


def test_other_options_override_it_and_rules_are_set_last():
    saved = kit(ink="low", seed=4, variants=["pairs"], rules=["refill=3", "lucky_fish=no"])
    assert made(kit=saved, seed=5, rules=["refill=5"]) == made(
        ink="low", seed=5, variants=["pairs"], rules=["refill=5", "lucky_fish=no"]
    )
    assert next(play(Options(kit=kit(names=["Al", "Bo"])))).record()["hands"].keys() == {"Al", "Bo"}


def test_a_typed_default_overrides_it_and_it_is_never_written_over(command, folder):
    (folder / "kit.json").write_bytes(kit(ink="low", lang="fr", sheets=["scores"]).data)
    run = command("--kit", "kit.json", "--ink", "color", "--format", "html", "-o", "-")
    assert run.stdout == made(lang="fr", sheets=["scores"]).decode()
    assert (
        "is an input file"
        in command("--kit", "kit.json", "--format", "html", "-o", "kit.json").stderr
    )


def test_another_deck_is_not_read_by_the_kits_answers():
    saved, other = (
        kit(deck=PAIRS, separator=",", columns=["word", "skip"]),
        file("a - b\nc - d\ne - f\ng - h", "x.txt"),
    )
    assert made(kit=saved, deck=other) == made(deck=other)


def test_its_deal_is_dealt_as_typed():
    assert b"4 cards each" in made(kit=kit(deck=PAIRS, separator=",", rules=["deal=4"]))


SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


def pictured(picture, data=None):
    pictures = [{"name": picture, "base64": b64encode(data.encode()).decode()}] if data else []
    return {
        "name": "a.csv",
        "text": f"word,picture\na,{picture}\nb,🐈\nc,🐕\nd,🐄",
        "pictures": pictures,
    }


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"deck": "secret.txt"}, "Unknown deck"),
        ({"deck": "."}, "Unknown deck"),
        ({"lang": "secret.yaml"}, "Unknown language"),
        ({"variants": ["secret.yaml"]}, "Unknown variant"),
        ({"font": "secret.txt"}, "is damaged"),
        ({"kit": "secret.txt"}, "Unknown option"),
        ({"output": "secret.txt"}, "Unknown option"),
        ({"deck": {"name": "secret.txt", "path": "secret.txt"}}, "is damaged"),
        ({"variants": [{"name": "a.yaml", "text": "extends: secret.yaml"}]}, "none comes with"),
        ({"deck": pictured("secret.svg")}, "none comes with"),
        ({"deck": pictured("http://127.0.0.1:9/a.png")}, "none comes with"),
        ({"deck": pictured("a.svg", SVG.format("<script>1</script>"))}, "holds a script"),
        (
            {"deck": pictured("a.svg", SVG.format('<use href="secret.svg#a"/>'))},
            "refers to another file",
        ),
        ({"deck": {"name": "\x1b[2J.txt", "text": "a"}}, "cannot be the name"),
        ({"seed": True}, "is damaged"),
        ({"gap": float("nan")}, "must be from 0 to 20"),
        ({"title": "\ud800"}, "cannot be printed"),
        ({"rules": ["deal=5"] * 101}, "is damaged"),
        ({"gofish_kit": "1"}, "not a kit"),
        ({"gofish_kit": 4}, "later version"),
        ({"gofish_kits": 1}, "several kits"),
    ],
    ids=range(21),
)
def test_a_strangers_kit_reaches_no_file_host_or_script(folder, keys, problem):
    for name, text in {
        "secret.txt": "a\nb\nc\nd",
        "secret.yaml": "extends: en",
        "secret.svg": SVG,
    }.items():
        (folder / name).write_text(text)
    (fault,) = faults(kit=kit(**keys))
    assert problem in fault


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b"name: Ours"], ids=range(5)
)
def test_any_other_file_is_named_as_no_kit(data):
    assert faults(kit=file(data, "x.json")) == ["x.json: This is not a kit that the maker saved."]
