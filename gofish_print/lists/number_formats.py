"""Shows a number as a spreadsheet's format does. A format that cannot be copied is refused."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from babel.numbers import get_decimal_symbol, get_group_symbol

from gofish_print.errors import input_error
from gofish_print.words.number_styles import locale_of

_LONGEST_FORMAT = 255
_SYSTEM_TIME = "[$-F400]"  # what follows it is only how an American computer shows a time
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|.', re.IGNORECASE | re.DOTALL)
_LITERAL_SIGNS = re.compile(r"[^0-9#?.,/@a-zA-Z]")
_DIGITS = re.compile(r"([0#?,]*[0#?])?(?:\.([0#?]*))?(?:E\+(0+))?", re.IGNORECASE)
_FRACTION = re.compile(r"([0#?]+ +)?[#?0]+/(\?+|#+|[1-9]\d*)")
_TIME = re.compile(r"(hh?):mm(:ss)?( AM/PM)?", re.IGNORECASE)


def _sections(number_format: str) -> list[list[str]]:
    """Split a format into its tokens for positive numbers, negative ones, zero and text.

    Only the sections that the format gives are returned.
    """
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str | None:
    """Return what a token prints as it stands, or None if it stands for part of the value."""
    if len(token) == 1:
        return token if _LITERAL_SIGNS.match(token) else None
    if token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1]
    if currency := re.match(r"\[\$([^\]-]*)", token):
        return currency[1]
    is_colour = re.fullmatch(r"\[[A-Za-z]{3,}\d*\]", token) and not token.startswith("[DBNum")
    return "" if token[0] in "_*" or is_colour else None


def shown_text(text: str, number_format: str) -> str:
    """Return a cell's text with whatever its format puts around it."""
    tokens = _sections(number_format)[-1] if "@" in number_format else []
    if "@" not in tokens:
        return text
    return "".join(text if token == "@" else _literal(token) or "" for token in tokens)


def shown_number(value: float, number_format: str, language: str = "en") -> str:
    """Write a number as its format shows it, or raise `InputError` if that cannot be copied."""
    if number_format.upper().startswith(_SYSTEM_TIME) and language != "en":
        number_format = "hh:mm:ss"
    sections = [each for each in _sections(number_format) if "@" not in each] or [["General"]]
    sign, tokens = "-" if value < 0 else "", sections[0]
    if value < 0 and len(sections) > 1:
        sign, tokens = "", sections[1]
    elif value == 0 and len(sections) > 2:
        tokens = sections[2]
    if any(re.match(r"\[[<>=]", token) for section in sections for token in section):
        raise input_error("lists.number_format")
    literals = [_literal(token) for token in tokens]
    places = [n for n, literal in enumerate(literals) if literal is None]
    if not places:
        return "".join(filter(None, literals))
    first, last = places[0], places[-1] + 1
    pattern = "".join(token.removeprefix("\\").strip('"') for token in tokens[first:last])
    with localcontext(prec=700):  # room for the largest number in the longest format
        number = abs(Decimal(f"{value:.15g}")) * (100 if "%" in tokens else 1)
        digits = _formatted(number, pattern).translate(_marks_of(language))
    before, after = ("".join(filter(None, side)) for side in (literals[:first], literals[last:]))
    if not re.search("[1-9]", digits):
        sign = ""
    return f"{sign}{before}{digits}{after}".strip()


def _marks_of(language: str) -> dict[int, str]:
    """Return a table that translates the decimal point and the comma into a language's own marks.

    A workbook stores its formats in English, and shows them with its reader's own marks.
    """
    locale = locale_of(language)
    return {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)}


def _formatted(number: Decimal, pattern: str) -> str:
    """Write a number with no sign as the fraction, time or decimal that the pattern asks for."""
    if pattern.lower() == "general":
        return format(Decimal(f"{number:.10g}").normalize() if number % 1 else number, "f")
    if fraction := _FRACTION.fullmatch(pattern):
        return _as_fraction(Fraction(number), bool(fraction[1]), fraction[2])
    if time := _TIME.fullmatch(pattern):
        return _as_time(number, len(time[1]), bool(time[2]), bool(time[3]))
    digits = _DIGITS.fullmatch(pattern)
    if not digits or (digits[3] and digits[1] != "0"):
        is_date = re.search("[dmyhs]", pattern, re.IGNORECASE)
        raise input_error("lists.is_a_date" if is_date else "lists.number_format")
    whole, decimals, exponent = digits.groups("")
    if not exponent:
        return _as_decimal(number, whole, decimals)
    power = Decimal(f"{number:.{len(decimals)}e}").adjusted() if number else 0
    return f"{_as_decimal(number.scaleb(-power), whole, decimals)}E{power:+0{len(exponent) + 1}}"


def _as_decimal(number: Decimal, whole: str, decimals: str) -> str:
    """Write a number as a spreadsheet would, given its format before and after the point."""
    rounded = number.quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
    units, _, rest = format(rounded, ",f" if "," in whole else "f").partition(".")
    units = units.lstrip("0").zfill(whole.count("0"))
    rest = rest.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{units}.{rest}" if rest else units


def _as_fraction(number: Fraction, mixed: bool, denominator: str) -> str:
    """Write a fraction over the format's denominator, or the best one of so many digits."""
    if denominator.isdigit():
        parts = int(denominator)
    else:
        parts = number.limit_denominator(10 ** len(denominator) - 1).denominator
    whole, rest = divmod(round(number * parts), parts) if mixed else (0, round(number * parts))
    return f"{whole or ''} {f'{rest}/{parts}' if rest else ''}".strip() or "0"


def _as_time(days: Decimal, hour_digits: int, with_seconds: bool, twelve_hours: bool) -> str:
    """Write the fractional part of a number of days as a time of day."""
    minutes, seconds = divmod(round(days % 1 * 24 * 60 * 60), 60)
    hours, minutes = divmod(minutes % (24 * 60), 60)
    shown = f"{(hours % 12 or 12) if twelve_hours else hours:0{hour_digits}}:{minutes:02}"
    if with_seconds:
        shown += f":{seconds:02}"
    if twelve_hours:
        shown += " AM" if hours < 12 else " PM"
    return shown
