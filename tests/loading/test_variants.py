import pytest
from helpers import context_for, faults, file, setup_for

ROOM_12 = """name: Room 12 rules
extends: pairs
players: {min: 2, max: 4}
rules:
  lucky_fish: false
  deal: {2: 6, 4: 4}
"""


def test_later_variants_set_only_what_they_name_and_rules_come_last():
    rules = setup_for("refill=2", variants=["pairs", "redraw", "no-lucky-fish"]).rules
    assert (rules.book.name, rules.lucky_fish, rules.refill.cards) == ("pair", False, 2)


def test_a_file_works_like_a_preset():
    context = context_for(variants=[file(ROOM_12)])
    assert (context.edition, context.setup.players) == ("Room 12 rules", range(2, 5))
    assert context.variant.changes == ["deal", "book", "lucky_fish"]
    assert [context.setup.hand_size(players) for players in (2, 3, 4)] == [6, 6, 4]


@pytest.mark.parametrize(
    "saved",
    [
        ROOM_12.replace("\n", "\r\n").encode("utf-8-sig"),
        ROOM_12.encode("utf-16"),
        ROOM_12.upper(),
        ROOM_12.replace("lucky_fish: false", "Lucky fish: No").replace("2: 6, 4: 4", "4:4, 2:6"),
        f"---\n\n# ours\n{ROOM_12}\n---\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_rules(saved):
    assert setup_for(variants=[file(saved)]).rules == setup_for(variants=[file(ROOM_12)]).rules


def test_a_file_may_extend_one_beside_it_but_not_itself(folder):
    (folder / "base.yaml").write_text(ROOM_12)
    (folder / "mine.yaml").write_text("extends: base.yaml")
    assert setup_for(variants=["mine.yaml"]).rules.book.name == "pair"
    (folder / "base.yaml").write_text("extends: mine.yaml")
    assert "without end" in faults(variants=["mine.yaml"])[0]


def test_every_fault_is_told_at_once_with_its_line_and_a_remedy():
    broken = "nmae: x\nextends: pars\nbook: pair\nrules:\n  refill: lots\n  ending: all_books\n  ending: first_out\n"
    found = faults(variants=[file(broken), "athors"], rules=["book=pear", "go"], paper="a5")
    expected = [
        "Unknown paper “a5”. Choose from: letter, a4.",
        "mine.yaml, line 1: Unknown key “nmae”. Did you mean “name”?",
        "mine.yaml, line 2: Unknown variant “pars”. Did you mean “pairs”?",
        "mine.yaml, line 3: “book” belongs under “rules:”.",
        "mine.yaml, line 5: “refill” cannot be “lots”. Write a whole number from 1 to 25, or “deal” or “top_up”.",
        "mine.yaml, line 7: “ending” is already set on line 6.",
        "Unknown variant “athors”. Did you mean “authors”?",
        "--rule “book=pear”: “book” cannot be “pear”. Write “set” or “pair” or “color_pair”.",
        "--rule “go”: Write NAME=VALUE",
    ]
    assert [fault[: len(start)] for fault, start in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("go_again: false\n  hand_over: one", "line 3: “go_again: false” with “hand_over: one”"),
        ("ask_for: card\n  go_again: false", "line 3: “go_again: false” with “ask_for: card”"),
        ("deal: all\n  ending: hand_or_pond_empty", "over before the first ask"),
        ("deal: all\nplayers: 2", "three players or more"),
        ("deal: 9", "6 players leaves none of the 52 for the pond. Deal them 8 at most"),
        ("deal: {3: 5}", "no hand size for fewer than 3"),
        ("deal: {2: x}", "line 2: “deal” cannot be “x”"),
        ("book: pair\nplayers: {min: 5, max: 3}", "more than the most"),
        ("book: [pair", "not valid YAML"),
        ("book: &a pair\n  ending: *a", "Aliases are not read"),
    ],
)
def test_an_unplayable_file_is_refused_with_the_reason(rules, reason):
    (fault,) = faults(variants=[file(f"rules:\n  {rules}\n")])
    assert reason in fault


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"variants": ["authors"], "players": 2}, "for 3 to 6 players, not 2"),
        ({"players": 9}, "For a class of 9, use --children 9"),
        ({"names": list("ABCDEFGHI")}, "8 can play at most"),
        ({"names": ["Al", "al"]}, "Two players are called"),
        ({"names": ["A", "B", "C"], "players": 2}, "3 names for 2 players"),
        ({"names": ["A" * 21, "B"]}, "too long"),
        ({"variants": ["nowhere.yaml"]}, "Cannot read “nowhere.yaml”"),
    ],
)
def test_a_wrong_table_is_refused(options, reason):
    (fault,) = faults(**options)
    assert reason in fault


def test_example_names_fill_the_other_seats():
    assert context_for(names=["Eli"], players=3).names == ("Eli", "Nora", "Zoe")


@pytest.mark.parametrize(
    ("deck", "size"),
    [("animals", 2), ("families", 2), ("make-ten", 2), (file("do,did,done\ngo,went,gone\nsee,saw,seen\nbe,was,been", "a.csv"), 3)],
)  # fmt: skip
def test_a_first_game_works_with_any_deck_and_says_what_gave_way(deck, size):
    context = context_for(deck=deck, variants=["first-game"])
    assert (context.deck.book_size, context.setup.rules.typed("hands")) == (size, "open")
    assert len(context.deck.cards) == len(context_for(deck=deck).deck.cards)
    assert str(context.edition).endswith("A first game")
    codes = [notice.code for notice in context.notices]
    assert ("rules.whole_deck" in codes, "rules.whole_sets" in codes) == (True, size == 3)
