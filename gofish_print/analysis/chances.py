"""Exact probabilities of deals and of repeated tries."""

from bisect import bisect, bisect_left
from fractions import Fraction
from itertools import accumulate
from math import comb


def at_least_one(matches: int, unseen: int, hand: int) -> Fraction:
    """Return the chance that a hand dealt from the unseen cards holds any match among them."""
    return 1 - Fraction(comb(unseen - matches, hand), comb(unseen, hand))


def dealt_a_book(ranks: int, per_rank: int, book: int, hand: int) -> Fraction:
    """Return the chance that a hand holds at least `book` cards of some rank."""
    bookless = [1] + [0] * hand  # the hands of each size that hold none, a rank at a time
    for _ in range(ranks):
        bookless = [
            sum(bookless[size - held] * comb(per_rank, held) for held in range(min(book, size + 1)))
            for size in range(hand + 1)
        ]
    return 1 - Fraction(bookless[hand], comb(ranks * per_rank, hand))


def likely_counts(chance: Fraction, tries: int) -> range:
    """Return the numbers of successes that leave out at most one run in forty at either end."""
    each = [comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)]
    up_to = list(accumulate(each))
    return range(bisect(up_to, Fraction(1, 40)), bisect_left(up_to, Fraction(39, 40)) + 1)
