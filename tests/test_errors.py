"""Errors and notices are data, which each door words."""

import re
from pathlib import Path

import pytest
from helpers import file

import gofish_print
from gofish_print import InputError, Options, render
from gofish_print.built_in import content
from gofish_print.game.engine import Foul
from gofish_print.options import CHOICES

PACKAGE = Path(gofish_print.__file__).parent
TOPICS = [path.stem for path in (PACKAGE.parent / "content" / "errors").glob("*.yaml")]
WORDED = {f"{topic}.{name}" for topic in TOPICS for name in content(f"errors/{topic}.yaml")}


def test_every_code_has_words_and_all_words_have_a_code():
    source = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(rf'"((?:{"|".join(TOPICS)})\.(?!yaml|html|js|css)\w+)"', source))
    used -= set(content("languages/en.yaml")["messages"])
    things = re.findall(r'(?:unknown|chosen|picked|inputs\.find)\(\s*"([a-z ]+)"', source)
    used |= {f"things.{name.replace(' ', '_')}" for name in (*things, *CHOICES, "key")}
    used |= {f"lists.{name}" for name in content("list_patterns.yaml")["debris"]}
    assert used | {f"scenarios.{foul}" for foul in Foul} == WORDED


def test_a_fault_carries_its_code_arguments_and_field():
    with pytest.raises(InputError) as error:
        render(Options(groups=99, rules=["refill=x"], deck=file("a\nb", "few.txt")))
    groups, deck, rule = error.value.faults
    assert (groups.option, groups.problem.code) == ("groups", "options.out_of_range")
    assert (deck.source, deck.problem.arguments["books"]) == ("few.txt", 2)
    assert (rule.option, rule.switch) == ("rules", "refill")
    assert groups.message == "--groups must be from 1 to 30, not 99."
    assert groups.problem.worded({"options.out_of_range": "Up to {most}."}) == "Up to 30."


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "make-101"},
        {"deck": "make-2"},
        {"deck": "animals", "faces": "apart", "copies": 3},
        {"deck": "contractions", "faces": "pictures"},
        {"deck": "numbers-to-ten", "variants": ["color-pairs"]},
    ],
)
def test_no_error_about_a_ready_deck_names_a_file_or_a_line_of_one(options):
    with pytest.raises(InputError) as error:
        render(Options(format="html", **options))
    assert not re.search(r"\.yaml|line \d", str(error.value))
