"""Reads sums and the page of sets as a child would, and fails on what is false."""

import re
from base64 import b64decode
from fractions import Fraction
from itertools import pairwise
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
