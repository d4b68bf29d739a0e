"""What a card is worth, or the time that it shows."""

import ast
import operator
import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

_SIGNS = str.maketrans("−–×x·÷:⁄[]\xa0\u202f", "--***///()  ")
_NUMBER = re.compile(
    r"(?P<before>[$€£] ?)?(?:(?:(?P<whole>\d+) )?(?P<over>\d+)\|(?P<under>\d+)"
    r"|(?P<units>\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.(?P<decimals>\d+))?)"
    r"(?P<power>[⁰¹²³⁴-⁹]{1,2})? ?(?P<after>[%$€£¢]|(?:ct|c|p)\b)?"
)
_HUNDREDTHS = ("%", "¢", "ct", "c", "p")
_MONEY = "money"
_OPERATORS: dict[type, Any] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.USub: operator.neg, ast.UAdd: operator.pos,
}  # fmt: skip
_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?:[:h]| h |\.(?=\d\d ?[apu]))(?P<minute>[0-5]\d))?"
    r" ?(?P<mark>(?P<half>[ap])\.? ?m\.?|o['’]clock|uhr|h|heures?)?"
)


class Amount(NamedTuple):
    value: Fraction
    unit: str = ""  # money; or a or p, for a time that says which half of the day it is in
    last_place: Fraction | None = None  # of a plain number, which may be rounded
    is_plain: bool = False  # a whole number or a sum of money, with nothing to work out

    def equals(self, other: "Amount") -> bool:
        if {self.unit, other.unit} == {_MONEY, ""}:  # a bare 36 beside coins counts cents
            money, bare = (self, other) if self.unit else (other, self)
            return bare.value in (money.value, 100 * money.value)
        return self.value == other.value and {self.unit, other.unit} != {"a", "p"}

    def rounds(self, exact: "Amount") -> bool:
        """As 0.67 does 2/3, with a half going up. A whole number rounds only a decimal."""
        place = self.last_place
        if not place or self.unit != exact.unit or (place == 1 and not exact.last_place):
            return False
        rounded = (abs(exact.value) / place + Fraction(1, 2)) // 1 * place
        return self.value == (rounded if exact.value > 0 else -rounded)


def sign_between(left: Amount | None, right: Amount | None) -> str:
    """= for one value, ≈ if one is the other rounded, and nothing if neither is true."""
    if not (left and right):
        return ""
    if left.equals(right):
        return "="
    return "≈" if left.rounds(right) or right.rounds(left) else ""


def exact_amount(amounts: Sequence[Amount]) -> Amount | None:
    """The one that all the others equal or round, if there is one."""
    agreed = (
        one for one in amounts if all(each.equals(one) or each.rounds(one) for each in amounts)
    )
    return next(agreed, None)


def has_decimal_commas(texts: Iterable[str]) -> bool:
    """Whether 1,250 is one and a quarter in this list."""
    return any(re.search(r"\b0,\d|\d,(\d\d?|\d{4,})\b", text) for text in texts)


def read_amount(text: str, decimal_commas: bool = False) -> Amount | None:
    """Of a number, or of a sum with any of + − × ÷ and brackets."""
    text = re.sub(r" ?= ?[?_□]*$", "", text)
    text = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKD", sign[0]), text)
    text = " ".join(re.sub(r"(?<=\d)[/⁄](?=\d)", "|", text).translate(_SIGNS).split())
    if decimal_commas:
        text = _with_points(text)
    numbers: list[Amount] = []

    def as_a_name(found: re.Match[str]) -> str:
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
    return Amount(value, max(number.unit for number in numbers))


def _with_points(text: str) -> str:
    """1.250,5 as 1250.5."""
    return re.sub(r"\b([1-9]\d{0,2})\.(?=\d{3}\b)", r"\1", text).replace(",", ".")


def _number(found: re.Match[str]) -> Amount:
    parts = found.groupdict("")
    unit = _MONEY if parts["before"] or parts["after"] not in ("", "%") else ""
    scale = Fraction(1, 100 if parts["after"] in _HUNDREDTHS else 1)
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
    match node:
        case ast.Name(name):
            return numbers[int(name[1:])].value
        case ast.UnaryOp(sign, operand):
            return Fraction(_OPERATORS[type(sign)](_worked_out(operand, numbers)))
        case ast.BinOp(left, sign, right):
            operands = _worked_out(left, numbers), _worked_out(right, numbers)
            return Fraction(_OPERATORS[type(sign)](*operands))
    raise SyntaxError


def read_time(text: str) -> Amount | None:
    """In minutes round a clock's face, so that 16:30 is 4:30."""
    found = _TIME.fullmatch(" ".join(text.lower().split()))
    if not found or not (found["minute"] or found["mark"]) or (hour := int(found["hour"])) > 24:
        return None
    half = found["half"] or ("a" if hour in (0, 24) else "p" if hour > 12 else "")
    return Amount(Fraction(hour % 12 * 60 + int(found["minute"] or 0)), half)
