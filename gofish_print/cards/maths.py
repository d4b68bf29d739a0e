"""Reads what a card is worth, or the time that it shows."""

import ast
import operator
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from gofish_print.built_in import content

_SIGNS = str.maketrans("−–×x·÷:⁄[]\xa0\u202f", "--***///()  ")
_NUMBER = re.compile(
    r"(?P<before>[$€£] ?)?(?:(?:(?P<whole>\d+) )?(?P<over>\d+)\|(?P<under>\d+)"
    r"|(?P<units>\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.(?P<decimals>\d+))?)"
    r"(?P<power>[⁰¹²³⁴-⁹]{1,2})? ?(?P<after>[%$€£¢]|[^\W\d_⁰¹²³⁴-⁹]+\.?)?"
)
_MONEY = "$€£"
AM, PM = "a", "p"
_OPERATORS: dict[type, Any] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.USub: operator.neg, ast.UAdd: operator.pos,
}  # fmt: skip
_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?:[:h]| h |\.(?=\d\d ?[apu]))(?P<minute>[0-5]\d))?"
    r" ?(?P<mark>(?P<half>[ap])\.? ?m\.?|o['’]clock|uhr|h|heures?)?"
)


class Amount(NamedTuple):
    """A number, a sum of money or a time of day, as read from a card."""

    value: Fraction
    # One sign for each unit that it may be in. Cents are of "$€", and 4:30 is of AM and PM.
    units: str = ""
    last_place: Fraction | None = None  # of a plain number, which may be rounded
    is_plain: bool = False  # a whole number or a sum of money, with nothing to work out

    def equals(self, other: "Amount") -> bool:
        """Tell whether two amounts are equal; a bare number equals money in units or in cents."""
        if bool(self.units) != bool(other.units):  # a bare 36 beside coins counts cents
            money, bare = (self, other) if self.units else (other, self)
            return bare.value in (money.value, 100 * money.value)
        return self.value == other.value and self.shares_a_unit(other)

    def shares_a_unit(self, other: "Amount") -> bool:
        """Tell whether two amounts have a unit in common, or both have none."""
        return self.units == other.units or not set(self.units).isdisjoint(other.units)

    def rounds(self, exact: "Amount") -> bool:
        """Tell whether this amount is `exact` rounded, as 0.67 is 2/3 rounded.

        A half rounds up. A whole number counts only as the rounding of a decimal.
        """
        place = self.last_place
        if not place or not self.shares_a_unit(exact) or (place == 1 and not exact.last_place):
            return False
        rounded = (abs(exact.value) / place + Fraction(1, 2)) // 1 * place
        return self.value == (rounded if exact.value > 0 else -rounded)


def sign_between(left: Amount | None, right: Amount | None) -> str:
    """Return "=" for equal amounts, "≈" if one is the other rounded, or else an empty string."""
    if not (left and right):
        return ""
    if left.equals(right):
        return "="
    return "≈" if left.rounds(right) or right.rounds(left) else ""


def exact_amount(amounts: Sequence[Amount]) -> Amount | None:
    """Return the amount that all the others equal or are roundings of, if there is one."""
    agreed = (
        one for one in amounts if all(each.equals(one) or each.rounds(one) for each in amounts)
    )
    return next(agreed, None)


def read_amount(text: str, decimal_commas: bool = False) -> Amount | None:
    """Read a number, or work out a sum with any of + − × ÷ and brackets.

    Return None if the text is neither.
    """
    text = re.sub(r" ?= ?[?_□]*$", "", text)
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKD", sign[0]), text)
    text = " ".join(re.sub(r"(?<=\d)[/⁄](?=\d)", "|", text).translate(_SIGNS).split())
    if decimal_commas:
        text = _with_points(text)
    numbers: list[Amount] = []

    def as_a_name(found: re.Match[str]) -> str:
        """Store a matched number, and return a name such as `_0` to stand in its place."""
        numbers.append(_number(found))
        return f" _{len(numbers) - 1} "

    try:
        formula = _NUMBER.sub(as_a_name, text)
        if "_" in text or not re.fullmatch(r"[-+*/() _\d]+", formula):
            return None
        value = _worked_out(ast.parse(formula.strip(), mode="eval").body, numbers)
    except (SyntaxError, KeyError, ZeroDivisionError):
        return None
    if len(numbers) == 1:
        return numbers[0]._replace(value=value)
    named = [number.units for number in numbers if number.units]
    units = "".join(sign for sign in _MONEY if named and all(sign in each for each in named))
    return Amount(value, units) if units or not named else None


def _with_points(text: str) -> str:
    """Rewrite numbers that have decimal commas with points, so that 1.250,5 becomes 1250.5."""
    grouped = r"(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)"
    return re.sub(grouped, lambda found: found[0].replace(".", ""), text).replace(",", ".")


@cache
def _units() -> dict[str, tuple[str, Fraction]]:
    """Map each sign or word that may stand by a number to its units and its share of one."""
    money = content("coins.yaml")["names"]
    found = {"": ("", Fraction(1)), "%": ("", Fraction(1, 100))}
    for key, share in (("whole", Fraction(1)), ("hundredth", Fraction(1, 100))):
        found |= {name: (units, share) for units, names in money[key].items() for name in names}
    return found


def _number(found: re.Match[str]) -> Amount:
    """Turn a match of `_NUMBER` into an amount.

    Raise `KeyError` if the number is followed by a word that is not a unit.
    """
    parts = found.groupdict("")
    unit, scale = _units()[parts["after"].lower().rstrip(".")]
    unit = parts["before"].strip() or unit
    power = int(unicodedata.normalize("NFKC", parts["power"] or "1"))
    if parts["over"]:
        fraction = int(parts["whole"] or 0) + Fraction(int(parts["over"]), int(parts["under"]))
        return Amount(fraction**power * scale, unit)
    place = Fraction(1, 10 ** len(parts["decimals"]))
    value = int(re.sub("[, ]", "", parts["units"]) + parts["decimals"]) * place
    if parts["power"]:
        return Amount(value**power * scale, unit)
    return Amount(value * scale, unit, place * scale, bool(unit) or place * scale == 1)


def _worked_out(node: ast.expr, numbers: Sequence[Amount]) -> Fraction:
    """Evaluate a parsed sum, in which the names _0, _1 and so on stand for `numbers`."""
    match node:
        case ast.Name(name):
            return numbers[int(name[1:])].value
        case ast.UnaryOp(sign, operand):
            return Fraction(_OPERATORS[type(sign)](_worked_out(operand, numbers)))
        case ast.BinOp(left, sign, right):
            operands = _worked_out(left, numbers), _worked_out(right, numbers)
            return Fraction(_OPERATORS[type(sign)](*operands))
    raise SyntaxError


def read_time(text: str, on_24_hours: bool = False) -> Amount | None:
    """Read a time in figures as minutes round a clock's face, or return None.

    The half of the day goes in its units, so that 16:30 is 4:30 in the afternoon.
    """
    found = _TIME.fullmatch(" ".join(text.lower().split()))
    if not found or not (found["minute"] or found["mark"]) or (hour := int(found["hour"])) > 24:
        return None
    halves = PM if 12 <= hour < 24 else AM
    if 1 <= hour <= 12 and not on_24_hours:
        halves = AM + PM
    return Amount(Fraction(hour % 12 * 60 + int(found["minute"] or 0)), found["half"] or halves)
