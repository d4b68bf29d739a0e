"""Each answer is worked out again from the printed question, with no help from the engine."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from helpers import SUIT_LETTERS, html, pictured, rank_named, setup_for, words

WANT = r"(?:any|an?|the) (\w+)(?: of (\w+))?"
COUNTS = {"one": 1, "two": 2, "three": 3}


def rank(code):
    return code[:-1]


def matching(hand, wording):
    named, suit = re.search(rf"(?:for|have|draw) {WANT}", wording).groups()
    want = rank_named(named) + SUIT_LETTERS.get(suit, "")
    return want, [code for code in hand if want in (code, rank(code))]


class Pupil:
    """Says of each choice whether it is right."""

    def __init__(self, puzzle, rules):
        self.puzzle, self.rules = puzzle, rules
        self.wording = words(puzzle.select_one(".wording"))
        self.groups = [pictured(group) for group in puzzle.select(".group")]

    def may(self, hand, wording):
        want, held = matching(hand, wording)
        if self.rules.ask_for.name == "rank":
            return bool(held)
        return not held and rank(want) in map(rank, hand)

    def match(self, text, cards):
        return rank(cards[0]) == rank(self.groups[0][0])

    def count(self, text, cards):
        size = 2 if "pairs" in self.wording else 4
        return int(text) == sum(n // size for n in Counter(map(rank, self.groups[0])).values())

    def winner(self, text, cards):
        rows = {words(row.b): row for row in self.puzzle.select(".piles")}
        if self.rules.ending.name == "first_out":
            return "no cards left" in words(rows[text])
        return len(rows[text].select("img")) == max(len(row.select("img")) for row in rows.values())

    def may_ask(self, text, cards):
        return self.may(self.groups[0], text)

    def happens(self, text, cards):
        owed = len(matching(self.groups[1], self.wording)[1])
        given = 0 if "Go fish" in text else COUNTS[text.split()[2]]
        return given == (min(owed, 1) if self.rules.hand_over == "one" else owed)

    def whose_go(self, text, cards):
        seats = re.search(r"are (\w+), (\w+) and (\w+)\.", self.wording).groups()
        asker, asked = re.search(r"(\w+) asks (\w+) for", self.wording).groups()
        left = seats[(seats.index(asker) + 1) % 3]
        if matching(self.groups[1], self.wording)[1]:
            return text == (asker if self.rules.go_again else left)
        if self.rules.lucky_fish and self.groups[2:] and matching(self.groups[2], self.wording)[1]:
            return text == asker
        return text == (asked if self.rules.next_player == "asked" else left)

    def foul(self, text, cards):
        return bool(matching(cards, text)[1]) if "Go fish" in text else not self.may(cards, text)

    def whom(self, text, cards):
        asks = re.findall(rf"(\w+) asked \w+ for {WANT}", self.wording)
        held = set(map(rank, self.groups[0]))
        return any(name == text and rank_named(named) in held for name, named, _ in asks)

    def draw_chance(self, text, cards):
        pond = self.groups[0]
        return Fraction(text) == Fraction(len(matching(pond, self.wording)[1]), len(pond))

    def deal_chance(self, text, cards):
        unseen, dealt = map(int, re.search(r"Of the (\d+) .* got (\d+)\.", self.wording).groups())
        places = list(combinations(range(unseen), len(self.groups[0])))
        return Fraction(text) == Fraction(sum(min(p) < dealt for p in places), len(places))


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "rules",
    [
        [],
        ["book=pair", "go_again=no", "lucky_fish=no"],
        ["ask_for=card", "deal=all", "next_player=asked"],
        ["hand_over=one", "ending=first_out"],
        ["ask_for=card", "book=pair", "ending=hand_or_pond_empty"],
    ],
    ids=" ".join,
)
def test_each_question_has_one_right_answer_and_the_key_gives_it(rules, level):
    for seed in range(5):
        options = {"rules": rules, "level": level, "seed": seed}
        sheet, key = (html(sheets=[name], **options) for name in ("worksheet", "answers"))
        assert f"Version {seed}" in words(sheet.header) and f"Version {seed}" in words(key.header)
        assert len(sheet.select(".puzzle")) == 6
        assert not sheet.select(".right, .why")
        for puzzle, marked in zip(sheet.select(".puzzle"), key.select(".puzzle"), strict=True):
            judge = getattr(Pupil(puzzle, setup_for(*rules).rules), puzzle["class"][-1])
            choices = puzzle.select(".choice")
            (right,) = (c for c in choices if judge(words(c.select_one(".option")), pictured(c)))
            assert words(marked).startswith(words(puzzle))
            assert words(marked.select_one(".right")) == words(right)
            assert words(marked.select_one(".why")).startswith(f"Answer: {words(right)[0]}.")
