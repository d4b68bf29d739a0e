import json

import pytest
from helpers import PRESETS, faults, file, text

from gofish_print import Options, play

LUCKY_BOOK = """hands:
  Ada: [5S, 5H, KD]
  Ben: [5C, 2D]
  Cy: [4H, JS]
pond: [5D]
asks:
  - {ask: Ben, for: 5}
  - {ask: Cy, for: 5}
"""
LAST_CARD = "hands: {Ada: [4S, 9H], Ben: [4C]}\npond: [9D]\nasks: [{ask: Ben, for: 4}]"


def played(scenario, variant="classic"):
    (game,) = play(Options(scenario=file(scenario), variants=[variant]))
    return game


def test_the_record_holds_the_asks_and_the_table_afterwards():
    record = played(LUCKY_BOOK).record()
    assert (record["pond"][0], len(record["pond"])) == ("5D", 45)
    assert record["asks"] == [
        {"player": "Ada", "ask": "Ben", "for": "5", "got": ["5C"], "drew": None},
        {"player": "Ada", "ask": "Cy", "for": "5", "got": [], "drew": "5D"},
    ]
    assert record["end"] == {
        "hands": {"Ada": ["KD"], "Ben": ["2D"], "Cy": ["4H", "JS"]},
        "books": {"Ada": 1, "Ben": 0, "Cy": 0},
        "next": "Ada",
        "winners": None,
    }


def test_the_rules_decide_the_outcome():
    assert played(LUCKY_BOOK, "no-lucky-fish").record()["end"]["next"] == "Ben"
    assert played(LAST_CARD).record()["end"]["hands"]["Ben"] == ["9D"]
    assert played(LAST_CARD, "pagat").record()["end"]["winners"] == ["Ada", "Ben"]


def test_a_scenario_is_narrated_and_pictured():
    told = "Ben gives a 4. Ada has nobody to ask. Now it is Ben’s turn. Ben has no cards, and so draws one card."
    assert told in "\n".join(played(LAST_CARD).narration())
    assert told in text(scenario=file(LAST_CARD))


def test_letter_case_and_suit_signs_do_not_matter():
    typed = LUCKY_BOOK.replace("5S", "5♠").replace("KD", "kd").replace("ask: Ben", "Ask: ben")
    assert played(typed).record() == played(LUCKY_BOOK).record()


@pytest.mark.parametrize("variant", PRESETS)
def test_a_record_replays_as_a_scenario(variant):
    (game,) = play(Options(variants=[variant]))
    record = game.record()
    asks = [{"ask": ask["ask"], "for": ask["for"]} for ask in record["asks"]]
    scenario = json.dumps({"hands": record["hands"], "pond": record["pond"], "asks": asks})
    assert played(scenario, variant).record() == record


@pytest.mark.parametrize(
    ("old", "new", "variant", "fault"),
    [
        ("for: 5", "for: Q", "classic", "line 7: Ada holds no Queen"),
        ("", "", "pairs", "line 7: Ada holds no 5"),
        ("ask: Cy", "ask: Ada", "classic", "line 8: It is Ada’s own turn"),
        ("ask: Cy", "ask: Cyd", "classic", "line 8: Unknown player “Cyd”. Did you mean “Cy”?"),
        ("JS", "5S", "classic", "line 4: There is no 5S left"),
        ("JS", "1X", "classic", "line 4: “1X” is not a card"),
        ("asks:", "other_cards: gone\nasks:", "classic", "line 6: With the other cards gone, KD,"),
        ("", "", "authors", "line 5: These rules deal every card"),
        ("", "", "ask-by-suit", "line 7: “5” is not a card"),
        ("", "", "color-pairs", "line 7: “5” is not a card"),
        ("  Cy", "  Ben", "classic", "line 4: “Ben” is already set on line 3"),
    ],
)
def test_a_wrong_scenario_is_refused_at_its_line(old, new, variant, fault):
    found = faults(scenario=file(LUCKY_BOOK.replace(old, new, 1)), variants=[variant])
    assert found[0].startswith(f"mine.yaml, {fault}")


def test_asking_past_your_neighbour_is_refused_with_whom_to_ask():
    (fault,) = faults(scenario=file(LUCKY_BOOK), rules=["ask_whom=left"])
    assert fault == "mine.yaml, line 8: Ada may not ask Cy here. Ask Ben."


def test_a_scenario_may_seat_eight():
    hands = ", ".join(f"{name}: [{rank}S]" for rank, name in enumerate("ABCDEFGH", 2))
    record = played(f"hands: {{{hands}}}\nasks: [{{ask: H, for: 2}}]").record()
    assert (len(record["hands"]), record["asks"][0]["ask"]) == (8, "H")


def test_a_scenario_with_no_cards_is_refused():
    (fault,) = faults(
        scenario=file("hands: {A: [], B: []}\nother_cards: gone"), variants=["first-out"]
    )
    assert "No card is in play" in fault
