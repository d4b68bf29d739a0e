"""Does the English practice pages as a child would, and fails on what is false or unfair."""

import re
from base64 import b64decode
from fractions import Fraction
from itertools import combinations, pairwise
from urllib.parse import unquote

from helpers import words


def drawing(picture):
    """The source of an SVG on the page."""
    kind, data = picture["src"].split(",", 1)
    return b64decode(data).decode() if kind.endswith("base64") else unquote(data)


def is_true(equation):
    left, right = (
        sum(map(int, re.findall(r"-?\d+", re.sub(r"−\s*", "-", side))))
        for side in equation.split("=")
    )
    return left == right


def check_sums(element):
    for equation in re.findall(r"\d+ \+ \d+ = \d+", words(element)):
        assert is_true(equation)


def sign_between(deck, one, other):
    first, second = deck.values[one.name], deck.values[other.name]
    return "=" if first == second else "≈" if abs(first - second) < Fraction(1, 200) else ""


class Learner:
    """Does one practice task from the child's page, and holds the key's page to that."""

    def __init__(self, deck, task, key):
        self.deck, self.task, self.key = deck, task, key

    def _belong(self, one, other):
        """Whether a child could fairly put these two tiles together."""
        deck = self.deck
        return any(
            deck.needs(a) == b.kin or (deck.values and sign_between(deck, a, b))
            for a in deck.could_be(one)
            for b in deck.could_be(other)
        )

    def _only(self, tile, choices):
        (match,) = (choice for choice in choices if self._belong(tile, choice))
        return match

    def join(self):
        left, right = (self.task.select(f".{side} .tile-face") for side in ("prompt", "match"))
        ends = [right.index(self._only(tile, right)) for tile in left]
        assert sorted(ends) == list(range(len(left))) != ends
        assert "<path" not in drawing(self.task.select_one(".links"))
        lines = re.findall(
            r"M[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)", drawing(self.key.select_one(".links"))
        )
        rows = sorted(float(start) for start, _ in lines)
        drawn = {rows.index(float(start)): rows.index(float(end)) for start, end in lines}
        assert drawn == dict(enumerate(ends))

    def odd(self):
        for row, marked in zip(
            *(page.select(".odd-row") for page in (self.task, self.key)), strict=True
        ):
            tiles = row.select(".tile-face")
            others = [tiles[:n] + tiles[n + 1 :] for n in range(len(tiles))]
            odd = [all(self._belong(*two) for two in combinations(rest, 2)) for rest in others]
            assert len(tiles) >= 3 and odd.count(True) == 1
            assert odd == [bool(item.select(".cross")) for item in marked.select(".item")]

    def write(self):
        deck, bank = self.deck, self.task.select(".bank .tile-face")
        for row, marked in zip(
            *(page.select(".write-row") for page in (self.task, self.key)), strict=True
        ):
            prompt, answer = row.select_one(".tile-face"), deck.read(marked.select_one(".answer"))
            card = deck.card(prompt)
            if bank:
                assert deck.read(self._only(prompt, bank)) == answer
            else:
                partners = {c.name for c in deck.cards if deck.go_together(card, c)}
                assert (partners - {card.name} or partners) == {answer}
            sign = sign_between(deck, card, deck.named(answer)[0]) if deck.values else ""
            assert words(row.select_one(".sign")) == sign
            assert deck.read(prompt) != answer

    def spell(self):
        bank = list(map(words, self.task.select(".bank .tile-face")))
        for row, marked in zip(
            *(page.select(".write-row") for page in (self.task, self.key)), strict=True
        ):
            gapped = "".join(words(row.select_one(".tile-face")).split())
            (word,) = (each for each in bank if re.fullmatch(gapped.replace("_", "."), each))
            assert "_" in gapped and words(marked.select_one(".answer")) == word

    def sort(self):
        read, headings = self.deck.read, self.task.select(".family-name")
        found = {read(heading): [] for heading in headings}
        for tile in self.task.select(".bank .tile-face"):
            found[read(self._only(tile, headings))].append(read(tile))
        for column, marked in zip(
            *(page.select(".sorted") for page in (self.task, self.key)), strict=True
        ):
            members = found[read(column.select_one(".family-name"))]
            assert len(column.select(".member-line")) == len(members)
            assert sorted(map(read, marked.select(".answer"))) == sorted(members)

    def sums(self):
        for item, marked in zip(
            *(page.select(".sum") for page in (self.task, self.key)), strict=True
        ):
            box = item.select_one(".write-box")
            (missing,) = (
                n for n in range(101) if is_true(f"{box.previous_sibling} {n} {box.next_sibling}")
            )
            assert words(marked.select_one(".answer")) == str(missing)
            if item.img:
                dots = [drawing(each.img).count("<circle") for each in (item, marked)]
                assert dots == [self.deck.total - missing, self.deck.total]

    def trace(self):
        models = list(map(self.deck.read, self.task.select(".model")))
        assert len(set(models)) == len(models) and all(map(self.deck.named, models))
        traced = [" ".join(word["data-word"].split()) for word in self.task.select(".traced")]
        assert traced == (models if "Trace it" in words(self.task.h2) else [])
        written = list(map(self.deck.read, self.key.select(".answer")))
        assert written == [word for word in models for _ in range(1 if traced else 2)]


def check_practice(sheet, key, deck):
    """Returns the kinds of task that it did."""
    assert not sheet.select(".answer, .cross")
    tasks = sheet.select(".task")
    assert tasks
    for task, marked in zip(tasks, key.select(".task"), strict=True):
        assert list(map(str, task.select(".prompt, .match, .bank"))) == list(
            map(str, marked.select(".prompt, .match, .bank"))
        )
        getattr(Learner(deck, task, marked), task["class"][-1])()
    return [task["class"][-1] for task in tasks]


def check_sets(sheet, deck):
    """Every set is there once, with a box to tick and only true signs."""
    listed = []
    for entry in sheet.select(".one-set"):
        assert len(entry.select(".tick-box")) == 1
        heading = entry.select_one(".family-name")
        if deck.total:
            assert is_true(" ".join(map(words, entry.select(".item, .sign"))))
            listed.append(sorted({words(item) for item in entry.select(".item")[:2]}))
            continue
        cards = [
            next(
                card
                for card in deck.could_be(item)
                if not heading or card.kin == deck.read(heading)
            )
            for item in entry.select(".item")
        ]
        signs = [sign_between(deck, *two) for two in pairwise(cards) if deck.values]
        assert list(map(words, entry.select(".sign"))) == signs
        listed.append(sorted(set(cards)))
    if deck.total:
        assert sorted(listed) == sorted(
            map(sorted, {frozenset(c.kin for c in cards) for cards in deck.sets})
        )
    else:
        assert sorted(listed) == sorted(sorted(set(cards)) for cards in deck.sets)
